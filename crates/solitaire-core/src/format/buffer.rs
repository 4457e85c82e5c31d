//! The part of a text that is in memory. It moves along a source, so a file of many games takes no more than one.

use super::error::Cause;

/// The text that a reader gets to see, at the least, unless the source has ended.
const LEAST_AHEAD: usize = 128 << 10;
/// How many times as much a reader gets when it needs more. It starts over, so a large step wastes little.
const GROWTH: usize = 8;

pub(super) struct Buffer<'a> {
    /// `None` once it has ended or failed.
    source: Option<Box<dyn Iterator<Item = Result<String, Cause>> + 'a>>,
    text: String,
    /// How much of `text` has been used.
    offset: usize,
    unifies_line_ends: bool,
    /// Whether the last chunk ended in `\r`, to which a `\n` in the next one belongs.
    follows_return: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: impl Iterator<Item = Result<String, Cause>> + 'a) -> Self {
        Self {
            source: Some(Box::new(source)),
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
        while self.text.len() < wanted
            && let Some(source) = &mut self.source
        {
            match source.next() {
                Some(Ok(chunk)) => self.push(chunk),
                Some(Err(cause)) => {
                    self.source = None;
                    self.text.clear();
                    return Err(cause);
                }
                None => self.source = None,
            }
        }
        Ok(())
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
