//! How the network's policy describes a step: by its cells, and by what it does to the captures on the board.

use crate::checkers::cells::{dense_index, seen_by};
use crate::checkers::movegen::each_direction;
use crate::checkers::{Position, Side};
use crate::grid::{Move, shift};

/// The policy's features of a step, as its mover sees it from the bottom of the board. Each is a number below
/// [`COUNT`](Self::COUNT).
#[derive(Clone, Copy)]
pub struct StepFeatures {
    /// Whether it is a king's, whether the piece can then be captured, whether another can, and whether it threatens a
    /// capture. It is below [`KINDS`](Self::KINDS).
    pub kind: usize,
    /// The cell on which it ends, and whether a man comes from the left, a man from the right, or a king.
    pub arrival: usize,
    /// The cell on which it starts, if it is a king's.
    pub departure: Option<usize>,
}

impl StepFeatures {
    /// How many values [`kind`](Self::kind) has.
    pub const KINDS: usize = 16;
    const FIRST_DEPARTURE: usize = Self::KINDS + 3 * 49;
    /// How many features there are.
    pub const COUNT: usize = Self::FIRST_DEPARTURE + 49;
}

/// The cells on which a step would make or stop a capture, found once for all steps of a position.
///
/// Rare cases, such as two threats at once, are misjudged. That costs nothing but a worse order of moves.
pub struct Threats {
    position: Position,
    /// The other side could jump a piece that stood here.
    attacked: u64,
    /// The other side would land here after a jump, if the cell is or becomes empty.
    foe_landings: u64,
    /// The mover's pieces that can be jumped as they stand.
    victims: u64,
    /// The mover would land here after a jump, if the cell is or becomes empty.
    own_landings: u64,
    /// From here a man could jump, and a king.
    jump_starts: [u64; 2],
}

impl Threats {
    /// The threats for the side to move.
    #[inline(always)]
    pub fn new(position: Position) -> Self {
        let Position { own, foe, kings, turn, .. } = position;
        let empty = position.empty();
        let mut attacked = 0;
        let mut foe_landings = 0;
        each_direction!(!turn, foe, foe & kings, |direction, movers| {
            let next_to = shift(movers, direction);
            attacked |= next_to & shift(empty, -direction);
            foe_landings |= shift(next_to & own, direction);
        });
        let mut own_landings = 0;
        let mut jump_starts = [0; 2];
        each_direction!(turn, own, own & kings, |direction, movers| {
            own_landings |= shift(shift(movers, direction) & foe, direction);
            let starts = shift(shift(empty, -direction) & foe, -direction);
            jump_starts[0] |= if is_mans_direction(direction, turn) { starts } else { 0 };
            jump_starts[1] |= starts;
        });
        Self { position, attacked, foe_landings, victims: attacked & own, own_landings, jump_starts }
    }

    /// The features of a step that is legal in the position.
    #[inline(always)]
    pub fn features(&self, step: Move) -> StepFeatures {
        let Position { foe, kings, turn, .. } = self.position;
        let (from, to) = (step.from(), step.to());
        let is_king = kings & from.bit() != 0;

        // A piece straight ahead can jump onto the cell that the step leaves.
        let direction = to.index() as i8 - from.index() as i8;
        let jumpers = if is_mans_direction(direction, turn) { foe } else { foe & kings };
        let ahead = to.bit().rotate_left(direction as u32);
        let is_exposed = self.attacked & to.bit() | jumpers & ahead != 0;
        let is_defence = self.victims & from.bit() | self.foe_landings & to.bit() != 0;
        let exposes_another = (self.foe_landings & from.bit() != 0) | ((self.victims != 0) & !is_defence);
        let is_threat = self.jump_starts[usize::from(is_king)] & to.bit() | self.own_landings & from.bit() != 0;

        let approach = if is_king { 2 } else { usize::from(from.file() > to.file()) };
        StepFeatures {
            kind: 8 * usize::from(is_king)
                + 4 * usize::from(is_exposed)
                + 2 * usize::from(exposes_another)
                + usize::from(is_threat),
            arrival: StepFeatures::KINDS + 3 * dense_index(seen_by(turn, to)) + approach,
            departure: is_king.then(|| StepFeatures::FIRST_DEPARTURE + dense_index(seen_by(turn, from))),
        }
    }
}

#[inline(always)]
fn is_mans_direction(direction: i8, side: Side) -> bool {
    let forward = if side == Side::Red { direction } else { -direction };
    (forward == 7) | (forward == 9)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_told_by_what_it_does_to_the_captures() {
        const KING: usize = 8;
        const EXPOSED: usize = 4;
        const EXPOSES_ANOTHER: usize = 2;
        const THREAT: usize = 1;
        for (fen, step, kind) in [
            ("W:Wc3:Be5", "c3-b4", 0),
            ("W:Wc3:Be5", "c3-d4", EXPOSED + THREAT),
            ("B:Wc3:Be5", "e5-d4", EXPOSED + THREAT),
            ("W:Wc3,e3:Be5,f6", "e3-d4", 0),
            ("W:Wc3,d4:Be5,f6", "c3-b4", EXPOSES_ANOTHER),
            ("W:Wb2,g1,d4:Be5,f6", "g1-f2", EXPOSES_ANOTHER),
            ("W:Wb2,g1,d4:Be5,f6", "b2-c3", 0),
            ("W:WKd3:Bd5", "d3-d4", KING + THREAT),
            ("W:WKd3:BKd5", "d3-d4", KING + EXPOSED + THREAT),
        ] {
            let position: Position = fen.parse().unwrap();
            assert_eq!(Threats::new(position).features(step.parse().unwrap()).kind, kind, "{fen} {step}");
        }
    }
}
