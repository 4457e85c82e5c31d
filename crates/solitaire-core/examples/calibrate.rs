//! Fits the scale of `checkers::winning_chances` to the results of games.
//!
//! ```sh
//! cargo run --release -p solitaire-core --example calibrate
//! ```
//!
//! The chances are meant for people, who let leads slip, so the games are between two `beginner` machines, while the
//! scores come from a search at full strength.

use solitaire_core::Control;
use solitaire_core::checkers::{Level, Line, Machine, Position, Side, Winner, lab, winning_chances};

const GAMES: u64 = 300;
const NODES: u64 = 3_000;

/// Red's score at every eighth move of a game, each with the share of the point that red went on to take.
fn observe(seed: u64, machine: &mut Machine) -> Vec<(i32, f64)> {
    let control = Control::new();
    let mut line = Line::new(Position::START);
    let mut scores = Vec::new();
    machine.reset(seed);
    for ply in seed.. {
        let Some(played) = machine.choose(&line, Level::Beginner, &control) else { break };
        if ply % 8 == 0
            && let Some(found) = machine.analyse(&line, NODES, &control)
        {
            let sign = if line.position().turn() == Side::Red { 1 } else { -1 };
            scores.push(sign * found.score);
        }
        lab::advance(&mut line, played);
    }
    let share = match line.winner() {
        Some(Winner::Red) => 1.0,
        Some(Winner::Black) => 0.0,
        _ => 0.5,
    };
    scores.into_iter().map(|score| (score, share)).collect()
}

fn main() {
    let mut machine = Machine::new(0);
    let seen: Vec<(i32, f64)> = (0..GAMES).flat_map(|seed| observe(seed, &mut machine)).collect();
    let error = |scale: i32| -> f64 {
        let expected = |score: i32| 1.0 / (1.0 + (-f64::from(score) / f64::from(scale)).exp());
        seen.iter().map(|&(score, share)| (expected(score) - share).powi(2)).sum()
    };
    let scale = (10..400).min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap_or_default();
    println!("{} positions of {GAMES} games; the best scale is {scale}", seen.len());

    println!("lead       positions  points taken  winning_chances");
    for lead in [1..25, 25..50, 50..100, 100..150, 150..250, 250..400, 400..600] {
        let inside: Vec<_> = seen.iter().filter(|(score, _)| lead.contains(&score.abs())).collect();
        let taken: f64 = inside.iter().map(|&&(score, share)| if score > 0 { share } else { 1.0 - share }).sum();
        let foreseen: f64 = inside.iter().map(|(score, _)| f64::from(winning_chances(score.abs()))).sum();
        let count = inside.len() as f64;
        println!("{:10} {count:9} {:13.2} {:16.2}", format!("{lead:?}"), taken / count, foreseen / count);
    }
}
