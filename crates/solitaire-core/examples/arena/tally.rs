//! A match's score, its error bars and its sequential test. The unit is a pair, whose two games are not independent.

use std::fmt;

#[derive(Default)]
pub struct Tally {
    /// Games that A lost, drew and won.
    games: [u32; 3],
    /// Pairs in which A took 0 to 4 half points.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add(&mut self, half_points: [usize; 2]) {
        for result in half_points {
            self.games[result] += 1;
        }
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// A's share of the points, and that estimate's variance.
    fn share(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let outcomes = || self.pairs.iter().zip([0.0, 0.25, 0.5, 0.75, 1.0]).map(|(&n, share)| (f64::from(n), share));
        let mean = outcomes().map(|(pairs, share)| pairs * share).sum::<f64>() / count;
        // A tenth of a pair more of each outcome keeps a clean sweep from looking certain.
        let spread = outcomes().map(|(pairs, share)| (pairs + 0.1) * (share - mean).powi(2)).sum::<f64>() / count;
        (mean, spread / count)
    }

    /// The log-likelihood ratio of "A is `elo` stronger" to "they are equal", in the normal approximation.
    pub fn log_likelihood_ratio(&self, elo: f64) -> f64 {
        let (mean, variance) = self.share();
        let expected = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
        (expected - 0.5) * (2.0 * mean - 0.5 - expected) / (2.0 * variance)
    }

    /// Whether A is stronger, once either answer would be wrong only one time in twenty.
    pub fn verdict(&self, elo: f64) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(elo);
        (ratio.abs() >= 19f64.ln()).then_some(ratio > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [lost, drawn, won] = self.games;
        let (mean, variance) = self.share();
        let elo = |share: f64| -400.0 * (1.0 / share.clamp(0.001, 0.999) - 1.0).log10();
        let margin = 1.96 * variance.sqrt();
        write!(f, "+{won} ={drawn} -{lost}: {:.1}% ± {:.1}, ", 100.0 * mean, 100.0 * margin)?;
        write!(f, "{:+.0} Elo ({:+.0} to {:+.0})", elo(mean), elo(mean - margin), elo(mean + margin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        for &(pair, count) in pairs {
            for _ in 0..count {
                tally.add(pair);
            }
        }
        tally
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let text = tally(&[([2, 2], 50), ([2, 0], 50)]).to_string();
        assert!(text.starts_with("+150 =0 -50: 75.0% ± 4.9, +191 Elo"), "{text}");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        assert_eq!(tally(&[([2, 2], 3)]).verdict(10.0), None);
        assert_eq!(tally(&[([2, 2], 300), ([0, 0], 150)]).verdict(10.0), Some(true));
        assert_eq!(tally(&[([2, 2], 5000), ([0, 0], 5000)]).verdict(10.0), Some(false));
    }
}
