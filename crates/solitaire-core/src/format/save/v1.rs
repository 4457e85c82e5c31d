//! The payloads of format 1. Their fields, types and order are frozen: a change needs a new format beside this one.

use chrono::{DateTime, Datelike, FixedOffset};
use serde::{Deserialize, Serialize};

use super::Error;
use crate::checkers::{self, CaptureRule, Side};
use crate::grid::{BOARD, Move, Path, Square, Squares};
use crate::peg;
use crate::play::{self, Details, Kind, Language, Level, Name, Position, Setup, Timestamp};

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    start: Start,
    /// Each move's start, first landing and end.
    moves: Vec<[u8; 3]>,
    /// Moves that redo would play, in that order.
    undone: Vec<[u8; 3]>,
    player: String,
    serial: u32,
    started: Option<Time>,
    ended: Option<Time>,
    duration_ms: u64,
    practice: bool,
    ranked: bool,
    undo_spent: bool,
}

#[derive(Serialize, Deserialize)]
enum Start {
    Peg { pegs: u64, puzzle_seed: Option<u64> },
    Checkers { level: String, red: u64, black: u64, kings: u64, black_to_move: bool, optional_capture: bool },
}

#[derive(Serialize, Deserialize)]
struct Time {
    unix_seconds: i64,
    seconds_east: i32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Settings {
    player: String,
    game: String,
    peg_level: String,
    checkers_level: String,
    language: Option<String>,
    sound: bool,
    reduced_motion: bool,
    optional_capture: bool,
    mark_jumps: bool,
    lessons: u32,
}

const BAD_START: Error = Error::Damaged("its starting position is impossible");
const BAD_MOVE: Error = Error::Damaged("it holds an illegal move");
const BAD_NAME: Error = Error::Damaged("it holds a name that is unknown or too long");

impl From<&play::Game> for Game {
    fn from(game: &play::Game) -> Self {
        let cells = |played: &Move| [played.from(), played.first_landing(), played.to()].map(Square::index);
        let details = &game.details;
        Self {
            start: game.setup().into(),
            moves: game.moves().iter().map(cells).collect(),
            undone: game.undone.iter().rev().map(cells).collect(),
            player: details.player.as_str().to_owned(),
            serial: details.serial,
            started: details.started.map(Time::from),
            ended: details.ended.map(Time::from),
            duration_ms: details.duration_ms,
            practice: details.practice,
            ranked: details.ranked,
            undo_spent: details.undo_spent,
        }
    }
}

impl TryFrom<Game> for play::Game {
    type Error = Error;

    fn try_from(saved: Game) -> Result<Self, Error> {
        let mut game = Self::new(saved.start.try_into()?, Name::default());
        replay(&mut game, &saved.moves)?;
        if !saved.undone.is_empty() {
            let mut redone = game.clone();
            replay(&mut redone, &saved.undone)?;
            game.undone = redone.moves()[saved.moves.len()..].iter().rev().copied().collect();
        }
        if saved.ended.is_some() && !game.is_over() {
            return Err(Error::Inconsistent("an unfinished game has an end time"));
        } else if saved.ranked && (saved.practice || !game.setup().is_standard()) {
            return Err(Error::Inconsistent("a game that cannot be ranked is marked so"));
        } else if !saved.undone.is_empty() && !saved.practice {
            return Err(Error::Inconsistent("a game that is not practice has moves to redo"));
        }
        game.details = Details {
            serial: saved.serial,
            player: Name::new(&saved.player).or(Err(BAD_NAME))?,
            started: saved.started.map(Time::try_into).transpose()?,
            ended: saved.ended.map(Time::try_into).transpose()?,
            duration_ms: saved.duration_ms,
            practice: saved.practice,
            ranked: saved.ranked,
            undo_spent: saved.undo_spent,
        };
        Ok(game)
    }
}

fn replay(game: &mut play::Game, moves: &[[u8; 3]]) -> Result<(), Error> {
    for cells in moves {
        let [from, landing, to] = cells.map(|index| Square::new(index % 8, index / 8));
        let path = Path::from_cells(if landing == to { vec![from, to] } else { vec![from, landing, to] });
        let played = game.replay(&path.ok_or(BAD_MOVE)?).or(Err(BAD_MOVE))?;
        if Some(played.first_landing()) != landing {
            return Err(BAD_MOVE);
        }
    }
    Ok(())
}

impl From<Setup> for Start {
    fn from(setup: Setup) -> Self {
        match setup.start() {
            Position::Peg(start) => Self::Peg { pegs: start.pegs().0, puzzle_seed: setup.puzzle_seed() },
            Position::Checkers(start) => Self::Checkers {
                level: setup.level_name().to_owned(),
                red: start.pieces(Side::Red).0,
                black: start.pieces(Side::Black).0,
                kings: start.kings().0,
                black_to_move: start.turn() == Side::Black,
                optional_capture: setup.has_optional_capture(),
            },
        }
    }
}

impl TryFrom<Start> for Setup {
    type Error = Error;

    fn try_from(start: Start) -> Result<Self, Error> {
        let squares = |bits: u64| if bits & !BOARD == 0 { Ok(Squares(bits)) } else { Err(BAD_START) };
        match start {
            Start::Peg { pegs, puzzle_seed } => {
                let start = peg::Position::new(squares(pegs)?).or(Err(BAD_START))?;
                Self::stated_peg(start, puzzle_seed).ok_or(Error::Inconsistent("its puzzle's seed gives another start"))
            }
            Start::Checkers { level, red, black, kings, black_to_move, optional_capture } => {
                let Some(Level::Checkers(level)) = Level::from_name(Kind::Checkers, &level) else {
                    return Err(BAD_NAME);
                };
                let turn = if black_to_move { Side::Black } else { Side::Red };
                let rule = CaptureRule::optional_if(optional_capture);
                let start = checkers::Position::new(squares(red)?, squares(black)?, squares(kings)?, turn);
                Ok(Self::checkers(level, start.or(Err(BAD_START))?.with_rule(rule)))
            }
        }
    }
}

impl From<Timestamp> for Time {
    fn from(time: Timestamp) -> Self {
        Self { unix_seconds: time.timestamp(), seconds_east: time.offset().local_minus_utc() }
    }
}

impl TryFrom<Time> for Timestamp {
    type Error = Error;

    fn try_from(time: Time) -> Result<Self, Error> {
        // Far beyond these years, adding the offset would overflow.
        let utc = DateTime::from_timestamp(time.unix_seconds, 0).filter(|utc| utc.year().abs() < 200_000);
        let local = utc.zip(FixedOffset::east_opt(time.seconds_east)).map(|(utc, offset)| utc.with_timezone(&offset));
        local.ok_or(Error::Damaged("it holds an impossible date"))
    }
}

impl From<&play::Settings> for Settings {
    fn from(settings: &play::Settings) -> Self {
        Self {
            player: settings.player.as_str().to_owned(),
            game: settings.game.name().to_owned(),
            peg_level: settings.peg_level.name().to_owned(),
            checkers_level: settings.checkers_level.name().to_owned(),
            language: settings.language.map(|language| language.code().to_owned()),
            sound: settings.sound,
            reduced_motion: settings.reduced_motion,
            optional_capture: settings.optional_capture,
            mark_jumps: settings.mark_jumps,
            lessons: settings.lessons,
        }
    }
}

impl TryFrom<Settings> for play::Settings {
    type Error = Error;

    fn try_from(saved: Settings) -> Result<Self, Error> {
        let mut settings = Self {
            game: Kind::from_name(&saved.game).ok_or(BAD_NAME)?,
            language: saved.language.map(|code| Language::from_locale(&code).ok_or(BAD_NAME)).transpose()?,
            sound: saved.sound,
            reduced_motion: saved.reduced_motion,
            optional_capture: saved.optional_capture,
            mark_jumps: saved.mark_jumps,
            lessons: saved.lessons,
            ..Self::new(Name::new(&saved.player).or(Err(BAD_NAME))?)
        };
        for (kind, name) in [(Kind::Peg, saved.peg_level), (Kind::Checkers, saved.checkers_level)] {
            settings.set_level(Level::from_name(kind, &name).ok_or(BAD_NAME)?);
        }
        Ok(settings)
    }
}
