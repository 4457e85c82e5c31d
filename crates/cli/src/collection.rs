//! Going through the games of a file, past any bad ones.

use serde::Serialize;

use crate::failure::{Failure, Result};
use crate::input::Selection;
use crate::output::Output;
use crate::view::BAD;

/// Numbers the games of a [`Selection`] as they are dealt with, and reports the bad ones of a collection.
pub struct Tracker {
    file: String,
    is_collection: bool,
    /// Where failures are told.
    out: Output,
    count: usize,
    bad_games: usize,
    status: u8,
}

/// Which game of its file one is.
pub struct Place {
    /// Its number, from 1, if it is one of several.
    pub index: Option<usize>,
    /// What messages call it.
    pub name: String,
}

impl Tracker {
    pub fn new(selection: &Selection, out: Output) -> Self {
        let file = selection.name.clone();
        Self { file, is_collection: selection.is_collection, out, count: 0, bad_games: 0, status: 0 }
    }

    /// Takes what came of the next game. A bad game of a collection is reported and gives `None`; a bad game on its
    /// own is the command's failure.
    pub fn next<T>(&mut self, outcome: Result<T>) -> Result<Option<(Place, T)>> {
        self.count += 1;
        let index = self.is_collection.then_some(self.count);
        match (outcome, index) {
            (Ok(value), Some(index)) => {
                Ok(Some((Place { index: Some(index), name: format!("game {index} of {}", self.file) }, value)))
            }
            (Ok(value), None) => Ok(Some((Place { index, name: self.file.clone() }, value))),
            (Err(failure), Some(index)) => self.report(index, &failure).map(|()| None),
            (Err(failure), None) => Err(failure),
        }
    }

    pub fn bad_games(&self) -> usize {
        self.bad_games
    }

    pub fn good_games(&self) -> usize {
        self.count - self.bad_games
    }

    /// Fails with the worst status that a game has earned, if any was bad.
    pub fn finish(self) -> Result {
        if self.bad_games == 0 { Ok(()) } else { Err(Failure::told(self.status)) }
    }

    fn report(&mut self, index: usize, failure: &Failure) -> Result {
        #[derive(Serialize)]
        struct Line<'a> {
            error: &'a Failure,
        }
        self.bad_games += 1;
        self.status = self.status.max(failure.status());
        if self.out.is_json() {
            return self.out.json_of_game(Some(index), &Line { error: failure });
        }
        self.out.note(format_args!("{BAD}error:{BAD:#} game {index} of {failure}"));
        Ok(())
    }
}
