//! Why a set-up is not a position.

use super::Square;

/// Why some text or some squares do not make a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is not seven rows of 3, 3, 7, 7, 7, 3 and 3 holes.
    #[error("expected seven rows of `o` and `.`, as in ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo/ooo")]
    NotPegRows,
    /// The text is not a FEN.
    #[error("expected the side to move and each side's pieces, as in W:Wa1,Kb2:Bg7")]
    NotFen,
    /// This text names no cell of the board.
    #[error("{0:?} is not a cell of the board")]
    OffBoard(String),
    /// The cell is given two pieces.
    #[error("{0} is listed twice")]
    Twice(Square),
    /// A man stands where it would have been crowned.
    #[error("the man on {0} stands on its crowning rank")]
    Uncrowned(Square),
    /// A side has more than 14 pieces.
    #[error("a side has more than 14 pieces")]
    TooMany,
    /// There is no piece at all.
    #[error("the board is empty")]
    Empty,
}
