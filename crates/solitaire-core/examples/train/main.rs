//! Improves the checkers network by self-play.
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
    #[arg(long, default_value_t = 10)]
    generations: u64,
    /// Games in each generation.
    #[arg(long, default_value_t = 2000)]
    games: usize,
}

/// The budget for a move.
const NODES: u64 = 600;
/// Each generation learns from the newest positions: at most so many for each of its games.
const WINDOW_PER_GAME: usize = 1600;
/// And takes at most so many of them, at random.
const DRAWS_PER_GAME: usize = 1600;

/// The weights of version 0.1.0, which that version's trainer makes from nothing. They have no instincts.
const START: &[u8] = include_bytes!("start.bin");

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
    let (mut model, mut adam, mut window) = (Model::starting_with(START), Adam::new(), VecDeque::new());
    for generation in 1..=args.generations {
        let fresh = self_play::play(Arc::new(Network::from_bytes(&model.quantised())), args.games, NODES, &mut dice);
        let unseen = model.misses(&fresh);
        window.extend(&fresh);
        window.drain(..window.len().saturating_sub(WINDOW_PER_GAME * args.games));

        // A short window is learned from gently, or it would displace what the weights already know.
        let rate = 0.0001 * (1 + generation.min(7)) as f32;
        let draws = (3 * window.len()).min(DRAWS_PER_GAME * args.games);
        adam.fit(&mut model, window.make_contiguous(), draws, rate, &mut dice);
        save(&model.quantised())?;
        eprintln!("generation {generation}: {} new positions; {unseen}", fresh.len());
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
        assert_eq!(checksums.last(), Some(&0xc14e9286));
    }
}
