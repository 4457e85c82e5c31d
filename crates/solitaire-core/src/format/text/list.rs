//! One game's text, read move by move against the position that has been reached. The rules of the game settle what
//! spelling leaves open.
//!
//! Nothing is dropped in silence: what is not a move, a tag or a note is a fault, or its line is passed over.

use std::mem::{replace, take};
use std::ops::RangeInclusive;

use super::candidate::Candidate;
use super::drawing;
use super::grammar::{self, Token, first_token};
use super::header::Header;
use super::picture::{Picture, legend_length};
use super::words::Words;
use crate::checkers::{self, Side};
use crate::format::assumption::{Alternative, Assumption};
use crate::format::error::{Cause, Error, Refused, Syntax, excerpt};
use crate::format::facts::Facts;
use crate::format::limit::Limit;
use crate::format::notation::{CHECKERS, Cell, Joint, Link, Notation};
use crate::format::notes::Notebook;
use crate::format::scan::{after_blanks, before, begins_with_key, count_line_ends, first_bytes, is_blank};
use crate::grid::{Move, Path, Refusal};
use crate::play::{Game, Position};

/// How many bytes are read ahead to test a guess about the text: some fifty moves.
const LOOKAHEAD: usize = 400;
/// From this number on, what looks like a move number may be a jump between two digit pairs, as `4644)` is.
const SMALLEST_PAIRS: u32 = 1111;
/// The captions that say whose turn it is.
const TURNS: [(&str, Side); 4] = [
    ("black to move", Side::Black),
    ("juegan las negras", Side::Black),
    ("red to move", Side::Red),
    ("juegan las rojas", Side::Red),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Mode {
    /// Brackets only group moves, and comments and marks are dropped.
    #[default]
    Moves,
    /// A bracket that may continue the game does.
    Groups,
    /// A bracket that may be a variation is one.
    Variations,
}

#[derive(Debug, Default)]
pub(super) struct List<'a> {
    text: &'a str,
    /// The part of the text that has not been read, and the line on which it begins.
    pub rest: &'a str,
    pub line: usize,
    pub header: Header<'a>,
    pub moves: Moves<'a>,
    words: Words<'a>,
    pub notebook: Notebook,
    /// The brackets that replace a move. They are read once the list has made a game.
    pub variations: Vec<Bracket<'a>>,
    /// The `*` or the result that has ended the list.
    pub result: Option<&'a str>,
    /// The first fault. The list goes on to its end all the same, so that a bad game hides no other.
    pub fault: Option<Error>,
    pub passed_over: Vec<usize>,
    pub assumed: Vec<Assumption>,
    /// The readings of a board that is drawn as the start. The list goes on with the first.
    pub drawn: Vec<Candidate>,
    /// The line of the first drawn board or move.
    pub start_line: Option<usize>,
    /// Whether a line above the moves was passed over that could be a jump from another start.
    pub has_passed_over_a_pair: bool,
    /// The last move number.
    number: Option<u32>,
    /// Where that number stands, while no move has followed it: the text from there on, and the line.
    unused_number: Option<(&'a str, usize)>,
    mode: Mode,
    has_ended: bool,
    /// How many words, tags and brackets have come.
    others: usize,
    /// An error that is held back. Prose below a move is an error only if another move follows. Words that may have
    /// been meant as the moves are an error only if no move follows.
    prose: Option<Error>,
}

/// The text of a variation.
#[derive(Debug)]
pub(super) struct Bracket<'a> {
    pub inside: &'a str,
    pub lines: RangeInclusive<usize>,
    /// The index in the list of the move that it replaces, and the position before that move.
    pub index: usize,
    pub at: Position,
}

/// What is known of the moves so far.
#[derive(Debug, Default)]
pub(super) struct Moves<'a> {
    pub count: usize,
    /// Fixed by the first move.
    pub notation: Option<Notation>,
    /// The position before the last move.
    previous: Option<Position>,
    last: Option<LastMove<'a>>,
    may_chain: bool,
    /// What the first move is in each numbering, where the rules cannot tell them apart.
    rivals: Vec<(Notation, Move)>,
}

#[derive(Clone, Copy, Debug)]
struct LastMove<'a> {
    /// The text from the move on.
    start: &'a str,
    first_joint: Joint,
    landing: Cell,
}

impl<'a> List<'a> {
    pub fn new(text: &'a str, line: usize, notation: Option<Notation>, mode: Mode) -> Self {
        Self { text, rest: text, line, moves: Moves { notation, ..Moves::default() }, mode, ..Self::default() }
    }

    /// The list of one of this list's variations. Every bracket in it is a variation too.
    pub fn inside(&self, bracket: &Bracket<'a>) -> Self {
        let mut list = Self::new(bracket.inside, *bracket.lines.start(), self.moves.notation, Mode::Variations);
        list.header.notation = self.header.notation;
        list.header.has_tags = true;
        list
    }

    /// Reads up to the next move, and gives its first two cells. A start that stands above the first changes `at`.
    #[inline]
    pub fn next(&mut self, at: &mut Position) -> Option<[Cell; 2]> {
        let mut opening = self.chained_jump(at);
        while opening.is_none() && !self.has_ended {
            self.rest = after_blanks(self.rest);
            if self.moves.count == 0 && !self.words.have_begun && self.skip_legend() {
                continue;
            }
            match self.hop(at) {
                Some((notation, from, to)) => opening = Some(self.take_move(notation, from, to)),
                None => self.take_token(at),
            }
        }
        self.moves.count += usize::from(opening.is_some());
        self.words = Words::after_a_move();
        if self.moves.count > Limit::MOVES {
            self.fail(Limit::Moves);
        }
        opening
    }

    /// The game before its first move, which has just been found, if there is one.
    pub fn begin(&mut self, first: Option<[Cell; 2]>) -> Result<(Game, Facts), Error> {
        let mut turn = None;
        if self.header.leaves_turn_open() {
            let captions = before(self.text, self.rest).to_lowercase();
            let captioned = TURNS.into_iter().find(|(words, _)| captions.contains(words)).map(|(_, side)| side);
            turn = first.and_then(|first| self.header.side_of(first)).or(captioned);
            if turn.is_none() {
                self.assumed.push(Assumption::RedToMove);
            }
        }
        self.header.begin(first, turn)
    }

    /// The whole move that begins with these cells: a peg's one jump, or all of a checker's.
    #[inline]
    pub fn path(&mut self, opening: [Cell; 2], at: &Position) -> Path {
        let mut path = Path::hop(opening);
        self.moves.previous = Some(*at);
        self.moves.may_chain = matches!(at, Position::Peg(_));
        while !self.moves.may_chain
            && let Some(cell) = self.landing(|cell| path.clone().on_to(cell), at)
        {
            path = path.on_to(cell);
        }
        path
    }

    /// The legal move that begins with these cells. Of a peg's chain, a refusal names only the jump at fault.
    #[inline]
    pub fn resolve(&mut self, opening: [Cell; 2], game: &Game) -> Result<Move, Box<Refused>> {
        let path = self.path(opening, &game.position());
        let played = match &self.moves.rivals[..] {
            [] => game.resolve(&path),
            rivals => Err(Refusal::Ambiguous(rivals.iter().map(|&(_, jump)| jump).collect())),
        };
        played.map_err(|refusal| {
            let written = self.moves.last.map_or("", |last| before(last.start, self.rest));
            let first = self.moves.notation.and_then(|notation| notation.hop(written, &game.position()));
            let written = match path.cells() {
                [Some(from), Some(to)] if first.is_some_and(|(_, to)| !to.rest.is_empty()) => format!("{from}-{to}"),
                _ => excerpt(written),
            };
            Box::new(Refused::new(game, written, path.cells(), refusal))
        })
    }

    /// The numberings that the rules could not tell apart.
    pub fn rival_numberings(&self) -> Vec<Alternative> {
        let candidate = |notation: Notation| Candidate {
            tags: vec![("HoleNumbering", notation.name().to_owned())],
            assumed: vec![Assumption::Numbering(notation)],
            ..Candidate::default()
        };
        self.moves.rivals.iter().map(|&(notation, _)| candidate(notation).to_alternative()).collect()
    }

    pub fn take_fault(&mut self) -> Result<(), Error> {
        self.fault.take().map_or(Ok(()), Err)
    }

    /// Takes in a tag. One that names a start changes `start`.
    pub fn add_tag(&mut self, name: &'a str, value: &str, start: &mut Position) {
        match self.header.add(name, value, self.line) {
            Ok(Some("FEN" | "Level")) => *start = self.header.start().unwrap_or(*start),
            Ok(_) => {}
            Err(cause) => self.fail(cause),
        }
    }

    // Finding the moves.

    /// A list of the moves in `text`, to be read on trial.
    fn trial(&self, text: &'a str, notation: Option<Notation>) -> Self {
        let mut list = Self::new(text, 0, notation, Mode::Moves);
        list.header.notation = self.header.notation;
        list
    }

    /// The same for the first moves that follow on from here.
    fn lookahead(&self, text: &'a str, notation: Option<Notation>) -> Self {
        Self { number: self.number, ..self.trial(first_bytes(text, LOOKAHEAD), notation) }
    }

    /// Takes moves for as long as they are legal from `at`, up to the `most`, and counts them.
    fn run(&mut self, mut at: Position, most: usize) -> usize {
        let mut count = 0;
        while count < most
            && let Some(opening) = self.next(&mut at)
            && let Some(played) = legal_move(&at, &self.path(opening, &at))
        {
            at = at.after(played);
            count += 1;
        }
        count
    }

    /// Takes a further jump of the peg that has just moved.
    #[inline]
    fn chained_jump(&mut self, at: &Position) -> Option<[Cell; 2]> {
        if !take(&mut self.moves.may_chain) {
            return None;
        }
        let from = self.moves.last?.landing;
        Some([from, self.landing(|to| Path::hop([from, to]), at)?])
    }

    /// The first hop of a move that begins here. Numbers and letters are everywhere, so they have to be a legal jump,
    /// or else stand where nothing but a move could.
    #[inline]
    fn hop(&mut self, at: &Position) -> Option<(Notation, Cell, Link<'a>)> {
        let algebraic = match self.header.notation {
            Some(Notation::RanksFromTop) => Notation::RanksFromTop,
            _ => Notation::Algebraic,
        };
        if let Some((from, to)) = algebraic.hop(self.rest, at) {
            let is_move = to.joint < Joint::Blank || self.words.mean_a_move(from, to, at, self.moves.count > 0);
            return is_move.then_some((algebraic, from, to));
        }
        let numbering = self.moves.notation.or_else(|| self.numbering(at)).filter(|it| !it.is_algebraic())?;
        let (from, to) = numbering.hop(self.rest, at)?;
        let is_first = self.moves.notation.is_none();
        let is_legal = || {
            let is_part_of_a_sentence =
                self.words.are_sentence() && matches!(to.joint, Joint::Nothing | Joint::Sign(':'));
            !is_part_of_a_sentence && legal_move(at, &Path::hop([from, to.cell])).is_some()
        };
        let can_be_nothing_else = || {
            self.is_clear(numbering, to, at)
                && (!self.words.is_prose || self.words.follow_a_move && !self.words.has_long_word)
                && self.index().is_none()
                && (self.fault.is_some() || Picture::find(self.rest, 0).is_none())
        };
        (is_first || is_legal() || can_be_nothing_else()).then_some((numbering, from, to))
    }

    /// The bare number that stands here, if it is the next move's.
    fn index(&self) -> Option<u32> {
        let after = self.rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let number: u32 = before(self.rest, after).parse().ok()?;
        let is_bare = !self.words.has_number && !after.starts_with(|next: char| next.is_alphanumeric() || next == '-');
        (is_bare && (number <= 1 || Some(number - 1) == self.number)).then_some(number)
    }

    /// Whether a hop that begins here is no move number, result or time, and no part of a phrase.
    fn is_clear(&self, numbering: Notation, to: Link, at: &Position) -> bool {
        let next = to.rest.trim_start_matches(|next| is_blank(next) || next == '.' || next == ',');
        let stands_apart = !next.starts_with(char::is_alphanumeric)
            || next.len() < to.rest.len() && numbering.cell(next, at).is_some()
            || matches!(first_token(next), Some(Token::MoveNumber(_)));
        match (first_token(self.rest), to.joint) {
            (Some(Token::MoveNumber(..SMALLEST_PAIRS)), _) => false,
            // `2-0` is a jump where the holes are numbered from 0.
            (Some(Token::Result), _) => before(self.rest, to.rest).contains('2'),
            (_, Joint::Sign(':')) => !self.words.is_prose,
            (_, joint) => stands_apart || matches!(joint, Joint::Sign(_)),
        }
    }

    /// The numbering in which a list begins here. Of several it is the one that reads furthest.
    fn numbering(&mut self, at: &Position) -> Option<Notation> {
        let allowed =
            Notation::NUMBERINGS.into_iter().filter(|&it| self.header.notation.is_none_or(|stated| stated == it));
        let mut rivals: Vec<_> = allowed.filter_map(|it| Some((it, self.first_jump(it, at)?))).collect();
        if rivals.len() > 1 {
            let reach = |numbering| self.lookahead(self.rest, Some(numbering)).run(*at, usize::MAX);
            let furthest = rivals.iter().map(|&(numbering, _)| reach(numbering)).max()?;
            rivals.retain(|&(numbering, _)| reach(numbering) == furthest);
            match rivals[..] {
                [(only, _)] => self.assumed.push(Assumption::Numbering(only)),
                _ => self.moves.rivals = rivals.clone(),
            }
        }
        rivals.first().map(|&(numbering, _)| numbering)
    }

    /// The first jump of a list in this numbering, if one begins here. It has to be legal, and either unmistakable or
    /// followed by a second jump, on the same line or in a similar sentence.
    fn first_jump(&self, numbering: Notation, at: &Position) -> Option<Move> {
        let (from, to) = numbering.hop(self.rest, at)?;
        let first = legal_move(at, &Path::hop([from, to.cell]))?;
        let is_sentence = self.words.are_sentence();
        if !is_sentence && self.is_clear(numbering, to, at) {
            return Some(first);
        }
        let mut list = self.lookahead(self.rest, Some(numbering));
        let has_second = list.run(*at, 2) == 2;
        (has_second && (!is_sentence || list.line == 0 || list.passed_over.contains(&list.line))).then_some(first)
    }

    /// Takes one more landing of the last move. Where no sign joins its cells, one more belongs to it if the `path` to
    /// that is legal: it could not begin the next move, since a landing is empty.
    #[inline]
    fn landing(&mut self, path: impl Fn(Cell) -> Path, at: &Position) -> Option<Cell> {
        const STAR: Joint = Joint::Sign('*');
        let last = self.moves.last?;
        let notation = self.moves.notation?;
        let link = match notation.tight_link(self.rest, at) {
            // With a space beside it, that star ends the game.
            Some(link) if link.joint == STAR && last.first_joint != STAR && self.rest.len() > link.start.len() + 1 => {
                return None;
            }
            Some(link) => link,
            None if last.first_joint < Joint::Blank => return None,
            None => {
                let link = notation.link(self.rest, at).filter(|link| link.joint != Joint::Prose)?;
                legal_move(at, &path(link.cell))?;
                let next_number = self.number.map(|last| Token::MoveNumber(last.saturating_add(1)));
                let begins_a_move = notation.tight_link(link.rest, at).is_some();
                if begins_a_move || first_token(link.start) == next_number {
                    return None;
                }
                link
            }
        };
        self.moves.last = Some(LastMove { landing: link.cell, ..last });
        self.rest = link.rest;
        Some(link.cell)
    }

    #[inline]
    fn take_move(&mut self, notation: Notation, from: Cell, to: Link<'a>) -> [Cell; 2] {
        if let Some(prose) = self.prose.take()
            && self.moves.count > 0
        {
            self.fault.get_or_insert(prose);
        }
        if *self.moves.notation.get_or_insert(notation) != notation {
            self.fail(Syntax::MixedNotation(excerpt(before(self.rest, to.rest))));
        }
        if self.words.is_prose || to.joint == Joint::Prose {
            let interrupt = self.words.follow_a_move && self.words.are_sentence();
            match self.words.fault(Some(notation), interrupt) {
                Some(fault) => self.fail(fault),
                None => self.pass_over(),
            }
        }
        self.start_line.get_or_insert(self.line);
        self.unused_number = None;
        self.moves.last = Some(LastMove { start: self.rest, first_joint: to.joint, landing: to.cell });
        self.rest = to.rest;
        [from, to.cell]
    }

    // Taking what stands around the moves.

    /// Takes what begins no move.
    #[inline]
    fn take_token(&mut self, at: &mut Position) {
        let start = self.rest;
        let mut rest = self.rest;
        let Ok(token) = grammar::token(&mut rest) else { return self.end() };
        let written = before(start, rest);
        let has_moves = self.moves.count > 0;
        let begins_line = !replace(&mut self.words.have_begun, true);
        self.others += usize::from(matches!(token, Token::Word | Token::Tag(..) | Token::Result | Token::Open));
        match token {
            _ if self.others > Limit::WORDS => return self.fail(Limit::Words),
            Token::LineEnd => self.end_line(),
            Token::MoveNumber(number) => self.take_move_number(number, rest),
            Token::Tag(..) | Token::Unclosed("tag") if has_moves || self.header.is_left_by(written) => {
                return self.end();
            }
            Token::Tag(name, value) => {
                self.header.has_tags = true;
                self.prose = None;
                self.add_tag(name, value, at);
            }
            _ if begins_line && let Some(picture) = Picture::find(start, self.indent()) => {
                self.take_picture(&picture, at);
                rest = &start[picture.length..];
            }
            Token::Setup(shown) => self.take_setup(shown, at),
            // Above moves of checkers, a peg level's name is only a title.
            Token::Level(name)
                if !has_moves && self.mode != Mode::Moves && self.lookahead(rest, None).run(CHECKERS, 1) == 0 =>
            {
                self.add_tag("Level", name, at)
            }
            Token::Unclosed(what) => self.fail(Syntax::Unclosed(what)),
            Token::Separator => {}
            Token::Comment(_) | Token::Mark(_) | Token::Open if self.mode == Mode::Moves => {}
            Token::Mark(_) | Token::Open if self.words.is_prose => {}
            Token::Comment(comment) if !has_moves && !self.header.has_tags && begins_with_key(comment) => {
                self.fail(Syntax::Json("it has to begin the file; remove the text above it".to_owned()));
            }
            Token::Comment(comment) if self.notebook.comment(self.moves.count, comment) => {}
            Token::Mark(mark) if self.notebook.mark(self.moves.count, mark) => {}
            Token::Comment(_) | Token::Mark(_) => self.pass_over(),
            Token::Open => return self.take_bracket(rest, *at),
            Token::Result if self.may_end(written, after_blanks(rest)) => {
                self.result = Some(written);
                self.rest = after_blanks(rest);
                if self.rest.starts_with(['{', '%']) {
                    self.take_token(at);
                }
                return self.end();
            }
            Token::Result if written == "*" && !rest.starts_with(' ') => {}
            _ if token == Token::Result && written != "*" || self.fault.is_some() => {
                self.words.extend(start, rest);
                self.words.is_prose = true;
            }
            _ if let Some(number) = self.index() => {
                self.words.extend(start, rest);
                self.set_number(number);
            }
            _ => self.words.add(start, rest, at, has_moves),
        }
        self.skip_to(rest);
    }

    /// Takes a number such as `12.`, which `rest` follows. An earlier one that numbered no move may have been a part of
    /// one, as in `42.44.`, so it counts as words.
    fn take_move_number(&mut self, number: u32, rest: &'a str) {
        match self.unused_number {
            _ if self.number == Some(number) => {}
            Some((earlier, line)) if line == self.line => {
                self.words.extend(earlier, rest);
                self.words.is_prose = true;
            }
            Some((_, line)) if self.passed_over.last() != Some(&line) => self.passed_over.push(line),
            _ => {}
        }
        self.unused_number = Some((self.rest, self.line));
        self.set_number(number);
    }

    fn set_number(&mut self, number: u32) {
        self.number = Some(number);
        self.words.has_number = true;
        self.words.has_long_word &= self.words.is_prose;
    }

    /// Passes over a picture of how the holes are named, if one begins here.
    fn skip_legend(&mut self) -> bool {
        let Some(length) = legend_length(self.rest) else { return false };
        let (legend, rest) = self.rest.split_at(length);
        self.passed_over.extend(self.line..=self.line + count_line_ends(legend.trim_end()));
        self.skip_to(rest);
        true
    }

    /// How many blanks stand before the rest of the text, on its line.
    fn indent(&self) -> usize {
        before(self.text, self.rest).chars().rev().take_while(|&sign| is_blank(sign)).count()
    }

    fn take_picture(&mut self, picture: &Picture, at: &mut Position) {
        self.start_line.get_or_insert(self.line);
        self.passed_over.extend(picture.captions.iter().map(|line| self.line + line));
        if self.fault.is_some() {
            return;
        }
        match drawing::positions(picture) {
            Ok(positions) if self.awaits_start() => {
                self.drawn = drawing::candidates(&positions);
                for (name, value) in self.drawn[0].tags.clone() {
                    self.add_tag(name, &value, at);
                }
            }
            Ok(positions) if positions.iter().any(|drawn| self.has_reached(drawn.position, false, at)) => {}
            Ok(_) => self.fail(Syntax::SecondSetup),
            Err(cause) => self.fail(cause),
        }
    }

    /// Takes a position that is written on one line.
    fn take_setup(&mut self, shown: &str, at: &mut Position) {
        if self.awaits_start() {
            self.add_tag("FEN", shown, at);
        } else if !shown.parse().is_ok_and(|position| self.has_reached(position, !shown.starts_with('?'), at)) {
            self.fail(Syntax::SecondSetup);
        }
    }

    fn awaits_start(&self) -> bool {
        self.moves.count == 0 && self.header.get("FEN").is_none()
    }

    /// A position after the first may only show where the moves have got to, or where the last one was played.
    fn has_reached(&self, shown: Position, shows_turn: bool, now: &Position) -> bool {
        let is_same = |reached: Position| match (shown, reached) {
            (Position::Checkers(shown), Position::Checkers(reached)) => {
                let pieces = |it: checkers::Position| (it.pieces(Side::Red), it.pieces(Side::Black), it.kings());
                pieces(shown) == pieces(reached) && (!shows_turn || shown.turn() == reached.turn())
            }
            _ => shown == reached,
        };
        is_same(*now) || self.moves.previous.is_some_and(is_same)
    }

    /// Handles an opening bracket, which `text` follows. A variation, or a bracket without moves, is skipped here. Any
    /// other only groups moves, and reading goes on inside it.
    fn take_bracket(&mut self, text: &'a str, now: Position) {
        let has_tags = self.header.has_tags;
        let prefers_variation = self.mode == Mode::Variations;
        self.rest = text;
        let previous = match self.moves.previous {
            _ if self.fault.is_some() => return,
            Some(previous) => previous,
            None if prefers_variation && has_tags => now,
            None => return,
        };
        let (inside, rest) = match grammar::bracketed(text) {
            Ok(parts) => parts,
            Err(Cause::Syntax(_)) if !has_tags || self.moves.count == 0 => return,
            Err(cause) => return self.fail(cause),
        };
        if !(prefers_variation && has_tags || self.is_variation(inside, previous, now)) {
            return;
        }
        let first = self.line;
        self.skip_to(rest);
        let lines = first..=self.line;
        match self.moves.count.checked_sub(1) {
            Some(index) => self.variations.push(Bracket { inside, lines, index, at: previous }),
            None => self.passed_over.extend(lines),
        }
    }

    /// Whether what is `inside` a bracket goes on from the `previous` position, or from none, rather than from `now`.
    fn is_variation(&self, inside: &'a str, previous: Position, now: Position) -> bool {
        let has_tags = self.header.has_tags;
        if has_tags && grammar::first_move_number(inside).is_some_and(|number| Some(number) <= self.number) {
            return true;
        }
        let trial = || self.trial(inside, self.moves.notation);
        let replacing = trial().run(previous, usize::MAX);
        let continuing = trial().run(now, usize::MAX);
        // PDN numbers each move that was played, so a bracket without a new move number holds moves that were not.
        let is_unnumbered = has_tags && self.number.is_some() && !self.words.has_number;
        if replacing != continuing {
            replacing > continuing
        } else if replacing > 0 {
            self.mode == Mode::Variations || is_unnumbered
        } else {
            // `(b5)` may be half of a move.
            inside.trim().len() > 2 && trial().next(&mut now.clone()).is_none()
        }
    }

    /// Whether a result that `next` follows ends the game, and is no bullet and no part of prose.
    fn may_end(&self, result: &str, next: &str) -> bool {
        let is_last = next.is_empty() || next.starts_with(['\n', '{', '%']) || grammar::begins_tag(next);
        let stands_alone = self.words.text().is_empty() && (is_last || result != "*");
        self.words.follow_a_move
            || is_last && (self.fault.is_some() || self.words.fault(self.moves.notation, false).is_some())
            || stands_alone && (self.moves.count > 0 || !self.header.is_empty())
    }

    fn end(&mut self) {
        self.end_line();
        if self.fault.is_none() && self.moves.count == 0 {
            self.fault = self.prose.take();
        }
        self.has_ended = true;
    }

    fn end_line(&mut self) {
        let words = take(&mut self.words);
        let has_moves = self.moves.count > 0;
        if self.fault.is_some() || words.text().is_empty() || words.are_label() {
            return;
        }
        if let Some(fault) = words.fault(self.moves.notation, false) {
            return self.fail(fault);
        }
        if !has_moves && let Some((pair, _)) = words.pair {
            self.has_passed_over_a_pair = true;
            self.prose.get_or_insert(Error::new(Syntax::UnknownNumbering(excerpt(pair)), self.line));
        } else if (has_moves || self.header.has_tags) && !words.follow_a_move {
            self.prose.get_or_insert(Error::new(words.stray(), self.line));
        }
        self.pass_over();
    }

    /// Notes a fault on the current line. The first one stands, unless the game turns out to be past a limit.
    fn fail(&mut self, cause: impl Into<Cause>) {
        let error = Error::new(cause, self.line);
        if matches!(error.cause, Cause::TooLarge(Limit::Moves | Limit::Variations | Limit::Words)) {
            // Too much to look at word by word: only tags can show where another game begins.
            let mut brackets = self.rest.match_indices('[').map(|(at, _)| &self.rest[at..]);
            self.skip_to(brackets.find(|text| grammar::begins_tag(text)).unwrap_or_default());
            self.fault = None;
            self.moves = Moves::default();
            self.others = 0;
            self.has_ended = true;
        }
        self.fault.get_or_insert(error);
    }

    fn pass_over(&mut self) {
        if self.passed_over.last() != Some(&self.line) {
            self.passed_over.push(self.line);
        }
    }

    fn skip_to(&mut self, rest: &'a str) {
        self.line += count_line_ends(before(self.rest, rest));
        self.rest = rest;
    }
}

pub(super) fn legal_move(at: &Position, path: &Path) -> Option<Move> {
    match at {
        Position::Peg(position) => position.resolve(path).ok(),
        Position::Checkers(position) => position.resolve(path).ok(),
    }
}
