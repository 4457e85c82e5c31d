//! `convert`.

use std::path::PathBuf;

use clap::Args;

use crate::failure::{Failure, Result};
use crate::input::{Pick, is_standard};
use crate::output::Output;
use crate::target::Format;

/// Write a game as a save, as PDN or as JSON
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire convert game.save game.pdn
  solitaire convert notes.txt game.save
  solitaire convert game.save - --to json")]
pub struct Convert {
    /// A save, text or JSON; `-` is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file ending in .save, .pdn or .json; `-` is standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format, where OUT's extension does not tell it
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    pick: Pick,
}

impl Convert {
    pub fn run(self, out: &Output) -> Result {
        let format = match (self.to, Format::of(&self.output)) {
            (Some(asked), Some(named)) if asked != named => Err("--to and the extension of OUT name different formats"),
            (asked, named) => asked.or(named).ok_or("end OUT in .save, .pdn or .json, or give --to save, pdn or json"),
        };
        let format = format.map_err(Failure::usage)?;
        let prints_state = out.is_json() && !is_standard(&self.output);
        let (game, left_out) = self.pick.read_for_state(&self.input, prints_state)?;
        format.write(&game, &self.output, self.force, out)?;
        if prints_state { left_out.print_with(&game, out) } else { Ok(()) }
    }
}
