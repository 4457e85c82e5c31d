//! Telling a title from the first line of moves.

use super::gaps::{self, Parentheses};
use super::notation::{Joint, Notation, Written};
use super::outcome::Outcome;
use super::tags;
use crate::format::cursor::Cursor;
use crate::grid::Square;

/// Takes the rest of the line, up to any tag, if it holds nothing shaped like a move.
pub(super) fn take(text: &mut Cursor) -> bool {
    if is_book_list(text.within_line()) {
        return false;
    }
    let (mut ahead, mut previous) = (*text, ' ');
    while let Some(character) = ahead.peek().filter(|&next| next != '\n' && !tags::begins(ahead)) {
        // The `x` of `7x7` names no file.
        let follows_number =
            previous.is_ascii_digit() && (character.is_ascii_digit() || matches!(character, 'x' | 'X'));
        if character.is_ascii_alphanumeric() && !previous.is_alphabetic() && !follows_number && is_move(ahead, previous)
        {
            return false;
        }
        if !previous.is_alphanumeric() && is_mistyped_move(ahead) {
            return false;
        }
        if !previous.is_ascii_alphanumeric() && is_move_in_words(ahead) {
            return false;
        }
        previous = character;
        ahead.next();
    }
    *text = ahead;
    true
}

/// Whether a cell and a scrap of another are joined here as a move's are: `c2-d`, `dd2-d4`, `2-d4` or `c2/d3`.
fn is_mistyped_move(mut text: Cursor) -> bool {
    // Whether the word is a cell; `None` if it is too long for a slip of one.
    let scrap = |text: &mut Cursor| {
        let word = [(); 4].map(|()| text.eat_if(char::is_alphanumeric).map(|letter| letter.to_ascii_lowercase()));
        matches!(word, [Some(_), .., None]).then_some(matches!(word, [Some('a'..='g'), Some('1'..='7'), None, _]))
    };
    let Some(starts_at_cell) = scrap(&mut text) else { return false };
    let is_joined =
        text.eat("->") || text.eat_if(|sign| matches!(sign, '-' | '–' | '→' | '×' | '/' | '_' | '=')).is_some();
    is_joined && scrap(&mut text).is_some_and(|ends_at_cell| starts_at_cell || ends_at_cell)
}

/// Whether two cells a hop apart stand here with little between them: `b2 to c3` or `b2, c3`, but not `d4 to d4`.
fn is_move_in_words(text: Cursor) -> bool {
    const LONGEST_JOINT: usize = " takes ".len();
    let mut text = text.within_line();
    let Some(Some(from)) = Notation::Algebraic.cell(&mut text) else { return false };
    let is_hop = |to: Square| matches!(from.distance_to(to), (-1 | 1, -1 | 1) | (-2 | 0 | 2, -2 | 2) | (-2 | 2, 0));
    (0..LONGEST_JOINT).any(|_| {
        text.next().is_some_and(|joint| !joint.is_ascii_alphanumeric())
            && Notation::Algebraic.cell(&mut { text }).flatten().is_some_and(is_hop)
    })
}

/// Among words, numbers are a move only if they open the classic game: `holes 1-33` and `2026-05-17` are none.
fn is_move(text: Cursor, previous: char) -> bool {
    let is_named = |written: Written| written.joint != Joint::Space || !written.cells.contains(&None);
    let is_book_opening = |book: Notation| {
        let mut end = text;
        let opens = book.word(&mut end).is_some_and(|written| written.joint == Joint::Sign && is_opening(&written));
        opens && !matches!(previous, '-' | '/') && !text.text_until(end).contains(':')
    };
    Notation::Algebraic.path(&mut { text }).is_some_and(is_named) || Notation::BOOKS.into_iter().any(is_book_opening)
}

/// Whether the line begins as a list in numbers or letters does, right or wrong.
fn is_book_list(mut line: Cursor) -> bool {
    gaps::skip(&mut line, Parentheses::Groups).is_ok()
        && Notation::BOOKS.into_iter().any(|book| {
            let mut ahead = line;
            let Some(first) = book.word(&mut ahead) else { return false };
            // `10:30` is a time, and `7x7` a size.
            let is_jump = first.joint == Joint::Sign && !line.text_until(ahead).contains([':', 'x', '×']);
            let is_time = line.text_until(ahead).contains(':') && !is_opening(&first);
            let is_cut_off = gaps::skip(&mut ahead, Parentheses::Groups).is_err();
            let is_alone = ahead.peek().is_none();
            let goes_on = is_cut_off || is_alone || ahead.peek() == Some('*') || book.word(&mut ahead).is_some();
            let lands_in_centre = first.joint == Joint::Sign && first.cells[1] == Some(Square::CENTRE);
            // No game opens with a chain, so `25-12-2026` is a date.
            let digits = |part: &str| part.trim().parse::<u16>().map_or(0, |_| part.trim().len());
            let shape = || line.text_until(ahead).split('-').map(digits).collect::<Vec<_>>();
            let is_date =
                is_alone && matches!(shape()[..], [1 | 2, 1 | 2, year] if year == 4 || year == 2 && !lands_in_centre);
            let is_remark = is_date || is_alone && (is_time || Outcome::take(&mut { line }).is_some());
            goes_on && !is_remark && (is_jump || lands_in_centre || is_opening(&first))
        })
}

/// Whether this is one of the four first jumps of the classic game.
fn is_opening(written: &Written) -> bool {
    matches!(written.cells[..], [Some(from), Some(Square::CENTRE)] if from.is_peg_jump_to(Square::CENTRE))
}
