//! Improves the checkers network by self-play.
//!
//! ```sh
//! cargo run --release -p solitaire-core --example train -- crates/solitaire-core/src/checkers/machine/weights.bin
//! ```
//!
//! Its threads share nothing and it uses only exactly rounded arithmetic, so a seed gives the same bytes everywhere.

mod model;
mod optimiser;
mod random;
mod self_play;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;
use solitaire_core::checkers::lab::Network;

use crate::model::{Model, Sample};
use crate::optimiser::Adam;
use crate::random::Random;

/// Learns the checkers evaluation by self-play. The defaults give the weights that ship.
#[derive(Parser)]
struct Args {
    /// Where the weights are written, after every generation.
    output: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of playing, then learning.
    #[arg(long, default_value_t = 22)]
    generations: u64,
    /// Games in each generation.
    #[arg(long, default_value_t = 4000)]
    games: usize,
}

/// The budget for a move.
const NODES: u64 = 900;
/// A generation's games are played in this many parts, each on a thread.
const PARTS: usize = 4;
/// The replay buffer holds the newest positions: at most this many for each game of a generation.
const WINDOW_PER_GAME: usize = 2400;
/// A generation learns from at most this many of them for each of its games, drawn at random.
const DRAWS_PER_GAME: usize = 700;
/// What ships is the mean of the weights of this many last generations, whose random errors then cancel.
const AVERAGED: usize = 8;

/// The weights of version 0.1.0, which that version's trainer makes from nothing. They have no policy.
const START: &[u8] = include_bytes!("start.bin");

fn play_in_parts(network: &Arc<Network>, games: usize, random: &mut Random) -> Vec<Sample> {
    std::thread::scope(|scope| {
        let parts = [(); PARTS].map(|()| {
            let mut random = random.fork();
            scope.spawn(move || self_play::play(network.clone(), games / PARTS, NODES, &mut random))
        });
        parts.into_iter().flat_map(|part| part.join().expect("self-play does not panic")).collect()
    })
}

fn mean(all: &[[u8; 2 * Network::WEIGHTS]]) -> Vec<u8> {
    let count = all.len() as i32;
    let weight = |bytes: &[u8], index: usize| i16::from_le_bytes(bytes.as_chunks().0[index]);
    let sum = |index| all.iter().map(|bytes| i32::from(weight(bytes, index))).sum::<i32>();
    (0..Network::WEIGHTS).flat_map(|index| ((sum(index) + count / 2).div_euclid(count) as i16).to_le_bytes()).collect()
}

/// Plays and learns, and hands `save` the weights after every generation.
fn train(args: &Args, mut save: impl FnMut(&[u8]) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut random = Random::new(args.seed);
    let mut model = Model::starting_with(START);
    let mut adam = Adam::new();
    let mut window = VecDeque::new();
    let mut history = Vec::new();
    for generation in 1..=args.generations {
        let fresh = play_in_parts(&Arc::new(Network::from_bytes(&model.quantised())), args.games, &mut random);
        let validation = model.losses(&fresh);
        window.extend(&fresh);
        window.drain(..window.len().saturating_sub(WINDOW_PER_GAME * args.games));

        // A short window is learned from gently, or it would displace what the weights already know.
        let rate = 0.0001 * (1 + generation.min(7)) as f32;
        let draws = (3 * window.len()).min(DRAWS_PER_GAME * args.games);
        adam.fit(&mut model, window.make_contiguous(), draws, rate, &mut random);
        history.push(model.quantised());
        save(&mean(&history[history.len().saturating_sub(AVERAGED)..]))?;
        eprintln!("generation {generation}: {} new positions; {validation}", fresh.len());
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
        assert_eq!(checksums.last(), Some(&0x20338a));
    }
}
