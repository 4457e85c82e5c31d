//! Why a set-up is not a position.

use super::Square;

/// Why some text or some squares do not make a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is not the rows of a peg board.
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
    /// No peg board has so many rows.
    #[error("a peg board has seven rows, or five if it is the triangle, and this has {0}")]
    RowCount(usize),
    /// A row of a peg board is too long or too short.
    #[error("row {row} from the top should have {expected} cells, and has {found}")]
    #[non_exhaustive]
    RowLength {
        /// The row, from 1 at the top.
        row: usize,
        /// Its length.
        found: usize,
        /// Its length on the board that fits the text best.
        expected: usize,
    },
    /// A row of a peg board has a character that means nothing there.
    #[error("row {row} from the top has {mark:?}: write `o` for a peg, `.` for a hole, and in full rows `#` for none")]
    #[non_exhaustive]
    RowMark {
        /// The row, from 1 at the top.
        row: usize,
        /// The character.
        mark: char,
    },
}
