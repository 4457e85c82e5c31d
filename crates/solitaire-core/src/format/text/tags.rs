//! PDN's tags.

use std::iter;

use super::outcome::Outcome;
use crate::format::cursor::Cursor;
use crate::format::facts::{Facts, Stated};
use crate::format::{Error, Limit, Syntax};
use crate::play::{Kind, Level};

/// The tags that mean something here. All others are passed over.
const KNOWN: [&str; 13] = [
    "Variant",
    "GameType",
    "Level",
    "FEN",
    "Puzzle",
    "White",
    "Capture",
    "Practice",
    "Undo",
    "Started",
    "Ended",
    "DurationMs",
    "Result",
];

const YES: [&str; 3] = ["true", "yes", "1"];

/// Whether a tag begins here, and not a title in brackets.
#[inline]
pub(super) fn begins(mut text: Cursor) -> bool {
    text.peek() == Some('[') && opening(&mut text).is_some()
}

/// Word processors curl quotes.
fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”')
}

/// Takes `[Name "`, and gives the name if it is known and the quote, which a known tag may go without.
fn opening(text: &mut Cursor) -> Option<(Option<&'static str>, Option<char>)> {
    text.eat("[").then_some(())?;
    text.eat_spaces();
    let start = *text;
    text.eat_while(|letter| letter.is_alphanumeric() || letter == '_').then_some(())?;
    let name = start.until(*text).map(|letter| letter.to_ascii_lowercase());
    let known =
        KNOWN.into_iter().find(|known| known.chars().map(|letter| letter.to_ascii_lowercase()).eq(name.clone()));
    let is_spaced = text.eat_spaces();
    let quote = text.eat_if(is_quote);
    (quote.is_some() || is_spaced && known.is_some_and(|name| is_bare_value(name, *text))).then_some((known, quote))
}

/// Whether what follows a tag's name with no quote is its value. `[Level 1]` and `[Practice game]` are titles.
fn is_bare_value(name: &str, text: Cursor) -> bool {
    let value =
        || text.within_line().take(20).take_while(|&next| next != ']').collect::<String>().trim().to_lowercase();
    match name {
        "Level" => Kind::ALL.into_iter().any(|kind| Level::from_name(kind, &value()).is_some()),
        "Practice" => YES.contains(&value().as_str()),
        "Result" => Outcome::take(&mut Cursor::new(value().as_bytes())).is_some(),
        "Puzzle" => false,
        _ => true,
    }
}

/// Whether the tag that stands here is the one with which PDN begins a game.
pub(super) fn is_event(mut text: Cursor) -> bool {
    text.eat("[Event ")
}

/// Takes the next character of a value, or the tag's end.
fn value_character(text: &mut Cursor, quote: Option<char>) -> Result<Option<char>, Syntax> {
    let character = text.eat_if(|character| character != '\n').ok_or(Syntax::Unclosed("tag"))?;
    let mut ahead = *text;
    if character == '\\' {
        let escaped = match ahead.next() {
            Some(plain) if plain == '\\' || is_quote(plain) => Some(plain),
            Some('u') => {
                (0..4).try_fold(0, |code, _| Some(code * 16 + ahead.next()?.to_digit(16)?)).and_then(char::from_u32)
            }
            _ => None,
        };
        if escaped.is_some() {
            *text = ahead;
        }
        return Ok(escaped.or(Some(character)));
    }
    if quote.is_some_and(|opening| if opening == '"' { character == '"' } else { is_quote(character) }) {
        // A quote that no bracket follows belongs to the value.
        ahead.eat_spaces();
        if ahead.eat("]") {
            *text = ahead;
            return Ok(None);
        }
    }
    Ok(Some(character).filter(|&character| quote.is_some() || character != ']'))
}

/// The tags of one game.
#[derive(Default)]
pub(super) struct Tags {
    known: Vec<Stated>,
    /// Whether there is any, known or not.
    pub exist: bool,
}

impl Tags {
    /// Takes the tag that [`begins`] here.
    pub fn read(&mut self, text: &mut Cursor) -> Result<(), Error> {
        self.exist = true;
        let line = text.line();
        let (name, quote) = opening(text).unwrap_or_default();
        let mut characters = iter::from_fn(|| value_character(text, quote).transpose());
        let unclosed = |error| Error::new(error, line);
        let Some(field) = name else { return characters.try_for_each(|passed| passed.map(drop)).map_err(unclosed) };
        let value: String = characters.take(Limit::VALUE + 1).collect::<Result<_, _>>().map_err(unclosed)?;
        if value.chars().count() > Limit::VALUE {
            text.eat_while(|character| character != '\n');
            return Err(Error::new(if field == "White" { Limit::Name } else { Limit::Value }, line));
        }
        match self.known.iter().find(|tag| tag.field == field) {
            Some(earlier) if earlier.value != value => Err(Error::new(Syntax::RepeatedTag(field), line)),
            Some(_) => Ok(()),
            None => {
                self.known.push(Stated { field, value, line: Some(line) });
                Ok(())
            }
        }
    }

    /// A tag that says something; PDN writes an unknown value as nothing, or as `?`.
    pub fn get(&self, field: &str) -> Option<&Stated> {
        self.known.iter().find(|tag| tag.field == field && (field == "White" || !matches!(tag.value.trim(), "" | "?")))
    }

    /// The game that the tags name or imply.
    pub fn kind(&self) -> Result<Option<Kind>, Error> {
        if let Some(variant) = self.get("Variant") {
            let expected = "peg or checkers-7x7; 8 × 8 and 10 × 10 draughts are not read";
            return variant
                .parse(expected, |name| Kind::from_name(name.strip_suffix("-7x7").unwrap_or(name)))
                .map(Some);
        }
        let other_board = self.get("GameType").filter(|tag| !tag.value.contains(",7,7"));
        if let Some(tag) = other_board.or(self.get("FEN").filter(|fen| is_of_other_draughts(&fen.value))) {
            return Err(Error::new(Syntax::OtherDraughts, tag.line));
        }
        let of_start = |fen: &Stated| if fen.value.contains(':') { Kind::Checkers } else { Kind::Peg };
        let of_level =
            |level: &Stated| Kind::ALL.into_iter().find(|&kind| Level::from_name(kind, level.value.trim()).is_some());
        Ok(self.get("FEN").map(of_start).or_else(|| of_level(self.get("Level")?)))
    }

    pub fn facts(&self) -> Result<Facts, Error> {
        let stated = |field| self.get(field).cloned();
        let flag = |field, yes: &[&str], no: &[&str]| {
            let meaning = |value: &str| (yes.contains(&value) || no.contains(&value)).then(|| yes.contains(&value));
            self.get(field).map_or(Ok(false), |tag| tag.parse(&format!("{} or {}", yes[0], no[0]), meaning))
        };
        let milliseconds = |tag: &Stated| tag.parse("a whole number of milliseconds", |value| value.parse().ok());
        Ok(Facts {
            level: stated("Level"),
            start: stated("FEN"),
            puzzle: stated("Puzzle"),
            player: stated("White"),
            started: stated("Started"),
            ended: stated("Ended"),
            duration_ms: self.get("DurationMs").map_or(Ok(0), milliseconds)?,
            optional_capture: flag("Capture", &["optional"], &["compulsory"])?.then(|| stated("Capture")).flatten(),
            practice: flag("Practice", &YES, &["false", "no", "0"])?,
            undo_spent: flag("Undo", &["spent"], &["available"])?,
        })
    }
}

/// Whether a FEN numbers its squares, or keeps to the dark ones of 8 × 8 with several beyond this grid.
fn is_of_other_draughts(fen: &str) -> bool {
    // In `:B1` the letter is a side, not a file.
    let listed = fen.split(':').skip(1).flat_map(|side| side.trim().get(1..).unwrap_or_default().split(','));
    let cells = listed.map(|piece| piece.trim().trim_end_matches('.').trim_start_matches(['K', 'k']));
    let cells: Vec<Vec<u8>> =
        cells.filter(|cell| !cell.is_empty()).map(|cell| cell.to_ascii_lowercase().into()).collect();
    let is_dark =
        |cell: &Vec<u8>| matches!(cell[..], [file @ b'a'..=b'h', rank @ b'1'..=b'8'] if (file + rank) % 2 == 0);
    let beyond = cells.iter().filter(|cell| matches!(cell[..], [b'h', _] | [_, b'8'])).count();
    !cells.is_empty() && cells.iter().all(|cell| cell[0].is_ascii_digit()) || beyond > 1 && cells.iter().all(is_dark)
}
