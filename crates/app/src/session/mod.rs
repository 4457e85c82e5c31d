//! The two live games, their clock and their saving.
//!
//! The [`Session`] does no I/O and reads no clock. It hands out its slow work as a [`SaveTask`], which the frontend runs
//! where it likes, and takes in the result.
//!
//! ```
//! use solitaire_app::session::Session;
//! use solitaire_core::store::{Memory, Store};
//!
//! let mut store = Store::in_memory(&Memory::default());
//! let mut session = Session::open(&mut store, 7, std::time::Instant::now());
//! let now = "2026-12-25T09:30:00Z".parse()?;
//! session.change(|game| game.play(game.legal_moves()[0], now))?;
//! assert!(!session.at_stake().is_empty());
//! while let Some(task) = session.next_save() {
//!     session.receive(task.run(&mut store));
//! }
//! assert!(session.at_stake().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod changes;
mod live;
mod save_queue;
mod save_task;
mod standing;

pub(crate) use live::next_second;
pub use live::{Restored, Session};
pub use save_queue::{Loss, SaveEvent};
pub(crate) use save_task::OPEN_SCREENS;
pub use save_task::{SaveReport, SaveTask};
pub use standing::is_same_choice;
pub(crate) use standing::{counted_level, counts, gives_away, is_at_or_ahead, is_near};
