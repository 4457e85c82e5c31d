//! What was wrong with a checkers move: the variation that shows it, and the reason that follows from that.

use crate::Move;
use crate::checkers::{Position, Side};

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
    /// The play that punishes it, starting with the move itself.
    pub punishment: Vec<Move>,
    /// The play that was possible instead, starting with the better move.
    pub line: Vec<Move>,
}

/// Why a checkers move was bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// In the punishment the mover loses more pieces than it takes.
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
    /// The harm comes later than the lines show.
    Weakens,
}

/// What a side gains and loses over some moves.
#[derive(Clone, Copy, Default)]
struct Balance {
    taken: u8,
    lost: u8,
    /// Its crownings, less the other side's.
    crowned: i8,
}

impl Balance {
    /// The balance of the side that moves first, after each move.
    fn along(mut position: Position, moves: &[Move]) -> Vec<Self> {
        let mover = position.turn();
        let mut balance = Self::default();
        let mut balances = Vec::new();
        for &played in moves {
            let is_own = position.turn() == mover;
            let was_king = position.kings().contains(played.from());
            position = position.after(played);
            let captured = played.removed().len() as u8;
            let crowned = i8::from(!was_king && position.kings().contains(played.to()));
            if is_own {
                balance.taken += captured;
                balance.crowned += crowned;
            } else {
                balance.lost += captured;
                balance.crowned -= crowned;
            }
            balances.push(balance);
        }
        balances
    }

    fn pieces(self) -> i32 {
        i32::from(self.taken) - i32::from(self.lost)
    }
}

/// A line in which nothing is won or lost is cut after about this many moves.
const SHORT_LINE: usize = 4;

/// Cuts a line, which ends with no capture pending, where it first reaches its final balance. Returns that balance.
fn trim(start: Position, line: &mut Vec<Move>) -> Balance {
    let balances = Balance::along(start, line);
    let last = balances[line.len() - 1];
    let shortest = if last.pieces() == 0 && last.crowned == 0 { SHORT_LINE } else { 1 };
    let is_long_enough = |&length: &usize| {
        let balance = balances[length - 1];
        let is_quiet = !line[length].is_jump();
        is_quiet && balance.pieces() == last.pieces() && (last.pieces() != 0 || balance.crowned == last.crowned)
    };
    let length = (shortest..line.len()).find(is_long_enough).unwrap_or(line.len());
    line.truncate(length);
    balances[length - 1]
}

impl Fault {
    /// Explains the move after `index` others, from `start`, by what sets the two lines apart.
    pub(super) fn new(index: usize, start: Position, mut punishment: Vec<Move>, mut line: Vec<Move>) -> Self {
        let played = trim(start, &mut punishment);
        let better = trim(start, &mut line);
        let is_level = played.pieces() == better.pieces();
        let is_taken_at_once = punishment.get(1).is_some_and(|reply| reply.is_jump());
        let reason = if played.pieces() < 0 && (played.pieces() < better.pieces() || is_taken_at_once) {
            Reason::LosesPieces { lost: played.lost, taken: played.taken }
        } else if played.pieces() < better.pieces() {
            Reason::MissesPieces { taken: better.taken, lost: better.lost }
        } else if is_level && played.crowned < better.crowned.min(0) {
            Reason::AllowsKing
        } else if is_level && played.crowned < better.crowned {
            Reason::MissesKing
        } else {
            Reason::Weakens
        };
        Self { index, side: start.turn(), is_turning_point: false, reason, punishment, line }
    }
}
