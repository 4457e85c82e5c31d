//! What was wrong with a checkers move: the play that shows it, and the reason that this play gives.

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
    /// The play that was to be had, starting with the better move.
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

/// What a side has to show for some moves.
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
        let (mover, mut balance) = (position.turn(), Self::default());
        let after = |&played: &Move| {
            let (is_own, was_king) = (position.turn() == mover, position.kings().contains(played.from()));
            position = position.after(played);
            *if is_own { &mut balance.taken } else { &mut balance.lost } += played.removed().len() as u8;
            if !was_king && position.kings().contains(played.to()) {
                balance.crowned += if is_own { 1 } else { -1 };
            }
            balance
        };
        moves.iter().map(after).collect()
    }

    fn pieces(self) -> i32 {
        i32::from(self.taken) - i32::from(self.lost)
    }
}

/// A line that shows nothing is cut after about so many moves.
const SHORT_LINE: usize = 4;

/// Cuts a line, which ends with no capture pending, where it has first come to its last balance. Gives that balance.
fn trim(start: Position, line: &mut Vec<Move>) -> Balance {
    let balances = Balance::along(start, line);
    let last = balances[line.len() - 1];
    let least = if (last.pieces(), last.crowned) == (0, 0) { SHORT_LINE } else { 1 };
    let has_come = |&length: &usize| {
        let balance = balances[length - 1];
        let is_calm = !line[length].is_jump();
        is_calm && balance.pieces() == last.pieces() && (last.pieces() != 0 || balance.crowned == last.crowned)
    };
    let length = (least..line.len()).find(has_come).unwrap_or(line.len());
    line.truncate(length);
    balances[length - 1]
}

impl Fault {
    /// Explains the move after `index` others, from `start`, by what sets the two lines apart.
    pub(super) fn new(index: usize, start: Position, mut punishment: Vec<Move>, mut line: Vec<Move>) -> Self {
        let (got, offered) = (trim(start, &mut punishment), trim(start, &mut line));
        let is_level = got.pieces() == offered.pieces();
        let is_taken_at_once = punishment.get(1).is_some_and(|reply| reply.is_jump());
        let reason = if got.pieces() < 0 && (got.pieces() < offered.pieces() || is_taken_at_once) {
            Reason::LosesPieces { lost: got.lost, taken: got.taken }
        } else if got.pieces() < offered.pieces() {
            Reason::MissesPieces { taken: offered.taken, lost: offered.lost }
        } else if is_level && got.crowned < offered.crowned.min(0) {
            Reason::AllowsKing
        } else if is_level && got.crowned < offered.crowned {
            Reason::MissesKing
        } else {
            Reason::Weakens
        };
        Self { index, side: start.turn(), is_turning_point: false, reason, punishment, line }
    }
}
