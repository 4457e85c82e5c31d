//! How the network names a step: by where it ends, and by what it does to the captures on the board.

use crate::checkers::cells::number;
use crate::checkers::{Position, Side};
use crate::grid::{Move, Square};

/// A step, as its mover sees it from the bottom of the board.
#[derive(Clone, Copy)]
pub struct Step {
    /// The cell on which it ends, and whether a man comes from the left, a man from the right, or a king.
    pub arrival: usize,
    /// Whether it is a king's, whether it leaves the other side a capture, and whether it threatens one.
    pub kind: usize,
}

impl Step {
    /// How many values [`arrival`](Self::arrival) has.
    pub const ARRIVALS: usize = 3 * 49;
    /// How many values [`kind`](Self::kind) has.
    pub const KINDS: usize = 8;

    /// The name of a step of this position.
    #[inline(always)]
    pub fn of(step: Move, position: Position) -> Self {
        let (from, to, after) = (step.from(), step.to(), position.after(step));
        let is_king = position.kings().contains(from);
        let manner = if is_king { 2 } else { usize::from(from.file() > to.file()) };
        let cell = if position.turn == Side::Red { to } else { Square::from_index(48 + 2 * to.file() - to.index()) };
        let (offers, threatens) = (!after.capturers().is_empty(), after.is_threatened());
        Self {
            arrival: 3 * number(cell) + manner,
            kind: 4 * usize::from(is_king) + 2 * usize::from(offers) + usize::from(threatens),
        }
    }
}
