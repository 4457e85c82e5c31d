//! The ways to write one move.

use std::str::FromStr;

use winnow::ascii::{Caseless, space0};
use winnow::combinator::{delimited, opt, preceded, separated_pair};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::scan::{Parsed, after_blanks, is_among, is_blank, is_dash};
use crate::checkers;
use crate::grid::{Path, PathError, Square};
use crate::peg::Board;
use crate::play::Position;

/// The 33 holes in reading order, as Winning Ways names them.
const LETTERS: &str = "abcdefghijklmnopxPONMLKJIHGFEDCBA";
/// The triangle's holes in reading order, in either letter case.
const TRIANGLE_LETTERS: &str = "abcdefghijklmnoABCDEFGHIJKLMNO";
const TRIANGLE_TOP_RANK: u8 = 4;
/// The words and bullets that say nothing more, before a move or between its cells.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "move", "moves", "moved", "moving", "step", "jump", "jumps", "jumped", "turn", "from", "at", "to", "over", "into",
    "onto", "then", "and", "takes", "captures", "goes", "land", "lands", "landing", "on", "in", "cae", "the", "peg",
    "marble", "hole", "position", "red", "white", "black", "movimiento", "mover", "mueve", "jugada", "paso", "salto",
    "salta", "saltar", "turno", "de", "del", "desde", "en", "a", "al", "hacia", "hasta", "sobre", "por", "y", "luego",
    "come", "captura", "va", "la", "ficha", "canica", "casilla", "posición", "rojas", "blancas", "negras", "-", "–",
    "—", "•", "·", "+", ">", ":", "=", "*", "#", "→",
];

/// The most words, signs and spaces between two cells. Without a bound, each word could search all of its line.
const LONGEST_JOINT: usize = 80;

pub(super) const CHECKERS: Position = Position::Checkers(checkers::Position::START);

/// `None` is a name that no cell has, such as `d9`.
pub(super) type Cell = Option<Square>;

/// A way to name cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `d6`.
    Algebraic,
    /// The same, with the ranks counted downwards, so that the triangle's apex is `a1`.
    RanksFromTop,
    /// The holes in reading order, counted from this number.
    Holes(u8),
    /// `46`: the file, then the rank.
    DigitPairs,
    /// `e`.
    Letters,
    /// `(1, 3)`, from the top left, counted from this number.
    RowColumn(u8),
}

/// What stands between two cells, from the tightest to the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Joint {
    Nothing,
    /// By its first character.
    Sign(char),
    /// Spaces or punctuation.
    Blank,
    /// A word such as `to`.
    Named,
    /// Words that are not understood.
    Prose,
}

/// A cell that follows another on its line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link<'a> {
    pub cell: Cell,
    pub joint: Joint,
    /// The text from the cell on.
    pub start: &'a str,
    /// The text after it.
    pub rest: &'a str,
}

impl Notation {
    /// The ways to name a peg board's holes with bare numbers or letters.
    pub(super) const NUMBERINGS: [Self; 6] =
        [Self::Holes(1), Self::Holes(0), Self::DigitPairs, Self::Letters, Self::RowColumn(0), Self::RowColumn(1)];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        [Self::Algebraic, Self::RanksFromTop].into_iter().chain(Self::NUMBERINGS)
    }

    /// Its name in the tag `HoleNumbering`, such as `holes-from-1`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Algebraic => "cells",
            Self::RanksFromTop => "ranks-from-top",
            Self::Holes(0) => "holes-from-0",
            Self::Holes(_) => "holes-from-1",
            Self::DigitPairs => "digit-pairs",
            Self::Letters => "letters",
            Self::RowColumn(0) => "rows-from-0",
            Self::RowColumn(_) => "rows-from-1",
        }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|notation| notation.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Whether a cell is a letter and a digit. Only such names are plain enough to be told among unknown words.
    pub(super) fn is_algebraic(self) -> bool {
        matches!(self, Self::Algebraic | Self::RanksFromTop)
    }

    /// The first cell of a move that begins here, and its landing.
    #[inline]
    pub(super) fn hop<'a>(self, text: &'a str, at: &Position) -> Option<(Cell, Link<'a>)> {
        let (from, rest) = self.cell(text, at)?;
        let next = self.link(rest, at)?;
        // A cell that a sign joins to a later one begins another move.
        let is_own = |link: &Link| link.joint < Joint::Blank || self.tight_link(link.rest, at).is_none();
        // Some lists name the peg that is jumped, too.
        if let Position::Peg(pegs) = at
            && let (Some(from), Some(over)) = (from, next.cell)
            && let (files @ -1..=1, ranks @ -1..=1) = from.distance_to(over)
            && let Some(to) = over.offset(files, ranks)
            && pegs.board().is_jump(from, to)
            && let Some(landing) = self.link(next.rest, at)
            && landing.cell == Some(to)
            && is_own(&landing)
        {
            return Some((Some(from), Link { joint: landing.joint.max(next.joint), ..landing }));
        }
        is_own(&next).then_some((from, next))
    }

    /// A cell that is joined to the last one by a sign, or by nothing at all.
    #[inline]
    pub(super) fn tight_link<'a>(self, text: &'a str, at: &Position) -> Option<Link<'a>> {
        let link = |start, joint| self.cell(start, at).map(|(cell, rest)| Link { cell, joint, start, rest });
        let mut ahead = after_blanks(text).chars();
        let sign = ahead.next()?;
        let after = ahead.as_str();
        let after = match sign {
            _ if is_dash(sign) => {
                let shaft = after.strip_prefix('-').unwrap_or(after);
                shaft.strip_prefix('>').unwrap_or(shaft)
            }
            '=' => after.strip_prefix('>')?,
            'x' | 'X' if self != Self::Letters => after,
            '>' | '×' | '✕' | ':' | '*' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' => after,
            _ => return link(text, Joint::Nothing),
        };
        link(after_blanks(after), Joint::Sign(sign))
    }

    /// The next cell on the line.
    #[inline]
    pub(super) fn link<'a>(self, mut text: &'a str, at: &Position) -> Option<Link<'a>> {
        if let Some(link) = self.tight_link(text, at) {
            return Some(link);
        }
        let mut joint = Joint::Blank;
        for _ in 0..LONGEST_JOINT {
            let first = text.chars().next()?;
            let word = text.find(|next: char| !next.is_alphanumeric()).unwrap_or(text.len());
            let (piece, after) = text.split_at(if text.starts_with("**") { 2 } else { word.max(first.len_utf8()) });
            match piece {
                "\n" | "{" | "%" | "*" => return None,
                _ if piece == "**" || is_blank(first) || "()[]|│/.,;:=\"'`_".contains(first) => {}
                _ if joint != Joint::Prose && is_filler(piece) => joint = Joint::Named,
                _ if self.is_algebraic() => joint = Joint::Prose,
                _ => return None,
            }
            text = after;
            if let Some((cell, rest)) = self.cell(text, at) {
                return Some(Link { cell, joint, start: text, rest });
            }
        }
        None
    }

    /// The cell that is named here, and the text after it.
    #[inline(always)]
    pub(super) fn cell<'a>(self, text: &'a str, at: &Position) -> Option<(Cell, &'a str)> {
        let board = if let Position::Peg(pegs) = at { Some(pegs.board()) } else { None };
        let (cell, rest) = match (self, text.as_bytes()) {
            (Self::Algebraic | Self::RanksFromTop, [file, rank @ b'0'..=b'9', ..]) if file.is_ascii_alphabetic() => {
                let rest = text[2..].trim_start_matches(|more: char| more.is_ascii_digit());
                let file = file.to_ascii_lowercase() - b'a';
                let rank = rank.wrapping_sub(b'1');
                let cell = match self {
                    _ if rest.len() + 2 < text.len() => None,
                    Self::RanksFromTop => cell_from_top(board?, rank, file),
                    _ => Square::new(file, rank),
                };
                (cell, rest)
            }
            (Self::Holes(first), [b'0'..=b'9', more @ ..]) => {
                let (number, rest) = text.split_at(1 + usize::from(more.first().is_some_and(u8::is_ascii_digit)));
                (number.parse::<u8>().ok()?.checked_sub(first).and_then(|index| hole(board?, index.into())), rest)
            }
            (Self::DigitPairs, [file @ b'0'..=b'9', rank @ b'0'..=b'9', ..]) => {
                (Square::new(file.wrapping_sub(b'1'), rank.wrapping_sub(b'1')), &text[2..])
            }
            (Self::Letters, [letter, ..]) if letter.is_ascii_alphabetic() => return lettered_hole(board?, text),
            (Self::RowColumn(first), _) => {
                let mut rest = text;
                let (row, column) = row_and_column(&mut rest).ok()?;
                (cell_from_top(board?, row.wrapping_sub(first), column.wrapping_sub(first)), rest)
            }
            _ => return None,
        };
        let ends = match (self, rest.as_bytes()) {
            (Self::Algebraic | Self::RanksFromTop, [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]) => true,
            (Self::DigitPairs, [b'0'..=b'9', ..]) => true,
            // A part of a date.
            (Self::Holes(_), [b'-', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] | [b'/', b'0'..=b'9', ..]) => false,
            (_, [b'x' | b'X', ..]) => true,
            _ => !rest.starts_with(char::is_alphanumeric),
        };
        ends.then_some((cell, rest))
    }
}

impl FromStr for Path {
    type Err = PathError;

    fn from_str(text: &str) -> Result<Self, PathError> {
        let first = Notation::Algebraic.hop(text.trim(), &CHECKERS).filter(|(_, to)| to.joint <= Joint::Blank);
        let (from, mut last) = first.ok_or(PathError)?;
        let mut path = Self::hop([from, last.cell]);
        while !last.rest.is_empty() {
            last = Notation::Algebraic.tight_link(last.rest, &CHECKERS).ok_or(PathError)?;
            path = path.on_to(last.cell);
        }
        Ok(path)
    }
}

pub(super) fn is_filler(word: &str) -> bool {
    is_among(FILLERS, word)
}

/// `(1, 3)`, `1 3`, `[1][3]` or `(row 1, col 3)`.
fn row_and_column(text: &mut &str) -> Parsed<(u8, u8)> {
    let index = |name| preceded(opt((Caseless(name), space0)), one_of('0'..='9').map(|digit| digit as u8 - b'0'));
    let pair = separated_pair(index("row"), take_while(1..=3, [',', ';', ' ', '[', ']']), index("col"));
    delimited(opt((one_of(['(', '[']), space0)), pair, opt(one_of([')', ']']))).parse_next(text)
}

/// The cell in this row and column, both counted from 0 at the board's top left.
fn cell_from_top(board: Board, row: u8, column: u8) -> Cell {
    let top_rank = if board == Board::TRIANGLE { TRIANGLE_TOP_RANK } else { Square::SIDE - 1 };
    Square::new(column, top_rank.checked_sub(row)?)
}

/// The hole whose letter begins `text`, and the text after it. A word with other letters in it names no hole.
fn lettered_hole(board: Board, text: &str) -> Option<(Cell, &str)> {
    let letters = match board {
        Board::ENGLISH => LETTERS,
        Board::TRIANGLE => TRIANGLE_LETTERS,
        _ => return None,
    };
    let (letter, rest) = text.split_at(1);
    let mut word = text.chars().take_while(|next| next.is_alphanumeric()).take(letters.len());
    if rest.starts_with(char::is_alphanumeric) && !word.all(|next| letters.contains(next)) {
        return None;
    }
    let index = letters.find(letter).map(|index| index % board.holes().len());
    Some((index.and_then(|index| hole(board, index)), rest))
}

/// The hole at this place in reading order, from 0.
fn hole(board: Board, index: usize) -> Cell {
    let upside_down = board.holes().upside_down().nth(index)?;
    Square::new(upside_down.file(), Square::SIDE - 1 - upside_down.rank())
}
