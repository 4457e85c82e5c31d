//! `solve`, `census`, `hint` and `analyze`.

mod analyze;
mod census;
mod hint;
mod review_report;
mod solve;
mod waiting;
mod wording;

use clap::Subcommand;

use crate::failure::Result;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Command {
    /// Peg: find the fewest pegs that can be left, a line to a goal, or the fewest sweeps
    Solve(solve::Solve),
    /// Peg: count the positions of a level that can still be won
    Census(census::Census),
    /// Suggest the best move, in either game
    Hint(hint::Hint),
    /// Judge every move of a game, or of each game of a file
    Analyze(analyze::Analyze),
}

impl Command {
    pub fn run(self, out: &Output) -> Result {
        match self {
            Self::Solve(command) => command.run(out),
            Self::Census(command) => command.run(out),
            Self::Hint(command) => command.run(out),
            Self::Analyze(command) => command.run(out),
        }
    }
}
