//! What a table holds for 256 positions, and how all of them take a jump at once.

use std::array;
use std::sync::LazyLock;

use super::place::{LANE_PEGS, Place};
use crate::cpu::{self, Cpu};
use crate::peg::geometry::image;

/// Sixteen bytes, which the compiler keeps in one vector register.
type Row = [u8; 16];

/// Combines two rows byte by byte.
#[inline(always)]
pub fn zip(left: Row, right: Row, combine: impl Fn(u8, u8) -> u8) -> Row {
    let mut row = left;
    for index in 0..row.len() {
        row[index] = combine(left[index], right[index]);
    }
    row
}

/// How to reorder a block's lanes, for each symmetry and each row or column that lane 0 goes to.
pub struct Shuffles {
    rows: [[Row; 16]; 8],
    columns: [[Row; 16]; 8],
    /// `columns` for packed bits: what each of a row's four nibbles adds to each of its two bytes.
    nibbles: [[[[Row; 2]; 4]; 16]; 8],
}

pub static SHUFFLES: LazyLock<Shuffles> = LazyLock::new(|| {
    let orders = |stride: usize, part: fn(Place) -> usize| -> [[Row; 16]; 8] {
        array::from_fn(|symmetry| {
            let order: [usize; 16] = array::from_fn(|n| part(Place::of(image(LANE_PEGS[n * stride], symmetry))));
            array::from_fn(|first| order.map(|source| (source ^ first) as u8))
        })
    };
    let rows = orders(16, Place::row);
    let columns = orders(1, Place::column);
    let spread = |sources: &[u8], nibble: usize| -> Row {
        array::from_fn(|bits| (0..8).map(|bit| ((bits << (4 * nibble) >> sources[bit] & 1) << bit) as u8).sum())
    };
    let packed = |order: Row| array::from_fn(|nibble| [spread(&order[..8], nibble), spread(&order[8..], nibble)]);
    Shuffles { rows, columns, nibbles: columns.map(|orders| orders.map(packed)) }
});

/// A value for each of 256 positions, which are its lanes, in 16 rows of 16 columns.
pub trait Block: Copy + Default + PartialEq + Send + Sync {
    /// The mask that lets [`merge`](Self::merge) change just these lanes.
    fn mask(lanes: &Bits) -> Self;

    /// Starts to bring the block into the cache.
    fn prefetch(&self);

    /// Gives each lane of `mask` the better of its own value and its counterpart's in `source`. The counterpart of
    /// lane 0 is at `place`.
    fn merge(&mut self, source: &Self, place: Place, mask: &Self, shuffles: &Shuffles, cpu: Cpu);
}

/// A bit for each lane. The bytes of one half are the 16 rows of eight columns.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub struct Bits([Row; 2]);

impl Bits {
    pub fn from_fn(mut wanted: impl FnMut(usize) -> bool) -> Self {
        let mut byte = |first: usize| (0..8).map(|bit| u8::from(wanted(first + bit)) << bit).sum();
        Self(array::from_fn(|half| array::from_fn(|row| byte(16 * row + 8 * half))))
    }

    #[inline(always)]
    pub fn get(&self, row: usize, column: usize) -> bool {
        self.0[column / 8][row] >> (column % 8) & 1 == 1
    }

    /// Visits each lane that is set.
    #[inline(always)]
    pub fn for_each_lane(&self, mut visit: impl FnMut(usize)) {
        for (half, rows) in self.0.into_iter().enumerate() {
            let mut bits = u128::from_le_bytes(rows);
            while bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                visit(bit / 8 * 16 + half * 8 + bit % 8);
                bits &= bits - 1;
            }
        }
    }
}

impl Block for Bits {
    fn mask(lanes: &Bits) -> Self {
        *lanes
    }

    #[inline(always)]
    fn prefetch(&self) {
        cpu::prefetch(self);
    }

    #[inline(always)]
    fn merge(&mut self, source: &Self, place: Place, mask: &Self, shuffles: &Shuffles, cpu: Cpu) {
        let rows = shuffles.rows[place.symmetry()][place.row()];
        let spreads = &shuffles.nibbles[place.symmetry()][place.column()];
        let mut moved = [[0; 16]; 2];
        for (nibble, spread) in spreads.iter().enumerate() {
            let bytes = cpu.shuffle(source.0[nibble / 2], rows);
            let picks = zip(bytes, [15; 16], |byte, low| byte >> (nibble % 2 * 4) & low);
            for half in 0..2 {
                moved[half] = zip(moved[half], cpu.shuffle(spread[half], picks), |a, b| a | b);
            }
        }
        for (half, moved) in moved.into_iter().enumerate() {
            self.0[half] = zip(self.0[half], zip(moved, mask.0[half], |a, b| a & b), |a, b| a | b);
        }
    }
}

/// A byte for each lane, where less is better.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub struct Bytes(pub [Row; 16]);

impl Block for Bytes {
    fn mask(lanes: &Bits) -> Self {
        Self(array::from_fn(|row| array::from_fn(|column| if lanes.get(row, column) { 0 } else { u8::MAX })))
    }

    #[inline(always)]
    fn prefetch(&self) {
        for cache_line in self.0.as_chunks::<4>().0 {
            cpu::prefetch(cache_line);
        }
    }

    #[inline(always)]
    fn merge(&mut self, source: &Self, place: Place, mask: &Self, shuffles: &Shuffles, cpu: Cpu) {
        let rows = &shuffles.rows[place.symmetry()][place.row()];
        let columns = shuffles.columns[place.symmetry()][place.column()];
        for (row, &from) in rows.iter().enumerate() {
            let moved = cpu.shuffle(source.0[usize::from(from % 16)], columns);
            self.0[row] = zip(self.0[row], zip(moved, mask.0[row], |a, b| a | b), u8::min);
        }
    }
}
