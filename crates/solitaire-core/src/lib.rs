//! Peg solitaire and a checkers variant on a 7 × 7 grid: rules, engines, saves and records.
//!
//! A [`Game`] is one game in progress, of either kind. It checks each move, keeps the times and knows what
//! may be undone. Time is passed in, so a game is a plain value that a test can drive.
//!
//! ```
//! use solitaire_core::{Game, Kind, Level, Name, Refusal, Setup, format};
//!
//! let mut game = Game::new(Setup::standard(Level::default_for(Kind::Peg)), Name::new("Ana")?);
//! let jump = game.resolve(&"d2-d4".parse()?)?;
//! game.play(jump, "2026-12-25T09:30:00-06:00".parse()?)?;
//!
//! assert_eq!(game.position().diagram(), "\
//! 7     o o o
//! 6     o o o
//! 5 o o o o o o o
//! 4 o o o o o o o
//! 3 o o o . o o o
//! 2     o . o
//! 1     o o o
//!   a b c d e f g");
//! assert_eq!(game.resolve(&"d6-d4".parse()?), Err(Refusal::Occupied));
//! assert_eq!(format::save::decode(&format::save::encode(&game))?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod checkers;
pub mod coach;
mod control;
mod cpu;
pub mod format;
mod grid;
mod memory;
pub mod peg;
mod play;
#[cfg(feature = "serde")]
mod serialization;
pub mod store;
#[cfg(feature = "proptest")]
pub mod strategy;

pub use control::Control;
pub use grid::{Ending, Move, Path, PathError, PositionError, Refusal, Square, Squares};
pub use play::{
    Approach, ConcedeError, Entry, Game, Kind, Language, Lesson, Level, Material, Name, NameTooLong, Opponent, Piece,
    Position, Progress, Records, Settings, Setup, Stopwatch, Theme, Timestamp, UndoError, WindowSize, printable,
};
