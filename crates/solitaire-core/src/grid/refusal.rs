//! Why a move is not played.

use super::name::text_by_name;
use super::{Move, Squares};

/// Why a move is illegal. Where several reasons apply to a hop, the first one listed here is given.
///
/// It prints as a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A cell is not part of the board.
    #[error("that is off the board")]
    OffBoard,
    /// The first cell is empty.
    #[error("there is no piece on that cell")]
    NoPiece,
    /// The piece belongs to the side that is not to move.
    #[error("that piece belongs to the other side")]
    NotYours,
    /// A landing cell holds a piece.
    #[error("a piece can only land on an empty cell")]
    Occupied,
    /// A man was sent towards its own side.
    #[error("a man cannot go backwards")]
    Backward,
    /// No piece of that kind moves so.
    #[error("that piece does not move in that way")]
    BadPath,
    /// The cell to be jumped is empty.
    #[error("there is no piece in between to jump over")]
    NothingToJump,
    /// The cell to be jumped holds a piece of the mover's side.
    #[error("a piece cannot jump over one of its own side")]
    OwnPiece,
    /// A step was asked for while the pieces on these squares can capture.
    #[error("capturing is compulsory, and can be done from {}", either(*.0))]
    MustCapture(Squares),
    /// The piece must jump again, to one of these squares.
    #[error("the piece must jump again, to {}", either(*.0))]
    MustContinue(Squares),
    /// A move has at most two jumps in checkers, and one in peg solitaire.
    #[error("a move has one jump in peg solitaire, and two at most in checkers")]
    TooManyJumps,
    /// Each of these double captures joins the two cells that were named.
    #[error("that could be {}", either(.0))]
    Ambiguous(Vec<Move>),
}

impl Refusal {
    /// The reason alone, without the squares or moves that go with it.
    pub fn reason(&self) -> RefusalReason {
        match self {
            Self::GameOver => RefusalReason::GameOver,
            Self::OffBoard => RefusalReason::OffBoard,
            Self::NoPiece => RefusalReason::NoPiece,
            Self::NotYours => RefusalReason::NotYours,
            Self::Occupied => RefusalReason::Occupied,
            Self::Backward => RefusalReason::Backward,
            Self::BadPath => RefusalReason::BadPath,
            Self::NothingToJump => RefusalReason::NothingToJump,
            Self::OwnPiece => RefusalReason::OwnPiece,
            Self::MustCapture(_) => RefusalReason::MustCapture,
            Self::MustContinue(_) => RefusalReason::MustContinue,
            Self::TooManyJumps => RefusalReason::TooManyJumps,
            Self::Ambiguous(_) => RefusalReason::Ambiguous,
        }
    }

    /// The reason's stable name, such as `must-capture`.
    pub fn code(&self) -> &'static str {
        self.reason().name()
    }
}

/// Which kind of [`Refusal`] one is. It is written, and parsed, as the refusal's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RefusalReason {
    /// See [`Refusal::GameOver`].
    GameOver,
    /// See [`Refusal::OffBoard`].
    OffBoard,
    /// See [`Refusal::NoPiece`].
    NoPiece,
    /// See [`Refusal::NotYours`].
    NotYours,
    /// See [`Refusal::Occupied`].
    Occupied,
    /// See [`Refusal::Backward`].
    Backward,
    /// See [`Refusal::BadPath`].
    BadPath,
    /// See [`Refusal::NothingToJump`].
    NothingToJump,
    /// See [`Refusal::OwnPiece`].
    OwnPiece,
    /// See [`Refusal::MustCapture`].
    MustCapture,
    /// See [`Refusal::MustContinue`].
    MustContinue,
    /// See [`Refusal::TooManyJumps`].
    TooManyJumps,
    /// See [`Refusal::Ambiguous`].
    Ambiguous,
}

impl RefusalReason {
    /// Every reason, in the order in which they apply.
    pub const ALL: &[Self] = &[
        Self::GameOver,
        Self::OffBoard,
        Self::NoPiece,
        Self::NotYours,
        Self::Occupied,
        Self::Backward,
        Self::BadPath,
        Self::NothingToJump,
        Self::OwnPiece,
        Self::MustCapture,
        Self::MustContinue,
        Self::TooManyJumps,
        Self::Ambiguous,
    ];

    /// The reason's stable name, such as `must-capture`.
    pub fn name(self) -> &'static str {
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
            Self::MustCapture => "must-capture",
            Self::MustContinue => "must-continue",
            Self::TooManyJumps => "too-many-jumps",
            Self::Ambiguous => "ambiguous",
        }
    }
}

text_by_name!(RefusalReason, "reason to refuse a move", RefusalReason::ALL.iter().copied());

fn either(choices: impl IntoIterator<Item = impl ToString>) -> String {
    choices.into_iter().map(|choice| choice.to_string()).collect::<Vec<_>>().join(" or ")
}
