//! Whether a game goes on.

use crate::grid::{Ending, text_by_name};

/// Whether a game goes on, or how it ended. It is written, and parsed, as the `status` of JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There is a move to play.
    Playing,
    /// The game is over, for this reason.
    Ended(Ending),
}

impl Status {
    /// `playing`, or the ending's stable name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Ended(ending) => ending.name(),
        }
    }
}

text_by_name!(Status, "status", std::iter::once(Status::Playing).chain(Ending::ALL.iter().copied().map(Status::Ended)));
