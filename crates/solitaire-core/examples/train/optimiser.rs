//! Adam, with weight decay.

use crate::Dice;
use crate::model::{LARGEST_WEIGHT, Model};
use crate::self_play::Sample;

const BATCH: usize = 1024;
const DECAY: f32 = 0.02;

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
    pub fn fit(&mut self, model: &mut Model, samples: &[Sample], draws: usize, rate: f32, dice: &mut Dice) {
        let steps = draws.div_ceil(BATCH);
        for step in 0..steps {
            // Drawing the whole batch first lets its cache misses overlap.
            let batch: Vec<Sample> = (0..BATCH).map(|_| samples[dice.below(samples.len())]).collect();
            let mut gradient = Model::zero();
            for (index, sample) in batch.into_iter().enumerate() {
                let position = if index % 2 == 0 { sample.position } else { sample.position.mirrored() };
                model.add_gradient(Sample { position, ..sample }, &mut gradient);
            }
            self.step(model, &gradient, rate * (steps - step) as f32 / steps as f32);
        }
    }

    fn step(&mut self, model: &mut Model, gradient: &Model, rate: f32) {
        let weights = model.0.as_flattened_mut().iter_mut().zip(gradient.0.as_flattened());
        let moments = self.mean.0.as_flattened_mut().iter_mut().zip(self.square.0.as_flattened_mut());
        for ((weight, &slope), (mean, square)) in weights.zip(moments) {
            // The tiny term keeps the means of unused weights clear of slow subnormal numbers.
            let slope = slope + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            let change = *mean / (square.sqrt() + 1e-4) + DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
