//! The result of a search.

use super::score;
use crate::Move;
use crate::checkers::Winner;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// Hundredths of a man, for the side to move. A forced finish is ±[`WIN`](Self::WIN), less the moves it takes.
    pub score: i32,
    /// How many moves ahead the last completed iteration looked, before extensions and reductions.
    pub depth: u8,
    /// How many positions were visited.
    pub nodes: u64,
    /// The principal variation: the play that the machine expects, starting with `best`.
    pub variation: Vec<Move>,
    /// Who wins after `best` if both sides play perfectly, where that is known: see
    /// [`Line::exact_result`](crate::checkers::Line::exact_result).
    pub result: Option<Winner>,
}

impl Analysis {
    /// The score of a game that is won on the board.
    pub const WIN: i32 = score::WIN;
    /// A score beyond this, either way, is a forced finish and not an estimate.
    pub const DECIDED: i32 = score::DECIDED;
}
