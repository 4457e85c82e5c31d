//! `census`: the positions of a peg level that can still be won.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use clap::Args;
use serde_json::{Value, json};
use solitaire_core::peg;

use super::waiting::wait_for;
use super::wording::{goal, grouped};
use crate::failure::Result;
use crate::output::Output;
use crate::values::peg_level;

#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire census
  solitaire census --level diamond --threads 1 --json")]
pub struct Census {
    /// The level whose positions are counted
    #[arg(long, default_value = peg::Level::default().name(), value_parser = peg_level(), ignore_case = true)]
    level: peg::Level,
    /// Use at most so many threads [default: one for each processor]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Census {
    pub fn run(self, out: &Output) -> Result {
        let threads = self.threads.or_else(|| available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let census = wait_for(out, "counting", |control| peg::census(self.level, threads, control))?;
        let by_pegs: Value = census.by_pegs.iter().map(|&(pegs, count)| (pegs.to_string(), count)).collect();
        let rows = census.by_pegs.iter().map(|&(pegs, count)| format!("{pegs:>4}  {:>9}\n", grouped(count)));
        let text = format!(
            "Pegs  Positions\n{}\n{} positions of {} can still finish {}, symmetric ones counted once.",
            rows.collect::<String>(),
            grouped(census.winning),
            self.level.name(),
            goal(self.level.position().board()),
        );
        out.result(&json!({ "winning": census.winning, "by_pegs": by_pegs }), text)
    }
}
