//! Plays two checkers players against each other, each opening from both sides.
//!
//! ```sh
//! cargo run --release -p solitaire-core --example arena -- nodes=5000 baseline,nodes=5000
//! ```

mod external;
mod game;
mod player;
mod tally;

use std::collections::{BTreeMap, HashSet};

use clap::Parser;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use solitaire_core::Control;
use solitaire_core::checkers::lab::{self, Network, Tuning};
use solitaire_core::checkers::{CaptureRule, Line, Machine, Side, Winner};

use crate::game::Game;
use crate::player::Player;
use crate::tally::Tally;

/// Plays two checkers players against each other, each opening from both sides.
#[derive(Parser)]
#[command(after_help = player::HELP)]
struct Args {
    /// The player under test.
    a: String,
    /// Its opponent.
    b: String,
    /// The most pairs of games to play.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    pairs: u32,
    /// Stop once a sequential test tells whether A is this many Elo stronger, or no stronger at all.
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    optional_capture: bool,
    /// Give a game to the side that a short search finds this far ahead four moves running. Tuning then takes half as long.
    #[arg(long, value_name = "SCORE", value_parser = clap::value_parser!(i32).range(1..))]
    adjudicate: Option<i32>,
    /// Print each game.
    #[arg(long)]
    games: bool,
}

/// Endless different openings of six random moves, which a short search finds about level.
fn openings(rule: CaptureRule, seed: u64) -> impl Iterator<Item = Game> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut machine = Machine::new(0);
    let mut seen = HashSet::new();
    let any = std::iter::repeat_with(move || {
        let mut game = Game::new(rule);
        for _ in 0..6 {
            game.play(game.random_move(&mut random));
        }
        game
    });
    any.filter(move |Game { line, .. }| {
        seen.insert(line.position())
            && machine.analyse(line, 3000, &Control::new()).is_some_and(|found| found.score.abs() <= 40)
    })
}

/// Ends one game early, once it is as good as won.
struct Adjudicator<'a> {
    machine: &'a mut Machine,
    /// The score that counts as a winning lead; with `None` every game is played out.
    lead: Option<i32>,
    /// For how many moves red has been that far ahead; negative for black.
    streak: i32,
}

impl Adjudicator<'_> {
    fn winner(&mut self, line: &Line) -> Option<Winner> {
        let lead = self.lead?;
        let score = self.machine.analyse(line, 100, &Control::new())?.score;
        let leader = (score / lead).signum() * if line.position().turn() == Side::Red { 1 } else { -1 };
        self.streak = if leader == self.streak.signum() { self.streak + leader } else { leader };
        (self.streak.abs() >= 4).then_some(if leader > 0 { Winner::Red } else { Winner::Black })
    }
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let rule = CaptureRule::optional_if(args.optional_capture);
    let mut a = Player::parse(&args.a)?;
    let mut b = Player::parse(&args.b)?;
    let mut tally = Tally::default();
    let mut endings = BTreeMap::<String, u32>::new();
    let mut seeds = Pcg64Mcg::seed_from_u64(!args.seed);
    let mut referee = lab::machine(0, Network::embedded(), Tuning { uses_tablebase: false, ..Tuning::BEST }, 12);
    for opening in openings(rule, args.seed).take(args.pairs as usize) {
        let mut half_points = [0; 2];
        for (a_side, a_wins) in [(Side::Red, Winner::Red), (Side::Black, Winner::Black)] {
            let mut game = opening.clone();
            a.begin(seeds.next_u64(), rule)?;
            b.begin(seeds.next_u64(), rule)?;
            let mut adjudicator = Adjudicator { machine: &mut referee, lead: args.adjudicate, streak: 0 };
            let winner = loop {
                if let Some(winner) = game.line.winner().or_else(|| adjudicator.winner(&game.line)) {
                    break winner;
                }
                let mover = if game.line.position().turn() == a_side { &mut a } else { &mut b };
                game.play(mover.choose(&game)?);
            };
            let (result, points) = match winner {
                Winner::Draw => ("draw", 1),
                _ if winner == a_wins => ("A", 2),
                _ => ("B", 0),
            };
            half_points[a_side as usize] = points;
            let ending = format!("{result}/{}", game.line.ending().map_or("adjudicated", |ending| ending.name()));
            if args.games {
                println!("{ending} {} {}", game.line.position(), game.notation());
            }
            *endings.entry(ending).or_default() += 1;
        }
        tally.add(half_points);
        if args.sprt.is_some_and(|elo| tally.verdict(elo).is_some()) {
            break;
        }
    }
    println!("{endings:?}\n{tally}");
    if let Some(elo) = args.sprt {
        let verdict = match tally.verdict(elo) {
            Some(true) => "A gains",
            Some(false) => "A does not gain",
            None => "undecided",
        };
        let ratio = tally.log_likelihood_ratio(elo);
        println!("sequential test of 0 against {elo} Elo: {verdict}, log-likelihood ratio {ratio:.2}");
    }
    Ok(())
}
