//! The games of a text, one after another.

use super::attempt::classic;
use super::choice::{GameText, Tested};
use super::grammar;
use super::list::{List, Mode};
use super::variations;
use crate::format::buffer::Buffer;
use crate::format::error::Error;
use crate::format::reading::Reading;
use crate::play::Kind;

/// A game is taken as read only if so many bytes follow it, or the end of the source, since the reader looks ahead.
const MARGIN: usize = 32 << 10;

pub(in crate::format) struct Reader<'a> {
    buffer: Buffer<'a>,
    /// The line on which the next game begins, if there is one.
    next_line: Option<usize>,
    previous_kind: Option<Kind>,
}

impl<'a> Reader<'a> {
    pub fn new(mut buffer: Buffer<'a>) -> Self {
        buffer.unify_line_ends();
        Self { buffer, next_line: Some(1), previous_kind: None }
    }
}

impl Iterator for Reader<'_> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let first_line = self.next_line.take()?;
        let previous_kind = self.previous_kind;
        let read = |text: &str, is_all| read_game(GameText { text, first_line, previous_kind }, is_all);
        match self.buffer.take(read) {
            Ok((reading, next_line)) => {
                self.next_line = next_line;
                if let Ok(game) = &reading.game {
                    self.previous_kind = Some(game.kind());
                }
                Some(reading)
            }
            Err(cause) => Some(Error::new(cause, None).into()),
        }
    }
}

/// The first game, the line on which the next begins, and the bytes up to there; `None` if more of the text is needed.
fn read_game(source: GameText, is_all: bool) -> Option<((Reading, Option<usize>), usize)> {
    let Tested { candidate, attempt } = source.read();
    let length = attempt.own_text().len();
    let mut list = attempt.list;

    // What ends the text without being a game is a part of this one.
    let mut below = List::new(&source.text[length..], list.line, None, Mode::Groups);
    let is_footer = !grammar::begins_tag(below.rest.trim_start())
        && below.next(&mut classic()).is_none()
        && below.fault.is_none()
        && below.header.is_empty()
        && below.rest.is_empty();
    if !is_all && below.rest.len() < MARGIN {
        return None;
    }
    if is_footer {
        for annotation in below.notebook.annotations.values() {
            if !list.notebook.comment(list.moves.count, &annotation.comment) {
                list.passed_over.push(below.line);
            }
        }
        list.passed_over.append(&mut below.passed_over);
    }
    let next_line = if is_footer { None } else { Some(list.line) };

    let reading = match attempt.game {
        Ok((mut game, facts)) => {
            game.notes.annotations = std::mem::take(&mut list.notebook.annotations);
            variations::read(&mut list, &mut game);
            let unknown_tags = list.header.keep_others(&mut game, &mut list.passed_over);
            let mut reading = Reading::new(game, &facts, list.passed_over);
            reading.report.passed_over.extend(unknown_tags);
            reading.report.assumed = candidate.assumed;
            reading
        }
        Err(error) => error.into(),
    };
    Some(((reading, next_line), length))
}
