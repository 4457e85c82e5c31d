//! Reading games from JSON objects, one after another or in a list.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::fields::{Fields, Text};
use crate::checkers::{Side, Winner};
use crate::format::cursor::{Cursor, fence_length, is_blank};
use crate::format::error::excerpt;
use crate::format::facts::{Facts, Stated};
use crate::format::{Cause, Error, MoveList, Syntax};
use crate::play::{Game, Kind};

/// Whether the text begins `{"name":` or `[{"name":`, which no PDN comment is likely to.
pub(in crate::format) fn begins(mut text: Cursor) -> bool {
    text.eat_while(is_blank);
    text.eat_fence();
    let mut comes = |sign| {
        text.eat_while(is_blank);
        text.eat(sign)
    };
    comes("[");
    if !comes("{") || !comes("\"") {
        return false;
    }
    text.eat_while(|character| character != '"');
    text.next();
    text.eat_while(is_blank);
    text.eat(":")
}

pub(in crate::format) struct Reader<'a> {
    utf8: Cow<'a, [u8]>,
    offset: usize,
    lines_passed: usize,
    /// The line on which the open list began.
    list: Option<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(utf8: Cow<'a, [u8]>) -> Self {
        Self { utf8, offset: 0, lines_passed: 0, list: None }
    }

    /// Goes past blanks, code fences, and a list's brackets and commas, before the next game.
    fn skip_punctuation(&mut self) {
        while let Some(&byte) = self.utf8.get(self.offset) {
            match (byte, self.list) {
                (b'[', None) => self.list = Some(self.lines_passed + 1),
                (b']', Some(_)) => self.list = None,
                (b'\n', _) => self.lines_passed += 1,
                (b',', Some(_)) | (b' ' | b'\t' | b'\r', _) => {}
                (b'`', None) if let Some(length) = fence_length(&self.utf8[self.offset..]) => self.offset += length - 1,
                _ => break,
            }
            self.offset += 1;
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_punctuation();
        let rest = &self.utf8[self.offset..];
        if rest.is_empty() {
            return self.list.take().map(|line| Err(Error::new(Syntax::Unclosed("list"), line)));
        }
        let mut objects = serde_json::Deserializer::from_slice(rest).into_iter::<Fields>();
        let (game, length) = match objects.next()? {
            Ok(fields) => (game(fields), objects.byte_offset()),
            Err(error) => {
                // After a whole object that is no game, the next one can still be found.
                let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<IgnoredAny>();
                let is_whole = rest.starts_with(b"{") && matches!(values.next(), Some(Ok(_)));
                self.list.take_if(|_| !is_whole);
                (Err(malformed(&error, self.lines_passed)), if is_whole { values.byte_offset() } else { rest.len() })
            }
        };
        self.lines_passed += rest[..length].iter().filter(|&&byte| byte == b'\n').count();
        self.offset += length;
        Some(game)
    }
}

fn malformed(error: &serde_json::Error, lines_passed: usize) -> Error {
    let message = error.to_string();
    let reason = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
    Error::new(Syntax::Json(excerpt(reason.chars())), lines_passed + error.line())
}

fn stated(field: &'static str, Text(text): Text) -> Result<Stated, Error> {
    text.map(|value| Stated { field, value, line: None }).map_err(|limit| Error::new(limit, None))
}

fn optional(field: &'static str, text: Option<Text>) -> Result<Option<Stated>, Error> {
    text.map(|text| stated(field, text)).transpose()
}

fn game(fields: Fields) -> Result<Game, Error> {
    let house_rule = || Stated { field: "optional_capture", value: "optional".to_owned(), line: None };
    let facts = Facts {
        level: optional("level", fields.level)?,
        start: optional("start", fields.start)?,
        puzzle: optional("puzzle", fields.puzzle)?,
        player: optional("player", fields.player)?,
        started: optional("started", fields.started)?,
        ended: optional("ended", fields.ended)?,
        duration_ms: fields.duration_ms.map_or(0, |duration| duration.0),
        optional_capture: (fields.optional_capture == Some(true)).then(house_rule),
        practice: fields.practice.unwrap_or_default(),
        undo_spent: fields.can_undo == Some(false),
    };
    let mut game = facts.begin(stated("game", fields.game)?.parse("peg or checkers", Kind::from_name)?)?;
    let texts = fields.moves.0.map_err(|limit| Error::new(limit, None))?;
    let mut list = MoveList::default();
    for text in &texts {
        list = list.followed_by(text);
        while let Some(played) = list.next_move(&game)? {
            game.replay(&played.into()).expect("the list gives legal moves");
        }
    }

    if let Some(position) = optional("position", fields.position)?
        && position.position(game.kind())?.to_string() != game.position().to_string()
    {
        return Err(position.contradicts("final position", game.position()));
    }
    let word = |field, text| Ok::<_, Error>(optional(field, text)?.map(|word| word.value.to_ascii_lowercase()));
    let counts = |[red, black]: [u64; 2]| format!("red {red}, black {black}");
    let captured = counts([Side::Red, Side::Black].map(|side| game.captured_by(side) as u64));
    agrees("status", word("status", fields.status)?, game.status())?;
    agrees("winner", word("winner", fields.winner)?, game.winner().map_or("none", Winner::name))?;
    agrees("turn", word("turn", fields.turn)?, game.line().map_or("none", |line| line.position().turn().name()))?;
    agrees("number of pegs", fields.pegs.map(|pegs| pegs.0.to_string()), &game.pieces_left().to_string())?;
    agrees("count of captures", fields.captured.map(|by| counts([by.red.0, by.black.0])), &captured)?;
    facts.finish(game)
}

fn agrees(what: &'static str, stated: Option<String>, actual: &str) -> Result<(), Error> {
    let Some(stated) = stated.filter(|stated| stated != actual) else { return Ok(()) };
    Err(Error::new(Cause::Inconsistent { what, stated: excerpt(stated.chars()), actual: actual.to_owned() }, None))
}
