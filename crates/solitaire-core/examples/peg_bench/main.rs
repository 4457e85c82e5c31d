//! Times the peg oracle and the coach, and the census beside another solver's.

mod in_process;
mod processes;
mod timing;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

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
}

fn main() -> Result<()> {
    let Arguments { solitaire, peer, runs } = Arguments::parse();
    // Processes come first: a child's peak memory starts at its parent's.
    processes::census(&solitaire, peer.as_deref(), runs)?;
    processes::solve(&solitaire)?;
    processes::boards(&solitaire)?;
    in_process::rate_jumps()?;
    in_process::review_checkers()
}
