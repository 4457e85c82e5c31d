//! The command line's definition.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};
use solitaire_core::store::{self, Store};

use crate::commands::{
    challenge, checkers, convert, edit, manual, new, oracle, play, progress, records, replay, show, tactic, validate,
};
use crate::failure::Result;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  solitaire play checkers --level easy
  solitaire new peg game.save && solitaire move game.save d2-d4
  echo \"d2-d4 d5-d3\" | solitaire replay -
  solitaire validate solutions/

Files a-g run from the left, and ranks 1-7 from the bottom. A game is read from a save, text or JSON.

Exit status: 0 when done, 1 for an invalid game, 2 for wrong usage or a file that cannot be read or written.";

/// Plays, replays, converts and checks games of Solitario y Damas: peg solitaire and 7 × 7 checkers
#[derive(Parser)]
#[command(name = "solitaire", version, after_help = EXAMPLES)]
pub struct Cli {
    /// Print one JSON object a line
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// The folder of games in progress, records and settings [default: SOLITAIRE_DATA_DIR, else the platform's]
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    New(new::New),
    Move(edit::Move),
    Undo(edit::Undo),
    Redo(edit::Redo),
    Resign(edit::Resign),
    Draw(edit::Draw),
    Show(show::Show),
    Replay(replay::Replay),
    Validate(validate::Validate),
    Convert(convert::Convert),
    Records(records::Records),
    Progress(progress::Progress),
    Challenge(challenge::Challenge),
    Tactic(tactic::Tactic),
    #[command(flatten)]
    Oracle(oracle::Command),
    #[command(flatten)]
    Checkers(checkers::Command),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Cli {
    pub fn run(self, out: &Output) -> Result {
        let store = || Store::new(store::data_dir(self.data_dir));
        match self.command {
            Command::Play(command) => command.run(store(), out),
            Command::New(command) => command.run(out),
            Command::Move(command) => command.run(out),
            Command::Undo(command) => command.run(out),
            Command::Redo(command) => command.run(out),
            Command::Resign(command) => command.run(out),
            Command::Draw(command) => command.run(out),
            Command::Show(command) => command.run(out),
            Command::Replay(command) => command.run(out),
            Command::Validate(command) => command.run(out),
            Command::Convert(command) => command.run(out),
            Command::Records(command) => command.run(store(), out),
            Command::Progress(command) => command.run(store(), out),
            Command::Challenge(command) => command.run(store, out),
            Command::Tactic(command) => command.run(out),
            Command::Oracle(command) => command.run(out),
            Command::Checkers(command) => command.run(out),
            Command::Completions(command) => command.run(Self::command(), out),
            Command::Man(command) => command.run(Self::command(), out),
        }
    }
}
