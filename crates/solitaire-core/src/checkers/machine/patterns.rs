//! The network's pattern layer, which sees the men on one colour of cells.
//!
//! Men move diagonally, so those on different colours never meet. A move changes the men of one colour at most, and a
//! search meets the same arrangements over and over. So this layer, which is too big to compute for every position, is
//! kept in a cache, like a chess program's pawn hash table.

use super::hash::mix;
use super::network::{Network, Row};
use crate::checkers::{Position, Side};
use crate::cpu::accelerated;
use crate::grid::Squares;
use crate::memory::filled;

/// What the men of one colour add to the hidden layer, for the arrangements that were seen last.
pub struct PatternCache {
    /// Red's men and black's.
    men: Box<[[u64; 2]; Self::SLOTS]>,
    /// Red's view and black's.
    outputs: Box<[[Row; 2]; Self::SLOTS]>,
}

impl PatternCache {
    const SLOTS_PER_COLOUR: usize = 1 << 11;
    const SLOTS: usize = Network::COLOURS.len() * Self::SLOTS_PER_COLOUR;

    /// `None` if the memory cannot be allocated.
    pub fn new() -> Option<Self> {
        let men = filled(Self::SLOTS, || [u64::MAX; 2]).ok()?;
        let outputs = filled(Self::SLOTS, || [Row::ZERO; 2]).ok()?;
        Some(Self { men: men.try_into().ok()?, outputs: outputs.try_into().ok()? })
    }

    /// What each colour adds to red's view and to black's.
    #[inline(always)]
    pub fn get(&mut self, network: &Network, position: Position) -> [&[Row; 2]; 2] {
        let first = self.slot(network, position, 0);
        let second = self.slot(network, position, 1);
        [&self.outputs[first], &self.outputs[second]]
    }

    /// The slot for a colour's men, which is filled now if it holds others.
    #[inline(always)]
    fn slot(&mut self, network: &Network, position: Position, colour: usize) -> usize {
        let cells = Network::COLOURS[colour].0 & !position.kings;
        let men = [position.pieces(Side::Red).0 & cells, position.pieces(Side::Black).0 & cells];
        // The cells of a colour are every second bit, so the two sides fit into one word.
        let hash = mix(0, men[0] | men[1] << 1) as usize;
        let slot = colour * Self::SLOTS_PER_COLOUR + hash % Self::SLOTS_PER_COLOUR;
        if self.men[slot] != men {
            self.men[slot] = men;
            compute(network, colour, men, &mut self.outputs[slot]);
        }
        slot
    }
}

/// A pattern unit is the product of two clipped sums over the men. Few are above zero, and only those are added up.
fn compute(network: &Network, colour: usize, men: [u64; 2], outputs: &mut [Row; 2]) {
    accelerated(
        #[inline(always)]
        || {
            for viewer in [Side::Red, Side::Black] {
                let mut factors = [Row::ZERO; Network::FACTORS];
                for (offset, factor) in factors.iter_mut().enumerate() {
                    let mut sum = network[Network::factor_bias_row(colour) + offset];
                    for square in Squares(men[0] | men[1]) {
                        let is_viewers = Squares(men[viewer as usize]).contains(square);
                        sum.add(&network[Network::factor_row(square, is_viewers, viewer) + offset]);
                    }
                    *factor = sum;
                }
                let mut sum = Row::ZERO;
                for (group, [left, right]) in factors.as_chunks().0.iter().enumerate() {
                    for unit in units_where(|unit| left.0[unit].min(right.0[unit]) > 0) {
                        let weights = &network[Network::pattern_row(colour, group * Network::HIDDEN + unit)];
                        add_product(&mut sum, weights, left.0[unit], right.0[unit]);
                    }
                }
                for (output, fine) in outputs[viewer as usize].0.iter_mut().zip(sum.0) {
                    *output = fine.wrapping_add(4) >> 3;
                }
            }
        },
    );
}

/// The units of a row that pass a test. It tests them all at once, with vector instructions and without a branch.
#[inline(always)]
pub fn units_where(passes: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
    let mut flags = [0u8; Network::HIDDEN];
    for (unit, flag) in flags.iter_mut().enumerate() {
        *flag = passes(unit).into();
    }
    let mut bytes = [0; _];
    for (byte, &eight) in bytes.iter_mut().zip(flags.as_chunks().0) {
        // The multiplication gathers the low bits of eight bytes in the top one.
        *byte = (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    }
    let mut bits = u128::from_le_bytes(bytes);
    std::iter::from_fn(move || {
        let unit = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        unit
    })
}

/// Adds `weights` times the two clipped factors. The sum has three more bits of precision than the weights.
#[inline(always)]
fn add_product(sum: &mut Row, weights: &Row, left: i16, right: i16) {
    let clipped = |factor: i16| i32::from(factor.min(Network::HIDDEN_ONE));
    let product = (clipped(left) * clipped(right) / 4) as i16;
    for (sum, &weight) in sum.0.iter_mut().zip(&weights.0) {
        let term = (i32::from(weight << 5) * i32::from(product)) >> 16;
        *sum = sum.wrapping_add(term as i16);
    }
}
