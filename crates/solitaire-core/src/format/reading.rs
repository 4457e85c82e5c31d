//! One game of a file, with what its text held besides.

use super::assumption::Assumption;
use super::error::Error;
use super::facts::Facts;
use crate::play::Game;

pub(super) struct Reading {
    pub game: Result<Game, Error>,
    pub report: Report,
}

/// What the reader has to say about a game that it has read.
#[derive(Default)]
pub(super) struct Report {
    /// The lines that hold something which was not used.
    pub passed_over: Vec<usize>,
    /// Whether any of that is missing from the game. An unknown tag is reported, but kept.
    pub lost_something: bool,
    pub shortened_a_name: bool,
    pub assumed: Vec<Assumption>,
}

impl Reading {
    /// A game of which something on the `lost` lines is missing.
    pub fn new(game: Game, facts: &Facts, mut lost: Vec<usize>) -> Self {
        let mut shortened_a_name = false;
        for name in facts.shortened_names(&game) {
            shortened_a_name = true;
            lost.extend(name.line);
        }
        let lost_something = shortened_a_name || !lost.is_empty();
        let report = Report { passed_over: lost, lost_something, shortened_a_name, assumed: Vec::new() };
        Self { game: Ok(game), report }
    }
}

impl From<Result<Game, Error>> for Reading {
    fn from(game: Result<Game, Error>) -> Self {
        Self { game, report: Report::default() }
    }
}

impl From<Error> for Reading {
    fn from(error: Error) -> Self {
        Err(error).into()
    }
}
