//! Learns the checkers evaluation from nothing, by self-play.
//!
//! ```sh
//! cargo run --release -p solitaire-core --example train -- crates/solitaire-core/src/checkers/machine/weights.bin
//! ```
//!
//! It runs on one thread and uses only exactly rounded arithmetic, so a seed gives the same bytes everywhere.

mod model;
mod optimiser;
mod self_play;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use solitaire_core::checkers::lab::Network;

use crate::model::Model;
use crate::optimiser::Adam;

/// Learns the checkers evaluation by self-play. The defaults give the weights that ship.
#[derive(Parser)]
struct Args {
    /// Where the weights are written, after every generation.
    output: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of playing, then learning.
    #[arg(long, default_value_t = 25)]
    generations: u64,
    /// Games in each generation.
    #[arg(long, default_value_t = 2500)]
    games: usize,
}

/// Each generation learns from the newest positions: at most so many for each of its games.
const WINDOW_PER_GAME: usize = 1200;
/// And takes at most so many of them, at random.
const DRAWS_PER_GAME: usize = 2400;

/// The one source of chance.
struct Dice(Pcg64Mcg);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }
}

/// Plays and learns, and hands `save` the weights after every generation.
fn train(args: &Args, mut save: impl FnMut(&[u8]) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut dice = Dice(Pcg64Mcg::seed_from_u64(args.seed));
    let (mut model, mut adam, mut window) = (Model::random(&mut dice), Adam::new(), VecDeque::new());
    let mut weights = [0; 2 * Network::WEIGHTS];
    for generation in 1..=args.generations {
        let nodes = 200 + 20 * generation.min(30);
        let fresh = self_play::play(Arc::new(Network::from_bytes(&weights)), args.games, nodes, &mut dice);
        let unseen_error = model.error(&fresh);

        // Early players are soon outgrown, so the window starts short.
        let kept = (window.len() * 7 / 8).min((WINDOW_PER_GAME * args.games).saturating_sub(fresh.len()));
        window.drain(..window.len() - kept);
        window.extend(&fresh);
        let draws = (6 * window.len()).min(DRAWS_PER_GAME * args.games);
        let rate = 0.012 / (generation + 3) as f32;
        adam.fit(&mut model, window.make_contiguous(), draws, rate, &mut dice);

        weights = model.quantised();
        save(&weights)?;
        let (count, error) = (fresh.len(), model.error(&fresh));
        eprintln!("generation {generation}: {count} positions at {nodes} nodes, error {unseen_error:.4} -> {error:.4}");
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let cannot_write = || format!("cannot write {}", args.output.display());
    train(&args, |weights| std::fs::write(&args.output, weights).with_context(cannot_write))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, the search or the trainer has changed, and the shipped weights can no longer be reproduced:
    /// put the change behind a field of `Tuning`, or train again.
    #[test]
    fn a_short_run_gives_the_same_bytes_as_ever() {
        let mut checksums = Vec::new();
        let args = Args::parse_from(["train", "unused", "--generations", "2", "--games", "24"]);
        let note = |weights: &[u8]| {
            checksums.push(crc32fast::hash(weights));
            Ok(())
        };
        train(&args, note).unwrap();
        assert_eq!(checksums.last(), Some(&0xe334520e));
    }
}
