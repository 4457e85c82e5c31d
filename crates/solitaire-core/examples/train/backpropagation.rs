//! The network's loss on a sample, and its gradient.

use std::fmt;

use arrayvec::ArrayVec;
use solitaire_core::Move;
use solitaire_core::checkers::Position;
use solitaire_core::checkers::lab::{self, Network, StepFeatures, Threats, accelerated};

use crate::model::{Model, squash};
use crate::samples::Sample;
use crate::view::View;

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
        forward(model, position, &mut views);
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
                forward(model, position, &mut views);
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

/// Computes the mover's view and the other side's.
#[inline(always)]
fn forward(model: &Model, position: Position, views: &mut [View; 2]) {
    for (view, viewer) in views.iter_mut().zip([position.turn(), !position.turn()]) {
        view.forward(model, position, viewer);
    }
}

/// The score for the side to move, from its view and the other side's.
#[inline(always)]
fn score(model: &Model, position: Position, views: &[View; 2]) -> f32 {
    let mut score = Network::material(position) as f32 / 100.0;
    for (view, head) in views.iter().zip(Network::head_rows(position)) {
        score += view.hidden.times(&view.hidden).dot(&model[head]);
    }
    score
}

/// Returns the value's squared error, which is its loss.
#[inline(always)]
fn learn_value(model: &Model, position: Position, sample: &Sample, views: &mut [View; 2], gradient: &mut Model) -> f32 {
    let score = score(model, position, views);
    let error = squash(score) - sample.value;
    let spread = 1.0 + score * score;
    let slope = error / (spread * spread.sqrt());
    for (view, head) in views.iter_mut().zip(Network::head_rows(position)) {
        gradient[head].add_scaled(&view.hidden.times(&view.hidden), slope);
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
        for feature in all_of(*step) {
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
        for feature in all_of(step) {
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

/// A step's two or three features.
#[inline(always)]
fn all_of(step: StepFeatures) -> impl Iterator<Item = usize> {
    [step.kind, step.arrival].into_iter().chain(step.departure)
}

#[cfg(test)]
mod tests {
    use solitaire_core::checkers::CaptureRule;
    use solitaire_core::checkers::lab::{PackedStep, Tuning};

    use super::*;
    use crate::random::Random;

    /// The positions of some random games, under both rules.
    fn positions() -> Vec<Position> {
        let mut random = Random::new(1);
        let mut positions = Vec::new();
        for game in 0..40 {
            let start = Position::START.with_rule(CaptureRule::optional_if(game % 4 == 0));
            let after_any_move = |position: &Position| {
                let moves = position.legal_moves();
                position.play(*moves.get(random.below(moves.len().max(1)))?)
            };
            positions.extend(std::iter::successors(Some(start), after_any_move).take(150));
        }
        positions
    }

    /// The machine updates its sums from one position to the next, and caches them. The trainer starts afresh each time.
    #[test]
    fn the_machine_computes_in_integers_what_the_trainer_learns() {
        let model = Model::from_bytes(Network::SHIPPED);
        let mut machine = lab::machine(0, Network::embedded(), Tuning::BEST, 1);
        let mut views = [View::new(), View::new()];
        for position in positions() {
            forward(&model, position, &mut views);
            let difference = 100.0 * score(&model, position, &views) - lab::evaluate(&mut machine, position) as f32;
            assert!(difference.abs() < 4.0, "{position}: {difference}");
        }
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let position: Position = "W:Wb1,c1,e1,f1,d2,a3,c3,Ke3:Bc5,d5,f5,d6,b7,c7,Kg7".parse().unwrap();
        let sample = Sample { best: PackedStep::new(position, position.legal_moves()[0]), value: 0.9 };
        let mut model = Model::random(&mut Random::new(1));
        for row in &mut model.0[Network::PATTERN_ROWS..] {
            row.0 = row.0.map(|weight| 10.0 * weight);
        }
        let mut gradient = Model::zero();
        add_gradient(&model, &[sample], &mut gradient);

        let layers = [0, Network::FACTOR_ROWS, Network::PATTERN_ROWS, Network::HEAD_ROWS, Network::POLICY_ROWS];
        for rows in layers.windows(2).map(|bounds| bounds[0]..bounds[1]) {
            let length = rows.clone().map(|row| gradient[row].dot(&gradient[row])).sum::<f32>().sqrt();
            let loss_at = |distance: f32| {
                let mut moved = Model(model.0.clone());
                for row in rows.clone() {
                    moved[row].add_scaled(&gradient[row], distance / length);
                }
                let [value, policy] = losses(&moved, &[sample]).means();
                value as f32 / 2.0 + POLICY_SHARE * policy as f32
            };
            let slope = (loss_at(0.001) - loss_at(-0.001)) / 0.002;
            assert!((slope / length - 1.0).abs() < 0.02, "rows {rows:?}: {slope}, and not {length}");
        }
    }
}
