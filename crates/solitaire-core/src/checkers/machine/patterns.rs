//! The network's pattern layer, which sees the men on one colour of cells.
//!
//! Men move diagonally, so those on different colours never meet. A move changes the men of one colour at most, and a
//! search meets the same arrangements over and over. So this layer, which is too big to compute for every position, is
//! kept in a cache, like a chess program's pawn hash table.

use super::hash::mix;
use super::network::{Network, Row};
use crate::checkers::{Position, Side};
use crate::cpu::Cpu;
use crate::grid::Squares;
use crate::memory::filled;

/// What the men of one colour add to the hidden layer, for the arrangements that were seen last.
pub struct PatternCache {
    /// Red's men and black's.
    men: Box<[[u64; 2]; Self::SLOTS]>,
    /// Red's view and black's.
    outputs: Box<[[Row; 2]; Self::SLOTS]>,
    layers: [PatternLayer; 2],
}

impl PatternCache {
    const SLOTS_PER_COLOUR: usize = 1 << 10;
    const SLOTS: usize = Network::COLOURS.len() * Self::SLOTS_PER_COLOUR;

    /// `None` if the memory cannot be allocated.
    pub fn new(network: &Network) -> Option<Self> {
        let men = filled(Self::SLOTS, || [u64::MAX; 2]).ok()?;
        let outputs = filled(Self::SLOTS, || [Row::ZERO; 2]).ok()?;
        let layers = [0, 1].map(|colour| PatternLayer::new(network, colour));
        Some(Self { layers, men: men.try_into().ok()?, outputs: outputs.try_into().ok()? })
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
            self.layers[colour].compute(network, men, &mut self.outputs[slot]);
        }
        slot
    }
}

/// One colour's pattern units. Each is the product of two factors, which are clipped sums over the men.
struct PatternLayer {
    colour: usize,
    /// Red's men and black's, as they were last seen.
    men: [u64; 2],
    /// Their factors, for red's view and black's.
    factors: [[Row; Network::FACTORS]; 2],
}

impl PatternLayer {
    fn new(network: &Network, colour: usize) -> Self {
        let biases = std::array::from_fn(|offset| network[Network::factor_bias_row(colour) + offset]);
        Self { colour, men: [0; 2], factors: [biases; 2] }
    }

    /// Finds what these men add to red's view and to black's.
    fn compute(&mut self, network: &Network, men: [u64; 2], outputs: &mut [Row; 2]) {
        Cpu::detect().run(
            #[inline(always)]
            |cpu| {
                for viewer in [Side::Red, Side::Black] {
                    self.update_factors(network, men, viewer);
                    outputs[viewer as usize] = self.output(network, viewer, cpu);
                }
                self.men = men;
            },
        );
    }

    /// Subtracts the men that have left their squares, and adds those that have arrived.
    #[inline(always)]
    fn update_factors(&mut self, network: &Network, new: [u64; 2], viewer: Side) {
        let old = self.men;
        let changed = (old[0] ^ new[0]) | (old[1] ^ new[1]);
        let first_row =
            |men: [u64; 2], square| Network::factor_row(square, Squares(men[viewer as usize]).contains(square), viewer);
        for (offset, factor) in self.factors[viewer as usize].iter_mut().enumerate() {
            let mut sum = *factor;
            for square in Squares(changed & (old[0] | old[1])) {
                sum.subtract(&network[first_row(old, square) + offset]);
            }
            for square in Squares(changed & (new[0] | new[1])) {
                sum.add(&network[first_row(new, square) + offset]);
            }
            *factor = sum;
        }
    }

    /// The sum of the units' rows, each times its unit. About one unit in ten is above zero, and only those are visited.
    #[inline(always)]
    fn output(&self, network: &Network, viewer: Side, cpu: Cpu) -> Row {
        let clipped = |factor: i16| i32::from(factor.min(Network::HIDDEN_ONE));
        let mut sum = Row([1 << (Network::PATTERN_EXTRA_BITS - 1); _]);
        for (group, [left, right]) in self.factors[viewer as usize].as_chunks().0.iter().enumerate() {
            for unit in units_where(|unit| left.0[unit].min(right.0[unit]) > 0) {
                // Both factors are 256ths, and the fraction is 32,768ths.
                let fraction = ((clipped(left.0[unit]) * clipped(right.0[unit]) - 1) >> 1) as i16;
                let weights = &network[Network::pattern_row(self.colour, group * Network::HIDDEN + unit)];
                for (sums, &weights) in sum.0.as_chunks_mut::<16>().0.iter_mut().zip(weights.0.as_chunks().0) {
                    for (sum, term) in sums.iter_mut().zip(cpu.scale(weights, fraction)) {
                        *sum = sum.wrapping_add(term);
                    }
                }
            }
        }
        for value in &mut sum.0 {
            *value >>= Network::PATTERN_EXTRA_BITS;
        }
        sum
    }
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
