//! From bytes to text.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding};

use super::error::Cause;
use super::limit::Limit;

/// How many bytes are taken from a source at a time.
const CHUNK: u64 = 64 << 10;
/// The bytes of a character in UTF-8 that follow its first, at the most.
const LONGEST_TAIL: u64 = 3;

/// The text in a file: UTF-8, Windows-1252, or UTF-16 with a byte order mark.
pub fn decode_text(bytes: &[u8]) -> String {
    let (text, _, _) = guess_encoding(bytes, true).decode(bytes);
    text.into_owned()
}

/// The text in a source, piece by piece.
pub(super) struct Chunks<R> {
    source: R,
    has_ended: bool,
    bytes_read: usize,
    /// `None` while the text has been ASCII.
    decoder: Option<Decoder>,
}

impl<R: Read> Chunks<R> {
    pub fn new(source: R) -> Self {
        Self { source, has_ended: false, bytes_read: 0, decoder: None }
    }

    fn read_chunk(&mut self) -> Result<String, Cause> {
        let mut chunk = Vec::with_capacity(CHUNK as usize);
        self.read_bytes(CHUNK, &mut chunk)?;
        if self.decoder.is_none() && !chunk.is_ascii() {
            self.read_bytes(LONGEST_TAIL, &mut chunk)?;
            self.decoder = Some(guess_encoding(&chunk, self.has_ended).new_decoder());
        }
        let Some(decoder) = &mut self.decoder else { return Ok(String::from_utf8(chunk).expect("ASCII is UTF-8")) };
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
        // With that much room it decodes the whole chunk.
        let _ = decoder.decode_to_string(&chunk, &mut text, self.has_ended);
        Ok(text)
    }

    fn read_bytes(&mut self, count: u64, chunk: &mut Vec<u8>) -> Result<(), Cause> {
        if self.has_ended {
            return Ok(());
        }
        let read = self.source.by_ref().take(count).read_to_end(chunk).map_err(|error| Cause::Io(error.to_string()))?;
        self.bytes_read += read;
        self.has_ended = (read as u64) < count;
        if self.bytes_read > Limit::TEXT { Err(Limit::Text.into()) } else { Ok(()) }
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = Result<String, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.has_ended).then(|| self.read_chunk())
    }
}

/// The detector expects prose: it is slow, and takes a run of `c3×e5` for Chinese. So it is told where the game is at
/// home, and sees the text only up to its first character that is not ASCII. A byte order mark overrides it.
fn guess_encoding(bytes: &[u8], is_last: bool) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + 3)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_last && sample.len() == bytes.len());
    detector.guess(Some(b"es"), Utf8Detection::Allow)
}
