//! Finding the games of JSON: objects, one after another or in a list.

use serde::de::{DeserializeOwned, IgnoredAny};

use super::fields::Object;
use super::game;
use crate::format::buffer::Buffer;
use crate::format::error::{Error, Syntax, excerpt};
use crate::format::reading::Reading;
use crate::format::scan::{after_blank_lines, before, begins_with_key, count_line_ends, fence, is_blank};

/// Whether the text begins `{"name":` or `[{"name":`, which no PDN comment is likely to.
pub(in crate::format) fn begins(text: &str) -> bool {
    let mut text = after_blank_lines(text);
    fence(&mut text).ok();
    let text = after_blank_lines(text);
    begins_object(after_blank_lines(text.strip_prefix('[').unwrap_or(text)))
}

fn begins_object(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(begins_with_key)
}

pub(in crate::format) struct Reader<'a> {
    buffer: Buffer<'a>,
    cursor: Cursor,
}

/// Where the reader stands.
#[derive(Clone, Copy)]
struct Cursor {
    line: usize,
    /// How far into its line, while only punctuation has come on it.
    indent: Option<usize>,
    /// The line on which the open list began.
    list: Option<usize>,
    /// After a broken object, lines bound the objects. Otherwise each unclosed one would be read to the file's end.
    has_met_broken_object: bool,
}

impl<'a> Reader<'a> {
    pub fn new(buffer: Buffer<'a>) -> Self {
        Self { buffer, cursor: Cursor { line: 1, indent: Some(0), list: None, has_met_broken_object: false } }
    }
}

impl Iterator for Reader<'_> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let read = |text: &str, is_all| {
            let mut cursor = self.cursor;
            let rest = cursor.skip_punctuation(text);
            let (reading, length) = if rest.is_empty() && is_all {
                (cursor.list.take().map(|line| Error::new(Syntax::Unclosed("list"), line).into()), 0)
            } else {
                let (reading, length) = cursor.read_object(rest, is_all)?;
                (Some(reading), length)
            };
            self.cursor = cursor;
            Some((reading, text.len() - rest.len() + length))
        };
        self.buffer.take(read).unwrap_or_else(|cause| {
            self.cursor.list = None;
            Some(Error::new(cause, None).into())
        })
    }
}

impl Cursor {
    /// Goes past blanks, code fences, and a list's brackets and commas, before the next game.
    fn skip_punctuation<'t>(&mut self, mut text: &'t str) -> &'t str {
        while let Some(sign) = text.chars().next() {
            match (sign, self.list) {
                ('`', None) if fence(&mut text).is_ok() => continue,
                ('[', None) => self.list = Some(self.line),
                (']', Some(_)) => self.list = None,
                ('\n', _) => self.line += 1,
                (',', Some(_)) => {}
                _ if is_blank(sign) => {}
                _ => break,
            }
            self.indent = if sign == '\n' { Some(0) } else { self.indent.map(|indent| indent + 1) };
            text = &text[sign.len_utf8()..];
        }
        text
    }

    /// The game that begins `text`, and its bytes; `None` if more of the text is needed.
    fn read_object(&mut self, text: &str, is_all: bool) -> Option<(Reading, usize)> {
        let next_object =
            if self.has_met_broken_object && self.indent.is_some() { self.next_object(text) } else { None };
        let is_bounded = is_all || next_object.is_some();
        let bounded = &text[..next_object.unwrap_or(text.len())];
        let (reading, length) = match parse::<Object>(bounded) {
            Ok((object, length)) => (self.game(object, &text[..length]), length),
            Err(error) if error.is_eof() && !is_bounded => return None,
            Err(error) => match parse::<IgnoredAny>(bounded) {
                // A whole object that is no game.
                Ok((_, length)) if text.starts_with('{') => (self.malformed(&error), length),
                _ => self.broken_object(text, error, is_all)?,
            },
        };
        self.line += count_line_ends(&text[..length]);
        self.indent = text[..length].ends_with('\n').then_some(0);
        Some((reading, length))
    }

    /// A broken object ends where the next begins, and is blamed for what is wrong up to there.
    fn broken_object(&mut self, text: &str, error: serde_json::Error, is_all: bool) -> Option<(Reading, usize)> {
        let length = match self.next_object(text) {
            Some(length) => length,
            None if is_all => {
                self.list = None;
                text.len()
            }
            None => return None,
        };
        self.has_met_broken_object = true;
        let own_error = parse::<Object>(text[..length].trim_end()).err();
        Some((self.malformed(&own_error.unwrap_or(error)), length))
    }

    /// Where the next line is that begins with an object, indented no more than the one that begins `text`.
    fn next_object(&self, text: &str) -> Option<usize> {
        let begins_next = |&start: &usize| {
            let line = &text[start..];
            let content = line.trim_start_matches(is_blank);
            self.indent.is_none_or(|own| before(line, content).chars().count() <= own) && begins_object(content)
        };
        text.match_indices('\n').map(|(line_end, _)| line_end + 1).find(begins_next)
    }

    fn game(&self, Object(fields, mut unused): Object, text: &str) -> Reading {
        match game::read(&fields, &mut unused) {
            Ok((game, facts)) => {
                let above = |key: &String| text.split_once(&format!("\"{key}\"")).unwrap_or_default().0;
                Reading::new(game, &facts, unused.iter().map(|key| self.line + count_line_ends(above(key))).collect())
            }
            Err(error) => Error { line: Some(self.line), ..error }.into(),
        }
    }

    fn malformed(&self, error: &serde_json::Error) -> Reading {
        let message = error.to_string();
        let reason = match message.rsplit_once(" at line ") {
            _ if error.is_eof() => "this object is never closed",
            Some((reason, _)) => reason,
            None => &message,
        };
        let lines_below = if error.is_eof() { 0 } else { error.line().saturating_sub(1) };
        Error::new(Syntax::Json(excerpt(reason)), self.line + lines_below).into()
    }
}

/// The value that begins `text`, and its bytes.
fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    // Where there is no value, parsing the text as one gives the error that says so.
    let value = values.next().unwrap_or_else(|| serde_json::from_str(text))?;
    Ok((value, values.byte_offset()))
}
