//! The network in floating point, with its gradient. Scores here are in men.

use std::fmt;

use arrayvec::ArrayVec;
use solitaire_core::Move;
use solitaire_core::checkers::lab::{Network, StepFeatures, accelerated};
use solitaire_core::checkers::{Position, Side};

type Row = [f32; Network::HIDDEN];

/// Keeps the integer heads within ±127, and the sum of 29 integer rows within 16 bits.
pub const LARGEST_WEIGHT: f32 = 1.98;
/// How much the hidden layer learns from the policy's loss, beside the value's.
const POLICY_SHARE: f32 = 0.01;

/// A quiet position, its value from -1 to 1 for the side to move, and the step that the search chose.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub value: f32,
    pub best: Move,
}

impl Sample {
    pub fn mirrored(self) -> Self {
        Self { position: self.position.mirrored(), best: self.best.mirrored(), ..self }
    }
}

/// Weights, or anything of their shape, in the order of [`Network::from_bytes`].
pub struct Model(pub Vec<Row>);

/// The hidden layer for one side's view of a position, and the loss's gradient with respect to it.
#[repr(C, align(64))]
struct View {
    hidden: Row,
    slopes: Row,
    inputs: ArrayVec<usize, 29>,
}

/// How far the model was from its samples, in sum.
#[derive(Default)]
pub struct Losses {
    samples: u32,
    /// The squared errors of the values.
    value: f64,
    /// The probabilities that it gave to steps other than the best.
    step: f64,
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [value, step] = [self.value, self.step].map(|sum| sum / f64::from(self.samples));
        write!(f, "squared error {value:.5}, {:.1}% on other steps than the best", 100.0 * step)
    }
}

/// From a score to a value between -1 and 1. Its long tails keep big leads apart, and it needs no `exp`.
pub fn squash(score: f32) -> f32 {
    score / (1.0 + score * score).sqrt()
}

/// About e to the `power`, for powers up to 0. The library's `exp` differs between systems.
#[inline(always)]
fn exp(power: f32) -> f32 {
    (0..8).fold(1.0 + power.max(-16.0) / 256.0, |value, _| value * value)
}

/// The integer that stands for 1 in the weight at `index`.
fn one(index: usize) -> f32 {
    if index / Network::HIDDEN < Network::HEAD_ROWS { Network::HIDDEN_ONE } else { Network::HEAD_ONE }.into()
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![[0.0; Network::HIDDEN]; Network::WEIGHTS / Network::HIDDEN])
    }

    /// The model that begins with these weights, and is zero after them.
    pub fn starting_with(bytes: &[u8]) -> Self {
        let mut model = Self::zero();
        for (index, (weight, &pair)) in model.0.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0).enumerate() {
            *weight = f32::from(i16::from_le_bytes(pair)) / one(index);
        }
        model
    }

    pub fn quantised(&self) -> [u8; 2 * Network::WEIGHTS] {
        let mut bytes = [0; 2 * Network::WEIGHTS];
        for (index, (pair, weight)) in bytes.as_chunks_mut().0.iter_mut().zip(self.0.as_flattened()).enumerate() {
            *pair = ((weight * one(index)).round() as i16).to_le_bytes();
        }
        bytes
    }

    pub fn losses(&self, samples: &[Sample]) -> Losses {
        let mut unused_gradient = Self::zero();
        let mut losses = Losses::default();
        for &sample in samples {
            self.add_gradient(sample, &mut unused_gradient, &mut losses);
        }
        losses
    }

    /// Adds the gradient of one sample's loss to `gradient`.
    pub fn add_gradient(&self, sample: Sample, gradient: &mut Self, losses: &mut Losses) {
        accelerated(
            #[inline(always)]
            || {
                let position = sample.position;
                let mut views = [self.view(position, position.turn()), self.view(position, !position.turn())];
                losses.samples += 1;
                losses.value += f64::from(self.learn_value(sample, &mut views, gradient));
                losses.step += f64::from(self.learn_policy(sample, &mut views[0], gradient));
                for View { hidden, slopes, inputs } in &views {
                    let mut passed = [0.0; _];
                    for unit in 0..Network::HIDDEN {
                        passed[unit] = if 0.0 < hidden[unit] && hidden[unit] < 1.0 { slopes[unit] } else { 0.0 };
                    }
                    for &input in inputs {
                        add(&mut gradient.0[input], &passed, 1.0);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn view(&self, position: Position, viewer: Side) -> View {
        let mut inputs = ArrayVec::from_iter([Network::BIAS_ROW]);
        for side in [viewer, !viewer] {
            for square in position.pieces(side) {
                inputs.push(Network::input(square, side == viewer, position.kings().contains(square), viewer));
            }
        }
        let mut hidden = [0.0; _];
        for &input in &inputs {
            add(&mut hidden, &self.0[input], 1.0);
        }
        for value in &mut hidden {
            *value = value.clamp(0.0, 1.0);
        }
        View { hidden, slopes: [0.0; _], inputs }
    }

    /// The loss is the value's squared error, which is returned.
    #[inline(always)]
    fn learn_value(&self, sample: Sample, views: &mut [View; 2], gradient: &mut Self) -> f32 {
        let head = Network::HEAD_ROWS + 2 * Network::head(sample.position);
        let squares = [product(&views[0].hidden, &views[0].hidden), product(&views[1].hidden, &views[1].hidden)];
        let learned = dot(&squares[0], &self.0[head]) + dot(&squares[1], &self.0[head + 1]);
        let score = Network::material(sample.position) as f32 / 100.0 + learned;
        let error = squash(score) - sample.value;
        let spread = 1.0 + score * score;
        let slope = error / (spread * spread.sqrt());
        for (side, view) in views.iter_mut().enumerate() {
            add(&mut gradient.0[head + side], &squares[side], slope);
            add(&mut view.slopes, &product(&view.hidden, &self.0[head + side]), 2.0 * slope);
        }
        error * error
    }

    /// The loss is the cross-entropy of the best step. Returns the probability that the others got.
    #[inline(always)]
    fn learn_policy(&self, sample: Sample, view: &mut View, gradient: &mut Self) -> f32 {
        let steps = sample.position.legal_moves().into_iter().filter(|played| !played.is_jump());
        let mut steps: Vec<_> = steps.map(|played| (played, StepFeatures::of(played, sample.position), 0.0)).collect();
        let mut by_kind = [0.0; StepFeatures::KINDS];
        for (kind, logit) in by_kind.iter_mut().enumerate() {
            *logit = dot(&view.hidden, &self.0[Network::KIND_ROWS + kind]);
        }
        let mut highest = f32::MIN;
        for (_, step, logit) in &mut steps {
            *logit = by_kind[step.kind] + dot(&view.hidden, &self.0[Network::ARRIVAL_ROWS + step.arrival]);
            highest = highest.max(*logit);
        }
        // Softmax: each logit is replaced by its odds.
        let mut total = 0.0;
        for (_, _, logit) in &mut steps {
            *logit = exp(*logit - highest);
            total += *logit;
        }
        let mut missed = 0.0;
        let mut kind_errors = [0.0; StepFeatures::KINDS];
        for &(played, step, odds) in &steps {
            let error = odds / total - f32::from(played == sample.best);
            missed += error.max(0.0);
            kind_errors[step.kind] += error;
            self.backpropagate(Network::ARRIVAL_ROWS + step.arrival, error, view, gradient);
        }
        for (kind, &error) in kind_errors.iter().enumerate().filter(|&(_, &error)| error != 0.0) {
            self.backpropagate(Network::KIND_ROWS + kind, error, view, gradient);
        }
        missed
    }

    /// Backpropagates a logit's error to the row and the hidden layer whose product it is.
    #[inline(always)]
    fn backpropagate(&self, row: usize, error: f32, view: &mut View, gradient: &mut Self) {
        add(&mut gradient.0[row], &view.hidden, error);
        add(&mut view.slopes, &self.0[row], POLICY_SHARE * error);
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, times: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += times * value;
    }
}

#[inline(always)]
fn product(left: &Row, right: &Row) -> Row {
    let mut product = *left;
    for (value, factor) in product.iter_mut().zip(right) {
        *value *= factor;
    }
    product
}

/// Sums side by side vectorise, and add up in the same order on every processor.
#[inline(always)]
fn dot(left: &Row, right: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}
