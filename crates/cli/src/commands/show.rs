//! `show`.

use std::path::PathBuf;

use clap::Args;

use crate::collection::Tracker;
use crate::failure::{Failure, Result};
use crate::input::{Loaded, Pick};
use crate::output::Output;

/// Show the board and statistics of a game, or of each game of a file
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire show game.save
  solitaire show games.pdn --json
  solitaire show games.pdn --index 2 --at 10")]
pub struct Show {
    /// A save, text or JSON; `-` is standard input
    file: PathBuf,
    /// Show the game after N turns; a checkers move is two, Red's and Black's
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    #[command(flatten)]
    pick: Pick,
}

impl Show {
    pub fn run(self, out: &Output) -> Result {
        let selection = self.pick.select(&self.file)?;
        let mut tracker = Tracker::new(&selection, *out);
        for loaded in selection.games {
            let shown = loaded.and_then(|loaded| self.wind_back(loaded, &selection.name));
            let Some((place, Loaded { game, report })) = tracker.next(shown)? else { continue };
            if !out.is_json() {
                report.print_note(&place.name);
                out.game_heading(place.index)?;
            }
            report.print_state(&game, place.index, out)?;
        }
        tracker.finish()
    }

    fn wind_back(&self, loaded: Loaded, file: &str) -> Result<Loaded> {
        let played = loaded.game.moves().len();
        match self.at {
            Some(at) if at > played => {
                Err(Failure::usage(format_args!("{file}: --at goes from 0 to {played} in this game")))
            }
            Some(at) => Ok(Loaded { game: loaded.game.at(at), ..loaded }),
            None => Ok(loaded),
        }
    }
}
