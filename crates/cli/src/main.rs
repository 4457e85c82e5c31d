//! `solitaire`: plays, replays, converts and checks games from the command line.

mod cli;
mod commands;
mod failure;
mod input;
mod output;

use std::process::ExitCode;

use clap::Parser;

use cli::Cli;
use failure::Failure;
use output::Output;

fn main() -> ExitCode {
    let (out, outcome) = match Cli::try_parse() {
        Ok(cli) => {
            let out = Output::new(cli.json);
            (out, cli.run(&out))
        }
        Err(error) => {
            error.print().ok();
            let out = Output::new(std::env::args_os().any(|argument| argument == "--json"));
            (out, if error.use_stderr() { Err(Failure::from(error)) } else { Ok(()) })
        }
    };
    outcome.map_or_else(|failure| failure.report(&out), |()| ExitCode::SUCCESS)
}
