//! A game's payload. The fields, their types and their order are frozen, and so is the order of the variants.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::error::{BAD_NAME, Error};
use super::extensions::{self, Extension};
use crate::checkers::{self, CaptureRule, Side, Strength};
use crate::format::notes::{self, Notebook};
use crate::format::time::is_storable;
use crate::grid::{BOARD, Move, Path, Square, Squares};
use crate::peg::{self, Board};
use crate::play::{Conclusion, Details, Game, Name, Opponent, Position, Setup, Timestamp};

/// A game as a file states it, not yet checked.
#[derive(Serialize, Deserialize)]
pub(super) struct Payload<'a> {
    pub start: Start<'a>,
    /// Each move's start, first landing and end.
    pub moves: Vec<[u8; 3]>,
    /// Moves that redo would play, in that order.
    pub undone: Vec<[u8; 3]>,
    pub concession: Option<Concession>,
    pub player: &'a str,
    pub second_player: Option<&'a str>,
    pub serial: u32,
    pub started: Option<Time>,
    pub ended: Option<Time>,
    pub duration_ms: u64,
    pub practice: bool,
    pub ranked: bool,
    pub undo_spent: bool,
    /// Each tag's name and value.
    pub tags: Vec<(&'a str, &'a str)>,
    /// The number of moves before each, its marks and its comment.
    pub annotations: Vec<(u32, &'a str, &'a str)>,
    #[serde(borrow)]
    pub extensions: Vec<Extension<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Start<'a> {
    Peg {
        board: Shape,
        pegs: u64,
        puzzle_seed: Option<u64>,
    },
    Checkers {
        opponent: &'a str,
        strength: Option<u8>,
        red: u64,
        black: u64,
        kings: u64,
        black_to_move: bool,
        optional_capture: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Shape {
    English,
    Triangle,
    Holes(u64),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Concession {
    RedResigned,
    BlackResigned,
    DrawAgreed,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Time {
    pub unix_seconds: i64,
    pub seconds_east: i32,
}

pub(super) const MISFIT: Error = Error::Inconsistent("it holds something that its game cannot have");
const BAD_START: Error = Error::Damaged("its starting position is impossible");
const BAD_MOVE: Error = Error::Damaged("it holds an illegal move");

pub(super) fn pack(game: &Game) -> Payload<'_> {
    let details = &game.details;
    Payload {
        start: game.setup().into(),
        moves: game.moves().iter().copied().map(cells_of).collect(),
        undone: game.undone.iter().rev().copied().map(cells_of).collect(),
        concession: game.conclusion.map(Concession::from),
        player: details.player.as_str(),
        second_player: game.second_player().map(Name::as_str),
        serial: details.serial,
        started: details.started.map(Time::from),
        ended: details.ended.map(Time::from),
        duration_ms: details.duration_ms,
        practice: details.practice,
        ranked: details.ranked,
        undo_spent: details.undo_spent,
        tags: tags_of(game),
        annotations: annotations_of(game),
        extensions: extensions::pack(game),
    }
}

pub(super) fn unpack(saved: Payload) -> Result<Game, Error> {
    extensions::check_known(&saved.extensions)?;
    let setup = extensions::with_goal(Setup::try_from(&saved.start)?, &saved.extensions)?;
    let mut game = Game::new(setup, Name::default());
    replay(&mut game, &saved.moves)?;
    game.details = Details {
        serial: saved.serial,
        player: Name::new(saved.player).or(Err(BAD_NAME))?,
        second_player: Name::new(saved.second_player.unwrap_or_default()).or(Err(BAD_NAME))?,
        started: saved.started.map(Time::try_into).transpose()?,
        ended: saved.ended.map(Time::try_into).transpose()?,
        duration_ms: saved.duration_ms,
        practice: saved.practice,
        ranked: saved.ranked,
        undo_spent: saved.undo_spent,
        ..Details::default()
    };
    let can_concede = || game.line().is_some() && !game.is_over();
    if saved.second_player.is_some() != game.second_player().is_some() || saved.concession.is_some() && !can_concede() {
        return Err(MISFIT);
    }
    game.conclusion = saved.concession.map(Conclusion::from);
    add_notes(&mut game, &saved)?;
    if !saved.undone.is_empty() {
        let mut redone = game.clone();
        replay(&mut redone, &saved.undone)?;
        game.undone = redone.moves()[saved.moves.len()..].iter().rev().copied().collect();
    }
    extensions::unpack(&mut game, &saved.extensions)?;
    check_flags(&game)?;
    Ok(game)
}

fn check_flags(game: &Game) -> Result<(), Error> {
    let may_be_ranked = !game.is_practice() && game.setup().is_standard();
    if game.ended().is_some() && !game.is_over() {
        Err(Error::Inconsistent("an unfinished game has an end time"))
    } else if game.is_ranked() && !may_be_ranked {
        Err(Error::Inconsistent("a game that cannot be ranked is marked so"))
    } else if !game.undone.is_empty() && !game.is_practice() {
        Err(Error::Inconsistent("a game that is not practice has moves to redo"))
    } else {
        Ok(())
    }
}

/// The notes pass the same rules as those of a text, and must come out unchanged.
fn add_notes(game: &mut Game, saved: &Payload) -> Result<(), Error> {
    for (name, value) in &saved.tags {
        notes::keep_tag(game, name, value);
    }
    let mut notebook = Notebook::default();
    for &(after, marks, comment) in &saved.annotations {
        if after as usize <= game.moves().len() {
            notebook.annotate(after as usize, marks, comment);
        }
    }
    game.notes.annotations = notebook.annotations;
    if tags_of(game) == saved.tags && annotations_of(game) == saved.annotations { Ok(()) } else { Err(MISFIT) }
}

fn tags_of(game: &Game) -> Vec<(&str, &str)> {
    game.notes.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
}

fn annotations_of(game: &Game) -> Vec<(u32, &str, &str)> {
    let annotations = game.notes.annotations.iter();
    annotations.map(|(&after, note)| (after as u32, note.marks.as_str(), note.comment.as_str())).collect()
}

pub(super) fn cells_of(played: Move) -> [u8; 3] {
    [played.from(), played.first_landing(), played.to()].map(Square::index)
}

pub(super) fn path_of(cells: [u8; 3]) -> Path {
    let [from, landing, to] = cells.map(|index| Square::new(index % 8, index / 8));
    if landing == to { Path::hop([from, to]) } else { Path::hop([from, landing]).on_to(to) }
}

fn replay(game: &mut Game, moves: &[[u8; 3]]) -> Result<(), Error> {
    for &cells in moves {
        let played = game.replay(&path_of(cells)).or(Err(BAD_MOVE))?;
        if played.first_landing().index() != cells[1] {
            return Err(BAD_MOVE);
        }
    }
    Ok(())
}

impl From<Setup> for Start<'_> {
    fn from(setup: Setup) -> Self {
        match setup.start() {
            Position::Peg(start) => {
                let board = match start.board() {
                    board if board == Board::ENGLISH => Shape::English,
                    board if board == Board::TRIANGLE => Shape::Triangle,
                    board => Shape::Holes(board.holes().0),
                };
                Self::Peg { board, pegs: start.pegs().0, puzzle_seed: setup.puzzle_seed() }
            }
            Position::Checkers(start) => Self::Checkers {
                opponent: setup.level_name(),
                strength: setup.opponent().and_then(Opponent::strength).map(Strength::get),
                red: start.pieces(Side::Red).0,
                black: start.pieces(Side::Black).0,
                kings: start.kings().0,
                black_to_move: start.turn() == Side::Black,
                optional_capture: setup.has_optional_capture(),
            },
        }
    }
}

impl TryFrom<&Start<'_>> for Setup {
    type Error = Error;

    fn try_from(start: &Start) -> Result<Self, Error> {
        let squares = |bits: u64| if bits & !BOARD == 0 { Ok(Squares(bits)) } else { Err(BAD_START) };
        match *start {
            Start::Peg { ref board, pegs, puzzle_seed } => {
                let board = match *board {
                    Shape::English => Board::ENGLISH,
                    Shape::Triangle => Board::TRIANGLE,
                    Shape::Holes(holes) => Board::new(squares(holes)?).or(Err(BAD_START))?,
                };
                let start = peg::Position::on(board, squares(pegs)?).or(Err(BAD_START))?;
                Self::stated_peg(start, puzzle_seed).ok_or(Error::Inconsistent("its puzzle's seed gives another start"))
            }
            Start::Checkers { opponent, strength, red, black, kings, black_to_move, optional_capture } => {
                let strength = strength.map(|number| Strength::new(number).ok_or(BAD_NAME)).transpose()?;
                let opponent = Opponent::stated(opponent, strength).ok_or(BAD_NAME)?;
                let turn = if black_to_move { Side::Black } else { Side::Red };
                let start = checkers::Position::new(squares(red)?, squares(black)?, squares(kings)?, turn);
                let start = start.or(Err(BAD_START))?.with_rule(CaptureRule::optional_if(optional_capture));
                Ok(Self::against(opponent, start))
            }
        }
    }
}

impl From<Conclusion> for Concession {
    fn from(conclusion: Conclusion) -> Self {
        match conclusion {
            Conclusion::Resigned(Side::Red) => Self::RedResigned,
            Conclusion::Resigned(Side::Black) => Self::BlackResigned,
            Conclusion::Agreed => Self::DrawAgreed,
        }
    }
}

impl From<Concession> for Conclusion {
    fn from(concession: Concession) -> Self {
        match concession {
            Concession::RedResigned => Self::Resigned(Side::Red),
            Concession::BlackResigned => Self::Resigned(Side::Black),
            Concession::DrawAgreed => Self::Agreed,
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
