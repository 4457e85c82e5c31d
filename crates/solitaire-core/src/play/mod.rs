//! A game as a player has it: either kind, with its times, undo rule, practice and records.

mod clock;
mod entry;
mod game;
mod lessons;
mod level;
mod name;
mod opponent;
mod position;
mod practice;
mod records;
mod settings;
mod setup;
mod stopwatch;
mod undo;

pub use entry::Entry;
pub(crate) use game::Details;
pub use game::{Game, Timestamp};
pub use lessons::{Approach, Lesson};
pub use level::{Kind, Level};
pub(crate) use name::steers;
pub use name::{Name, NameTooLong, printable};
pub use position::{Piece, Position};
pub use records::Records;
pub use settings::{Language, Settings};
pub use setup::Setup;
pub use stopwatch::Stopwatch;
pub use undo::UndoError;
