//! The board's jumps, as they act on whole blocks.

use std::array;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::block::{Bits, Block, SHUFFLES, Shuffles};
use super::index::{BlockIndex, LocatedPegs};
use super::place::{Images, KEYED_RIM, LANE_PEGS, RIM};
use crate::cpu::Cpu;
use crate::peg::Board;
use crate::peg::geometry::{Jump, subset};

/// The board's 76 jumps, less the eight along the rim.
const BETWEEN_BLOCKS: usize = 68;

/// This many blocks are computed together.
const GROUP: usize = 8;

/// One jump of the board, as it acts on a block.
struct BlockJump {
    /// What the jump changes in a position's places, with each symmetry recorded.
    change: Images,
    /// Which mask holds the lanes that allow the jump, for each state of the keyed rim.
    masks: [u8; 16],
}

/// All jumps of the board, as they act on blocks of type `B`.
pub struct BlockJumps<'a, B> {
    index: &'a BlockIndex,
    shuffles: &'static Shuffles,
    between_blocks: Vec<BlockJump>,
    /// One for each arm, both ways at once. An arm allows one such jump at most, whatever the others do.
    along_rim: Vec<BlockJump>,
    /// For the pegs of each of the five inner ranks, a bit for each jump between blocks that they allow.
    allowed: [[u128; 128]; 5],
    masks: Vec<B>,
}

impl<'a, B: Block> BlockJumps<'a, B> {
    pub fn new(index: &'a BlockIndex) -> Self {
        let (mut on_rim, others): (Vec<Jump>, Vec<Jump>) =
            Board::ENGLISH.all_jumps().map(Jump::from).partition(|jump| jump.flips() & !RIM == 0);
        let mut masks = Vec::new();
        let mut mask_indices = FxHashMap::default();
        // The closure loops over no slice: with such loops, optimising it has overflowed the stack of LLVM 22.
        let mut block_jump = |[there, back]: [Jump; 2]| BlockJump {
            change: index.images(there.flips()) ^ Images::labels(index.symmetries),
            masks: array::from_fn(|state| {
                let rim = subset(KEYED_RIM, state);
                let allows = |pegs| there.fits(pegs, RIM) || back.fits(pegs, RIM);
                let lanes = Bits::from_fn(|lane| allows(rim ^ LANE_PEGS[lane]));
                *mask_indices.entry(lanes).or_insert_with(|| {
                    masks.push(B::mask(&lanes));
                    (masks.len() - 1) as u8
                })
            }),
        };
        let between_blocks = others.iter().map(|&jump| block_jump([jump; 2])).collect();
        on_rim.sort_by_key(|jump| jump.flips());
        let along_rim = on_rim.as_chunks().0.iter().copied().map(block_jump).collect();
        let allowed = array::from_fn(|rank| {
            let shift = 8 * (rank + 1);
            array::from_fn(|pegs| {
                let fits = |jump: &Jump| jump.fits((pegs as u64) << shift, 0xff << shift & !RIM);
                others.iter().enumerate().map(|(bit, jump)| u128::from(fits(jump)) << bit).sum()
            })
        });
        Self { index, shuffles: &SHUFFLES, between_blocks, along_rim, allowed, masks }
    }

    /// Computes the blocks with these keys: each lane starts at its `initial` value, and is improved by every position
    /// that it leads to. `earlier` holds all lighter blocks.
    ///
    /// Memory is what takes the time. So a few blocks go through each stage together, and their cache misses overlap.
    #[inline(always)]
    pub fn compute(&self, blocks: &mut [B], keys: &[u32], initial: impl Fn(LocatedPegs) -> B, earlier: &[B], cpu: Cpu) {
        for (blocks, keys) in blocks.chunks_mut(GROUP).zip(keys.chunks(GROUP)) {
            let mut targets = ArrayVec::<_, { GROUP * BETWEEN_BLOCKS }>::new();
            let mut counts = [0; GROUP];
            for (&key, count) in keys.iter().zip(&mut counts) {
                let lane_zero = self.index.lane_zero(key);
                let mut allowed = self.allowed(lane_zero.pegs);
                *count = allowed.count_ones() as usize;
                while allowed != 0 {
                    let jump = &self.between_blocks[allowed.trailing_zeros() as usize];
                    let place = (lane_zero.images ^ jump.change).canonical();
                    self.index.prefetch_slot(place);
                    targets.push((place, self.mask(jump, key)));
                    allowed &= allowed - 1;
                }
            }
            let source = |place| &earlier[self.index.slot(place)];
            for &(place, _) in &targets {
                source(place).prefetch();
            }
            let mut targets = targets.iter();
            for ((stored, &key), count) in blocks.iter_mut().zip(keys).zip(counts) {
                let mut block = initial(self.index.lane_zero(key));
                for &(place, mask) in targets.by_ref().take(count) {
                    block.merge(source(place), place, mask, self.shuffles, cpu);
                }
                for jump in &self.along_rim {
                    let before = block;
                    block.merge(&before, jump.change.own(), self.mask(jump, key), self.shuffles, cpu);
                }
                *stored = block;
            }
        }
    }

    /// A bit for each jump between blocks that some lane can take.
    #[inline(always)]
    fn allowed(&self, pegs: u64) -> u128 {
        let ranks = (pegs >> 8).to_le_bytes();
        self.allowed.iter().zip(ranks).fold(u128::MAX, |all, (jumps, rank)| all & jumps[usize::from(rank % 128)])
    }

    #[inline(always)]
    fn mask(&self, jump: &BlockJump, key: u32) -> &B {
        &self.masks[usize::from(jump.masks[key as usize % 16])]
    }
}
