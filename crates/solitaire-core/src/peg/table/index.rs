//! Which blocks a table of one position class stores, and where. Symmetric blocks are stored once, and in an order in
//! which every jump leads to an earlier block or stays in its own.

use std::array;
use std::ops::Range;

use super::place::{IMPLIED, Images, KEY_BITS, Place, RIM, key_holes};
use crate::cpu;
use crate::grid::Squares;
use crate::memory::{self, OutOfMemory, Reserve};
use crate::peg::HOLES;
use crate::peg::geometry::{Class, holes, image, subset};

const MIDDLE: u64 = holes("c3 d3 e3 c4 d4 e4 c5 d5 e5");
const RING: u64 = HOLES.0 & !RIM & !MIDDLE;

/// The weight by which blocks are ordered. Every jump lowers it, except those along the rim, which stay in their block.
#[inline(always)]
const fn weight(pegs: u64) -> usize {
    (2 * (pegs & MIDDLE).count_ones() + 3 * (pegs & RING).count_ones()) as usize
}

const HEAVIEST: usize = weight(HOLES.0);

/// A key is looked up in two halves, split at this bit.
const LOW_BITS: usize = 8;

/// Some pegs, with the places of their images.
#[derive(Clone, Copy, Default)]
pub struct LocatedPegs {
    pub pegs: u64,
    pub images: Images,
}

impl LocatedPegs {
    #[inline(always)]
    fn flip(self, other: Self) -> Self {
        Self { pegs: self.pegs ^ other.pegs, images: self.images ^ other.images }
    }
}

/// The order of the blocks of one class, and the look-up tables that locate a position among them.
pub struct BlockIndex {
    pub class: Class,
    /// The symmetries in use, which keep the class; the identity stands in for each of the others.
    pub symmetries: [usize; 8],
    hole_images: [Images; 64],
    /// What the low bits of a key, and the high bits, contribute to the position in lane 0.
    low_halves: Vec<LocatedPegs>,
    high_halves: Vec<LocatedPegs>,
    /// The key of the block in each slot, by rising weight.
    pub keys: Vec<u32>,
    /// The slots of each weight. A layer depends only on earlier ones.
    pub layers: Vec<Range<usize>>,
    /// The slot of each key that is stored.
    slots: Vec<u32>,
}

impl BlockIndex {
    pub fn new(class: Class) -> Result<Self, OutOfMemory> {
        Self::keeping(class, Squares::default())
    }

    /// An index that uses only the symmetries that leave these holes as they are.
    pub fn keeping(class: Class, kept: Squares) -> Result<Self, OutOfMemory> {
        let implied = |wanted: &dyn Fn(u64) -> bool| {
            (0..16).map(|choice| subset(IMPLIED, choice)).find(|&pegs| wanted(pegs)).expect("a square has every class")
        };
        let origin = implied(&|pegs| Class::of(pegs) == class);
        let is_usable = |one| Class::of(image(origin, one)) == class && image(kept.0, one) == kept.0;
        let symmetries = array::from_fn(|one| if is_usable(one) { one } else { 0 });
        let locate = |pegs| LocatedPegs { pegs, images: Images::of(pegs, symmetries) };
        let key_bits: Vec<_> =
            key_holes().map(|hole| locate(hole | implied(&|pegs| Class::of(pegs) == Class::of(hole)))).collect();
        let mut index = Self {
            class,
            symmetries,
            hole_images: array::from_fn(|bit| Images::of(1 << bit & HOLES.0, symmetries)),
            low_halves: combinations(locate(origin), &key_bits[..LOW_BITS]),
            high_halves: combinations(LocatedPegs::default(), &key_bits[LOW_BITS..]),
            keys: Vec::new(),
            layers: Vec::new(),
            slots: memory::filled(1 << KEY_BITS, || 0)?,
        };
        let stored = index.stored_keys()?;
        // A counting sort of the keys by weight.
        let mut sizes = [0; HEAVIEST + 1];
        for &(_, weight) in &stored {
            sizes[usize::from(weight)] += 1;
        }
        for size in sizes {
            let first = index.layers.last().map_or(0, |layer| layer.end);
            index.layers.push(first..first + size);
        }
        let mut free: Vec<usize> = index.layers.iter().map(|layer| layer.start).collect();
        index.keys = memory::filled(stored.len(), || 0)?;
        for (key, weight) in stored {
            let slot = &mut free[usize::from(weight)];
            index.keys[*slot] = key;
            index.slots[key as usize] = *slot as u32;
            *slot += 1;
        }
        Ok(index)
    }

    /// Each key that is the least of its images, with its weight.
    fn stored_keys(&self) -> Result<Vec<(u32, u8)>, OutOfMemory> {
        let mut stored = Vec::new();
        cpu::accelerated(
            #[inline(always)]
            || {
                for key in 0..1 << KEY_BITS {
                    let LocatedPegs { pegs, images } = self.lane_zero(key);
                    if images.canonical().key() == key as usize {
                        stored.make_room(1)?;
                        stored.push((key, weight(pegs) as u8));
                    }
                }
                Ok(())
            },
        )?;
        Ok(stored)
    }

    /// The position in lane 0 of a block.
    #[inline(always)]
    pub fn lane_zero(&self, key: u32) -> LocatedPegs {
        self.low_halves[key as usize % (1 << LOW_BITS)].flip(self.high_halves[key as usize >> LOW_BITS])
    }

    #[inline(always)]
    pub fn images(&self, pegs: u64) -> Images {
        let mut images = Images::default();
        for hole in Squares(pegs) {
            images = images ^ self.hole_images[usize::from(hole.index())];
        }
        images
    }

    /// The slot of a place that is the least of its images.
    #[inline(always)]
    pub fn slot(&self, place: Place) -> usize {
        self.slots[place.key()] as usize
    }

    #[inline(always)]
    pub fn prefetch_slot(&self, place: Place) {
        cpu::prefetch(&self.slots[place.key()]);
    }
}

/// `origin` with every subset of `bits` flipped, in counting order.
fn combinations(origin: LocatedPegs, bits: &[LocatedPegs]) -> Vec<LocatedPegs> {
    let mut all = vec![origin];
    for &bit in bits {
        let flipped: Vec<_> = all.iter().map(|without| without.flip(bit)).collect();
        all.extend(flipped);
    }
    all
}
