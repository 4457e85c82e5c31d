//! Times the peg oracle and the coach, and the census beside another solver's.

mod in_process;
mod processes;
mod timing;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

/// Times the peg oracle and the coach, and the census beside another solver's
#[derive(Parser)]
struct Arguments {
    /// A release build of `solitaire`
    solitaire: PathBuf,
    /// A solver that takes the same census when it is run as `PEER --threads N calculate-all`
    #[arg(long)]
    peer: Option<PathBuf>,
    /// How many times each census is taken
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Run only these parts
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Census,
    Solve,
    Boards,
    Shortest,
    Coach,
}

fn main() -> Result<()> {
    let Arguments { solitaire, peer, runs, only } = Arguments::parse();
    // Processes come first: a child's peak memory starts at its parent's.
    for part in Part::value_variants().iter().filter(|part| only.is_empty() || only.contains(part)) {
        match part {
            Part::Census => processes::census(&solitaire, peer.as_deref(), runs)?,
            Part::Solve => processes::solve(&solitaire)?,
            Part::Boards => processes::boards(&solitaire)?,
            Part::Shortest => processes::shortest(&solitaire)?,
            Part::Coach => in_process::rate_jumps().and_then(|()| in_process::review_checkers())?,
        }
    }
    Ok(())
}
