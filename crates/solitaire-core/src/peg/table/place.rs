//! Where a position lies in a table: in one of the 256 lanes of one block.
//!
//! The positions of a block differ only on the rim, by patterns that keep the class. A place is linear in the
//! pegs (over XOR), so a jump moves every lane of a block to one other block, and a symmetry does too.

use std::array;
use std::ops::BitXor;

use crate::grid::Squares;
use crate::peg::HOLES;
use crate::peg::geometry::{holes, image};

/// The last row of each arm.
pub const RIM: u64 = holes("c1 d1 e1 c7 d7 e7 a3 a4 a5 g3 g4 g5");

/// The pattern that each bit of a lane flips, and the hole that tells whether it is flipped. The first four
/// choose the lane's column and the others its row; a symmetry only reorders each four.
const LANE_BITS: [(u64, u64); 8] = [
    (holes("c1 d1 e1"), holes("d1")),
    (holes("c7 d7 e7"), holes("d7")),
    (holes("a3 a4 a5"), holes("a4")),
    (holes("g3 g4 g5"), holes("g4")),
    (holes("c1 c7"), holes("c1")),
    (holes("e1 e7"), holes("e1")),
    (holes("a3 g3"), holes("a3")),
    (holes("a5 g5"), holes("a5")),
];

/// The rim holes that may hold a peg in lane 0. They are the low four bits of a block's key.
pub const KEYED_RIM: u64 = holes("c7 e7 g3 g5");

/// The position's class and its other holes determine these four, so a key leaves them out.
pub const IMPLIED: u64 = holes("c3 d3 c4 d4");

pub const KEY_BITS: usize = 21;

/// The hole of each bit of a key, in lane 0.
pub fn key_holes() -> impl Iterator<Item = u64> {
    Squares(KEYED_RIM).chain(Squares(HOLES.0 & !RIM & !IMPLIED)).map(|hole| hole.bit())
}

/// The holes in which a lane differs from lane 0.
pub const LANE_PEGS: [u64; 256] = {
    let mut pegs = [0; 256];
    let mut lane = 1usize;
    while lane < pegs.len() {
        pegs[lane] = pegs[lane & (lane - 1)] ^ LANE_BITS[lane.trailing_zeros() as usize].0;
        lane += 1;
    }
    pegs
};

/// From the high bits down: a block's key, the symmetry that led there if it is recorded, and a lane.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place(u32);

impl Place {
    /// The place of these very pegs, with no symmetry applied.
    pub fn of(mut pegs: u64) -> Self {
        let mut lane = 0;
        for (bit, (pattern, indicator)) in LANE_BITS.into_iter().enumerate() {
            if pegs & indicator != 0 {
                pegs ^= pattern;
                lane |= 1 << bit;
            }
        }
        let key: u32 = key_holes().enumerate().map(|(bit, hole)| u32::from(pegs & hole != 0) << bit).sum();
        Self(key << 11 | lane)
    }

    #[inline(always)]
    pub fn key(self) -> usize {
        (self.0 >> 11) as usize
    }

    #[inline(always)]
    pub fn symmetry(self) -> usize {
        (self.0 >> 8 & 7) as usize
    }

    #[inline(always)]
    pub fn row(self) -> usize {
        (self.0 >> 4 & 15) as usize
    }

    #[inline(always)]
    pub fn column(self) -> usize {
        (self.0 & 15) as usize
    }
}

/// The places of a position's eight images.
#[derive(Clone, Copy, Default)]
pub struct Images([u32; 8]);

impl Images {
    pub fn of(pegs: u64, symmetries: [usize; 8]) -> Self {
        Self(symmetries.map(|symmetry| Place::of(image(pegs, symmetry)).0))
    }

    /// XOR these in to record in each place which symmetry led there.
    pub fn labels(symmetries: [usize; 8]) -> Self {
        Self(symmetries.map(|symmetry| (symmetry as u32) << 8))
    }

    /// The least image, which is the one that a table stores.
    #[inline(always)]
    pub fn canonical(self) -> Place {
        Place(self.0.into_iter().fold(u32::MAX, u32::min))
    }

    /// The place of the position itself.
    #[inline(always)]
    pub fn own(self) -> Place {
        Place(self.0[0])
    }

    #[inline(always)]
    pub fn places(self) -> impl Iterator<Item = Place> {
        self.0.into_iter().map(Place)
    }
}

impl BitXor for Images {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] ^ other.0[index]))
    }
}
