//! The network in floating point, with its gradient. Scores here are in men.

use arrayvec::ArrayVec;
use solitaire_core::checkers::Position;
use solitaire_core::checkers::lab::{Network, accelerated};

use crate::Dice;
use crate::self_play::Sample;

type Row = [f32; Network::HIDDEN];

const BIAS: usize = Network::INPUTS;
const FIRST_HEAD: usize = BIAS + 1;
/// Keeps the integer heads within ±127, and the sum of 29 integer rows within 16 bits.
pub const LARGEST_WEIGHT: f32 = 1.98;

/// Weights, or anything of their shape, in the order of [`Network::from_bytes`].
pub struct Model(pub Vec<Row>);

/// What one side's view of a position came to.
struct View {
    inputs: ArrayVec<usize, 28>,
    hidden: Row,
    head: usize,
}

/// From a score to a value between -1 and 1. Its long tails keep big leads apart, and it needs no `exp`.
pub fn squash(score: f32) -> f32 {
    score / (1.0 + score * score).sqrt()
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![[0.0; Network::HIDDEN]; Network::WEIGHTS / Network::HIDDEN])
    }

    pub fn random(dice: &mut Dice) -> Self {
        let mut model = Self::zero();
        model.0.as_flattened_mut().fill_with(|| (dice.below(2001) as f32 - 1000.0) / 12_000.0);
        model.0[BIAS].fill(0.2);
        model
    }

    pub fn quantised(&self) -> [u8; 2 * Network::WEIGHTS] {
        let mut bytes = [0; 2 * Network::WEIGHTS];
        for (index, (pair, weight)) in bytes.as_chunks_mut().0.iter_mut().zip(self.0.as_flattened()).enumerate() {
            let one = if index / Network::HIDDEN < FIRST_HEAD { Network::HIDDEN_ONE } else { Network::HEAD_ONE };
            *pair = ((weight * f32::from(one)).round() as i16).to_le_bytes();
        }
        bytes
    }

    /// The mean squared error of the values.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let miss = |sample: &Sample| f64::from(squash(self.forward(sample.position).0) - sample.value).powi(2);
        samples.iter().map(miss).sum::<f64>() / samples.len() as f64
    }

    /// Adds the gradient of one sample's squared error to `gradient`.
    pub fn add_gradient(&self, sample: Sample, gradient: &mut Self) {
        accelerated(
            #[inline(always)]
            || {
                let (score, views) = self.forward(sample.position);
                let spread = 1.0 + score * score;
                let slope = (squash(score) - sample.value) / (spread * spread.sqrt());
                for View { inputs, hidden, head } in &views {
                    let (mut by_hidden, weights, by_head) =
                        ([0.0; Network::HIDDEN], &self.0[*head], &mut gradient.0[*head]);
                    for unit in 0..Network::HIDDEN {
                        let value = hidden[unit];
                        by_head[unit] += slope * value * value;
                        by_hidden[unit] = 2.0 * slope * weights[unit] * if value < 1.0 { value } else { 0.0 };
                    }
                    add(&mut gradient.0[BIAS], &by_hidden);
                    for &input in inputs {
                        add(&mut gradient.0[input], &by_hidden);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn forward(&self, position: Position) -> (f32, [View; 2]) {
        let views = [self.view(position, 0), self.view(position, 1)];
        // Eight sums side by side vectorise, and add up in the same order on every processor.
        let mut sums = [0.0; 8];
        for view in &views {
            for (values, weights) in view.hidden.as_chunks::<8>().0.iter().zip(self.0[view.head].as_chunks::<8>().0) {
                for lane in 0..8 {
                    sums[lane] += values[lane] * values[lane] * weights[lane];
                }
            }
        }
        (Network::material(position) as f32 / 100.0 + sums.iter().sum::<f32>(), views)
    }

    /// View 0 is the mover's.
    #[inline(always)]
    fn view(&self, position: Position, view: usize) -> View {
        let viewer = if view == 0 { position.turn() } else { !position.turn() };
        let mut inputs = ArrayVec::new();
        for side in [viewer, !viewer] {
            for square in position.pieces(side) {
                inputs.push(Network::input(square, side == viewer, position.kings().contains(square), viewer));
            }
        }
        let mut hidden = self.0[BIAS];
        for &input in &inputs {
            add(&mut hidden, &self.0[input]);
        }
        for value in &mut hidden {
            *value = value.clamp(0.0, 1.0);
        }
        View { inputs, hidden, head: FIRST_HEAD + 2 * Network::head(position) + view }
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value;
    }
}
