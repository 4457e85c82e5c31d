//! The ways to write one move.

use std::str::FromStr;

use crate::format::Limit;
use crate::format::cursor::{Cursor, is_blank};
use crate::grid::{Path, PathError, Square};
use crate::peg::HOLES;

/// The holes in reading order, as Winning Ways names them.
const LETTERS: &str = "abcdefghijklmnopxPONMLKJIHGFEDCBA";

/// `None` is a name that no cell has, such as `d9`.
pub(super) type Cell = Option<Square>;

/// A way to name cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    /// `d6`.
    Algebraic,
    /// The holes in reading order, counted from this number.
    Holes(u32),
    /// `46`: the file, then the rank.
    DigitPairs,
    /// `e`.
    Letters,
}

/// What stands between the first two cells of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Joint {
    Sign,
    Nothing,
    Space,
}

/// A move, or a chain of peg jumps, before the rules have seen it.
#[derive(Clone, Debug)]
pub(super) struct Written {
    /// At least two.
    pub cells: Vec<Cell>,
    pub joint: Joint,
}

impl Notation {
    /// The numberings of books, which serve only the classic peg level.
    pub const BOOKS: [Self; 4] = [Self::Holes(1), Self::Holes(0), Self::DigitPairs, Self::Letters];

    /// Takes a move that ends where a word may.
    pub fn word(self, text: &mut Cursor) -> Option<Written> {
        let mut ahead = *text;
        let written = self.path(&mut ahead).filter(|written| written.cells.len() > Limit::MOVES || ends_word(ahead))?;
        *text = ahead;
        Some(written)
    }

    /// Takes the cells of a move, whatever follows them.
    pub fn path(self, text: &mut Cursor) -> Option<Written> {
        let mut ahead = *text;
        let first = self.cell(&mut ahead)?;
        let (second, joint) = match self.next_cell(&mut ahead) {
            Some(next) => next,
            None => (self.lone_cell(&mut ahead)?, Joint::Space),
        };
        let mut cells = vec![first, second];
        while cells.len() <= Limit::MOVES + 1
            && let Some((cell, next_joint)) = self.next_cell(&mut ahead)
        {
            // `e-mail` is a word, not a chain.
            if self == Self::Letters && next_joint != joint {
                return None;
            }
            cells.push(cell);
        }
        let is_plain_word = self == Self::Letters && joint != Joint::Sign && cells.contains(&None);
        (!is_plain_word).then(|| {
            *text = ahead;
            Written { cells, joint }
        })
    }

    /// Takes spaces and a cell that is not the start of a longer word.
    pub fn lone_cell(self, text: &mut Cursor) -> Option<Cell> {
        let mut ahead = *text;
        let cell = ahead.eat_spaces().then(|| self.cell(&mut ahead))??;
        (ends_word(ahead) && self.next_cell(&mut { ahead }).is_none()).then(|| {
            *text = ahead;
            cell
        })
    }

    /// Takes a cell that is joined to the last one by a sign, or by nothing at all.
    #[inline]
    pub fn next_cell(self, text: &mut Cursor) -> Option<(Cell, Joint)> {
        let mut ahead = *text;
        ahead.eat_spaces();
        if self.sign(&mut ahead) {
            ahead.eat_spaces();
            let cell = self.cell(&mut ahead)?;
            *text = ahead;
            return Some((cell, Joint::Sign));
        }
        Some((self.cell(text)?, Joint::Nothing))
    }

    #[inline(always)]
    pub fn cell(self, text: &mut Cursor) -> Option<Cell> {
        let mut ahead = *text;
        let cell = match self {
            Self::Algebraic => {
                let file = ahead.eat_if(|letter| letter.is_ascii_alphabetic())?.to_ascii_lowercase() as u8 - b'a';
                let rank = digit(&mut ahead)?;
                let is_long = ahead.eat_while(|more| more.is_ascii_digit());
                square(u32::from(file) + 1, rank).filter(|_| !is_long)
            }
            Self::Holes(first) => {
                let tens = digit(&mut ahead)?;
                let number = digit(&mut ahead).map_or(tens, |units| 10 * tens + units);
                digit(&mut ahead).is_none().then(|| hole(number.checked_sub(first)? as usize))?
            }
            Self::DigitPairs => square(digit(&mut ahead)?, digit(&mut ahead)?),
            Self::Letters => LETTERS.find(ahead.eat_if(|letter| letter.is_ascii_alphabetic())?).and_then(hole),
        };
        *text = ahead;
        Some(cell)
    }

    #[inline(always)]
    fn sign(self, text: &mut Cursor) -> bool {
        match text.next() {
            Some('-' | '‐'..='―' | '−') => {
                text.eat("-");
                text.eat(">");
                true
            }
            Some('=') => text.eat(">"),
            Some('x' | 'X') => self != Self::Letters,
            Some('>' | '×' | '✕' | ':' | '*' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡') => true,
            _ => false,
        }
    }
}

impl FromStr for Path {
    type Err = PathError;

    fn from_str(text: &str) -> Result<Self, PathError> {
        let mut text = Cursor::new(text.trim().as_bytes());
        let written = Notation::Algebraic.path(&mut text).filter(|_| text.peek().is_none());
        written.and_then(|written| Self::from_cells(written.cells)).ok_or(PathError)
    }
}

/// Whether a move or a result may end here.
#[inline]
pub(super) fn ends_word(text: Cursor) -> bool {
    text.peek().is_none_or(|next| {
        is_blank(next)
            || matches!(next, ',' | ';' | '.' | '…' | '!' | '?' | '$' | '%' | '(' | ')' | '{' | '[' | '*' | '>')
    })
}

#[inline(always)]
fn digit(text: &mut Cursor) -> Option<u32> {
    text.eat_if(|digit| digit.is_ascii_digit())?.to_digit(10)
}

/// Both are counted from 1.
#[inline]
fn square(file: u32, rank: u32) -> Cell {
    Square::new(file.checked_sub(1)? as u8, rank.checked_sub(1)? as u8)
}

/// The hole at this place in reading order, from 0.
fn hole(index: usize) -> Cell {
    // The board is its own image upside down.
    let from_below = { HOLES }.nth(index)?;
    Square::new(from_below.file(), Square::SIDE - 1 - from_below.rank())
}
