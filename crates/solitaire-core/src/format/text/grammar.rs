//! The tokens of PDN 3.0's reading grammar, widened to what people type. Moves are left to `notation`.

use winnow::ascii::{Caseless, alpha1, alphanumeric0, alphanumeric1, digit1, multispace0, space0, space1};
use winnow::combinator::{
    alt, delimited, dispatch, fail, not, opt, peek, preceded, repeat, separated, separated_pair, terminated,
};
use winnow::prelude::*;
use winnow::token::{any, one_of, take_till, take_while};

use crate::format::error::{Cause, Syntax};
use crate::format::limit::Limit;
use crate::format::scan::{self, Parsed, QUOTES, among, fence, is_among, is_dash};
use crate::play::{Kind, Level};

/// The tags that may go without quotes.
const BARE_TAGS: &[&str] = &[
    "Variant",
    "GameType",
    "Level",
    "FEN",
    "White",
    "Capture",
    "Practice",
    "Undo",
    "Started",
    "Ended",
    "DurationMs",
    "Result",
];
pub(super) const YES: &[&str] = &["true", "yes", "1"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    LineEnd,
    Separator,
    /// `12.`, `12...`, `12.-`, `12)`, `(12)` or `12: `.
    MoveNumber(u32),
    /// `!?` or `$14`.
    Mark(&'a str),
    Comment(&'a str),
    Open,
    /// A name, and a value with its escapes.
    Tag(&'a str, &'a str),
    /// `Level: cross`.
    Level(&'a str),
    /// A position, bare or in `/FEN "…"/`.
    Setup(&'a str),
    /// `*` or `1-0`.
    Result,
    /// A `comment` or a `tag`.
    Unclosed(&'static str),
    /// Anything else: a word, a number, a date or one symbol. A move begins so too.
    Word,
}

/// Takes a token. It fails only at the end of the text.
#[inline]
pub(super) fn token<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    dispatch! { peek(any);
        '\n' => any.value(Token::LineEnd),
        ',' | ';' | '|' | ')' => any.value(Token::Separator),
        '0'..='9' | '½' => alt((move_number.map(Token::MoveNumber), result, word)),
        '*' => alt((take_while(2.., '*').value(Token::Separator), any.value(Token::Result))),
        '!' | '?' | '$' => alt((fen, mark, word)),
        '(' => alt((delimited('(', mark, ')'), delimited('(', number, ')').map(Token::MoveNumber), any.value(Token::Open))),
        '[' => alt((tag, separator)),
        '{' => comment,
        '%' => preceded(any, take_till(0.., '\n')).map(Token::Comment),
        '/' => alt((setup, word)),
        'W' | 'B' | 'w' | 'b' => alt((fen, word)),
        'a' | 'c'..='g' => word,
        _ => alt((peg_rows, level, separator, word)),
    }
    .parse_next(text)
}

/// The token that begins `text`.
pub(super) fn first_token(mut text: &str) -> Option<Token<'_>> {
    token(&mut text).ok()
}

/// The move number with which `text` begins, after any comments and marks.
pub(super) fn first_move_number(mut text: &str) -> Option<u32> {
    loop {
        text = text.trim_start();
        match token(&mut text).ok()? {
            Token::MoveNumber(number) => return Some(number),
            Token::Comment(_) | Token::Mark(_) => {}
            _ => return None,
        }
    }
}

fn number(text: &mut &str) -> Parsed<u32> {
    digit1.parse_to().parse_next(text)
}

fn move_number(text: &mut &str) -> Parsed<u32> {
    let stop = (take_while(1.., ['.', '…']), opt('-')).void();
    terminated(number, alt((stop, ')'.void(), (':', not(one_of(|next: char| !next.is_whitespace()))).void())))
        .parse_next(text)
}

fn result<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let points = || alt((alt(("1/2", "½", "1")).value(1), '0'.value(0), '2'.value(2)));
    let score = separated_pair(points(), one_of(is_dash), points()).verify(|(red, black)| red + black <= 2);
    (score, not(one_of((is_dash, char::is_alphanumeric)))).value(Token::Result).parse_next(text)
}

fn mark<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    scan::mark.map(Token::Mark).parse_next(text)
}

#[inline]
fn word<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let date = separated::<_, _, (), _, _, _, _>(2.., digit1, one_of(['-', '/', '.', ':']));
    alt((date, take_while(1.., char::is_alphanumeric).void(), any.void())).value(Token::Word).parse_next(text)
}

fn separator<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let rule = take_while(3.., ['-', '=', '+', '_', ':', '─']);
    let single = one_of((QUOTES, ['.', '…', '[', ']', '\'', '`', '│'])).take();
    alt((fence, ">>", rule, single)).value(Token::Separator).parse_next(text)
}

fn level<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let name = alpha1.verify(|name| Level::from_name(Kind::Peg, name).is_some());
    preceded((alt((Caseless("level:"), Caseless("nivel:"))), space0), name).map(Token::Level).parse_next(text)
}

fn peg_rows<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let row = take_while(1..=12, ['o', 'O', 'x', 'X', '.', '#', '_']);
    separated::<_, _, (), _, _, _, _>(5.., row, (space0, '/', space0)).take().map(Token::Setup).parse_next(text)
}

fn setup<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let opening = (Caseless("/FEN"), space0, '"');
    let closing = ('"', space0, '/');
    delimited(opening, take_till(0.., ['"', '\n']), closing).map(Token::Setup).parse_next(text)
}

/// A whole FEN, or anything that begins as one, so that a slip in it is an error.
fn fen<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let side = || {
        let others = repeat::<_, _, (), _, _>(0.., (space0, ',', space0, alphanumeric1));
        (space0, ':', space0, one_of(['W', 'B', 'w', 'b']), alphanumeric0, others)
    };
    let begun = (':', one_of(['W', 'B']), take_till(0.., (char::is_whitespace, QUOTES)));
    (any, alt(((side(), side()).void(), begun.void()))).take().map(Token::Setup).parse_next(text)
}

/// `[Name "`.
fn tag_opening<'a>(text: &mut &'a str) -> Parsed<(&'a str, char)> {
    (delimited(('[', space0), take_while(1.., (char::is_alphanumeric, '_')), multispace0), one_of(QUOTES))
        .parse_next(text)
}

fn tag<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let Some((name, quote)) = opt(tag_opening).parse_next(text)? else {
        let bare = (delimited(('[', space0), alpha1, space1), terminated(take_till(1.., ['[', ']', '\n']), ']'));
        let tag = bare.verify(|&(name, value): &(&str, &str)| may_be_bare(name, value));
        return tag.map(|(name, value)| Token::Tag(name, value)).parse_next(text);
    };
    // A quote that no bracket follows belongs to the value.
    let end = || (one_of(|end| end == '"' || quote != '"' && QUOTES.contains(&end)), space0, ']');
    let piece = dispatch! { peek(any);
        '\n' => fail,
        '\\' => (any, opt(one_of(('\\', QUOTES)))).void(),
        '"' | '“' | '”' => (not(end()), any).void(),
        _ => take_till(1.., ('\n', '\\', QUOTES)).void(),
    };
    let value = repeat::<_, _, (), _, _>(0.., piece).take().parse_next(text)?;
    Ok(end().parse_next(text).map_or(Token::Unclosed("tag"), |_| Token::Tag(name, value)))
}

/// Whether `[name value]` is a tag. `[Level 1]` and `[Practice game]` are titles.
fn may_be_bare(name: &str, value: &str) -> bool {
    match among(BARE_TAGS, name) {
        Some("Level") => kind_of_level(value).is_some(),
        Some("Practice") => is_among(YES, value.trim()),
        Some("Result") => first_token(value.trim()) == Some(Token::Result),
        known => known.is_some(),
    }
}

/// The game that has a level or an opponent of this name.
pub(super) fn kind_of_level(name: &str) -> Option<Kind> {
    if is_among(&["friend", "adaptive", "strength"], name.trim()) {
        return Some(Kind::Checkers);
    }
    Kind::ALL.into_iter().find(|&kind| Level::from_name(kind, name.trim()).is_some())
}

/// A comment that is never closed ends where the next game's tags begin.
fn comment<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let body = &text[1..];
    let mut next_game = None;
    for (at, sign) in body.match_indices(['}', '{', '\n']) {
        let after = &body[at + 1..];
        match sign {
            "}" => {
                *text = after;
                return Ok(Token::Comment(&body[..at]));
            }
            "\n" if next_game.is_none() && begins_tag(after) => next_game = Some(after),
            // The next closing brace would be that of a later game's comment.
            "{" if next_game.is_some() => break,
            _ => {}
        }
    }
    *text = next_game.unwrap_or_default();
    Ok(Token::Unclosed("comment"))
}

/// What stands in the bracket that has just opened, and what follows it.
pub(super) fn bracketed(text: &str) -> Result<(&str, &str), Cause> {
    let mut rest = text;
    let mut depth = 1;
    while depth > 0 {
        rest = rest.trim_start_matches(|sign| !matches!(sign, '(' | ')' | '{' | '%' | '['));
        depth -= usize::from(rest.starts_with(')'));
        match token(&mut rest) {
            Err(_) | Ok(Token::Tag(..) | Token::Unclosed(_)) => return Err(Syntax::Unclosed("variation").into()),
            Ok(Token::Open) if depth == Limit::VARIATIONS => return Err(Limit::Variations.into()),
            Ok(token) => depth += usize::from(token == Token::Open),
        }
    }
    Ok((&text[..text.len() - rest.len() - 1], rest))
}

pub(in crate::format) fn begins_tag(mut text: &str) -> bool {
    tag_opening(&mut text).is_ok()
}
