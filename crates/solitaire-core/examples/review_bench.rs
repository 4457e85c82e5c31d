//! Measures the reviews: how many checkers marks have a cause, and how often the peg review finds the losing jump.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Parser;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use solitaire_core::checkers::{Machine, Strength};
use solitaire_core::coach::{self, Mark};
use solitaire_core::{Control, Game, checkers, peg};

/// A checkers game is reviewed up to this many moves of both sides.
const MOST_MOVES: usize = 120;
const PEG_TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Parser)]
struct Args {
    /// How many checkers games to review, between the strengths 1 to 10.
    #[arg(long, default_value_t = 40)]
    checkers: u64,
    /// How many games of random jumps on the European board to review.
    #[arg(long, default_value_t = 40)]
    european: u64,
    /// The seed of the first game.
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn weak_game(seed: u64) -> anyhow::Result<Game> {
    let strength = |number: u64| Strength::new(number as u8 % 10 + 1).context("there is such a strength");
    let strengths = [strength(seed % 10)?, strength(seed % 10 + seed / 10 % 4)?];
    let mut machine = Machine::new(seed);
    let mut game = Game::standard(checkers::Level::Easy);
    while game.moves().len() < MOST_MOVES
        && let Some(line) = game.line()
        && let Some(played) = machine.choose_at(line, strengths[game.moves().len() % 2], &Control::new())
    {
        game.push(played)?;
    }
    Ok(game)
}

fn review_checkers(seeds: impl Iterator<Item = u64>) -> anyhow::Result<()> {
    let mut reasons = BTreeMap::<&str, usize>::new();
    let mut times = Vec::new();
    for seed in seeds {
        let game = weak_game(seed)?;
        let start = Instant::now();
        let review = coach::review(&game, &Control::new())?;
        times.push((start.elapsed(), game.moves().len(), seed));
        for fault in review.faults {
            *reasons.entry(fault.reason.name()).or_default() += 1;
        }
    }
    let marks: usize = reasons.values().sum();
    for (reason, count) in reasons {
        println!("{reason:20}{count:5}{:5.0}%", 100.0 * count as f64 / marks as f64);
    }
    if let Some((slowest, moves, seed)) = times.iter().max() {
        let total: Duration = times.iter().map(|&(time, ..)| time).sum();
        let all_moves: usize = times.iter().map(|&(_, moves, _)| moves).sum();
        let mean = total.mul_f64(MOST_MOVES as f64 / all_moves as f64);
        println!("{marks} marks; {mean:.1?} for {MOST_MOVES} moves on average");
        println!("the slowest game, of {moves} moves from seed {seed}, took {slowest:.1?}");
    }
    Ok(())
}

fn review_european(seeds: impl Iterator<Item = u64>) -> anyhow::Result<()> {
    let mut times = Vec::new();
    let mut found = 0;
    for seed in seeds {
        let mut random = Pcg32::new(seed, 0);
        let mut game = Game::standard(peg::Level::European);
        while let jumps @ [_, ..] = &game.legal_moves()[..] {
            game.push(jumps[random.next_u32() as usize % jumps.len()])?;
        }
        let start = Instant::now();
        let review = coach::review(&game, &Control::new())?;
        let time = start.elapsed();
        let is_found = review.moves.iter().any(|judged| judged.mark == Some(Mark::Blunder));
        found += usize::from(is_found && time <= PEG_TIME_LIMIT);
        times.push(time);
    }
    times.sort();
    if let Some(slowest) = times.last() {
        let median = times[times.len() / 2];
        println!("losing jump found in time in {found} of {}; median {median:.1?}, slowest {slowest:.1?}", times.len());
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    review_checkers(args.seed..args.seed + args.checkers)?;
    review_european(args.seed..args.seed + args.european)
}
