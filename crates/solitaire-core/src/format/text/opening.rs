//! What the first move of a list reveals: the game and the notation.

use super::gaps::{self, Parentheses};
use super::notation::{Cell, Joint, Notation};
use crate::format::cursor::Cursor;
use crate::format::{Cause, Refused, Syntax};
use crate::grid::{Path, Refusal, Square};
use crate::peg::{self, HOLES};
use crate::play::{Game, Kind, Level};

/// The game of a list that no tag names: pegs go straight, and men diagonally.
pub(super) fn kind(mut text: Cursor) -> Result<Kind, Syntax> {
    let Some(first) = Notation::Algebraic.path(&mut text) else { return Ok(Kind::Peg) };
    let Some(from) = first.cells[0] else { return Ok(Kind::Peg) };
    let step = first.cells[1].map(|to| from.distance_to(to));
    // On 8 × 8 the men stand on three ranks, so white opens from the third and black answers from the sixth.
    let opens_so = from.rank() == 2 && from.file() % 2 == 0 && matches!(step, None | Some((-1 | 1, 1)));
    let answer = gaps::skip(&mut text, Parentheses::Groups).ok().and_then(|()| Notation::Algebraic.path(&mut text));
    let answers_so = |cells: &[Cell]| match cells {
        [Some(from), Some(to)] => from.rank() == 5 && matches!(from.distance_to(*to), (-1 | 1, -1)),
        _ => cells.contains(&None),
    };
    match step {
        _ if opens_so && answer.is_some_and(|answer| answers_so(&answer.cells)) => Err(Syntax::OtherDraughts),
        None | Some((0, -1 | 1) | (-1 | 1, 0)) if !HOLES.contains(from) => Ok(Kind::Checkers),
        None | Some((0, _) | (_, 0)) => Ok(Kind::Peg),
        Some(_) => Ok(Kind::Checkers),
    }
}

/// The notation of the list that begins here, with `game` as it stands; `None` if no move does.
pub(super) fn notation(text: Cursor, game: &Game, earlier: Option<Notation>) -> Result<Option<Notation>, Cause> {
    let reads = |notation: Notation| {
        let mut end = text;
        notation.word(&mut end).map(|written| (notation, written, text.text_until(end)))
    };
    if Notation::Algebraic.word(&mut { text }).is_some() {
        return Ok(Some(Notation::Algebraic));
    } else if let Some(book) = earlier.filter(|&book| !game.moves().is_empty() && reads(book).is_some()) {
        return Ok(Some(book));
    }
    let readings: Vec<_> = Notation::BOOKS.into_iter().filter_map(reads).collect();
    let Some((_, first, written)) = readings.first() else { return Ok(None) };
    if game.moves().is_empty() && opens_draughts(written) {
        return Err(Syntax::OtherDraughts.into());
    }
    let is_classic = game.setup().level() == Some(Level::Peg(peg::Level::Classic));
    let mut fitting = readings.iter().filter(|_| is_classic).map(|(book, written, _)| (*book, &written.cells[..2]));
    let found = if game.moves().is_empty() {
        fitting.find(|(_, hop)| hop[1] == Some(Square::CENTRE)).map(|(book, _)| book)
    } else {
        // In mid-game only the rules can tell the numberings apart.
        let jump = |(book, hop): (_, &[_])| Some((book, game.resolve(&Path::from_cells(hop.to_vec())?).ok()?));
        let (books, jumps): (Vec<_>, Vec<_>) = fitting.clone().filter_map(jump).unzip();
        if jumps.len() > 1 {
            let refused = Refused::new(game, written.clone(), &first.cells, Refusal::Ambiguous(jumps));
            return Err(Cause::Refused(Box::new(refused)));
        }
        // Where none is legal, the rules refuse the reading that is most like a jump.
        let likeliest = fitting.filter(|_| first.joint == Joint::Sign).min_by_key(|(_, hop)| match hop {
            [Some(from), Some(to)] => u8::from(!from.is_peg_jump_to(*to)),
            _ => 2,
        });
        books.first().copied().or(likeliest.map(|(book, _)| book))
    };
    match found {
        None if first.joint == Joint::Sign => Err(Syntax::UnknownNumbering(written.clone()).into()),
        found => Ok(found),
    }
}

/// Whether this is a first move on the numbered boards of 32 or 50 squares.
fn opens_draughts(written: &str) -> bool {
    let numbers: Vec<u8> = written.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect();
    matches!(numbers[..], [9..=12, 13..=16] | [21..=24, 17..=20] | [31..=35, 26..=30])
}
