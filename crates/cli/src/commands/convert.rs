//! `convert`.

use std::path::PathBuf;

use clap::Args;
use solitaire_core::format::json;

use crate::collection::Tracker;
use crate::destination::{Destination, Format};
use crate::failure::{Failure, Result};
use crate::input::{Loaded, Pick, is_standard, several_games};
use crate::output::{Output, indexed_line};

/// Write a game as a save, or any number of games as PDN or JSON
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire convert game.save game.pdn
  solitaire convert notes.txt game.save
  solitaire convert games.pdn games.json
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
        let format = self.format()?;
        let selection = self.pick.select(&self.input)?;
        if selection.is_collection && format == Format::Save {
            return Err(several_games(&selection.name));
        }
        let is_piped = is_standard(&self.output);
        let prints_states = out.is_json() && !is_piped;
        // A line of JSON would spoil the PDN among which it stood.
        let errors_as_json = out.is_json() && (!is_piped || format == Format::Json);
        let mut tracker = Tracker::new(&selection, Output::new(errors_as_json));
        let mut destination = Destination::new(&self.output, format, self.force, out)?;
        let mut only_game = None;
        for loaded in selection.games {
            let Some((place, Loaded { game, report })) = tracker.next(loaded)? else { continue };
            match format {
                Format::Json => destination.add(indexed_line(place.index, &json::State::from(&game))?.as_bytes())?,
                _ => destination.add(&format.encode(&game))?,
            }
            if !prints_states {
                report.print_note(&place.name);
            } else if selection.is_collection {
                report.print_state(&game, place.index, out)?;
            } else {
                only_game = Some(Loaded { game, report });
            }
        }
        destination.finish_collection(&self.input, tracker)?;
        // One game gives one line: its state once it is written, or else the error.
        only_game.map_or(Ok(()), |Loaded { game, report }| report.print_state(&game, None, out))
    }

    fn format(&self) -> Result<Format> {
        match (self.to, Format::of(&self.output)) {
            (Some(asked), Some(named)) if asked != named => {
                Err(Failure::usage("--to and the extension of OUT name different formats"))
            }
            (Some(format), _) | (_, Some(format)) => Ok(format),
            (None, None) => Err(Failure::usage("end OUT in .save, .pdn or .json, or give --to save, pdn or json")),
        }
    }
}
