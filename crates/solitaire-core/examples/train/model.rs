//! The network's weights in floating point, and arithmetic on their rows. Scores here are in men.

use std::ops::{Index, IndexMut};

use solitaire_core::checkers::lab::Network;

use crate::random::Random;

/// One value for each hidden unit, aligned for vector loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; Network::HIDDEN]);

impl Row {
    pub const ZERO: Self = Self([0.0; _]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (sum, value) in self.0.iter_mut().zip(&other.0) {
            *sum += value;
        }
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, times: f32) {
        for (sum, value) in self.0.iter_mut().zip(&other.0) {
            *sum += times * value;
        }
    }

    #[inline(always)]
    pub fn times(mut self, other: &Self) -> Self {
        for (value, factor) in self.0.iter_mut().zip(&other.0) {
            *value *= factor;
        }
        self
    }

    #[inline(always)]
    pub fn clip(&mut self) {
        for value in &mut self.0 {
            *value = value.clamp(0.0, 1.0);
        }
    }

    /// Sums side by side vectorise, which a single one would not.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 16];
        for (left, right) in self.0.as_chunks::<16>().0.iter().zip(other.0.as_chunks::<16>().0) {
            for lane in 0..16 {
                sums[lane] += left[lane] * right[lane];
            }
        }
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                sums[lane] += sums[lane + half];
            }
        }
        sums[0]
    }
}

/// Weights, or anything of their shape, in the order of the [`Network`]'s rows.
pub struct Model(pub Vec<Row>);

/// From a score to a value between -1 and 1. Its long tails keep big leads apart.
#[inline(always)]
pub fn squash(score: f32) -> f32 {
    score / (1.0 + score * score).sqrt()
}

/// The largest weight that a row may have. It keeps the network's integer sums within 16 bits, though the
/// pattern layer's only because few of its units are active at once.
pub fn largest_weight(row: usize) -> f32 {
    if row < Network::POLICY_ROWS { 1.98 } else { 8.0 }
}

/// The integer that stands for 1 in a row.
fn one(row: usize) -> f32 {
    if row < Network::HEAD_ROWS { Network::HIDDEN_ONE } else { Network::HEAD_ONE }.into()
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![Row::ZERO; Network::ROWS])
    }

    /// Weights that give little but the material count, and from which every unit can learn.
    pub fn random(random: &mut Random) -> Self {
        let mut model = Self::zero();
        for (index, row) in model.0.iter_mut().enumerate() {
            let largest = match index {
                ..Network::FACTOR_ROWS => 0.1,
                Network::FACTOR_ROWS..Network::PATTERN_ROWS => 0.3,
                _ => 0.01,
            };
            row.0.fill_with(|| largest * random.signed_fraction());
        }
        for bucket in 0..Network::BUCKETS {
            model[Network::bias_row(bucket)].0.fill(0.3);
        }
        model
    }

    pub fn from_bytes(bytes: &[u8; Network::BYTES]) -> Self {
        let (weights, _) = bytes.as_chunks();
        let (rows, _) = weights.as_chunks();
        let row = |(index, row): (usize, &[[u8; 2]; _])| {
            Row(row.map(|pair| f32::from(i16::from_le_bytes(pair)) / one(index)))
        };
        Self(rows.iter().enumerate().map(row).collect())
    }

    /// The weights, rounded to the network's integers.
    pub fn to_bytes(&self) -> Box<[u8; Network::BYTES]> {
        let mut bytes = Vec::new();
        for (index, row) in self.0.iter().enumerate() {
            bytes.extend(row.0.iter().flat_map(|weight| ((weight * one(index)).round() as i16).to_le_bytes()));
        }
        bytes.try_into().expect("a model has every row")
    }
}

impl Index<usize> for Model {
    type Output = Row;

    #[inline(always)]
    fn index(&self, row: usize) -> &Row {
        &self.0[row]
    }
}

impl IndexMut<usize> for Model {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut Row {
        &mut self.0[row]
    }
}
