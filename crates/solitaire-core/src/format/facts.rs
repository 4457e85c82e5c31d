//! What tags and JSON fields say about a game, and how that becomes one.

use chrono::Timelike;

use super::error::{Cause, Error, Syntax, excerpt};
use super::tags::MACHINE;
use super::time::is_storable;
use crate::checkers::{self, CaptureRule, Side, Strength, Winner};
use crate::peg;
use crate::play::{Conclusion, Game, GoalError, Kind, Level, Name, Opponent, Position, Setup, Timestamp};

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
            let value = excerpt(&self.value);
            Error::new(Syntax::BadValue { field: self.field, value, expected: expected.to_owned() }, self.line)
        })
    }

    pub fn contradicts(&self, what: &'static str, actual: impl ToString) -> Error {
        Error::new(Cause::Inconsistent { what, stated: excerpt(&self.value), actual: actual.to_string() }, self.line)
    }

    pub fn position(&self, kind: Kind) -> Result<Position, Error> {
        let position = match kind {
            Kind::Peg => peg::Position::read(&self.value).map(Position::Peg),
            Kind::Checkers => self.value.parse().map(Position::Checkers),
        };
        position.map_err(|error| Error::new(error, self.line))
    }

    /// The puzzle of this seed, which has to be the one that begins at `start`.
    fn puzzle(&self, start: peg::Position) -> Result<Setup, Error> {
        let seed = self.parse("a whole number", |seed| seed.parse().ok())?;
        Setup::stated_peg(start, Some(seed)).ok_or_else(|| self.contradicts("puzzle", "another start"))
    }

    /// The game from `start` that has this goal.
    fn goal(&self, start: peg::Position) -> Result<Setup, Error> {
        let goal = start.read_goal(self.value.trim()).map_err(|error| Error::new(error, self.line))?;
        Setup::peg_with_goal(start, goal).map_err(|error| match error {
            GoalError::OtherBoard => self.contradicts("goal", "another board"),
            GoalError::TooManyPegs => self.contradicts("goal", "too few pegs"),
        })
    }

    fn time(&self) -> Result<Timestamp, Error> {
        // A game keeps whole seconds.
        let fits = |time: &Timestamp| is_storable(&time.to_utc());
        let time = |text: &str| text.parse().ok().filter(fits)?.with_nanosecond(0);
        self.parse("a time such as 2026-12-25T09:30:00-06:00", time)
    }
}

/// All that is known of a game besides its moves.
#[derive(Default)]
pub(super) struct Facts {
    pub level: Option<Stated>,
    pub strength: Option<Stated>,
    pub start: Option<Stated>,
    pub puzzle: Option<Stated>,
    pub goal: Option<Stated>,
    pub player: Option<Stated>,
    /// Who has black.
    pub opponent: Option<Stated>,
    pub started: Option<Stated>,
    pub ended: Option<Stated>,
    pub duration_ms: u64,
    /// Where the house rule is asked for.
    pub optional_capture: Option<Stated>,
    pub practice: bool,
    pub undo_spent: bool,
    /// The moves that redo would play, with spaces between them.
    pub redo: Option<Stated>,
}

impl Facts {
    /// The game before its first move. It is never ranked.
    pub fn begin(&self, kind: Kind) -> Result<Game, Error> {
        let name = |name: &Option<Stated>| name.as_ref().map(|name| Name::truncated(&name.value)).unwrap_or_default();
        let mut game = Game::new(self.setup(kind)?, name(&self.player));
        game.set_second_player(name(&self.opponent));
        game.unrank();
        game.details.practice = self.practice;
        game.details.duration_ms = self.duration_ms;
        game.details.started = self.started.as_ref().map(Stated::time).transpose()?;
        Ok(game)
    }

    /// Adds what holds once the moves are played.
    pub fn finish(&self, game: &mut Game) -> Result<(), Error> {
        game.details.ended = self.ended.as_ref().map(Stated::time).transpose()?;
        if let Some(ended) = &self.ended
            && !game.is_over()
        {
            return Err(ended.contradicts("end time", "not ended"));
        }
        game.details.undo_spent = self.undo_spent && !self.practice && game.check_undo().is_ok();
        if let Some(redo) = &self.redo {
            let paths = redo.parse("moves such as d2-d4", |moves| {
                moves.split_whitespace().map(|written| written.parse().ok()).collect::<Option<Vec<_>>>()
            })?;
            if !game.set_moves_to_redo(&paths) {
                return Err(redo.contradicts("list of moves to redo", "no such moves"));
            }
        }
        Ok(())
    }

    /// The names of which the game holds only a part.
    pub fn shortened_names(&self, game: &Game) -> impl Iterator<Item = &Stated> {
        let names = [self.player.as_ref(), game.second_player().and(self.opponent.as_ref())];
        names.into_iter().flatten().filter(|name| Name::new(&name.value).is_err())
    }

    fn setup(&self, kind: Kind) -> Result<Setup, Error> {
        let refuse = |stated: &Option<Stated>, what, actual| {
            stated.as_ref().map_or(Ok(()), |stated| Err(stated.contradicts(what, actual)))
        };
        let start = match self.start.as_ref().map(|start| start.position(kind)).transpose()? {
            Some(start) => start,
            None if kind == Kind::Checkers => Position::Checkers(checkers::Position::START),
            None => Setup::standard(self.peg_level()?.unwrap_or(Level::default_for(kind))).start(),
        };
        match start {
            Position::Checkers(start) => {
                refuse(&self.puzzle, "puzzle", "checkers, not pegs")?;
                refuse(&self.goal, "goal", "checkers, not pegs")?;
                Ok(Setup::against(
                    self.black()?,
                    start.with_rule(CaptureRule::optional_if(self.optional_capture.is_some())),
                ))
            }
            Position::Peg(start) => {
                let level = self.peg_level()?;
                refuse(&self.optional_capture, "capture rule", "pegs, not checkers")?;
                refuse(&self.strength, "strength", "pegs, not checkers")?;
                let setup = self.puzzle.as_ref().map_or(Ok(Setup::peg(start)), |puzzle| puzzle.puzzle(start))?;
                if level.is_some() && level != setup.level() {
                    refuse(&self.level, "level", setup.level_name())?;
                }
                let Some(goal) = &self.goal else { return Ok(setup) };
                refuse(&self.puzzle, "puzzle", "a goal")?;
                goal.goal(start)
            }
        }
    }

    /// `None` where no level is stated, or `custom` is.
    fn peg_level(&self) -> Result<Option<Level>, Error> {
        let Some(stated) = &self.level else { return Ok(None) };
        stated.parse(&level_names(Kind::Peg), |name| match name {
            "custom" if self.start.is_some() => Some(None),
            _ => Level::from_name(Kind::Peg, name).map(Some),
        })
    }

    /// Who plays black. Where neither a level nor a strength is stated, a name is a person's.
    fn black(&self) -> Result<Opponent, Error> {
        let strength = |stated: &Stated| stated.parse("1 to 20", |number| Strength::new(number.parse().ok()?));
        let is_person = |name: &Stated| !["", "?", MACHINE].contains(&name.value.trim());
        match (&self.level, self.strength.as_ref().map(strength).transpose()?) {
            (Some(level), strength @ Some(_)) => {
                level.parse("strength or adaptive", |name| Opponent::stated(name, strength))
            }
            (Some(level), None) => {
                level.parse(&(level_names(Kind::Checkers) + ", friend"), |name| Opponent::stated(name, None))
            }
            (None, Some(strength)) => Ok(Opponent::Strength(strength)),
            (None, None) if self.opponent.as_ref().is_some_and(is_person) => Ok(Opponent::Friend),
            (None, None) => Ok(Opponent::Level(checkers::Level::default())),
        }
    }
}

fn level_names(kind: Kind) -> String {
    kind.levels().into_iter().map(Level::name).collect::<Vec<_>>().join(", ")
}

/// Ends an unfinished game of checkers as its players did: by a resignation, or an agreed draw.
pub(super) fn conclude(game: &mut Game, winner: Winner) {
    if game.kind() == Kind::Checkers && !game.is_over() {
        game.conclusion = Some(match winner {
            Winner::Red => Conclusion::Resigned(Side::Black),
            Winner::Black => Conclusion::Resigned(Side::Red),
            Winner::Draw => Conclusion::Agreed,
        });
    }
}
