//! Adam, with weight decay.

use std::num::NonZeroUsize;

use solitaire_core::checkers::lab::{Network, accelerated};

use crate::backpropagation::add_gradient;
use crate::model::{Model, Row, largest_weight};
use crate::random::Random;
use crate::samples::Sample;

const BATCH: usize = 4096;
const DECAY: f32 = 0.02;
/// The learning rate takes this many steps to rise.
const WARM_UP: usize = 200;

/// The state of the optimiser.
pub struct Adam {
    /// One for each thread.
    gradients: Vec<Model>,
    /// The running mean of each weight's gradient.
    mean: Model,
    /// The running mean of its square.
    square: Model,
}

impl Adam {
    pub fn new(threads: NonZeroUsize) -> Self {
        let gradients = (0..threads.get()).map(|_| Model::zero()).collect();
        Self { gradients, mean: Model::zero(), square: Model::zero() }
    }

    /// Learns from `draws` random samples, at a rate that falls from `rate` to nothing.
    pub fn fit(&mut self, model: &mut Model, samples: &[Sample], draws: usize, rate: f32, random: &mut Random) {
        let steps = draws.div_ceil(BATCH);
        for step in 0..steps {
            // Drawing the whole batch first lets its cache misses overlap.
            let mut batch: Vec<Sample> = (0..BATCH).map(|_| samples[random.below(samples.len())]).collect();
            // One bucket's weights at a time fit the processor's cache better.
            batch.sort_by_cached_key(|sample| Network::bucket(sample.best.unpack().0));
            self.find_gradient(model, &batch);
            let share = ((steps - step) as f32 / steps as f32).min((step + 1) as f32 / WARM_UP as f32);
            accelerated(
                #[inline(always)]
                || self.step(model, rate * share),
            );
        }
    }

    fn find_gradient(&mut self, model: &Model, batch: &[Sample]) {
        let parts = batch.chunks(batch.len().div_ceil(self.gradients.len()));
        let mut jobs =
            parts.zip(&mut self.gradients).map(|(part, gradient)| move || add_gradient(model, part, gradient));
        let mut own_job = jobs.next().expect("there is a thread");
        std::thread::scope(|scope| {
            for job in jobs {
                scope.spawn(job);
            }
            own_job();
        });
    }

    /// Moves the weights against the gradient, and clears it.
    #[inline(always)]
    fn step(&mut self, model: &mut Model, rate: f32) {
        for row in 0..Network::ROWS {
            // The tiny start keeps the means of unused weights clear of slow subnormal numbers.
            let mut slopes = Row([1e-12; _]);
            for gradient in &mut self.gradients {
                slopes.add(&gradient[row]);
                gradient[row] = Row::ZERO;
            }
            let rate = rate * rate_factor(row);
            let largest = largest_weight(row);
            let moments = self.mean[row].0.iter_mut().zip(&mut self.square[row].0);
            for ((weight, slope), (mean, square)) in model[row].0.iter_mut().zip(slopes.0).zip(moments) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                let change = *mean / (square.sqrt() + 1e-4) + DECAY * *weight;
                *weight = (*weight - rate * change).max(-largest).min(largest);
            }
        }
    }
}

/// The pattern layer's inputs and the policy have larger weights, and learn faster. At twice this rate most pattern
/// units die: they fall to zero for every position, and never learn again.
fn rate_factor(row: usize) -> f32 {
    match row {
        Network::FACTOR_ROWS..Network::PATTERN_ROWS => 2.0,
        Network::POLICY_ROWS.. => 3.0,
        _ => 1.0,
    }
}
