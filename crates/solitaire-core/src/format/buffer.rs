//! The part of a text that is in memory. It moves along a source, so a file of many games takes no more than one.

use std::io::Read;

use super::encoding::Decoder;
use super::error::Cause;
use super::limit::Limit;

/// How many bytes are taken from the source at a time.
const CHUNK: usize = 64 << 10;
/// The text that a reader gets to see, at the least, unless the source has ended.
const LEAST_AHEAD: usize = 128 << 10;
/// How many times as much a reader gets when it needs more. It starts over, so a large step wastes little.
const GROWTH: usize = 8;
/// The bytes of a character in UTF-8 that follow its first, at the most.
const LONGEST_TAIL: u64 = 3;

pub(super) struct Buffer<'a> {
    /// `None` once it has ended or failed.
    source: Option<Box<dyn Read + 'a>>,
    bytes_read: usize,
    /// `None` while the text has been ASCII.
    decoder: Option<Decoder>,
    text: String,
    /// How much of `text` has been used.
    offset: usize,
    unifies_line_ends: bool,
    /// Whether the last chunk ended in `\r`, to which a `\n` in the next one belongs.
    follows_return: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Some(Box::new(source)),
            bytes_read: 0,
            decoder: None,
            text: String::new(),
            offset: 0,
            unifies_line_ends: false,
            follows_return: false,
        }
    }

    /// Makes every kind of line end a `\n`. Call it before any text is used.
    pub fn unify_line_ends(&mut self) {
        self.unifies_line_ends = true;
        let text = std::mem::take(&mut self.text);
        self.push(text);
    }

    /// Lets `read` take something from the beginning of the text, and say how many bytes that was. It is also told
    /// whether the text ends where the source does; if not, it may answer `None` to be called again with more.
    pub fn take<T>(&mut self, mut read: impl FnMut(&str, bool) -> Option<(T, usize)>) -> Result<T, Cause> {
        let mut wanted = LEAST_AHEAD;
        loop {
            self.fill(wanted)?;
            let text = &self.text[self.offset..];
            if let Some((value, length)) = read(text, self.source.is_none()) {
                self.offset += length;
                return Ok(value);
            }
            wanted = GROWTH * text.len();
        }
    }

    /// Reads on until so many bytes are ahead. After a failure, nothing is left.
    fn fill(&mut self, wanted: usize) -> Result<(), Cause> {
        if self.source.is_none() || self.text.len() - self.offset >= wanted {
            return Ok(());
        }
        self.text.drain(..self.offset);
        self.offset = 0;
        while self.source.is_some() && self.text.len() < wanted {
            if let Err(cause) = self.read_chunk() {
                self.source = None;
                self.text.clear();
                return Err(cause);
            }
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> Result<(), Cause> {
        let mut chunk = Vec::with_capacity(CHUNK);
        self.read_bytes(CHUNK as u64, &mut chunk)?;
        if self.decoder.is_none() && !chunk.is_ascii() {
            self.read_bytes(LONGEST_TAIL, &mut chunk)?;
            self.decoder = Some(Decoder::for_first(&chunk));
        }
        let text = match &mut self.decoder {
            Some(decoder) => decoder.decode(&chunk, self.source.is_none()),
            None => String::from_utf8(chunk).expect("ASCII is UTF-8"),
        };
        self.push(text);
        Ok(())
    }

    fn read_bytes(&mut self, count: u64, chunk: &mut Vec<u8>) -> Result<(), Cause> {
        let Some(source) = &mut self.source else { return Ok(()) };
        let read = source.take(count).read_to_end(chunk).map_err(|error| Cause::Io(error.to_string()))?;
        self.bytes_read += read;
        if (read as u64) < count {
            self.source = None;
        }
        if self.bytes_read > Limit::TEXT { Err(Limit::Text.into()) } else { Ok(()) }
    }

    fn push(&mut self, mut more: String) {
        if self.unifies_line_ends {
            if self.follows_return && more.starts_with('\n') {
                more.remove(0);
            }
            self.follows_return = more.ends_with('\r');
            for line_end in ["\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
                if more.contains(line_end) {
                    more = more.replace(line_end, "\n");
                }
            }
        }
        self.text.push_str(&more);
    }
}
