//! The blocks of one position class, symmetric ones counted once, in an order that jumps only descend.

use std::array;
use std::iter::repeat_n;
use std::ops::Range;

use super::place::{IMPLIED, Images, KEY_BITS, Place, RIM, key_holes};
use crate::cpu;
use crate::grid::Squares;
use crate::memory::{self, Room};
use crate::peg::geometry::{Class, holes, image, subset};
use crate::peg::{HOLES, Unanswered};

const MIDDLE: u64 = holes("c3 d3 e3 c4 d4 e4 c5 d5 e5");
const RING: u64 = HOLES.0 & !RIM & !MIDDLE;

/// Every jump lowers this, except those along the rim, which stay in their block.
#[inline(always)]
const fn weight(pegs: u64) -> usize {
    (2 * (pegs & MIDDLE).count_ones() + 3 * (pegs & RING).count_ones()) as usize
}

const HEAVIEST: usize = weight(HOLES.0);

/// A key is looked up in two halves, split at this bit.
const LOW_BITS: usize = 8;

/// Some pegs, with the places of their images.
#[derive(Clone, Copy, Default)]
pub struct Located {
    pub pegs: u64,
    pub images: Images,
}

impl Located {
    #[inline(always)]
    fn flip(self, other: Self) -> Self {
        Self { pegs: self.pegs ^ other.pegs, images: self.images ^ other.images }
    }
}

pub struct Index {
    pub class: Class,
    /// The symmetries that keep the class; the identity stands in for each of the others.
    pub symmetries: [usize; 8],
    hole_images: [Images; 64],
    low_halves: Vec<Located>,
    high_halves: Vec<Located>,
    /// The key of the block in each slot, by rising weight.
    pub keys: Vec<u32>,
    /// The slots of each weight. A layer depends only on earlier ones.
    pub layers: Vec<Range<usize>>,
    /// The slot of each key that is stored.
    slots: Vec<u32>,
}

impl Index {
    pub fn new(class: Class) -> Result<Self, Unanswered> {
        let implied = |wanted: &dyn Fn(u64) -> bool| {
            (0..16).map(|choice| subset(IMPLIED, choice)).find(|&pegs| wanted(pegs)).expect("a square has every class")
        };
        let origin = implied(&|pegs| Class::of(pegs) == class);
        let symmetries = array::from_fn(|one| if Class::of(image(origin, one)) == class { one } else { 0 });
        let locate = |pegs| Located { pegs, images: Images::of(pegs, symmetries) };
        let key_bits: Vec<_> =
            key_holes().map(|hole| locate(hole | implied(&|pegs| Class::of(pegs) == Class::of(hole)))).collect();
        let mut index = Self {
            class,
            symmetries,
            hole_images: array::from_fn(|bit| Images::of(1 << bit & HOLES.0, symmetries)),
            low_halves: combinations(locate(origin), &key_bits[..LOW_BITS]),
            high_halves: combinations(Located::default(), &key_bits[LOW_BITS..]),
            keys: Vec::new(),
            layers: Vec::new(),
            slots: memory::collected(repeat_n(0, 1 << KEY_BITS))?,
        };
        let stored = index.stored_keys()?;
        let mut sizes = [0; HEAVIEST + 1];
        stored.iter().for_each(|&(_, weight)| sizes[usize::from(weight)] += 1);
        for size in sizes {
            let first = index.layers.last().map_or(0, |layer| layer.end);
            index.layers.push(first..first + size);
        }
        let mut free: Vec<usize> = index.layers.iter().map(|layer| layer.start).collect();
        index.keys = memory::collected(repeat_n(0, stored.len()))?;
        for (key, weight) in stored {
            let slot = &mut free[usize::from(weight)];
            (index.keys[*slot], index.slots[key as usize]) = (key, *slot as u32);
            *slot += 1;
        }
        Ok(index)
    }

    /// Each key that is the least of its images, with its weight.
    fn stored_keys(&self) -> Result<Vec<(u32, u8)>, Unanswered> {
        let mut stored = Vec::new();
        cpu::accelerated(
            #[inline(always)]
            || {
                for key in 0..1 << KEY_BITS {
                    let Located { pegs, images } = self.lane_zero(key);
                    if images.least().key() == key as usize {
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
    pub fn lane_zero(&self, key: u32) -> Located {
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
fn combinations(origin: Located, bits: &[Located]) -> Vec<Located> {
    bits.iter().fold(vec![origin], |so_far, &bit| {
        so_far.iter().copied().chain(so_far.iter().map(|without| without.flip(bit))).collect()
    })
}
