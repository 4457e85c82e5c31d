//! The command line's definition.

use clap::{Parser, Subcommand};

use crate::commands::{checkers, oracle};
use crate::failure::Result;
use crate::output::Output;

/// Plays, replays, converts and checks games of Solitario y Damas: peg solitaire and 7 × 7 checkers
#[derive(Parser)]
#[command(name = "solitaire", version)]
pub struct Cli {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Oracle(oracle::Command),
    #[command(flatten)]
    Checkers(checkers::Command),
}

impl Cli {
    pub fn run(self, out: &Output) -> Result {
        match self.command {
            Command::Oracle(command) => command.run(out),
            Command::Checkers(command) => command.run(out),
        }
    }
}
