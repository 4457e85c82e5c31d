//! A game's payload. Format 2 is format 1 followed by a list of what that cannot hold.
//!
//! The fields, their types and their order are frozen, and so is the order of the variants.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::error::{BAD_NAME, Error};
use crate::checkers::{self, CaptureRule, Side, Strength};
use crate::format::notes::{self, Notebook};
use crate::format::time::is_storable;
use crate::grid::{BOARD, Move, Path, Square, Squares};
use crate::peg::{self, Board};
use crate::play::{Annotation, Conclusion, Details, Game, Name, Opponent, Position, Setup, Timestamp};

/// Format 2. With an empty list, its first part alone is written, as format 1.
pub(super) type Payload = (Base, Vec<Addition>);

#[derive(Serialize, Deserialize)]
pub(super) struct Base {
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
pub(super) struct Time {
    pub unix_seconds: i64,
    pub seconds_east: i32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Addition {
    /// Any peg board but that of 33 holes and the triangle.
    Holes(u64),
    Triangle,
    Strength(u8),
    SecondPlayer(String),
    Resigned {
        by_black: bool,
    },
    Agreed,
    Tag {
        name: String,
        value: String,
    },
    Annotation {
        after: u32,
        marks: String,
        comment: String,
    },
}

const BAD_START: Error = Error::Damaged("its starting position is impossible");
const BAD_MOVE: Error = Error::Damaged("it holds an illegal move");

pub(super) fn pack(game: &Game) -> Payload {
    let cells = |played: &Move| [played.from(), played.first_landing(), played.to()].map(Square::index);
    let details = &game.details;
    let base = Base {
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
    };
    (base, additions(game))
}

fn additions(game: &Game) -> Vec<Addition> {
    let board = match game.setup().start() {
        Position::Peg(start) if start.board() == Board::TRIANGLE => Some(Addition::Triangle),
        Position::Peg(start) if start.board() != Board::ENGLISH => Some(Addition::Holes(start.board().holes().0)),
        _ => None,
    };
    let strength =
        game.setup().opponent().and_then(Opponent::strength).map(|strength| Addition::Strength(strength.get()));
    let second_player = game.second_player().map(|name| Addition::SecondPlayer(name.as_str().to_owned()));
    let conclusion = game.conclusion.map(|conclusion| match conclusion {
        Conclusion::Resigned(side) => Addition::Resigned { by_black: side == Side::Black },
        Conclusion::Agreed => Addition::Agreed,
    });
    let tags = game.notes.tags.iter().cloned().map(|(name, value)| Addition::Tag { name, value });
    let annotations = game
        .notes
        .annotations
        .clone()
        .into_iter()
        .map(|(after, Annotation { marks, comment })| Addition::Annotation { after: after as u32, marks, comment });
    [board, strength, second_player, conclusion].into_iter().flatten().chain(tags).chain(annotations).collect()
}

pub(super) fn unpack((saved, added): Payload) -> Result<Game, Error> {
    let mut game = Game::new(setup(saved.start, &added)?, Name::default());
    replay(&mut game, &saved.moves)?;
    game.details = Details {
        serial: saved.serial,
        player: Name::new(&saved.player).or(Err(BAD_NAME))?,
        second_player: Name::default(),
        started: saved.started.map(Time::try_into).transpose()?,
        ended: saved.ended.map(Time::try_into).transpose()?,
        duration_ms: saved.duration_ms,
        practice: saved.practice,
        ranked: saved.ranked,
        undo_spent: saved.undo_spent,
    };
    let mut notebook = Notebook::default();
    for addition in &added {
        add(&mut game, &mut notebook, addition.clone())?;
    }
    game.notes.annotations = notebook.annotations;
    if !saved.undone.is_empty() {
        let mut redone = game.clone();
        replay(&mut redone, &saved.undone)?;
        game.undone = redone.moves()[saved.moves.len()..].iter().rev().copied().collect();
    }
    let may_be_ranked = !saved.practice
        && game.setup().is_standard()
        && game.conclusion.is_none_or(|conclusion| conclusion == Conclusion::Resigned(Side::Red));
    if game.ended().is_some() && !game.is_over() {
        Err(Error::Inconsistent("an unfinished game has an end time"))
    } else if saved.ranked && !may_be_ranked {
        Err(Error::Inconsistent("a game that cannot be ranked is marked so"))
    } else if !saved.undone.is_empty() && !saved.practice {
        Err(Error::Inconsistent("a game that is not practice has moves to redo"))
    } else if additions(&game) != added {
        Err(Error::Inconsistent("it adds something that its game cannot have"))
    } else {
        Ok(game)
    }
}

/// Passes over an addition that does not fit the game, which [`unpack`] then finds missing.
fn add(game: &mut Game, notebook: &mut Notebook, addition: Addition) -> Result<(), Error> {
    let is_open = game.line().is_some() && !game.is_over();
    match addition {
        Addition::SecondPlayer(name) => game.set_second_player(Name::new(&name).or(Err(BAD_NAME))?),
        Addition::Resigned { by_black } if is_open => game.conclusion = Some(Conclusion::Resigned(side(by_black))),
        Addition::Agreed if is_open => game.conclusion = Some(Conclusion::Agreed),
        Addition::Tag { name, value } => _ = notes::keep_tag(game, &name, &value),
        Addition::Annotation { after, marks, comment } if after as usize <= game.moves().len() => {
            notebook.annotate(after as usize, &marks, &comment);
        }
        _ => {}
    }
    Ok(())
}

fn side(is_black: bool) -> Side {
    if is_black { Side::Black } else { Side::Red }
}

fn replay(game: &mut Game, moves: &[[u8; 3]]) -> Result<(), Error> {
    for cells in moves {
        let [from, landing, to] = cells.map(|index| Square::new(index % 8, index / 8));
        let path = if landing == to { Path::hop([from, to]) } else { Path::hop([from, landing]).on_to(to) };
        let played = game.replay(&path).or(Err(BAD_MOVE))?;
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

/// The board or the strength, where there is one, is the first addition.
fn setup(start: Start, added: &[Addition]) -> Result<Setup, Error> {
    let squares = |bits: u64| if bits & !BOARD == 0 { Ok(Squares(bits)) } else { Err(BAD_START) };
    match start {
        Start::Peg { pegs, puzzle_seed } => {
            let board = match added.first() {
                Some(&Addition::Holes(holes)) => Board::new(squares(holes)?).or(Err(BAD_START))?,
                Some(Addition::Triangle) => Board::TRIANGLE,
                _ => Board::ENGLISH,
            };
            let start = peg::Position::on(board, squares(pegs)?).or(Err(BAD_START))?;
            Setup::stated_peg(start, puzzle_seed).ok_or(Error::Inconsistent("its puzzle's seed gives another start"))
        }
        Start::Checkers { level, red, black, kings, black_to_move, optional_capture } => {
            let strength =
                if let Some(&Addition::Strength(number)) = added.first() { Strength::new(number) } else { None };
            let opponent = Opponent::stated(&level, strength).ok_or(BAD_NAME)?;
            let start = checkers::Position::new(squares(red)?, squares(black)?, squares(kings)?, side(black_to_move));
            Ok(Setup::against(
                opponent,
                start.or(Err(BAD_START))?.with_rule(CaptureRule::optional_if(optional_capture)),
            ))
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
        let utc = DateTime::from_timestamp(time.unix_seconds, 0).filter(is_storable);
        let local = utc.zip(FixedOffset::east_opt(time.seconds_east)).map(|(utc, offset)| utc.with_timezone(&offset));
        local.ok_or(Error::Damaged("it holds an impossible date"))
    }
}
