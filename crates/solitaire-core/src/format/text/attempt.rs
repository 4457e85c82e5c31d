//! Making a game of a list, in one reading.

use super::candidate::Tag;
use super::list::{List, Mode};
use super::outcome;
use crate::format::assumption::Alternative;
use crate::format::error::{Cause, Error};
use crate::format::facts::{Facts, Stated};
use crate::format::scan::{before, count_line_ends};
use crate::peg;
use crate::play::{Game, Kind, Position};

/// The first game of a text, read as if some tags stood above it.
pub(super) struct Attempt<'a> {
    text: &'a str,
    pub list: List<'a>,
    pub game: Result<(Game, Facts), Error>,
    /// How many moves were legal.
    pub played: usize,
    /// The position that they have reached.
    at: Position,
}

impl<'a> Attempt<'a> {
    /// Reads the game to its end, even past a fault.
    pub fn whole(text: &'a str, first_line: usize, tags: &[Tag]) -> Self {
        let mut grouped = Self::new(text, first_line, tags, Mode::Groups);
        grouped.skip_to_the_end();
        // A text that fails when its brackets are read as groups of moves may succeed when they are read as variations.
        if grouped.may_read_otherwise() && grouped.own_text().contains('(') {
            // Only tags bound a longer reading.
            let bound = if grouped.list.header.has_tags { text } else { grouped.own_text() };
            let varied = Self::new(bound, first_line, tags, Mode::Variations);
            if varied.game.is_ok() && varied.played > 0 {
                return varied;
            }
        }
        grouped
    }

    /// Reads the game up to its first fault.
    pub fn new(text: &'a str, first_line: usize, tags: &[Tag], mode: Mode) -> Self {
        let mut list = List::new(text, first_line, None, mode);
        let mut at = classic();
        for (name, value) in tags {
            list.add_tag(name, value, &mut at);
        }
        let mut played = 0;
        let mut game = play(&mut list, &mut at, &mut played);
        // Every error in a text has a line: failing a better one, that of the first word.
        if let Err(error) = &mut game {
            error.line.get_or_insert_with(|| first_line + count_line_ends(before(text, text.trim_start())));
        }
        Self { text, list, game, played, at }
    }

    /// The text that has been read.
    pub fn own_text(&self) -> &'a str {
        before(self.text, self.list.rest)
    }

    /// Whether it has failed in a way that another reading might not.
    pub fn may_read_otherwise(&self) -> bool {
        self.game.as_ref().is_err_and(|error| !matches!(error.cause, Cause::TooLarge(_)))
    }

    /// Makes it an error, if it is none yet, that names these ways to read the text.
    pub fn refuse(&mut self, alternatives: Vec<Alternative>) {
        match &mut self.game {
            Ok(_) => self.game = Err(Error { cause: Cause::Ambiguous, line: self.list.start_line, alternatives }),
            Err(error) => error.alternatives.extend(alternatives),
        }
    }

    /// Goes on from a fault to where the next game begins. The game may turn out to be past a limit on the way.
    fn skip_to_the_end(&mut self) {
        let Err(error) = &mut self.game else { return };
        self.list.fault = Some(error.clone());
        while let Some(opening) = self.list.next(&mut self.at) {
            self.list.path(opening, &self.at);
        }
        if let Some(fault) = self.list.fault.take() {
            *error = fault;
        }
    }
}

fn play(list: &mut List, at: &mut Position, played: &mut usize) -> Result<(Game, Facts), Error> {
    let mut next = list.next(at);
    list.take_fault()?;
    let (mut game, facts) = list.begin(next)?;
    let is_start_named = facts.start.is_some() || facts.level.is_some() && game.kind() == Kind::Peg;
    while let Some(opening) = next {
        match list.resolve(opening, &game) {
            Ok(legal) => game.append(legal),
            Err(mut refused) => {
                refused.start_was_assumed = game.moves().is_empty() && !is_start_named;
                let mut error = Error::new(Cause::Refused(refused), list.line);
                error.alternatives = list.rival_numberings();
                return Err(error);
            }
        }
        *played += 1;
        *at = game.position();
        next = list.next(at);
        list.take_fault()?;
    }
    let result = list.result.map(|value| Stated { field: "Result", value: value.to_owned(), line: Some(list.line) });
    for stated in list.header.get("Result").into_iter().chain(&result) {
        outcome::settle(stated, &mut game)?;
    }
    facts.finish(&mut game)?;
    Ok((game, facts))
}

/// Where a list stands until its start is known.
pub(super) fn classic() -> Position {
    Position::Peg(peg::Level::Classic.position())
}
