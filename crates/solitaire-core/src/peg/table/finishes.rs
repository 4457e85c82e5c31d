//! The best finish of every position of one class.

use std::array;

use super::block::{Bytes, zip};
use super::fill::{Workers, fill};
use super::index::{BlockIndex, LocatedPegs};
use super::place::{KEYED_RIM, LANE_PEGS, RIM};
use crate::peg::geometry::{CENTRE, Class, subset};
use crate::peg::{Position, ProgressMonitor, Unanswered};

/// How a game ends; less is better. It is the number of pegs left, or 0 for one peg in the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish(pub(super) u8);

impl Finish {
    pub const PERFECT: Self = Self(0);

    pub fn of_pegs(count: usize) -> Self {
        Self(count as u8)
    }

    /// The finish if no more jumps are made.
    pub fn of(position: Position) -> Self {
        if position.is_perfect() { Self::PERFECT } else { Self::of_pegs(position.pegs().len()) }
    }

    /// Like [`of`](Self::of), for pegs on the 33 holes.
    pub fn of_english(pegs: u64) -> Self {
        if pegs == CENTRE { Self::PERFECT } else { Self(pegs.count_ones() as u8) }
    }

    pub fn pegs(self) -> u8 {
        self.0.max(1)
    }
}

/// The best finish of every position of one class, a byte each.
pub struct FinishTable {
    index: BlockIndex,
    blocks: Vec<Bytes>,
}

impl FinishTable {
    pub fn new(class: Class, workers: Workers, monitor: ProgressMonitor) -> Result<Self, Unanswered> {
        let index = BlockIndex::new(class)?;
        let rim_pegs: [Bytes; 16] = array::from_fn(|state| {
            let rim = subset(KEYED_RIM, state);
            Bytes(array::from_fn(|row| {
                array::from_fn(|column| (rim ^ LANE_PEGS[16 * row + column]).count_ones() as u8)
            }))
        });
        // The finish of each lane if no jump is made.
        let initial = |lane_zero: LocatedPegs| {
            let mut block = rim_pegs[lane_zero.images.own().key() % 16];
            let inner_pegs = [(lane_zero.pegs & !RIM).count_ones() as u8; 16];
            for row in &mut block.0 {
                *row = zip(*row, inner_pegs, u8::wrapping_add);
            }
            if lane_zero.pegs == CENTRE {
                block.0[0][0] = Finish::PERFECT.0;
            }
            block
        };
        Ok(Self { blocks: fill(&index, initial, workers, monitor)?, index })
    }

    pub fn class(&self) -> Class {
        self.index.class
    }

    /// The best finish of a position of this class.
    pub fn get(&self, pegs: u64) -> Finish {
        let place = self.index.images(pegs).canonical();
        Finish(self.blocks[self.index.slot(place)].0[place.row()][place.column()])
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use rand_pcg::Pcg64;
    use rand_pcg::rand_core::Rng;

    use super::*;
    use crate::Control;
    use crate::peg::HOLES;
    use crate::peg::geometry::{holes, jumps};

    /// Only the true values equal, everywhere, the best of making no jump and of each jump.
    #[test]
    fn every_kind_of_class_obeys_the_rule_that_defines_the_best_finish() {
        let control = Control::new();
        let mut random = Pcg64::new(7, 7);
        // The 16 classes are images of these six.
        for sample in ["d4", "c4 d4 e4", "d3", "c3", "c3 d4", "d3 e4"] {
            let class = Class::of(holes(sample));
            let table =
                FinishTable::new(class, Workers::new(NonZeroUsize::MAX), ProgressMonitor::new(&control)).unwrap();
            for round in 0..400_000 {
                let [a, b, c] = [(); 3].map(|()| random.next_u64() & HOLES.0);
                let pegs = [a & b & c, a & b, a, a | b][round % 4];
                if pegs != 0 && Class::of(pegs) == class {
                    let later = jumps(pegs).map(|jump| table.get(pegs ^ jump.flips()));
                    assert_eq!(table.get(pegs), later.fold(Finish::of_english(pegs), Finish::min), "{pegs:#x}");
                }
            }
        }
    }
}
