//! `solitaire`: plays, replays, converts and checks games from the command line.

mod cli;
mod commands;
mod failure;
mod input;
mod output;
mod target;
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
    let (out, outcome) = match Cli::try_parse() {
        Ok(cli) => {
            let out = Output::new(cli.json);
            (out, cli.run(&out))
        }
        Err(error) => {
            let out = Output::new(std::env::args_os().any(|argument| argument == "--json"));
            (out, explain(&error, &out))
        }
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
    message.lines().for_each(|line| out.note(safe(line)));
    Err(Failure::told(TROUBLE))
}
