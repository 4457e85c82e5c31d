//! How the network's policy describes a step: by where it ends, and by what it does to the captures on the board.

use crate::checkers::cells::dense_index;
use crate::checkers::{Position, Side};
use crate::grid::{Move, Square};

/// The policy's two features of a step, as its mover sees it from the bottom of the board.
#[derive(Clone, Copy)]
pub struct StepFeatures {
    /// The cell on which it ends, and whether a man comes from the left, a man from the right, or a king.
    pub arrival: usize,
    /// Whether it is a king's, whether it leaves the other side a capture, and whether it threatens one.
    pub kind: usize,
}

impl StepFeatures {
    /// How many values [`arrival`](Self::arrival) has.
    pub const ARRIVALS: usize = 3 * 49;
    /// How many values [`kind`](Self::kind) has.
    pub const KINDS: usize = 8;

    /// The features of a step that is legal in `position`.
    #[inline(always)]
    pub fn of(step: Move, position: Position) -> Self {
        let (from, to) = (step.from(), step.to());
        let is_king = position.kings().contains(from);
        let approach = if is_king { 2 } else { usize::from(from.file() > to.file()) };
        // Black sees the board upside down.
        let cell = if position.turn == Side::Red { to } else { Square::from_index(48 + 2 * to.file() - to.index()) };
        let after = position.after(step);
        let offers_capture = !after.capturers().is_empty();
        let threatens_capture = after.is_threatened();
        Self {
            arrival: 3 * dense_index(cell) + approach,
            kind: 4 * usize::from(is_king) + 2 * usize::from(offers_capture) + usize::from(threatens_capture),
        }
    }
}
