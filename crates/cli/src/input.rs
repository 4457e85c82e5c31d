//! Reading games from files, and games or lines from standard input.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use clap::Args;
use serde::Serialize;
use solitaire_assets::reading;
use solitaire_core::Game;
use solitaire_core::format::{self, FileKind, Games, Limit, json};

use crate::failure::{Failure, Result};
use crate::output::{self, Output, safe};
use crate::view::ENGLISH;

/// Whether the path is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The games of a file, or of standard input, read one at a time.
pub struct Source<'a> {
    /// What messages call it.
    pub name: String,
    games: Games<'a>,
}

/// A game that has been read.
pub struct Loaded {
    pub game: Game,
    pub report: ReadReport,
}

impl<'a> Source<'a> {
    pub fn open(path: &Path) -> Result<Self> {
        if is_standard(path) {
            return Self::new(io::stdin().lock(), path);
        }
        let file = File::open(path).map_err(|error| Failure::io(path.display(), &error))?;
        let mut source = Self::new(file, path)?;
        // The reader would find this out only after giving the games up to the limit.
        let is_too_large = || path.metadata().is_ok_and(|found| found.len() > Limit::TEXT as u64);
        if !matches!(source.file_kind(), FileKind::Save | FileKind::Backup) && is_too_large() {
            source.games = Games::from(format::Error::from(Limit::Text));
        }
        Ok(source)
    }

    /// The games in `bytes`, which come from `path`.
    pub fn new(bytes: impl Read + 'a, path: &Path) -> Result<Self> {
        let name = if is_standard(path) { "standard input".to_owned() } else { path.display().to_string() };
        let games = format::read_from(bytes, path).map_err(|error| Failure::io(&name, &error))?;
        Ok(Self { name, games })
    }

    pub fn file_kind(&self) -> FileKind {
        self.games.file_kind()
    }

    /// The game with this number, from 1.
    pub fn game_at(&mut self, index: usize) -> Result<Loaded> {
        let mut count = 0;
        for game in self.by_ref() {
            count += 1;
            if count == index {
                return game;
            }
        }
        Err(Failure::usage(format_args!("{} has no game {index}: its last is game {count}", self.name)))
    }
}

impl Iterator for Source<'_> {
    type Item = Result<Loaded>;

    fn next(&mut self) -> Option<Result<Loaded>> {
        Some(match self.games.next()? {
            Ok(game) => Ok(Loaded { game, report: ReadReport::of(&self.games) }),
            Err(error) => Err(Failure::in_game(&self.name, error)),
        })
    }
}

/// What a text held that its game does not, and what it was taken to mean.
#[derive(Serialize)]
pub struct ReadReport {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    passed_over: Vec<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    shortened_a_name: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumed: Vec<String>,
    #[serde(skip)]
    lost_something: bool,
}

impl ReadReport {
    /// Of the game that was given last.
    fn of(games: &Games) -> Self {
        Self {
            passed_over: games.passed_over().to_vec(),
            shortened_a_name: games.shortened_a_name(),
            assumed: games.assumed().iter().map(|assumption| reading::what_was_assumed(&ENGLISH, assumption)).collect(),
            lost_something: games.lost_something(),
        }
    }

    /// What the text held that the game does not, in words.
    pub fn loss(&self) -> Option<String> {
        if self.lost_something { self.left_out() } else { None }
    }

    /// The line for standard error, if there is anything to say about the game that is called `name`.
    pub fn note(&self, name: &str) -> Option<String> {
        let sentences: Vec<String> = self.left_out().into_iter().chain(self.assumed.clone()).collect();
        (!sentences.is_empty()).then(|| format!("note: {}: {}", safe(name), sentences.join(" ")))
    }

    pub fn print_note(&self, name: &str) {
        if let Some(note) = self.note(name) {
            output::note(note);
        }
    }

    fn left_out(&self) -> Option<String> {
        // Most games have nothing to tell, and loading the messages takes longer than reading one.
        if self.passed_over.is_empty() && !self.shortened_a_name {
            return None;
        }
        reading::what_was_left_out(&ENGLISH, &self.passed_over, self.shortened_a_name)
    }

    /// Prints the state of the game that was read, with these fields and its `index`, if it is one of several.
    pub fn print_state(&self, game: &Game, index: Option<usize>, out: &Output) -> Result {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            state: json::State,
            #[serde(flatten)]
            report: &'a ReadReport,
        }
        if out.is_json() { out.json_of_game(index, &Line { state: game.into(), report: self }) } else { out.game(game) }
    }
}

/// The `--index` of every command that reads games.
#[derive(Args)]
pub struct Pick {
    /// Which game, from 1, of a file that holds several
    #[arg(long, value_name = "N", value_parser = index)]
    index: Option<usize>,
}

fn index(typed: &str) -> std::result::Result<usize, &'static str> {
    typed.parse().ok().filter(|&index| index > 0).ok_or("games are counted from 1")
}

/// The games that a command is to work on: all of a file's, or the one that `--index` picks.
pub struct Selection {
    /// What messages call the file.
    pub name: String,
    /// Whether there is more than one. If not, that one is sound.
    pub is_collection: bool,
    pub games: Box<dyn Iterator<Item = Result<Loaded>>>,
}

impl Pick {
    /// The chosen games of a save, text or JSON. The path `-` is standard input.
    pub fn select(&self, path: &Path) -> Result<Selection> {
        let mut source = Source::open(path)?;
        let name = source.name.clone();
        let first = source.game_at(self.index.unwrap_or(1));
        let second = if self.index.is_none() { source.next() } else { None };
        Ok(match second {
            Some(second) => {
                Selection { name, is_collection: true, games: Box::new([first, second].into_iter().chain(source)) }
            }
            None => Selection { name, is_collection: false, games: Box::new([Ok(first?)].into_iter()) },
        })
    }

    /// The one chosen game. What the reader has to say about it is noted.
    pub fn read(&self, path: &Path) -> Result<Game> {
        let (name, loaded) = self.read_quietly(path)?;
        loaded.report.print_note(&name);
        Ok(loaded.game)
    }

    /// What messages call the file, and its one chosen game.
    pub fn read_quietly(&self, path: &Path) -> Result<(String, Loaded)> {
        let mut selection = self.select(path)?;
        match selection.games.next() {
            Some(only) if !selection.is_collection => Ok((selection.name, only?)),
            _ => Err(several_games(&selection.name)),
        }
    }
}

/// The failure of a command that needs one game.
pub fn several_games(name: &str) -> Failure {
    Failure::usage(format_args!(
        "{name} holds several games: choose one with --index N (`solitaire validate` lists them)"
    ))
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
