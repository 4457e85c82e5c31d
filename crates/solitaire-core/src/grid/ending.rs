//! How a game ends.

use super::name::text_by_name;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Peg solitaire: one peg is left or, in a game with a goal, the goal stands.
    Solved,
    /// Peg solitaire: it is not solved, and no peg can jump. Checkers: the side to move has no move.
    Blocked,
    /// Checkers: a side has no pieces.
    NoPieces,
    /// Checkers: the same position, with the same side to move, stands for the third time.
    Repetition,
    /// Checkers: 40 moves in a row were king steps without a capture.
    NoProgress,
    /// Checkers: a side gave up.
    Resigned,
    /// Checkers: the players agreed a draw.
    Agreed,
}

impl Ending {
    /// Every ending.
    pub const ALL: &[Self] = &[
        Self::Solved,
        Self::Blocked,
        Self::NoPieces,
        Self::Repetition,
        Self::NoProgress,
        Self::Resigned,
        Self::Agreed,
    ];

    /// The ending's stable name, such as `no-pieces`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Blocked => "blocked",
            Self::NoPieces => "no-pieces",
            Self::Repetition => "repetition",
            Self::NoProgress => "no-progress",
            Self::Resigned => "resigned",
            Self::Agreed => "agreed",
        }
    }
}

text_by_name!(Ending, "ending", Ending::ALL.iter().copied());
