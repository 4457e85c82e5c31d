//! What tags and JSON fields say about a game, and how that becomes one.

use chrono::{Datelike, SecondsFormat, Timelike};

use super::error::excerpt;
use super::{Cause, Error, Limit, Syntax};
use crate::checkers::{self, CaptureRule};
use crate::peg;
use crate::play::{Game, Kind, Level, Name, Position, Setup, Timestamp};

/// The value of a tag or field.
#[derive(Clone, Debug)]
pub(super) struct Stated {
    pub field: &'static str,
    pub value: String,
    pub line: Option<usize>,
}

impl Stated {
    /// What `parse` makes of the value, in lower case and without the blanks around it.
    pub fn parse<T>(&self, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Error> {
        parse(&self.value.trim().to_ascii_lowercase()).ok_or_else(|| {
            let value = excerpt(self.value.chars());
            Error::new(Syntax::BadValue { field: self.field, value, expected: expected.to_owned() }, self.line)
        })
    }

    pub fn contradicts(&self, what: &'static str, actual: impl ToString) -> Error {
        let (stated, actual) = (excerpt(self.value.chars()), actual.to_string());
        Error::new(Cause::Inconsistent { what, stated, actual }, self.line)
    }

    pub fn position(&self, kind: Kind) -> Result<Position, Error> {
        let position = match kind {
            Kind::Peg => self.value.parse().map(Position::Peg),
            Kind::Checkers => self.value.parse().map(Position::Checkers),
        };
        position.map_err(|error| Error::new(error, self.line))
    }

    /// The puzzle of this seed, which has to be the one that begins at `start`.
    fn puzzle(&self, start: peg::Position) -> Result<Setup, Error> {
        let seed = self.parse("a whole number", |seed| seed.parse().ok())?;
        Setup::stated_peg(start, Some(seed)).ok_or_else(|| self.contradicts("puzzle", "another start"))
    }

    fn time(&self) -> Result<Timestamp, Error> {
        // A game keeps whole seconds, and a save only the years that leave room for any offset.
        let fits = |time: &Timestamp| time.to_utc().year().abs() < 200_000;
        let time = |text: &str| text.parse().ok().filter(fits)?.with_nanosecond(0);
        self.parse("a time such as 2026-12-25T09:30:00-06:00", time)
    }
}

/// All that is known of a game besides its moves.
#[derive(Default)]
pub(super) struct Facts {
    pub level: Option<Stated>,
    pub start: Option<Stated>,
    pub puzzle: Option<Stated>,
    pub player: Option<Stated>,
    pub started: Option<Stated>,
    pub ended: Option<Stated>,
    pub duration_ms: u64,
    /// Where the house rule is asked for.
    pub optional_capture: Option<Stated>,
    pub practice: bool,
    pub undo_spent: bool,
}

impl Facts {
    /// The game before its first move. It is never ranked.
    pub fn begin(&self, kind: Kind) -> Result<Game, Error> {
        let name = |player: &Stated| Name::new(&player.value).map_err(|_| Error::new(Limit::Name, player.line));
        let mut game = Game::new(self.setup(kind)?, self.player.as_ref().map(name).transpose()?.unwrap_or_default());
        game.unrank();
        game.details.practice = self.practice;
        game.details.duration_ms = self.duration_ms;
        game.details.started = self.started.as_ref().map(Stated::time).transpose()?;
        Ok(game)
    }

    /// Adds what holds once the moves are played.
    pub fn finish(&self, mut game: Game) -> Result<Game, Error> {
        game.details.ended = self.ended.as_ref().map(Stated::time).transpose()?;
        if let Some(ended) = self.ended.as_ref().filter(|_| !game.is_over()) {
            return Err(ended.contradicts("end time", "not ended"));
        }
        game.details.undo_spent = self.undo_spent && !self.practice && game.check_undo().is_ok();
        Ok(game)
    }

    fn setup(&self, kind: Kind) -> Result<Setup, Error> {
        let start = self.start.as_ref().map(|start| start.position(kind)).transpose()?;
        let level = self.level(kind)?;
        let start = start.unwrap_or_else(|| Setup::standard(level.unwrap_or(Level::default_for(kind))).start());
        match (start, level) {
            (Position::Checkers(start), level) => {
                let level = if let Some(Level::Checkers(level)) = level { level } else { checkers::Level::default() };
                if let Some(puzzle) = &self.puzzle {
                    return Err(puzzle.contradicts("puzzle", "checkers, not pegs"));
                }
                Ok(Setup::checkers(level, start.with_rule(CaptureRule::optional_if(self.optional_capture.is_some()))))
            }
            (Position::Peg(start), level) => {
                if let Some(rule) = &self.optional_capture {
                    return Err(rule.contradicts("capture rule", "pegs, not checkers"));
                }
                let setup = self.puzzle.as_ref().map_or(Ok(Setup::peg(start)), |puzzle| puzzle.puzzle(start))?;
                match self.level.as_ref().filter(|_| level.is_some() && level != setup.level()) {
                    Some(stated) => Err(stated.contradicts("level", setup.level_name())),
                    None => Ok(setup),
                }
            }
        }
    }

    /// `None` where no level is stated, or `custom` is.
    fn level(&self, kind: Kind) -> Result<Option<Level>, Error> {
        let Some(stated) = &self.level else { return Ok(None) };
        let names: Vec<&str> = kind.levels().into_iter().map(Level::name).collect();
        stated.parse(&format!("one of {}", names.join(", ")), |name| match name {
            "custom" if kind == Kind::Peg && self.start.is_some() => Some(None),
            _ => Level::from_name(kind, name).map(Some),
        })
    }
}

pub(super) fn write_time(time: Timestamp) -> String {
    // The notation has no seconds in an offset, and rounding them away would change the instant.
    let time = if time.offset().local_minus_utc() % 60 == 0 { time } else { time.to_utc().fixed_offset() };
    time.to_rfc3339_opts(SecondsFormat::Secs, false)
}
