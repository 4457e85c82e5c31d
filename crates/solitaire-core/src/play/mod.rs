//! A game as a player has it: either kind, with its times, undo rule, practice and records.

mod appearance;
mod entry;
mod game;
mod lessons;
mod level;
mod name;
mod notes;
mod opponent;
mod position;
mod progress;
mod records;
mod results;
mod settings;
mod setup;
mod stopwatch;
mod undo;

pub use appearance::{Material, Theme, WindowSize};
pub use entry::Entry;
pub use game::{ConcedeError, Game, Timestamp};
pub(crate) use game::{Conclusion, Details};
pub use lessons::{Approach, Lesson};
pub use level::{Kind, Level};
pub(crate) use name::steers;
pub use name::{Name, NameTooLong, printable};
pub(crate) use notes::{Annotation, Notes};
pub use opponent::Opponent;
pub use position::{Piece, Position};
pub use progress::Progress;
pub(crate) use progress::{Attempt, Attempts};
pub use records::Records;
pub(crate) use results::Results;
pub(crate) use results::{FIRST_STEPS, FIRST_STRENGTH};
pub use settings::{Language, Settings};
pub use setup::Setup;
pub use stopwatch::Stopwatch;
pub use undo::UndoError;
