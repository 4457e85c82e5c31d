//! `move`, `undo`, `redo`, `resign` and `draw`, which rewrite a save.

use std::path::{Path, PathBuf};

use clap::Args;
use solitaire_core::format::MoveList;
use solitaire_core::{Control, Game, Kind, store};

use super::checkers;
use crate::failure::{Failure, Result};
use crate::input::{Source, is_standard};
use crate::output::Output;
use crate::target::pass_on;
use crate::values::{Seed, now, play_now};

/// Play moves in a save, for either side: all of them, or none
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire move game.save d2-d4 d5-d3
  solitaire move checkers.save b2-c3 --reply --seed 1

A game that has had a move played so does not enter the records.")]
pub struct Move {
    /// The save; `-` reads standard input and writes standard output
    file: PathBuf,
    /// Such as d2-d4, c3xe5 or c1xa3xc5
    #[arg(value_name = "MOVE", required_unless_present = "reply")]
    moves: Vec<String>,
    /// Checkers: let the machine answer each move; with no move, let it play one
    #[arg(long)]
    reply: bool,
    #[command(flatten)]
    seed: Seed,
}

impl Move {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, name| {
            game.unrank();
            let replies = self.reply && game.kind() == Kind::Checkers;
            let mut machine = replies.then(|| checkers::machine(self.seed.get())).transpose()?;
            let mut answer = |game: &mut Game| {
                let answer = machine.as_mut().and_then(|machine| game.machine_move(machine, &Control::new()));
                answer.map(|answer| play_now(game, answer))
            };
            if self.moves.is_empty() {
                return answer(game).ok_or_else(|| Failure::usage("the machine has no move in this game"));
            }
            // A `%` remark ends with its argument, as it would with its line.
            let ended = |word: &String| format!("{word}{}", if word.contains('%') { '\n' } else { ' ' });
            let text: String = self.moves.iter().map(ended).collect();
            let mut list = MoveList::default().followed_by(&text);
            while let Some(played) = list.next_move(game).map_err(|error| Failure::in_game(name, error))? {
                play_now(game, played);
                answer(game);
            }
            Ok(())
        })
    }
}

/// Take back the last move of a save: once in peg solitaire, and freely in practice
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire undo game.save")]
pub struct Undo {
    /// The save; `-` reads standard input and writes standard output
    file: PathBuf,
}

impl Undo {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, _| Ok(game.undo()?))
    }
}

/// Play again what was undone in a practice game
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire redo game.save")]
pub struct Redo {
    /// The save; `-` reads standard input and writes standard output
    file: PathBuf,
}

impl Redo {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, _| Ok(game.redo(now())?))
    }
}

/// Give up a game of checkers: for the player or, between two people, for the side to move
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire resign game.save")]
pub struct Resign {
    /// The save; `-` reads standard input and writes standard output
    file: PathBuf,
}

impl Resign {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, _| Ok(game.resign(now())?))
    }
}

/// End a game of checkers between two people as a draw
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire draw game.save")]
pub struct Draw {
    /// The save; `-` reads standard input and writes standard output
    file: PathBuf,
}

impl Draw {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, _| Ok(game.agree_draw(now())?))
    }
}

/// Lets `change` alter the game of a save, which it is given with the file's name, and shows the result.
fn rewrite(path: &Path, out: &Output, mut change: impl FnMut(&mut Game, &str) -> Result) -> Result {
    let source = Source::open(path)?;
    if !source.input.is_save() {
        let name = &source.name;
        return Err(Failure::usage(format_args!(
            "{name} is not a save; `solitaire convert` makes one of text or JSON"
        )));
    }
    if is_standard(path) {
        let (mut game, _) = source.game(None)?;
        change(&mut game, &source.name)?;
        return pass_on(&game, out);
    }
    out.game(&store::update(path, |game| change(game, &source.name))?)
}
