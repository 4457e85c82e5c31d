//! The words that stand beside the moves of a line: a label, a remark, prose, or a slip.

use crate::format::error::{Syntax, excerpt};
use crate::format::notation::{Cell, Joint, Link, Notation, is_filler};
use crate::format::scan::before;
use crate::grid::Square;
use crate::play::Position;

/// What has come on the current line, since its start or its last move.
#[derive(Debug, Default)]
pub(super) struct Words<'a> {
    pub have_begun: bool,
    pub follow_a_move: bool,
    pub has_number: bool,
    /// Whether any word is other than those that usually label a move, such as `Move`.
    pub is_prose: bool,
    /// Two numbers or letters that begin the words, and are joined as a move's cells are.
    pub pair: Option<(&'a str, Joint)>,
    /// Whether a word is too long to be part of a mistyped move. The words of a label such as `Move 2` do not count.
    pub has_long_word: bool,
    /// The text from the first word on, and how much of it the words take.
    span: Option<(&'a str, usize)>,
    cell: Option<Square>,
    has_two_cells: bool,
}

impl<'a> Words<'a> {
    pub fn after_a_move() -> Self {
        Self { have_begun: true, follow_a_move: true, ..Self::default() }
    }

    pub fn text(&self) -> &'a str {
        self.span.map_or("", |(text, length)| &text[..length])
    }

    /// Takes in `text`, up to `rest`, without looking at it.
    pub fn extend(&mut self, text: &'a str, rest: &str) {
        let (first, _) = self.span.unwrap_or((text, 0));
        self.span = Some((first, first.len() - rest.len()));
    }

    /// Takes in the word from `text` to `rest`, which begins no move.
    pub fn add(&mut self, text: &'a str, rest: &str, at: &Position, has_moves: bool) {
        let word = before(text, rest);
        if let Some((Some(cell), _)) = Notation::Algebraic.cell(word, at) {
            self.has_two_cells |=
                self.cell.replace(cell).is_some_and(|from| has_moves || !self.are_title(from, cell, at));
        }
        // `10:30` is a time, `7x7` a size and `25-12-26` a date.
        let pair = |numbering: Notation| {
            let (_, to) = numbering.hop(text, at)?;
            let is_joined = !matches!(to.joint, Joint::Nothing | Joint::Sign(':' | 'x' | 'X' | '×'));
            (is_joined && !to.rest.trim_start_matches(' ').starts_with('-')).then(|| (before(text, to.rest), to.joint))
        };
        if self.pair.is_none() && !self.is_prose {
            self.pair = Notation::NUMBERINGS.into_iter().find_map(pair);
        }
        let is_filler = is_filler(word);
        let is_long = word.chars().filter(|sign| sign.is_alphabetic()).nth(2).is_some();
        self.has_long_word |= is_long && !(is_filler && self.has_number);
        self.is_prose |= !is_filler;
        self.extend(text, rest);
    }

    /// Whether two names that no sign joins are a move after these words. In prose `v2` and `h264` are no cells.
    pub fn mean_a_move(&self, from: Cell, to: Link, at: &Position, has_moves: bool) -> bool {
        match (from, to.cell) {
            (Some(from), Some(to)) => has_moves || !self.are_title(from, to, at),
            _ => from.is_some() && !self.is_prose && to.joint != Joint::Prose,
        }
    }

    /// Whether they are only a label such as `Move 2`, whose move is on the next line.
    pub fn are_label(&self) -> bool {
        self.has_number && !self.is_prose && self.text().contains(char::is_alphabetic)
    }

    /// Whether they are a sentence that a move could only interrupt, and not introduce.
    pub fn are_sentence(&self) -> bool {
        self.is_prose && !self.text().ends_with([':', '='])
    }

    /// The error that these words amount to, if any. Prose may mention one cell. Short fragments that name a cell, or
    /// that join two numbers, are taken for a mistyped move.
    pub fn fault(&self, notation: Option<Notation>, are_out_of_place: bool) -> Option<Syntax> {
        let is_heading = notation.is_none() && !self.has_number && self.text().len() == 2;
        let are_scraps = self.is_prose && !self.has_long_word && !is_heading;
        match self.pair.filter(|&(_, joint)| are_scraps && joint < Joint::Blank) {
            Some((pair, _)) if notation.is_some() => Some(Syntax::MixedNotation(excerpt(pair))),
            Some((pair, _)) => Some(Syntax::UnknownNumbering(excerpt(pair))),
            None => (are_out_of_place || self.has_two_cells || self.cell.is_some() && are_scraps).then(|| self.stray()),
        }
    }

    pub fn stray(&self) -> Syntax {
        Syntax::Stray(excerpt(self.text()))
    }

    /// A title may name two cells that could open no game from `start`: `From d4 to d4`, or `Files a1 to g7`.
    fn are_title(&self, from: Square, to: Square, start: &Position) -> bool {
        let (files, ranks) = from.distance_to(to);
        let is_far = !(1..=4).contains(&files.abs().max(ranks.abs()));
        self.has_long_word && !self.has_number && (is_far || from == Square::CENTRE && start.piece_at(from).is_none())
    }
}
