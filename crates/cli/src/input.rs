//! Reading games from files and from standard input.

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use clap::Args;
use solitaire_core::Game;
use solitaire_core::format::{Cause, Input, Syntax};

use crate::failure::{Failure, Result};

/// Whether the path is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The bytes of a file, or of standard input.
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub input: Input,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let (name, input) = if is_standard(path) {
            ("standard input".to_owned(), Input::new(io::stdin().lock(), path))
        } else {
            (path.display().to_string(), File::open(path).and_then(|file| Input::new(file, path)))
        };
        Ok(Self { input: input.map_err(|error| Failure::io(&name, &error))?, name })
    }

    /// The game with this number, from 1; without one, the only game.
    pub fn game(&self, index: Option<NonZeroUsize>) -> Result<Game> {
        let mut games = self.input.games();
        let wanted = index.map_or(1, NonZeroUsize::get);
        let (count, last) = games.by_ref().take(wanted).fold((0, None), |(count, _), game| (count + 1, Some(game)));
        let Some(game) = last.filter(|_| count == wanted) else {
            return Err(Failure::usage(format_args!("{} has no game {wanted}: its last is game {count}", self.name)));
        };
        let blame = |error| Failure::in_game(&self.name, error);
        match index.is_none().then(|| games.next()).flatten() {
            None => game.map_err(blame),
            // Words after the end of a game are a fault, and not a game to choose.
            Some(Err(rest)) if rest.cause == Cause::Syntax(Syntax::NoMoves) => Err(blame(game.err().unwrap_or(rest))),
            Some(_) => Err(Failure::usage(format_args!(
                "{} holds several games: choose one with --index N (`solitaire validate` lists them)",
                self.name
            ))),
        }
    }
}

/// The `--index` of every command that reads one game.
#[derive(Args)]
pub struct Pick {
    /// Which game, from 1, of a file that holds several
    #[arg(long, value_name = "N")]
    index: Option<NonZeroUsize>,
}

impl Pick {
    /// The chosen game of a save, text or JSON. The path `-` is standard input.
    pub fn read(&self, path: &Path) -> Result<Game> {
        Source::open(path)?.game(self.index)
    }
}
