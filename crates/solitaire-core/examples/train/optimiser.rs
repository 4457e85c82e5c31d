//! Adam, with weight decay.

use solitaire_core::checkers::lab::{Network, accelerated};

use crate::model::{LARGEST_WEIGHT, Losses, Model, Sample};
use crate::random::Random;

const BATCH: usize = 1024;
const DECAY: f32 = 0.02;
/// The policy starts from nothing, so its learning rate is this many times that of the rest.
const POLICY_RATE_FACTOR: f32 = 10.0;
/// The learning rate takes this many steps to rise.
const WARM_UP: usize = 100;

/// Running means of each weight's gradient and of its square.
pub struct Adam {
    mean: Model,
    square: Model,
}

impl Adam {
    pub fn new() -> Self {
        Self { mean: Model::zero(), square: Model::zero() }
    }

    /// Learns from `draws` random samples, half of them mirrored, at a rate that falls from `rate` to nothing.
    pub fn fit(&mut self, model: &mut Model, samples: &[Sample], draws: usize, rate: f32, random: &mut Random) {
        let steps = draws.div_ceil(BATCH);
        for step in 0..steps {
            // Drawing the whole batch first lets its cache losses overlap.
            let batch: Vec<Sample> = (0..BATCH).map(|_| samples[random.below(samples.len())]).collect();
            let mut gradient = Model::zero();
            for (index, sample) in batch.into_iter().enumerate() {
                let sample = if index % 2 == 0 { sample } else { sample.mirrored() };
                model.add_gradient(sample, &mut gradient, &mut Losses::default());
            }
            let share = ((steps - step) as f32 / steps as f32).min((step + 1) as f32 / WARM_UP as f32);
            accelerated(
                #[inline(always)]
                || self.step(model, &gradient, rate * share),
            );
        }
    }

    #[inline(always)]
    fn step(&mut self, model: &mut Model, gradient: &Model, rate: f32) {
        let weights = model.0.as_flattened_mut().iter_mut().zip(gradient.0.as_flattened());
        let moments = self.mean.0.as_flattened_mut().iter_mut().zip(self.square.0.as_flattened_mut());
        for (index, ((weight, &slope), (mean, square))) in weights.zip(moments).enumerate() {
            let rate = if index < Network::ARRIVAL_ROWS * Network::HIDDEN { rate } else { POLICY_RATE_FACTOR * rate };
            // The tiny term keeps the means of unused weights clear of slow subnormal numbers.
            let slope = slope + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            let change = *mean / (square.sqrt() + 1e-4) + DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
