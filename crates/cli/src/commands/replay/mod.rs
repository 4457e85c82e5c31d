//! `replay`.

mod animation;
mod canvas;
mod film;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use clap::Args;
use solitaire_core::{Game, store};

use crate::destination::print_binary;
use crate::failure::{Failure, Result};
use crate::input::{Loaded, Pick, is_standard};
use crate::output::Output;
use crate::view::{self, ENGLISH};

const GIF_PAUSE: Duration = Duration::from_millis(400);

/// Show every position of a game in turn
#[derive(Args)]
#[command(after_help = "\
Examples:
  echo \"d2-d4 d5-d3\" | solitaire replay -
  solitaire replay game.save --delay 400
  solitaire replay game.save --gif game.gif")]
pub struct Replay {
    /// A save, text or JSON; `-` is standard input
    file: PathBuf,
    /// On a terminal, animate in place with this pause after each move; also the pause in a GIF
    #[arg(long, value_name = "MS")]
    delay: Option<u32>,
    /// Draw the game as an animated GIF; `-` is standard output
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Let the GIF replace a file that is not a GIF
    #[arg(long, requires = "gif")]
    force: bool,
    #[command(flatten)]
    pick: Pick,
}

impl Replay {
    pub fn run(self, out: &Output) -> Result {
        let prints_states = out.is_json() && !self.gif.as_deref().is_some_and(is_standard);
        let (name, Loaded { game, report }) = self.pick.read_quietly(&self.file)?;
        if !prints_states {
            report.print_note(&name);
        }
        let pause = self.delay.map(|delay| Duration::from_millis(delay.into()));
        if let Some(path) = &self.gif {
            let gif = animation::gif(&game, pause.unwrap_or(GIF_PAUSE));
            let gif = gif.map_err(|error| Failure::io(path.display(), &error))?;
            if is_standard(path) {
                return print_binary(&gif, out);
            } else if self.force || loses_nothing(path) {
                store::replace(path, &gif)?;
            } else {
                store::create(path, &gif)?;
            }
        }
        match self.gif {
            _ if out.is_json() => {
                for moves in 0..=game.moves().len() {
                    report.print_state(&game.at(moves), None, out)?;
                }
                Ok(())
            }
            Some(_) => Ok(()),
            None if out.can_redraw() => print(&game, pause, out),
            None => print(&game, None, out),
        }
    }
}

/// Whether the file is empty or an earlier picture, and not a game that was named by mistake.
fn loses_nothing(path: &Path) -> bool {
    let start = || io::read_to_string(File::open(path)?.take(4));
    path.is_file() && start().is_ok_and(|start| start.is_empty() || start == "GIF8")
}

/// Prints each position below the last one; or, with a pause, over it.
fn print(game: &Game, pause: Option<Duration>, out: &Output) -> Result {
    out.text(format_args!("{}\n{}", view::heading(game, &ENGLISH), view::preamble(game, true)))?;
    let total = game.move_count();
    for (ply, position) in game.positions().enumerate() {
        let last = ply.checked_sub(1).map(|index| game.moves()[index]);
        let number = game.move_number(ply);
        let caption = last.map_or_else(|| "Start".to_owned(), |last| format!("Move {number} of {total}: {last}"));
        let frame = format!("{caption}\n{}\n", view::board(position, last));
        if let Some(pause) = pause
            && ply > 0
        {
            thread::sleep(pause);
            // Up over the last frame, and clear from there. This is no colour, so `NO_COLOR` must not strip it.
            out.bytes(format!("\x1b[{}F\x1b[J", frame.lines().count() + 1).as_bytes())?;
        }
        out.text(frame)?;
    }
    out.text(view::status(game, &ENGLISH))
}
