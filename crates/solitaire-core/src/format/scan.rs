//! The smallest pieces of text, which the readers and writers share: blanks, dashes, marks, escapes and word lists.

use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, preceded};
use winnow::prelude::*;
use winnow::token::{any, one_of, take_while};

pub(super) type Parsed<T> = Result<T, winnow::error::EmptyError>;

/// Word processors curl quotes.
pub(super) const QUOTES: [char; 3] = ['"', '“', '”'];

pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

/// Spaces, and the invisible marks that pasting and joining files leave behind.
#[inline]
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() && character != '\n'
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{1a}')
}

#[inline(always)]
pub(super) fn after_blanks(text: &str) -> &str {
    let text = text.strip_prefix(' ').unwrap_or(text);
    if text.as_bytes().first().is_some_and(u8::is_ascii_graphic) { text } else { text.trim_start_matches(is_blank) }
}

pub(super) fn after_blank_lines(text: &str) -> &str {
    text.trim_start_matches(|next| next == '\n' || is_blank(next))
}

/// The part of `text` that comes before `rest`, which is its end.
#[inline]
pub(super) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

/// As much of the beginning of `text` as fits in so many bytes.
pub(super) fn first_bytes(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

pub(super) fn count_line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// The one of `words` that `word` is in either letter case.
pub(super) fn among(words: &[&'static str], word: &str) -> Option<&'static str> {
    words.iter().copied().find(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn is_among(words: &[&'static str], word: &str) -> bool {
    among(words, word).is_some()
}

/// A mark on a move: `!?` or `$14`.
pub(super) fn mark<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    alt((take_while(1.., ['!', '?']), ('$', digit1).take())).parse_next(text)
}

pub(super) fn is_mark(text: &str) -> bool {
    mark.parse(text).is_ok()
}

/// A Markdown code fence, which comes along when a game is copied from a forum or from notes.
pub(super) fn fence<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    // Only these languages: another word might be a move, as `ex` is.
    ("```", opt(alt(("json", "pdn", "pgn", "text", "txt")))).take().parse_next(text)
}

/// Whether the text begins `"name":`, as the inside of a JSON object does.
pub(super) fn begins_with_key(text: &str) -> bool {
    let key = after_blank_lines(text).strip_prefix('"').and_then(|key| key.split_once('"'));
    key.is_some_and(|(_, rest)| after_blank_lines(rest).starts_with(':'))
}

/// A tag's value. `\"` is PDN's escape; earlier versions of this game also wrote `\\` and `\u001b`.
pub(super) fn unescaped(mut value: &str) -> String {
    fn character(text: &mut &str) -> Parsed<char> {
        let code = take_while(4, |digit: char| digit.is_ascii_hexdigit())
            .verify_map(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
        alt((preceded('\\', alt((one_of(('\\', QUOTES)), preceded('u', code)))), any)).parse_next(text)
    }
    if value.contains('\\') { std::iter::from_fn(|| character(&mut value).ok()).collect() } else { value.to_owned() }
}
