//! Games as saves, text and JSON. `docs/text-formats.md` describes what is read and written.
//!
//! [`read_one`] and [`str::parse`] give a single game. [`read`] and [`read_from`] give each game of a collection, with
//! what was passed over or assumed in it. [`pdn`], [`json`] and [`save`] write one.
//!
//! ```
//! use solitaire_core::{Game, format};
//!
//! let game: Game = "My solution\n1) D2 → D4\n2) D5 → D3".parse()?;
//! assert!(format::pdn::write(&game).ends_with("1. d2-d4 2. d5-d3 *\n"));
//!
//! let error = format::read_one(b"d2-d4\nb3-b5").unwrap_err();
//! assert_eq!((error.code(), error.line), ("occupied", Some(2)));
//! # Ok::<(), format::Error>(())
//! ```

mod assumption;
mod buffer;
mod encoding;
mod error;
mod facts;
mod games;
mod input;
pub mod json;
mod limit;
mod notation;
mod notes;
pub mod pdn;
mod reading;
pub mod save;
mod scan;
mod tags;
mod text;
mod time;
mod variations;

pub use assumption::{Alternative, Assumption, UsualStart};
pub use encoding::decode_text;
pub use error::{Cause, Error, Refused, Syntax};
pub use games::{FileKind, Games, read, read_from, read_one, read_text};
pub use input::Input;
pub use limit::Limit;
pub use notation::Notation;
pub(crate) use notes::plain_comment;
pub use text::MoveList;
pub(crate) use variations::Extent;
