//! What was wrong with a checkers move: the reason, and the lines that show it.

use crate::checkers::Side;
use crate::{Move, Squares};

/// A marked move of a checkers [`Review`](super::Review), explained.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fault {
    /// The move's index among the review's moves, which is how many came before it.
    pub index: usize,
    /// Who played it.
    pub side: Side,
    /// Whether it is one of the three moves, at the most, that did most to lose the game.
    pub is_turning_point: bool,
    /// Why it was bad.
    pub reason: Reason,
    /// How many pieces it costs by force, beyond what the better move does. It is 0 unless the reason is
    /// [`LosesPieces`](Reason::LosesPieces) or [`MissesPieces`](Reason::MissesPieces).
    pub cost: u8,
    /// The cells to look at, such as those of the pieces that fall. The piece that moved counts where it landed.
    pub cells: Squares,
    /// The play that punishes it, starting with the move itself.
    pub punishment: Vec<Move>,
    /// The play that was possible instead, starting with the better move.
    pub line: Vec<Move>,
}

/// Why a checkers move was bad. Where a reason speaks of cells, they are the fault's [`cells`](Fault::cells).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// In the punishment the mover loses more pieces than it takes. See [`Fault::cost`] for how many are the move's fault.
    LosesPieces {
        /// How many it loses.
        lost: u8,
        /// How many it takes.
        taken: u8,
    },
    /// In the better line the mover takes more pieces than it loses.
    MissesPieces {
        /// How many it takes.
        taken: u8,
        /// How many it loses.
        lost: u8,
    },
    /// In the punishment the other side gets a king that it could be denied.
    AllowsKing,
    /// In the better line the mover gets a king.
    MissesKing,
    /// The ending was won for certain, and no longer is.
    ThrowsWin,
    /// The ending was drawn for certain, and now is lost.
    ThrowsDraw,
    /// The machine rates it lower, but its lines show nothing that can be named.
    Weakens,
    /// It takes a man from this cell of its own back rank, where the other side crowns.
    OpensBackRank,
    /// The other side's man on this cell gets past all that could stop it.
    RunawayMan,
    /// It leaves these men with no piece behind them, so that they can be attacked.
    UnsupportedPiece,
    /// This piece falls in the punishment, though too late for the loss to be proved.
    EndangersPiece,
    /// The mover runs short of moves that lose nothing. These pieces then have none.
    RunsOutOfMoves,
    /// It leads to an exchange of these pieces, which the better move avoids.
    BadExchange,
    /// The better move exchanges these pieces, and it does not.
    MissesExchange,
    /// It goes to this cell at the side of the board, where a piece has fewer moves.
    MovesToEdge,
}

impl Reason {
    /// The reason's stable name, such as `loses-pieces`.
    pub fn name(self) -> &'static str {
        match self {
            Self::LosesPieces { .. } => "loses-pieces",
            Self::MissesPieces { .. } => "misses-pieces",
            Self::AllowsKing => "allows-king",
            Self::MissesKing => "misses-king",
            Self::ThrowsWin => "throws-win",
            Self::ThrowsDraw => "throws-draw",
            Self::Weakens => "unexplained",
            Self::OpensBackRank => "opens-back-rank",
            Self::RunawayMan => "runaway-man",
            Self::UnsupportedPiece => "unsupported-piece",
            Self::EndangersPiece => "endangers-piece",
            Self::RunsOutOfMoves => "runs-out-of-moves",
            Self::BadExchange => "bad-exchange",
            Self::MissesExchange => "misses-exchange",
            Self::MovesToEdge => "moves-to-edge",
        }
    }
}
