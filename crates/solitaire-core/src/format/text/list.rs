//! One game's text, read item by item against the position that its moves have reached.
//!
//! Nothing is dropped in silence: what is not given out as an item is a fault, or its line is noted as passed over.

use std::borrow::Cow;
use std::mem::take;

use super::Outcome;
use super::drawing::Drawing;
use super::grammar::{self, Token, is_blank};
use super::notation::{Cell, Joint, Link, Notation};
use super::words::Words;
use crate::format::error::excerpt;
use crate::format::{Cause, Error, Limit, Refused, Syntax};
use crate::grid::{Move, Path, Refusal};
use crate::peg::Board;
use crate::play::{Game, Position};

pub(super) enum Item<'a> {
    /// The first two cells of a move. [`List::path`] gives all of it.
    Move([Cell; 2]),
    Tag(&'a str, &'a str),
    Setup(Cow<'a, str>),
    Comment(&'a str),
    Mark(&'a str),
    /// A bracket opens: a group, unless [`List::take_variation`] finds otherwise.
    Open,
    /// The list ends, perhaps with a result.
    End(Option<&'a str>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct List<'a> {
    pub rest: &'a str,
    /// The number of the current line.
    pub line: usize,
    /// Fixed by the first move.
    pub notation: Option<Notation>,
    /// The first fault. The list goes on to its end all the same, so that a bad game hides no other.
    pub fault: Option<Error>,
    pub passed_over: Vec<usize>,
    pub moves: usize,
    pub has_tags: bool,
    pub is_at_line_start: bool,
    has_setup: bool,
    has_event: bool,
    /// The last move number.
    number: Option<u32>,
    words: Words<'a>,
    /// How many words and tags have come.
    others: usize,
    /// Prose below a move, a fault if another follows; or what may have been meant as the moves, a fault if none does.
    prose: Option<Error>,
    /// The text from the last move on, that move's first joint, and its last cell.
    last: Option<(&'a str, Joint, Cell)>,
    may_chain: bool,
    /// What the first move is in each numbering, where the rules cannot tell them apart.
    rivals: Vec<Move>,
}

impl<'a> List<'a> {
    pub fn new(text: &'a str, line: usize, notation: Option<Notation>) -> Self {
        Self { rest: text, line, notation, ..Self::default() }
    }

    /// Takes what comes next in `position`, which before the first move is the start as far as it is known.
    #[inline]
    pub fn next(&mut self, position: &Position) -> Item<'a> {
        if take(&mut self.may_chain)
            && let Some((_, _, from)) = self.last
            && let Some(to) = self.landing(&[from], position)
        {
            return self.count([from, to]);
        }
        loop {
            let start = self.rest.trim_start_matches(is_blank);
            let is_at_line_start = take(&mut self.is_at_line_start);
            if let Some((from, to)) = Notation::Algebraic.hop(start, board(position)) {
                if to.joint < Joint::Blank || self.words.mean_a_move(from, to, (self.moves == 0).then_some(position)) {
                    return self.take_move(start, Notation::Algebraic, from, to);
                } else if from.and(to.cell).is_some() {
                    self.words.add_title(start, to.rest);
                    self.rest = to.rest;
                    continue;
                }
            }
            self.rest = start;
            let Ok(token) = grammar::token(&mut self.rest) else { return self.end(None) };
            if is_at_line_start
                && !matches!(token, Token::Tag(..) | Token::MoveNumber(_) | Token::LineEnd)
                && let Some(drawing) = Drawing::find(start)
            {
                let drawn = drawing.position().ok_or_else(|| self.fail(Syntax::Drawing));
                self.passed_over.extend(drawing.captions.iter().map(|line| self.line + line));
                (self.has_setup, self.rest) = (true, start);
                self.skip_to(&start[drawing.length..]);
                return Item::Setup(drawn.unwrap_or_default().into());
            }
            if let Some(item) = self.take_token(token, start, position) {
                return item;
            }
        }
    }

    /// The whole move that begins with these cells: a peg's one jump, or all of a checker's.
    #[inline]
    pub fn path(&mut self, opening: [Cell; 2], position: &Position) -> Path {
        let mut cells = opening.to_vec();
        self.may_chain = matches!(position, Position::Peg(_));
        // A fourth cell is enough to be refused.
        while !self.may_chain && cells.len() < 4 {
            let Some(cell) = self.landing(&cells, position) else { break };
            cells.push(cell);
        }
        Path::from_cells(cells).expect("a move has two cells")
    }

    /// Refuses the first move if it is legal in several numberings that read equally far.
    pub fn check_numbering(&self) -> Result<(), Refusal> {
        if self.rivals.len() > 1 { Err(Refusal::Ambiguous(self.rivals.clone())) } else { Ok(()) }
    }

    /// The last move as it was written, with the reason against it. Of a peg's chain, only the jump at fault is named.
    pub fn refused(&self, game: &Game, path: &Path, refusal: Refusal) -> Refused {
        let written = self.last.map_or("", |(start, ..)| &start[..start.len() - self.rest.len()]);
        let first = self.notation.and_then(|notation| notation.hop(written, board(&game.position())));
        let written = match path.cells() {
            [Some(from), Some(to)] if first.is_some_and(|(_, to)| !to.rest.is_empty()) => format!("{from}-{to}"),
            _ => excerpt(written.chars()),
        };
        Refused::new(game, written, path.cells(), refusal)
    }

    /// Passes over the bracket that has just opened, if it holds no move or replaces the one from `previous` to `now`.
    /// Its move number tells, or else the rules do. With `prefers_to`, any bracket is taken that may be a variation.
    pub fn take_variation(&mut self, previous: Option<Position>, now: Position, prefers_to: bool) {
        let is_forced = prefers_to && self.has_tags;
        if self.fault.is_some() || previous.is_none() && !is_forced {
            return;
        }
        let (inside, rest) = match grammar::bracketed(self.rest) {
            Ok(parts) => parts,
            Err(Cause::Syntax(_)) if !self.has_tags => return,
            Err(cause) => return self.fail(cause),
        };
        let [(replacing, _), (continuing, named)] =
            [previous.unwrap_or(now), now].map(|at| run(inside, self.notation, at));
        // `(b5)` may be half of a move.
        let is_remark = named == 0 && inside.trim().len() > 2;
        // PDN numbers each jump that was played, so there a bracket without a number of its own was not.
        let is_unnumbered = self.has_tags && self.number.is_some() && !self.words.has_number;
        let is_variation = match grammar::token(&mut inside.trim_start()) {
            Ok(Token::MoveNumber(number)) if self.has_tags && Some(number) <= self.number => true,
            _ if replacing.len() == continuing.len() => {
                is_remark || !replacing.is_empty() && (prefers_to || is_unnumbered)
            }
            _ => replacing.len() > continuing.len(),
        };
        if is_variation || is_forced {
            self.passed_over.extend(self.line..=self.line + line_ends(inside));
            self.skip_to(rest);
        }
    }

    /// Notes a fault on the current line. The first one stands, unless the game turns out to be past a limit.
    pub fn fail(&mut self, cause: impl Into<Cause>) {
        let error = Error::new(cause, self.line);
        if matches!(error.cause, Cause::TooLarge(Limit::Moves | Limit::Variations | Limit::Words)) {
            // Too much to look at word by word: only tags can show where another game begins.
            let mut brackets = self.rest.match_indices('[').map(|(at, _)| &self.rest[at..]);
            self.skip_to(brackets.find(|text| grammar::begins_tag(text)).unwrap_or_default());
            (self.fault, self.moves, self.last, self.words) = (None, 1, None, Words::default());
        }
        self.fault.get_or_insert(error);
    }

    /// Notes that something on the current line is not used.
    pub fn pass_over(&mut self) {
        if self.passed_over.last() != Some(&self.line) {
            self.passed_over.push(self.line);
        }
    }

    pub fn skip_to(&mut self, rest: &'a str) {
        self.line += line_ends(&self.rest[..self.rest.len() - rest.len()]);
        self.rest = rest;
    }

    /// Deals with the token that has been taken from `start`.
    #[inline]
    fn take_token(&mut self, token: Token<'a>, start: &'a str, position: &Position) -> Option<Item<'a>> {
        let (written, rest) = start.split_at(start.len() - self.rest.len());
        let is_next = |&number: &u32| number <= 1 || Some(number - 1) == self.number;
        let index =
            (token == Token::Word && !self.words.has_number).then(|| written.parse().ok().filter(is_next)).flatten();
        // `(1, 3)`, `4644)` and `2-0` are moves in some numberings.
        if self.notation != Some(Notation::Algebraic)
            && (matches!(token, Token::Word | Token::Open | Token::MoveNumber(1111..))
                || matches!(token, Token::Result(_)) && written.contains('2'))
            && let Some((numbering, from, to)) = self.numbered_hop(start, position, index.is_some())
        {
            return Some(self.take_move(start, numbering, from, to));
        }
        self.others += usize::from(matches!(token, Token::Word | Token::Tag(..) | Token::Result(_) | Token::Open));
        if self.others > Limit::WORDS {
            self.others = 0;
            self.fail(Limit::Words);
            return None;
        }
        match token {
            Token::LineEnd => {
                self.end_line();
                (self.line, self.is_at_line_start) = (self.line + 1, true);
            }
            Token::Separator => {}
            Token::MoveNumber(number) => (self.number, self.words.has_number) = (Some(number), true),
            Token::Mark(_) | Token::Open if self.words.is_prose => {}
            Token::Mark(mark) => return Some(Item::Mark(mark)),
            Token::Open => return Some(Item::Open),
            Token::Comment(comment) => {
                self.line += line_ends(written);
                return Some(Item::Comment(comment));
            }
            Token::Tag(..) | Token::Unclosed("tag")
                if self.moves > 0 || self.has_event && written.starts_with("[Event ") =>
            {
                self.rest = start;
                return Some(self.end(None));
            }
            Token::Tag(name, value) => {
                (self.has_tags, self.has_event, self.prose) = (true, self.has_event || name == "Event", None);
                return Some(Item::Tag(name, value));
            }
            Token::Level(name) if self.moves == 0 => return Some(Item::Tag("Level", name)),
            Token::Setup(setup) => {
                self.has_setup = true;
                return Some(Item::Setup(setup.into()));
            }
            Token::Unclosed(what) => {
                self.fail(Syntax::Unclosed(what));
                self.line += line_ends(written);
            }
            Token::Result(outcome) if self.may_end(outcome) => {
                return Some(self.end((outcome != Outcome::Open).then_some(written)));
            }
            Token::Result(_) if written != "*" => self.words.add_title(start, rest),
            _ if self.fault.is_some() => self.words.extend(start, rest),
            _ => {
                (self.number, self.words.has_number) =
                    (index.or(self.number), self.words.has_number || index.is_some());
                self.words.add(start, rest, index.is_some(), board(position));
            }
        }
        None
    }

    /// Whether a result ends the game here, and is no bullet and no part of prose.
    fn may_end(&self, outcome: Outcome) -> bool {
        let next = self.rest.trim_start_matches(is_blank);
        let is_last = next.is_empty() || next.starts_with(['\n', '{', '%']) || grammar::begins_tag(next);
        let is_faulty = self.fault.is_some() || self.words.fault_as_prose(self.notation).is_some();
        let stands_alone = self.words.text().is_empty() && (is_last || outcome != Outcome::Open);
        self.words.last_move.is_some()
            || is_faulty && is_last
            || stands_alone && (self.moves > 0 || self.has_tags || self.has_setup)
    }

    fn end(&mut self, result: Option<&'a str>) -> Item<'a> {
        self.end_line();
        self.fault = self.fault.take().or(self.prose.take().filter(|_| self.moves == 0));
        Item::End(result)
    }

    fn end_line(&mut self) {
        let words = take(&mut self.words);
        if self.fault.is_some() || words.text().is_empty() {
            return;
        } else if let Some(fault) = words.fault_as_prose(self.notation) {
            return self.fail(fault);
        } else if words.are_label() {
            return;
        } else if let (0, None, Some((pair, _))) = (self.moves, &self.prose, words.pair) {
            self.prose = Some(Error::new(Syntax::UnknownNumbering(excerpt(pair.chars())), self.line));
        } else if (self.moves > 0 || self.has_tags) && words.last_move.is_none() && self.prose.is_none() {
            self.prose = Some(Error::new(words.stray(), self.line));
        }
        self.pass_over();
    }

    #[inline]
    fn take_move(&mut self, start: &'a str, notation: Notation, from: Cell, to: Link<'a>) -> Item<'a> {
        if let Some(prose) = self.prose.take().filter(|_| self.moves > 0) {
            self.fault.get_or_insert(prose);
        }
        if *self.notation.get_or_insert(notation) != notation {
            self.fail(Syntax::MixedNotation(excerpt(start[..start.len() - to.rest.len()].chars())));
        }
        (self.last, self.rest) = (Some((start, to.joint, to.cell)), to.rest);
        if self.fault.is_none() && (self.words.is_prose || to.joint == Joint::Prose) {
            self.words.fault_as_label().inspect(|fault| self.fail(fault.clone()));
            self.pass_over();
        }
        self.count([from, to.cell])
    }

    #[inline]
    fn count(&mut self, ends: [Cell; 2]) -> Item<'a> {
        (self.moves, self.words) = (self.moves + 1, Words::after(ends));
        if self.moves > Limit::MOVES {
            self.fail(Limit::Moves);
        }
        Item::Move(ends)
    }

    /// Numbers and letters are everywhere. So to begin a list, in prose, and where the first may be the move's number,
    /// they have to be a legal jump. Of several numberings in which they are, the one that reads furthest is taken.
    fn numbered_hop(&mut self, start: &'a str, at: &Position, is_index: bool) -> Option<(Notation, Cell, Link<'a>)> {
        let is_expected = self.notation.is_some() && !self.words.is_prose && !is_index;
        let hop = |numbering: Notation| {
            let (from, to) = numbering.hop(start, board(at))?;
            let next = to.rest.trim_start_matches(|next| is_blank(next) || next == '.');
            let stands_apart = !next.starts_with(char::is_alphanumeric)
                || next.len() < to.rest.len() && numbering.cell(next, board(at)).is_some()
                || matches!(grammar::token(&mut { next }), Ok(Token::MoveNumber(_)));
            let is_clear = match to.joint {
                Joint::Sign(':') => !self.words.is_prose,
                Joint::Sign(_) | Joint::Named => true,
                _ => stands_apart && !self.words.are_sentence(),
            };
            let is_legal = || play(at, &Path::from_cells(vec![from, to.cell])?);
            let is_move = is_expected && (stands_apart || to.joint < Joint::Blank) || is_clear && is_legal().is_some();
            is_move.then_some((numbering, from, to))
        };
        if let Some(numbering) = self.notation {
            return hop(numbering);
        }
        let mut hops: Vec<_> = Notation::NUMBERINGS.into_iter().filter_map(hop).collect();
        if hops.len() > 1 {
            let runs: Vec<_> = hops.iter().map(|hop| run(start, Some(hop.0), *at).0).collect();
            let furthest = runs.iter().map(Vec::len).max()?;
            self.rivals =
                runs.iter().filter(|run| run.len() == furthest).filter_map(|run| run.first().copied()).collect();
            hops.swap(0, runs.iter().position(|run| run.len() == furthest)?);
        }
        hops.first().copied()
    }

    /// Takes one more landing of the move that has gone through `cells`. Where no sign joins a move's cells, one more
    /// belongs to it if that is legal: it could not begin the next move, since a landing is empty.
    #[inline]
    fn landing(&mut self, cells: &[Cell], position: &Position) -> Option<Cell> {
        const STAR: Joint = Joint::Sign('*');
        let ((start, joint, _), notation, board) = (self.last?, self.notation?, board(position));
        let link = match notation.tight_link(self.rest, board) {
            // With a space beside it, that star ends the game.
            Some(link) if link.joint == STAR && joint != STAR && self.rest.len() > link.start.len() + 1 => return None,
            Some(link) => link,
            None if joint < Joint::Blank => return None,
            None => {
                let link = notation.link(self.rest, board).filter(|link| link.joint != Joint::Prose)?;
                let next_number = self.number.map(|last| Token::MoveNumber(last.saturating_add(1)));
                let is_taken = notation.tight_link(link.rest, board).is_some()
                    || grammar::token(&mut { link.start }).ok() == next_number;
                play(position, &Path::from_cells([cells, &[link.cell]].concat())?).filter(|_| !is_taken)?;
                link
            }
        };
        (self.last, self.rest) = (Some((start, joint, link.cell)), link.rest);
        Some(link.cell)
    }
}

/// The moves of `text` for as long as they are legal from `position`, and how many were looked at.
fn run(text: &str, notation: Option<Notation>, mut position: Position) -> (Vec<Move>, usize) {
    let (mut list, mut moves) = (List::new(text, 0, notation), Vec::new());
    loop {
        match list.next(&position) {
            Item::Move(opening) if let Some(played) = play(&position, &list.path(opening, &position)) => {
                moves.push(played);
                position = position.after(played);
            }
            Item::Move(_) | Item::End(_) => return (moves, list.moves),
            _ => {}
        }
    }
}

fn play(position: &Position, path: &Path) -> Option<Move> {
    match position {
        Position::Peg(position) => position.resolve(path).ok(),
        Position::Checkers(position) => position.resolve(path).ok(),
    }
}

fn board(position: &Position) -> Option<Board> {
    if let Position::Peg(position) = position { Some(position.board()) } else { None }
}

fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
