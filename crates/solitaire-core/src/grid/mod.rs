//! What both games share: squares, sets of squares, moves, and the reasons to refuse or end.

mod ending;
mod moves;
mod name;
mod path;
mod path_error;
mod position_error;
mod refusal;
mod square;
mod squares;

pub use ending::Ending;
pub use moves::Move;
pub use name::NameError;
pub(crate) use name::text_by_name;
pub use path::Path;
pub use path_error::PathError;
pub use position_error::PositionError;
pub use refusal::{Refusal, RefusalReason};
pub(crate) use square::BOARD;
pub use square::Square;
pub use squares::Squares;
pub(crate) use squares::shift;
