//! What stands above the moves: PDN's tags, and a start.

use super::grammar::{YES, kind_of_level};
use crate::checkers::Side;
use crate::format::error::{Cause, Error, Syntax};
use crate::format::facts::{Facts, Stated};
use crate::format::limit::Limit;
use crate::format::notation::{Cell, Notation};
use crate::format::scan::{among, first_bytes, is_among, unescaped};
use crate::format::{notes, tags};
use crate::grid::Square;
use crate::peg::HOLES;
use crate::play::{Game, Kind, Level, Piece, Position, Setup};

/// The bytes of the longest escape, `\u001b`.
const LONGEST_ESCAPE: usize = 6;
/// The characters of the longest move, `c1xa3xc5`, and a space.
const LONGEST_MOVE: usize = 9;

/// The tags of one game.
#[derive(Debug, Default)]
pub(super) struct Header<'a> {
    /// Whether any was written as a tag, as in PDN.
    pub has_tags: bool,
    /// The way to name cells that a tag asks for.
    pub notation: Option<Notation>,
    read: Vec<Stated>,
    others: Vec<OtherTag<'a>>,
}

/// A tag that says nothing about the play.
#[derive(Debug)]
struct OtherTag<'a> {
    name: &'a str,
    value: String,
    line: usize,
}

impl<'a> Header<'a> {
    /// Takes in a tag, and gives the name by which it is read, if it is.
    pub fn add(&mut self, name: &'a str, written: &str, line: usize) -> Result<Option<&'static str>, Cause> {
        let field = among(tags::READ, name).map(|field| if field == "PegPosition" { "FEN" } else { field });
        let longest = if field == Some("RedoMoves") { Limit::MOVES * LONGEST_MOVE } else { Limit::VALUE };
        let value = unescaped(first_bytes(written, LONGEST_ESCAPE * (longest + 1)));
        if matches!(field, None | Some("Black")) {
            self.others.push(OtherTag {
                name: among(tags::STANDARD, name).unwrap_or(name),
                value: value.clone(),
                line,
            });
        }
        let Some(field) = field else { return Ok(None) };
        if value.chars().nth(longest).is_some() {
            return Err(if field == "White" { Limit::Name } else { Limit::Value }.into());
        }
        if field == "HoleNumbering" {
            self.notation = Notation::from_name(&value);
        }
        match self.read.iter().find(|tag| tag.field == field) {
            Some(earlier) if earlier.value != value => return Err(Syntax::RepeatedTag(field).into()),
            Some(_) => {}
            None => self.read.push(Stated { field, value, line: Some(line) }),
        }
        Ok(Some(field))
    }

    pub fn is_empty(&self) -> bool {
        !self.has_tags && self.read.is_empty()
    }

    /// Whether this tag begins another game.
    pub fn is_left_by(&self, tag: &str) -> bool {
        tag.starts_with("[Event ") && self.others.iter().any(|other| other.name == "Event")
    }

    /// Leaves with the game the tags that it would not write by itself. It adds to `lost` the lines of those that it
    /// cannot keep, and gives the lines of those that are kept but not known.
    pub fn keep_others(&self, game: &mut Game, lost: &mut Vec<usize>) -> Vec<usize> {
        let mut unknown = Vec::new();
        for OtherTag { name, value, line } in &self.others {
            let is_second_player = *name == "Black" && game.second_player().is_some();
            if is_second_player || tags::default_value(game, name).as_ref() == Some(value) {
                continue;
            }
            if !notes::import_tag(game, name, value) {
                lost.push(*line);
            } else if !is_among(tags::STANDARD, name) {
                unknown.push(*line);
            }
        }
        unknown
    }

    /// A tag that says something; PDN writes an unknown value as nothing, or as `?`.
    pub fn get(&self, field: &str) -> Option<&Stated> {
        let says = |tag: &Stated| matches!(field, "White" | "Black") || !matches!(tag.value.trim(), "" | "?");
        self.read.iter().find(|tag| tag.field == field && says(tag))
    }

    /// The start that a position or a peg level gives, if it is sound.
    pub fn start(&self) -> Option<Position> {
        match (self.get("FEN"), self.get("Level")) {
            (Some(start), _) => start.value.parse().ok(),
            (_, level) => Some(Setup::standard(Level::from_name(Kind::Peg, level?.value.trim())?).start()),
        }
    }

    /// Whether the start is one of checkers that does not say whose turn it is.
    pub fn leaves_turn_open(&self) -> bool {
        self.get("FEN").is_some_and(|start| start.value.trim_start().starts_with('?'))
    }

    /// Whose piece the first move takes from the start.
    pub fn side_of(&self, [from, _]: [Cell; 2]) -> Option<Side> {
        match self.start()?.piece_at(from?)? {
            Piece::Man(side) | Piece::King(side) => Some(side),
            Piece::Peg => None,
        }
    }

    /// The game before its first move. That move and the `turn` settle what the tags leave open.
    pub fn begin(&self, first: Option<[Cell; 2]>, turn: Option<Side>) -> Result<(Game, Facts), Error> {
        let mut facts = self.facts()?;
        let kind = self.kind()?.or(first.map(kind_of_move)).ok_or(Error::new(Syntax::NoMoves, None))?;
        if turn == Some(Side::Black)
            && let Some(start) = &mut facts.start
        {
            start.value = start.value.replacen('?', "B", 1);
        }
        Ok((facts.begin(kind)?, facts))
    }

    /// The game that the tags name or imply.
    pub fn kind(&self) -> Result<Option<Kind>, Error> {
        if let Some(variant) = self.get("Variant") {
            let expected = "peg or checkers-7x7; 8 × 8 and 10 × 10 draughts are not read";
            let kind = variant.parse(expected, |name| Kind::from_name(name.strip_suffix("-7x7").unwrap_or(name)))?;
            return Ok(Some(kind));
        }
        let mut of_game_type = None;
        if let Some(game_type) = self.get("GameType") {
            let is_ours = game_type.value.contains(",7,7");
            match game_type.value.split(',').next() {
                Some("49") if is_ours => of_game_type = Some(Kind::Checkers),
                Some("99") if is_ours => of_game_type = Some(Kind::Peg),
                _ if is_ours => {}
                Some("0") => return Err(Error::new(Syntax::Chess, game_type.line)),
                _ => return Err(Error::new(Syntax::OtherDraughts, game_type.line)),
            }
        }
        let of_start = self.get("FEN").map(|fen| if fen.value.contains(':') { Kind::Checkers } else { Kind::Peg });
        Ok(of_start
            .or_else(|| kind_of_level(&self.get("Level")?.value))
            .or(of_game_type)
            .or(self.get("Goal").map(|_| Kind::Peg)))
    }

    fn facts(&self) -> Result<Facts, Error> {
        let stated = |field| self.get(field).cloned();
        let flag = |field, expected, yes: &[&'static str], no: &[&'static str]| {
            let meaning = |value: &str| (is_among(yes, value) || is_among(no, value)).then(|| is_among(yes, value));
            self.get(field).map_or(Ok(false), |tag| tag.parse(expected, meaning))
        };
        let name = |field, codes| {
            let name = stated(field)?;
            let exact = self.get(codes).and_then(|codes| tags::from_codes(&codes.value));
            Some(Stated { value: exact.filter(|exact| tags::plain(exact) == name.value).unwrap_or(name.value), ..name })
        };
        if let Some(numbering) = self.get("HoleNumbering") {
            let names: Vec<&str> = Notation::all().map(Notation::name).collect();
            numbering.parse(&names.join(", "), Notation::from_name)?;
        }
        let milliseconds = |tag: &Stated| tag.parse("a whole number of milliseconds", |value| value.parse().ok());
        let is_optional = flag("Capture", "optional or compulsory", &["optional"], &["compulsory"])?;
        Ok(Facts {
            level: stated("Level"),
            strength: stated("Strength"),
            start: stated("FEN"),
            puzzle: stated("Puzzle"),
            goal: stated("Goal"),
            player: name("White", "WhiteCodes"),
            opponent: name("Black", "BlackCodes"),
            started: stated("Started"),
            ended: stated("Ended"),
            duration_ms: self.get("DurationMs").map_or(Ok(0), milliseconds)?,
            optional_capture: if is_optional { stated("Capture") } else { None },
            practice: flag("Practice", "true or false", YES, &["false", "no", "0"])?,
            undo_spent: flag("Undo", "spent or available", &["spent"], &["available"])?,
            redo: stated("RedoMoves"),
        })
    }
}

/// The game of a list that no tag names: pegs go straight, and men diagonally.
fn kind_of_move([from, to]: [Cell; 2]) -> Kind {
    let is_corner = from.is_some_and(|from| !HOLES.contains(from));
    match from.zip(to).map(|(from, to)| Square::distance_to(from, to)) {
        None | Some((0, -1 | 1) | (-1 | 1, 0)) if is_corner => Kind::Checkers,
        None | Some((0, _) | (_, 0)) => Kind::Peg,
        Some(_) => Kind::Checkers,
    }
}
