//! A place in a text. It decodes as it goes, so that no file is held twice, and is copied to look ahead.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::Limit;
use super::error::excerpt;

static WINDOWS_1252: LazyLock<Vec<char>> = LazyLock::new(|| {
    let bytes: Vec<u8> = (0..=u8::MAX).collect();
    encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes).0.chars().collect()
});

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Utf8,
    Windows1252,
    Utf16Little,
    Utf16Big,
}

/// Iterates over characters, with every kind of line end as `\n`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'a> {
    rest: &'a [u8],
    line: u32,
    encoding: Encoding,
    stops_at_line_end: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (encoding, rest) = match bytes {
            [0xef, 0xbb, 0xbf, rest @ ..] => (Encoding::Utf8, rest),
            [0xff, 0xfe, rest @ ..] => (Encoding::Utf16Little, rest),
            [0xfe, 0xff, rest @ ..] => (Encoding::Utf16Big, rest),
            [1..=255, 0, 1..=255, 0, ..] => (Encoding::Utf16Little, bytes),
            [0, 1..=255, 0, 1..=255, ..] => (Encoding::Utf16Big, bytes),
            _ if str::from_utf8(bytes).is_ok() => (Encoding::Utf8, bytes),
            _ => (Encoding::Windows1252, bytes),
        };
        Self { rest, line: 1, encoding, stops_at_line_end: false }
    }

    /// The current line, from 1.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// A cursor for which the text ends with this line.
    pub fn within_line(self) -> Self {
        Self { stops_at_line_end: true, ..self }
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<char> {
        self.plain().or_else(|| Some(self.next_of_any_kind()?.0))
    }

    /// Takes the next character if it is wanted.
    #[inline(always)]
    pub fn eat_if(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        if let Some(plain) = self.plain() {
            return wanted(plain).then(|| self.rest = &self.rest[1..]).map(|()| plain);
        }
        let (character, after) = self.next_of_any_kind()?;
        wanted(character).then(|| *self = after).map(|()| character)
    }

    /// Takes `word` if the text goes on so.
    #[inline]
    pub fn eat(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let is_there = word.chars().all(|character| ahead.next() == Some(character));
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// Takes characters for as long as they are wanted, and says whether there was one.
    #[inline(always)]
    pub fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let before = self.rest.len();
        while self.eat_if(&wanted).is_some() {}
        self.rest.len() < before
    }

    /// Takes the blanks before the next word or line end, and says whether there was one.
    #[inline]
    pub fn eat_spaces(&mut self) -> bool {
        self.eat_while(|character| character != '\n' && is_blank(character))
    }

    /// Takes a Markdown code fence, which comes along when a game is copied from a forum or from notes.
    pub fn eat_fence(&mut self) -> bool {
        // Only these languages: another word might be a move, as `ex` is.
        ["```json", "```pdn", "```pgn", "```text", "```txt", "```"].into_iter().any(|fence| self.eat(fence))
    }

    /// A cursor for which the text ends at a later place.
    pub fn until(self, end: Self) -> Self {
        Self { rest: &self.rest[..self.rest.len() - end.rest.len()], ..self }
    }

    /// The text from here to a later place, for a message.
    pub fn text_until(self, end: Self) -> String {
        excerpt(self.until(end))
    }

    /// All that is left as UTF-8, with its line ends untouched.
    pub fn to_utf8(self) -> Result<Cow<'a, [u8]>, Limit> {
        if self.encoding == Encoding::Utf8 {
            return Ok(self.rest.into());
        }
        let characters = || {
            let mut ahead = self;
            std::iter::from_fn(move || ahead.decode())
        };
        let length = characters().map(char::len_utf8).sum();
        if length > Limit::TEXT {
            return Err(Limit::Text);
        }
        let mut text = String::with_capacity(length);
        text.extend(characters());
        Ok(text.into_bytes().into())
    }

    /// The next character if it is one byte of printable ASCII, as nearly all are.
    #[inline(always)]
    fn plain(&self) -> Option<char> {
        match (self.rest, self.encoding) {
            ([byte @ b' '..=b'~', ..], Encoding::Utf8 | Encoding::Windows1252) => Some(char::from(*byte)),
            _ => None,
        }
    }

    fn decode(&mut self) -> Option<char> {
        let first = *self.rest.first()?;
        let single_byte = || (WINDOWS_1252[usize::from(first)], 1);
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let decoded = char::decode_utf16(self.rest.as_chunks().0.iter().map(|&pair| unit(pair))).next();
            let character = decoded.and_then(Result::ok).unwrap_or(char::REPLACEMENT_CHARACTER);
            (character, self.rest.len().min(2 * character.len_utf16()))
        };
        let (character, length) = match self.encoding {
            Encoding::Utf8 | Encoding::Windows1252 if first.is_ascii() => (char::from(first), 1),
            Encoding::Utf8 => {
                let length = first.leading_ones() as usize;
                let whole = self.rest.get(..length).and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next());
                whole.map_or_else(single_byte, |character| (character, length))
            }
            Encoding::Windows1252 => single_byte(),
            Encoding::Utf16Little => utf16(u16::from_le_bytes),
            Encoding::Utf16Big => utf16(u16::from_be_bytes),
        };
        self.rest = &self.rest[length..];
        Some(character)
    }

    #[inline(never)]
    fn next_of_any_kind(mut self) -> Option<(char, Self)> {
        let character = self.decode()?;
        if !matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') {
            return Some((character, self));
        }
        let mut ahead = self;
        if character == '\r' && ahead.decode() == Some('\n') {
            self = ahead;
        }
        self.line += 1;
        (!self.stops_at_line_end).then_some(('\n', self))
    }
}

impl Iterator for Cursor<'_> {
    type Item = char;

    #[inline(always)]
    fn next(&mut self) -> Option<char> {
        self.eat_if(|_| true)
    }
}

/// The bytes of the code fence that `utf8` begins with.
pub(super) fn fence_length(utf8: &[u8]) -> Option<usize> {
    let mut text = Cursor { rest: utf8, line: 1, encoding: Encoding::Utf8, stops_at_line_end: false };
    text.eat_fence().then(|| utf8.len() - text.rest.len())
}

/// White space, and the invisible marks that pasting and joining files leave behind.
#[inline]
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{1a}')
}
