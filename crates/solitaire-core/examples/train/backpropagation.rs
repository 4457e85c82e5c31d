//! The network's loss on a sample, and its gradient.

use std::fmt;

use arrayvec::ArrayVec;
use solitaire_core::Move;
use solitaire_core::checkers::lab::{self, Network, StepFeatures, Threats, accelerated};
use solitaire_core::checkers::{Position, Side};

use crate::model::{Model, Row, squash};
use crate::samples::Sample;

/// How much the hidden layer learns from the policy's loss, beside the value's.
const POLICY_SHARE: f32 = 0.02;

/// How far the model was from its samples, in sum.
#[derive(Default)]
pub struct Losses {
    samples: u32,
    /// The squared errors of the values.
    value: f64,
    /// The cross-entropies of the best steps.
    policy: f64,
}

impl Losses {
    /// The mean losses of the value and of the policy.
    pub fn means(&self) -> [f64; 2] {
        [self.value, self.policy].map(|sum| sum / f64::from(self.samples))
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [value, policy] = self.means();
        write!(f, "squared error of the value {value:.5}, cross-entropy of the policy {policy:.3}")
    }
}

/// The model's losses on these samples.
pub fn losses(model: &Model, samples: &[Sample]) -> Losses {
    let mut unused_gradient = Model::zero();
    let mut views = [View::new(), View::new()];
    let mut losses = Losses::default();
    for sample in samples {
        let (position, best) = sample.best.unpack();
        views[0].forward(model, position, position.turn());
        views[1].forward(model, position, !position.turn());
        losses.samples += 1;
        losses.value += f64::from(learn_value(model, position, sample, &mut views, &mut unused_gradient));
        losses.policy += f64::from(learn_policy(model, position, best, &mut views[0], &mut unused_gradient));
    }
    losses
}

/// Adds the gradient of the samples' loss to `gradient`.
///
/// Every second sample is mirrored. The policy is costly and has few weights, so it learns from only half of them.
pub fn add_gradient(model: &Model, samples: &[Sample], gradient: &mut Model) {
    let mut views = [View::new(), View::new()];
    accelerated(
        #[inline(always)]
        || {
            for (index, sample) in samples.iter().enumerate() {
                let (position, best) = sample.best.unpack();
                let (position, best) =
                    if index % 2 == 0 { (position, best) } else { (position.mirrored(), best.mirrored()) };
                views[0].forward(model, position, position.turn());
                views[1].forward(model, position, !position.turn());
                learn_value(model, position, sample, &mut views, gradient);
                if index % 4 < 2 {
                    learn_policy(model, position, best, &mut views[0], gradient);
                }
                for view in &mut views {
                    view.backward(model, gradient);
                }
            }
        },
    );
}

/// A pattern unit that is above zero.
struct Pattern {
    colour: usize,
    group: usize,
    unit: usize,
    /// Clipped.
    factors: [f32; 2],
}

impl Pattern {
    #[inline(always)]
    fn row(&self) -> usize {
        Network::pattern_row(self.colour, self.group * Network::HIDDEN + self.unit)
    }
}

/// The layers for one side's view of a position.
struct View {
    /// Clipped.
    hidden: Row,
    /// The loss's gradient with respect to `hidden`.
    slopes: Row,
    piece_rows: ArrayVec<usize, 29>,
    /// For each colour, the first row of each input of the pattern layer.
    factor_rows: [ArrayVec<usize, 29>; 2],
    patterns: Vec<Pattern>,
}

impl View {
    fn new() -> Self {
        Self {
            hidden: Row::ZERO,
            slopes: Row::ZERO,
            piece_rows: ArrayVec::new(),
            factor_rows: Default::default(),
            patterns: Vec::new(),
        }
    }

    /// Computes the layers, as the machine's evaluator does in integers.
    #[inline(always)]
    fn forward(&mut self, model: &Model, position: Position, viewer: Side) {
        self.find_inputs(position, viewer);
        self.find_patterns(model);
        let mut hidden = Row::ZERO;
        for &row in &self.piece_rows {
            hidden.add(&model[row]);
        }
        for pattern in &self.patterns {
            hidden.add_scaled(&model[pattern.row()], pattern.factors[0] * pattern.factors[1]);
        }
        hidden.clip();
        self.hidden = hidden;
        self.slopes = Row::ZERO;
    }

    #[inline(always)]
    fn find_inputs(&mut self, position: Position, viewer: Side) {
        let bucket = Network::bucket(position);
        self.piece_rows.clear();
        self.piece_rows.push(Network::bias_row(bucket));
        for (colour, rows) in self.factor_rows.iter_mut().enumerate() {
            rows.clear();
            rows.push(Network::factor_bias_row(colour));
        }
        for square in position.pieces(viewer) | position.pieces(!viewer) {
            let is_viewers = position.pieces(viewer).contains(square);
            let is_king = position.kings().contains(square);
            self.piece_rows.push(Network::piece_row(bucket, square, is_viewers, is_king, viewer));
            if !is_king {
                let colour = usize::from(Network::COLOURS[1].contains(square));
                self.factor_rows[colour].push(Network::factor_row(square, is_viewers, viewer));
            }
        }
    }

    #[inline(always)]
    fn find_patterns(&mut self, model: &Model) {
        self.patterns.clear();
        for (colour, rows) in self.factor_rows.iter().enumerate() {
            for group in 0..Network::PATTERN_GROUPS {
                let mut factors = [Row::ZERO; 2];
                for (offset, factor) in factors.iter_mut().enumerate() {
                    let mut sum = Row::ZERO;
                    for &row in rows {
                        sum.add(&model[row + 2 * group + offset]);
                    }
                    *factor = sum;
                }
                let [left, right] = &factors;
                for unit in lab::units_where(|unit| (left.0[unit] > 0.0) & (right.0[unit] > 0.0)) {
                    let factors = [left.0[unit].min(1.0), right.0[unit].min(1.0)];
                    self.patterns.push(Pattern { colour, group, unit, factors });
                }
            }
        }
    }

    /// Passes `slopes` back to the weights of the layers.
    #[inline(always)]
    fn backward(&mut self, model: &Model, gradient: &mut Model) {
        for (slope, &value) in self.slopes.0.iter_mut().zip(&self.hidden.0) {
            *slope = if (0.0 < value) & (value < 1.0) { *slope } else { 0.0 };
        }
        for &row in &self.piece_rows {
            gradient[row].add(&self.slopes);
        }
        for pattern in &self.patterns {
            let [left, right] = pattern.factors;
            gradient[pattern.row()].add_scaled(&self.slopes, left * right);
            let slope = self.slopes.dot(&model[pattern.row()]);
            let left_slope = if left < 1.0 { slope * right } else { 0.0 };
            let right_slope = if right < 1.0 { slope * left } else { 0.0 };
            for &row in &self.factor_rows[pattern.colour] {
                gradient[row + 2 * pattern.group].0[pattern.unit] += left_slope;
                gradient[row + 2 * pattern.group + 1].0[pattern.unit] += right_slope;
            }
        }
    }
}

/// Returns the value's squared error, which is its loss.
#[inline(always)]
fn learn_value(model: &Model, position: Position, sample: &Sample, views: &mut [View; 2], gradient: &mut Model) -> f32 {
    let [for_mover, for_other] = Network::head_rows(position);
    let squares = [views[0].hidden.times(&views[0].hidden), views[1].hidden.times(&views[1].hidden)];
    let learned = squares[0].dot(&model[for_mover]) + squares[1].dot(&model[for_other]);
    let score = Network::material(position) as f32 / 100.0 + learned;
    let error = squash(score) - sample.value;
    let spread = 1.0 + score * score;
    let slope = error / (spread * spread.sqrt());
    for (side, head) in [for_mover, for_other].into_iter().enumerate() {
        gradient[head].add_scaled(&squares[side], slope);
        let view = &mut views[side];
        view.slopes.add_scaled(&view.hidden.times(&model[head]), 2.0 * slope);
    }
    error * error
}

/// Returns the cross-entropy of the best step, which is the policy's loss.
#[inline(always)]
fn learn_policy(model: &Model, position: Position, best: Move, view: &mut View, gradient: &mut Model) -> f32 {
    let threats = Threats::new(position);
    let mut steps = ArrayVec::<(Move, StepFeatures, f32), { 14 * 8 }>::new();
    lab::each_step(position, |step| steps.push((step, threats.features(step), 0.0)));

    // Steps share features, so each feature's logit and error are found once.
    let mut features = ArrayVec::<usize, { StepFeatures::COUNT }>::new();
    let mut logits = [None; StepFeatures::COUNT];
    let mut highest = f32::MIN;
    for (_, step, logit) in &mut steps {
        for feature in step.iter() {
            if logits[feature].is_none() {
                logits[feature] = Some(view.hidden.dot(&model[Network::POLICY_ROWS + feature]));
                features.push(feature);
            }
            *logit += logits[feature].unwrap_or_default();
        }
        highest = highest.max(*logit);
    }
    // Softmax: each logit is replaced by its odds.
    let mut total = 0.0;
    for (_, _, logit) in &mut steps {
        *logit = (*logit - highest).exp();
        total += *logit;
    }
    let mut errors = [0.0; StepFeatures::COUNT];
    let mut chance_of_best = 0.0;
    for &(played, step, odds) in &steps {
        let chance = odds / total;
        if played == best {
            chance_of_best = chance;
        }
        for feature in step.iter() {
            errors[feature] += chance - f32::from(played == best);
        }
    }
    for feature in features {
        let row = Network::POLICY_ROWS + feature;
        gradient[row].add_scaled(&view.hidden, errors[feature]);
        view.slopes.add_scaled(&model[row], POLICY_SHARE * errors[feature]);
    }
    -chance_of_best.ln()
}
