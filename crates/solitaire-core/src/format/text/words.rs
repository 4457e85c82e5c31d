//! The words that stand beside the moves of a line: a label, a remark, prose, or a slip.

use super::notation::{Cell, Joint, Link, Notation, is_filler};
use crate::format::Syntax;
use crate::format::error::excerpt;
use crate::grid::Square;
use crate::peg::Board;
use crate::play::Position;

/// What has come on the current line, since its start or its last move.
#[derive(Clone, Debug, Default)]
pub(super) struct Words<'a> {
    /// That move's ends.
    pub last_move: Option<[Cell; 2]>,
    pub has_number: bool,
    /// Whether a word is more than a label's usual filler.
    pub is_prose: bool,
    /// Whether such a word is too long to be a scrap of a move.
    has_long_word: bool,
    /// The text from the first word on, and how much of it the words take.
    span: Option<(&'a str, usize)>,
    cells: usize,
    /// Two numbers or letters that begin the words, and are joined as a move's cells are.
    pub pair: Option<(&'a str, Joint)>,
}

impl<'a> Words<'a> {
    pub fn after(ends: [Cell; 2]) -> Self {
        Self { last_move: Some(ends), ..Self::default() }
    }

    pub fn text(&self) -> &'a str {
        self.span.map_or("", |(text, length)| &text[..length])
    }

    /// Takes in `text`, up to `rest`, without looking at it.
    pub fn extend(&mut self, text: &'a str, rest: &str) {
        let (first, _) = self.span.unwrap_or((text, 0));
        self.span = Some((first, first.len() - rest.len()));
    }

    /// Takes in `text`, up to `rest`, as harmless prose.
    pub fn add_title(&mut self, text: &'a str, rest: &str) {
        self.extend(text, rest);
        (self.is_prose, self.has_long_word) = (true, true);
    }

    /// Whether two names that no sign joins are a move after these words. In prose `v2` and `h264` are no cells, and a
    /// title may name two that could open no game from `start`: `From d4 to d4`, or `Files a1 to g7`.
    pub fn mean_a_move(&self, from: Cell, to: Link, start: Option<&Position>) -> bool {
        let Some((from, to)) = from.zip(to.cell) else {
            return from.is_some() && !self.is_prose && to.joint != Joint::Prose;
        };
        let (files, ranks) = from.distance_to(to);
        let is_far = !(1..=4).contains(&files.abs().max(ranks.abs()));
        let is_title = start.is_some_and(|start| is_far || from == Square::CENTRE && start.piece_at(from).is_none());
        !is_title || self.span.is_none() || self.has_number
    }

    /// Takes in the word from `text` to `rest`, which begins no move.
    pub fn add(&mut self, text: &'a str, rest: &str, is_move_number: bool, board: Option<Board>) {
        self.extend(text, rest);
        let word = &text[..text.len() - rest.len()];
        if let Some((Some(cell), _)) = Notation::Algebraic.cell(word, board) {
            // `d6-d4 over d5` names the peg that is jumped.
            let is_jumped = matches!(self.last_move, Some([Some(from), Some(to)]) if from.distance_to(cell) == cell.distance_to(to));
            self.cells += usize::from(!is_jumped);
        }
        // `10:30` is a time, `7x7` a size and `25-12-26` a date.
        let pair = |numbering: Notation| {
            let (_, to) = numbering.hop(text, board)?;
            let is_joined = !matches!(to.joint, Joint::Nothing | Joint::Blank | Joint::Sign(':' | 'x' | 'X' | '×'));
            let written = &text[..text.len() - to.rest.len()];
            (is_joined && numbering.tight_link(to.rest, board).is_none()).then_some((written, to.joint))
        };
        if self.pair.is_none() && !self.is_prose {
            self.pair = Notation::NUMBERINGS.into_iter().find_map(pair);
        }
        if !is_move_number && !is_filler(word) {
            self.is_prose = true;
            self.has_long_word |= word.chars().filter(|letter| letter.is_alphabetic()).nth(2).is_some();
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

    /// Their fault, if a move follows.
    pub fn fault_as_label(&self) -> Option<Syntax> {
        (self.cells > 0 || self.last_move.is_some() && self.are_sentence()).then(|| self.stray())
    }

    /// Their fault, if they end the line. Real words may mention one cell; scraps that do are a mistyped move.
    pub fn fault_as_prose(&self, notation: Option<Notation>) -> Option<Syntax> {
        if let Some((pair, Joint::Sign(_))) = self.pair.filter(|_| !self.has_long_word) {
            let fault = if notation.is_some() { Syntax::MixedNotation } else { Syntax::UnknownNumbering };
            return Some(fault(excerpt(pair.chars())));
        }
        let is_title = self.has_long_word || notation.is_none() && !self.has_number && self.text().len() == 2;
        (self.cells > usize::from(is_title && self.last_move.is_none())).then(|| self.stray())
    }

    pub fn stray(&self) -> Syntax {
        Syntax::Stray(excerpt(self.text().chars()))
    }
}
