//! Plays two checkers players against each other, each opening from both sides.
//!
//! ```sh
//! cargo run --release -p solitaire-core --example arena -- nodes=5000 baseline,nodes=5000
//! ```

mod external;
mod game;
mod player;
mod referee;
mod spsa;
mod tally;

use anyhow::Result;
use clap::Parser;
use solitaire_core::checkers::CaptureRule;

use crate::player::Player;
use crate::referee::{Referee, openings};
use crate::spsa::Parameter;
use crate::tally::Tally;

/// Plays two checkers players against each other, each opening from both sides.
#[derive(Parser)]
#[command(after_help = player::HELP)]
struct Args {
    /// The player under test.
    a: String,
    /// Its opponent.
    #[arg(required_unless_present = "tune")]
    b: Option<String>,
    /// Play A against itself to tune these fields of `Tuning` by SPSA. STEP is how far each is varied, either way.
    #[arg(long, value_name = "FIELD=STEP", value_delimiter = ',', conflicts_with_all = ["b", "sprt"])]
    tune: Vec<Parameter>,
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

fn main() -> Result<()> {
    let args = Args::parse();
    let rule = CaptureRule::optional_if(args.optional_capture);
    let mut referee = Referee::new(args.seed, args.adjudicate, args.games);
    let openings = openings(rule, args.seed).take(args.pairs as usize);
    let Some(b) = &args.b else {
        println!("{}", spsa::tune(&args.a, &args.tune, &mut referee, openings, args.seed)?);
        return Ok(());
    };

    let mut a = Player::parse(&args.a)?;
    let mut b = Player::parse(b)?;
    let mut tally = Tally::default();
    for opening in openings {
        tally.add(referee.play_pair(&mut a, &mut b, &opening)?);
        if args.sprt.is_some_and(|elo| tally.verdict(elo).is_some()) {
            break;
        }
    }
    println!("{:?}\n{tally}", referee.endings);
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
