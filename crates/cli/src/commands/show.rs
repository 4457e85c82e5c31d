//! `show`.

use std::path::PathBuf;

use clap::Args;

use crate::failure::{Failure, Result};
use crate::input::Pick;
use crate::output::Output;

/// Show a game's board and statistics
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire show game.save\n  solitaire show games.pdn --index 2 --at 10")]
pub struct Show {
    /// A save, text or JSON; `-` is standard input
    file: PathBuf,
    /// Show the game after N moves
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    #[command(flatten)]
    pick: Pick,
}

impl Show {
    pub fn run(self, out: &Output) -> Result {
        let (game, left_out) = self.pick.read_for_state(&self.file, out.is_json())?;
        let played = game.moves().len();
        match self.at {
            Some(at) if at > played => Err(Failure::usage(format_args!("--at goes from 0 to {played} in this game"))),
            at => left_out.print_with(&game.at(at.unwrap_or(played)), out),
        }
    }
}
