//! Sums up a list of timings.

use std::time::Duration;

/// The time that `percent` percent of `times` do not exceed, in milliseconds.
pub fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[(sorted.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
}
