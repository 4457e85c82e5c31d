//! The board's jumps, as they act on whole blocks.

use std::array;

use arrayvec::ArrayVec;

use super::block::{Bits, Block, SHUFFLES, Shuffles};
use super::index::{Index, Located};
use super::kernel::Kernel;
use super::place::{Images, KEYED_RIM, LANE_PEGS, RIM};
use crate::peg::geometry::{Jump, all_jumps, subset};

/// The board's 76 jumps, less the eight along the rim.
const BETWEEN_BLOCKS: usize = 68;

struct Step {
    /// What the jump changes in a position's places, with each symmetry recorded.
    change: Images,
    /// Which mask holds the lanes that allow the jump, for each state of the keyed rim.
    masks: [u8; 16],
}

pub struct Steps<'a, B> {
    index: &'a Index,
    shuffles: &'static Shuffles,
    between_blocks: Vec<Step>,
    /// One for each arm, both ways at once. An arm allows one such jump at most, whatever the others do.
    along_rim: Vec<Step>,
    /// For the pegs of each of the five inner ranks, a bit for each step between blocks that they allow.
    allowed: [[u128; 128]; 5],
    masks: Vec<B>,
}

impl<'a, B: Block> Steps<'a, B> {
    pub fn new(index: &'a Index) -> Self {
        let (on_rim, others): (Vec<Jump>, Vec<Jump>) = all_jumps().partition(|jump| jump.flips() & !RIM == 0);
        let mut masks = Vec::new();
        let mut step = |ways: &[Jump]| Step {
            change: index.images(ways[0].flips()) ^ Images::labels(index.symmetries),
            masks: array::from_fn(|state| {
                let rim = subset(KEYED_RIM, state);
                let lanes = Bits::from_fn(|lane| ways.iter().any(|jump| jump.fits(rim ^ LANE_PEGS[lane], RIM)));
                masks.iter().position(|&known| known == lanes).unwrap_or_else(|| {
                    masks.push(lanes);
                    masks.len() - 1
                }) as u8
            }),
        };
        let between_blocks = others.iter().map(|&jump| step(&[jump])).collect();
        let mut on_rim = on_rim;
        on_rim.sort_by_key(|jump| jump.flips());
        let along_rim = on_rim.chunks(2).map(step).collect();
        let allowed = array::from_fn(|rank| {
            let shift = 8 * (rank + 1);
            array::from_fn(|pegs| {
                let fits = |jump: &Jump| jump.fits((pegs as u64) << shift, 0xff << shift & !RIM);
                others.iter().enumerate().map(|(bit, jump)| u128::from(fits(jump)) << bit).sum()
            })
        });
        let masks = masks.iter().map(B::mask).collect();
        Self { index, shuffles: &SHUFFLES, between_blocks, along_rim, allowed, masks }
    }

    /// Improves each lane of `block` by every position that it leads to. `earlier` holds all lighter blocks.
    #[inline(always)]
    pub fn settle(&self, block: &mut B, lane_zero: Located, earlier: &[B], kernel: Kernel) {
        let rim_state = lane_zero.images.own().key() % 16;
        let mask = |step: &Step| &self.masks[usize::from(step.masks[rim_state])];
        let mut allowed = u128::MAX;
        for (rank, by_pegs) in self.allowed.iter().enumerate() {
            allowed &= by_pegs[(lane_zero.pegs >> (8 * (rank + 1))) as usize % 128];
        }
        // Finding every source before reading any lets their cache misses overlap.
        let mut sources = ArrayVec::<_, BETWEEN_BLOCKS>::new();
        while allowed != 0 {
            let step = &self.between_blocks[allowed.trailing_zeros() as usize];
            let place = (lane_zero.images ^ step.change).least();
            sources.push((&earlier[self.index.slot(place)], place, mask(step)));
            allowed &= allowed - 1;
        }
        for &(source, place, mask) in &sources {
            block.absorb(source, place, mask, self.shuffles, kernel);
        }
        for step in &self.along_rim {
            let before = *block;
            block.absorb(&before, step.change.own(), mask(step), self.shuffles, kernel);
        }
    }
}
