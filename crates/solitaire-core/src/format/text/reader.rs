//! The games of a text, one after another.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::grammar::{self, Token, is_blank};
use super::header::Header;
use super::list::{Item, List};
use super::notation::Cell;
use super::{Outcome, foreign};
use crate::format::facts::{Facts, Stated};
use crate::format::games::Reading;
use crate::format::notes::Notebook;
use crate::format::{Cause, Error, Syntax, json};
use crate::peg;
use crate::play::{Game, Kind, Position};

static CLASSIC: LazyLock<Position> = LazyLock::new(|| Position::Peg(peg::Level::Classic.position()));

pub(in crate::format) struct Reader<'a> {
    text: Cow<'a, str>,
    /// Where the next game begins, and on which line.
    next: Option<(usize, usize)>,
}

impl<'a> Reader<'a> {
    pub fn new(mut text: Cow<'a, str>) -> Self {
        for line_end in ["\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
            if text.contains(line_end) {
                text = text.replace(line_end, "\n").into();
            }
        }
        Self { text, next: Some((0, 1)) }
    }
}

impl Iterator for Reader<'_> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let (offset, line) = self.next.take()?;
        let text = &self.text[offset..];
        let mut sheet = Sheet::read(text, line, false);
        // What fails with a bracket as a group may read with it as a variation. Only tags bound a longer reading.
        if sheet.has_brackets && sheet.list.fault.as_ref().is_some_and(|fault| fault.code() != "too-large") {
            let end = text.len() - if sheet.list.has_tags { 0 } else { sheet.list.rest.len() };
            let mut varied = Sheet::read(&text[..end], line, true);
            varied.list.rest = &text[end - varied.list.rest.len()..];
            sheet = if varied.list.fault.is_none() && varied.plies() > 0 { varied } else { sheet };
        }
        let own = &text[..text.len() - sheet.list.rest.len()];
        sheet.take_footer();
        self.next = (!sheet.list.rest.is_empty()).then(|| (self.text.len() - sheet.list.rest.len(), sheet.list.line));
        Some(sheet.finish(own, line))
    }
}

/// One game, as its text gives it.
#[derive(Default)]
struct Sheet<'a> {
    list: List<'a>,
    header: Header<'a>,
    /// From the first move on. It stops at the list's fault.
    game: Option<(Game, Facts)>,
    notebook: Notebook,
    has_brackets: bool,
}

impl<'a> Sheet<'a> {
    fn read(text: &'a str, line: usize, prefers_variations: bool) -> Self {
        let mut sheet = Self { list: List::new(text, line, None), ..Self::default() };
        sheet.list.is_at_line_start = true;
        let (mut previous, mut position) = (None, *CLASSIC);
        let result = loop {
            match sheet.list.next(&position) {
                Item::Move(opening) => {
                    if previous.is_none() {
                        position = sheet.begin(Some(opening)).unwrap_or(position);
                    }
                    previous = Some(position);
                    sheet.play(opening, &mut position);
                }
                Item::Setup(shown) if previous.is_some() || sheet.header.get("FEN").is_some() => {
                    sheet.check(&shown, position)
                }
                Item::Setup(start) => sheet.add_tag("FEN", &start, &mut position),
                Item::Tag(name, value) => sheet.add_tag(name, value, &mut position),
                Item::Comment(comment) => sheet.add_comment(comment),
                Item::Mark(mark) if sheet.notebook.mark(sheet.plies(), mark) => {}
                Item::Mark(_) => sheet.list.pass_over(),
                Item::Open => {
                    sheet.has_brackets = true;
                    sheet.list.take_variation(previous, position, prefers_variations);
                }
                Item::End(result) => break result,
            }
        };
        if previous.is_none() {
            sheet.begin(None);
        }
        sheet.list.fault = sheet.list.fault.take().or_else(|| sheet.end(result).err());
        sheet
    }

    /// Takes what follows the game and is a part of it: what stands beside its result, and prose that ends the text.
    fn take_footer(&mut self) {
        let mut rest = self.list.rest.trim_start_matches(|next| is_blank(next) || next == '.');
        rest = rest.trim_start().strip_prefix('*').filter(|rest| !rest.starts_with(' ')).unwrap_or(rest);
        self.list.skip_to(rest);
        if let Ok(Token::Comment(comment)) = grammar::token(&mut rest) {
            self.add_comment(comment);
            self.list.skip_to(rest);
        }
        let (mut below, mut comments) = (List::new(self.list.rest, self.list.line, None), Notebook::default());
        loop {
            match below.next(&CLASSIC) {
                Item::Comment(comment) if comments.comment(0, comment) => {}
                Item::Comment(_) | Item::Mark(_) | Item::Open => below.pass_over(),
                Item::End(_) if below.fault.is_none() && below.rest.is_empty() => break,
                _ => return,
            }
        }
        comments.annotations.values().for_each(|below| self.add_comment(&below.comment));
        self.list.passed_over.append(&mut below.passed_over);
        self.list.rest = below.rest;
    }

    fn plies(&self) -> usize {
        self.game.as_ref().map_or(0, |(game, _)| game.moves().len())
    }

    fn add_tag(&mut self, name: &'a str, value: &str, start: &mut Position) {
        match self.header.add(name, value, self.list.line) {
            Ok("FEN" | "Level") => *start = self.header.start().unwrap_or(*start),
            Ok(_) => {}
            Err(cause) => self.list.fail(cause),
        }
    }

    fn add_comment(&mut self, comment: &str) {
        if self.list.moves == 0 && !self.list.has_tags && json::begins_with_key(comment) {
            self.list.fail(Syntax::Json("it has to begin the file; remove the text above it".to_owned()));
        } else if !self.notebook.comment(self.plies(), comment) {
            self.list.pass_over();
        }
    }

    /// A position after the first may only show where the moves have got to.
    fn check(&mut self, shown: &str, position: Position) {
        let is_it = |turn| {
            shown.replacen('?', turn, 1).parse().is_ok_and(|shown: Position| shown.to_string() == position.to_string())
        };
        if self.list.fault.is_none() && !is_it("W") && !is_it("B") {
            self.list.fail(Syntax::SecondSetup);
        }
    }

    fn begin(&mut self, first: Option<[Cell; 2]>) -> Option<Position> {
        if self.list.fault.is_none() {
            self.game = self.header.begin(first).map_err(|error| self.list.fault = Some(error)).ok();
        }
        Some(self.game.as_ref()?.0.position())
    }

    #[inline]
    fn play(&mut self, opening: [Cell; 2], position: &mut Position) {
        let path = self.list.path(opening, position);
        let Some((game, facts)) = self.game.as_mut().filter(|_| self.list.fault.is_none()) else { return };
        match self.list.check_numbering().and_then(|()| game.replay(&path)) {
            Ok(_) => *position = game.position(),
            Err(refusal) => {
                let is_named = facts.start.is_some() || facts.level.is_some() && game.kind() == Kind::Peg;
                let mut refused = self.list.refused(game, &path, refusal);
                refused.start_was_assumed = game.moves().is_empty() && !is_named;
                self.list.fail(refused);
            }
        }
    }

    fn end(&mut self, result: Option<&str>) -> Result<(), Error> {
        let Some((game, facts)) = &mut self.game else { return Ok(()) };
        let result =
            result.map(|value| Stated { field: "Result", value: value.to_owned(), line: Some(self.list.line) });
        self.header.get("Result").into_iter().chain(&result).try_for_each(|stated| Outcome::settle(stated, game))?;
        facts.finish(game)
    }

    fn finish(mut self, text: &str, first_line: usize) -> Reading {
        let (plies, Some(mut error)) = (self.plies(), self.list.fault) else {
            let (mut game, facts) = self.game.expect("a list with no fault has begun a game");
            game.notes.annotations = self.notebook.annotations;
            self.header.keep_others(&mut game, &mut self.list.passed_over);
            return Reading::new(game, &facts, self.list.passed_over);
        };
        // Every error in a text has a line: failing a better one, that of the first word.
        let blank_lines = text.chars().take_while(|next| next.is_whitespace()).filter(|&next| next == '\n').count();
        let line = *error.line.get_or_insert(first_line + blank_lines);
        if plies == 0 {
            let at_fault = text.splitn(line - first_line + 1, '\n').last().unwrap_or_default();
            error.cause = foreign::kind(at_fault, &error.cause).map_or(error.cause, Cause::Syntax);
        }
        Err(error).into()
    }
}
