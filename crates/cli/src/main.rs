//! `solitaire`: plays, replays, converts and checks games from the command line.

mod cli;
mod collection;
mod commands;
mod data_folder;
mod destination;
mod failure;
mod input;
mod output;
mod values;
mod view;

use std::process::ExitCode;

use clap::Parser;

use cli::Cli;
use failure::{Failure, TROUBLE};
use output::{Output, safe};

fn main() -> ExitCode {
    // Past a limit on the size of files, a write then fails as on a full disk, where it would end the program.
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block().ok();
    let parsed = Cli::try_parse();
    let out = Output::new(match &parsed {
        Ok(cli) => cli.json,
        Err(_) => std::env::args_os().any(|argument| argument == "--json"),
    });
    let outcome = match parsed {
        Ok(cli) => cli.run(&out),
        Err(error) => explain(&error, &out),
    };
    outcome.map_or_else(|failure| out.report(&failure), |()| ExitCode::SUCCESS)
}

/// Prints the help, the version, or what is wrong with the arguments.
fn explain(error: &clap::Error, out: &Output) -> failure::Result {
    if !error.use_stderr() {
        return out.text(error.render().ansi().to_string().trim_end());
    }
    // The message quotes arguments, so it goes without clap's colours: they could not be told from foreign ones.
    let message = error.render().to_string();
    if out.is_json() {
        let reason = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        return Err(Failure::usage(reason.split_whitespace().collect::<Vec<_>>().join(" ")));
    }
    for line in message.lines() {
        out.note(safe(line));
    }
    Err(Failure::told(TROUBLE))
}
