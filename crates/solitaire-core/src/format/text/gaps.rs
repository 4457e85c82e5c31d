//! What may stand between moves: separators, move numbers, marks, comments and variations.

use super::tags;
use crate::format::cursor::{Cursor, is_blank};
use crate::format::{Error, Limit, Syntax};

/// What parentheses mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Parentheses {
    /// In PDN they hold moves that were not played.
    Variations,
    /// Without tags they only group moves.
    Groups,
}

/// Goes on to the next thing that means something.
pub(super) fn skip(text: &mut Cursor, parentheses: Parentheses) -> Result<(), Error> {
    loop {
        skip_remarks(text)?;
        let mut ahead = *text;
        match ahead.next() {
            Some(',' | ';' | '.' | '…' | '!' | '?') => {}
            Some('(') if parentheses == Parentheses::Variations => {
                skip_variation(text)?;
                continue;
            }
            Some('(' | ')') if parentheses == Parentheses::Groups => {}
            Some('>') if ahead.eat(">") => {}
            Some('$') if ahead.eat_while(|digit| digit.is_ascii_digit()) => {}
            // In `(4644 2545)` the second jump is no move number. Only PDN counts so far.
            Some('0'..='9') if parentheses == Parentheses::Groups && has_four_digits(*text) => {
                return Ok(());
            }
            Some('0'..='9') if finishes_move_number(&mut ahead) => {}
            _ => return Ok(()),
        }
        *text = ahead;
    }
}

/// Skips blanks, code fences, `{comments}` and `%` comments.
#[inline]
pub(super) fn skip_remarks(text: &mut Cursor) -> Result<(), Error> {
    loop {
        text.eat_while(is_blank);
        if text.peek() == Some('`') && text.eat_fence() {
            continue;
        }
        let line = text.line();
        let Some(opening) = text.eat_if(|opening| matches!(opening, '%' | '{')) else { return Ok(()) };
        if opening == '%' {
            text.eat_while(|character| character != '\n');
        } else if !finishes_comment(text) {
            return Err(Error::new(Syntax::Unclosed("comment"), line));
        }
    }
}

/// Takes what is left of a comment. One that is never closed ends where the next game's tags begin.
fn finishes_comment(text: &mut Cursor) -> bool {
    let mut next_game = None;
    loop {
        match text.next() {
            Some('}') => return true,
            Some('\n') if next_game.is_none() && tags::begins(*text) => next_game = Some(*text),
            // The next closing brace would be that of a later game's comment.
            Some('{') if next_game.is_some() => break,
            Some(_) => {}
            None => break,
        }
    }
    *text = next_game.unwrap_or(*text);
    false
}

/// Takes what is left of `12.`, `12...`, `12.-`, `12)` or `12: `.
#[inline]
pub(super) fn finishes_move_number(text: &mut Cursor) -> bool {
    text.eat_while(|digit| digit.is_ascii_digit());
    match text.next() {
        Some('.') => {
            text.eat("-");
            true
        }
        Some('…' | ')') => true,
        Some(':') => text.peek().is_none_or(is_blank),
        _ => false,
    }
}

fn has_four_digits(text: Cursor) -> bool {
    text.take(4).take_while(char::is_ascii_digit).count() == 4
}

fn skip_variation(text: &mut Cursor) -> Result<(), Error> {
    let (line, mut depth) = (text.line(), 0);
    loop {
        skip_remarks(text)?;
        match if tags::begins(*text) { None } else { text.next() } {
            Some('(') if depth == Limit::VARIATIONS => return Err(Error::new(Limit::Variations, text.line())),
            Some('(') => depth += 1,
            Some(')') if depth == 1 => return Ok(()),
            Some(')') => depth -= 1,
            Some(_) => {}
            None => return Err(Error::new(Syntax::Unclosed("variation"), line)),
        }
    }
}
