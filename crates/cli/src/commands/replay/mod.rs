//! `replay`.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use clap::Args;
use solitaire_core::Game;

use crate::failure::Result;
use crate::input::Pick;
use crate::output::Output;
use crate::view::{self, ENGLISH};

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
    #[command(flatten)]
    pick: Pick,
}

impl Replay {
    pub fn run(self, out: &Output) -> Result {
        let game = self.pick.read(&self.file)?;
        let pause = self.delay.map(|delay| Duration::from_millis(delay.into()));
        if out.is_json() {
            (0..=game.moves().len()).try_for_each(|moves| out.game(&game.at(moves)))
        } else {
            print(&game, pause.filter(|_| out.can_redraw()), out)
        }
    }
}

/// Prints each position below the last one; or, with a pause, over it.
fn print(game: &Game, pause: Option<Duration>, out: &Output) -> Result {
    out.text(format_args!("{}\n", view::heading(game, &ENGLISH)))?;
    let total = game.moves().len();
    for (number, position) in game.positions().enumerate() {
        let last = number.checked_sub(1).map(|index| game.moves()[index]);
        let caption = last.map_or_else(|| "Start".to_owned(), |last| format!("Move {number} of {total}: {last}"));
        let frame = format!("{caption}\n{}\n", view::board(position, last));
        if let Some(pause) = pause.filter(|_| number > 0) {
            thread::sleep(pause);
            // Up over the last frame, and clear from there. This is no colour, so `NO_COLOR` must not strip it.
            out.bytes(format!("\x1b[{}F\x1b[J", frame.lines().count() + 1).as_bytes())?;
        }
        out.text(frame)?;
    }
    out.text(view::status(game, &ENGLISH))
}
