//! Why a move is not played.

use super::{Move, Squares};

/// Why a move is illegal. Where several reasons apply to a hop, the first one listed here is given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move is refused: {}", self.code())]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// A cell is not part of the board.
    OffBoard,
    /// The first cell is empty.
    NoPiece,
    /// The piece belongs to the side that is not to move.
    NotYours,
    /// A landing cell holds a piece.
    Occupied,
    /// A man was sent towards its own side.
    Backward,
    /// No piece of that kind moves so.
    BadPath,
    /// The cell to be jumped is empty.
    NothingToJump,
    /// The cell to be jumped holds a piece of the mover's side.
    OwnPiece,
    /// A step was asked for while the pieces on these squares can capture.
    MustCapture(Squares),
    /// The piece must jump again, to one of these squares.
    MustContinue(Squares),
    /// A move has at most two jumps in checkers, and one in peg solitaire.
    TooManyJumps,
    /// Each of these double captures joins the two cells that were named.
    Ambiguous(Vec<Move>),
}

impl Refusal {
    /// The reason's stable name, such as `must-capture`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::NoPiece => "no-piece",
            Self::NotYours => "not-yours",
            Self::Occupied => "occupied",
            Self::Backward => "backward",
            Self::BadPath => "bad-path",
            Self::NothingToJump => "nothing-to-jump",
            Self::OwnPiece => "own-piece",
            Self::MustCapture(_) => "must-capture",
            Self::MustContinue(_) => "must-continue",
            Self::TooManyJumps => "too-many-jumps",
            Self::Ambiguous(_) => "ambiguous",
        }
    }
}
