//! What both games share: squares, sets of squares, moves, and the reasons to refuse or end.

mod ending;
mod moves;
mod path;
mod position_error;
mod refusal;
mod square;
mod squares;

pub use ending::Ending;
pub use moves::Move;
pub use path::{Path, PathError};
pub use position_error::PositionError;
pub use refusal::Refusal;
pub use square::Square;
pub use squares::Squares;
pub(crate) use squares::{BOARD, shift};
