//! Reading games from files, and games or lines from standard input.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use clap::Args;
use serde::Serialize;
use solitaire_assets::reading;
use solitaire_core::Game;
use solitaire_core::format::{Games, Input, json};

use crate::failure::{Failure, Result};
use crate::output::{self, Output, safe};
use crate::view::ENGLISH;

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
    pub fn game(&self, index: Option<NonZeroUsize>) -> Result<(Game, LeftOut)> {
        let mut games = self.input.games();
        let wanted = index.map_or(1, NonZeroUsize::get);
        let (count, last) = games.by_ref().take(wanted).fold((0, None), |(count, _), game| (count + 1, Some(game)));
        let Some(game) = last.filter(|_| count == wanted) else {
            return Err(Failure::usage(format_args!("{} has no game {wanted}: its last is game {count}", self.name)));
        };
        let left_out = LeftOut::of(&games);
        if index.is_none() && games.next().is_some() {
            return Err(Failure::usage(format_args!(
                "{} holds several games: choose one with --index N (`solitaire validate` lists them)",
                self.name
            )));
        }
        Ok((game.map_err(|error| Failure::in_game(&self.name, error))?, left_out))
    }
}

/// What a text held that its game does not.
#[derive(Serialize)]
pub struct LeftOut {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    passed_over: Vec<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    shortened_a_name: bool,
}

impl LeftOut {
    /// Of the game that was given last.
    pub fn of(games: &Games) -> Self {
        Self { passed_over: games.passed_over().to_vec(), shortened_a_name: games.shortened_a_name() }
    }

    /// The line for standard error, if there is anything to say.
    pub fn note(&self, file: &str) -> Option<String> {
        let is_any = self.shortened_a_name || !self.passed_over.is_empty();
        let words =
            is_any.then(|| reading::what_was_left_out(&ENGLISH, &self.passed_over, self.shortened_a_name))??;
        Some(format!("note: {}: {words}", safe(file)))
    }

    /// Prints the state of the game that was read, with these fields in its JSON.
    pub fn print_with(&self, game: &Game, out: &Output) -> Result {
        #[derive(Serialize)]
        struct Read<'a> {
            #[serde(flatten)]
            state: json::State,
            #[serde(flatten)]
            left_out: &'a LeftOut,
        }
        if out.is_json() { out.json(&Read { state: game.into(), left_out: self }) } else { out.game(game) }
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
    /// The chosen game of a save, text or JSON. The path `-` is standard input. What is left out is noted.
    pub fn read(&self, path: &Path) -> Result<Game> {
        Ok(self.read_for_state(path, false)?.0)
    }

    /// The same, but with no note if the JSON of the state is going to tell.
    pub fn read_for_state(&self, path: &Path, is_json: bool) -> Result<(Game, LeftOut)> {
        let source = Source::open(path)?;
        let (game, left_out) = source.game(self.index)?;
        left_out.note(&source.name).filter(|_| !is_json).inspect(|note| output::note(note));
        Ok((game, left_out))
    }
}

/// A line that was skipped, for having more bytes than it may.
pub struct TooLong;

/// The next line of at most `limit` bytes; `None` at the end of input.
pub fn read_line(input: &mut impl BufRead, limit: u64) -> io::Result<Option<std::result::Result<String, TooLong>>> {
    let mut bytes = Vec::new();
    let length = input.take(limit).read_until(b'\n', &mut bytes)? as u64;
    if length == limit && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(TooLong)));
    }
    Ok((length > 0).then(|| Ok(String::from_utf8_lossy(&bytes).into_owned())))
}
