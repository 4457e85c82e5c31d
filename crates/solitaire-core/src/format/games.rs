//! The games of a file of any format.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::facts::Facts;
use super::{Error, Limit, json, save, text};
use crate::play::Game;

/// The games of a file, in order: at least one game or error. In a text, a bad game does not hide the later ones.
pub struct Games<'a> {
    readings: Box<dyn Iterator<Item = Reading> + 'a>,
    passed_over: Vec<usize>,
    shortened_a_name: bool,
}

/// A game, and what its text held besides.
pub(super) struct Reading {
    pub game: Result<Game, Error>,
    pub passed_over: Vec<usize>,
    pub shortened_a_name: bool,
}

impl Reading {
    pub fn new(game: Game, facts: &Facts, mut passed_over: Vec<usize>) -> Self {
        let shortened: Vec<_> = facts.shortened_names(&game).collect();
        passed_over.extend(shortened.iter().filter_map(|name| name.line));
        Self { game: Ok(game), passed_over, shortened_a_name: !shortened.is_empty() }
    }
}

impl From<Result<Game, Error>> for Reading {
    fn from(game: Result<Game, Error>) -> Self {
        Self { game, passed_over: Vec::new(), shortened_a_name: false }
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let reading = self.readings.next()?;
        (self.passed_over, self.shortened_a_name) = (reading.passed_over, reading.shortened_a_name);
        self.passed_over.sort_unstable();
        self.passed_over.dedup();
        Some(reading.game)
    }
}

impl<'a> Games<'a> {
    /// Of the game that was given last: the lines, from 1, of which anything but a comment or a known tag was not used.
    ///
    /// ```
    /// let mut games = solitaire_core::format::read(b"My solution\nd2-d4\nd5-d3\nSolved in 3 ms");
    /// assert_eq!(games.next().unwrap()?.moves().len(), 2);
    /// assert_eq!(games.passed_over(), [1, 4]);
    /// # Ok::<(), solitaire_core::format::Error>(())
    /// ```
    pub fn passed_over(&self) -> &[usize] {
        &self.passed_over
    }

    /// Whether a name in the game that was given last was cut to [`Name::LIMIT`](crate::Name::LIMIT) characters.
    pub fn shortened_a_name(&self) -> bool {
        self.shortened_a_name
    }

    fn new(readings: impl Iterator<Item = Reading> + 'a) -> Self {
        Self { readings: Box::new(readings), passed_over: Vec::new(), shortened_a_name: false }
    }

    fn only(game: Result<Game, Error>) -> Self {
        Self::new(std::iter::once(game.into()))
    }

    pub(super) fn of_save(bytes: &[u8]) -> Self {
        Self::only(save::decode(bytes).map_err(|error| Error::new(error, None)))
    }
}

/// Reads a save, text or JSON, told apart by content, and replays every move.
pub fn read(bytes: &[u8]) -> Games<'_> {
    if save::has_signature(bytes) {
        return Games::of_save(bytes);
    } else if bytes.len() > Limit::TEXT {
        return Games::only(Err(Error::new(Limit::Text, None)));
    }
    let text = decode(bytes);
    if json::begins(&text) { Games::new(json::Reader::new(text)) } else { Games::new(text::Reader::new(text)) }
}

/// The detector expects prose: it is slow, and takes a run of `c3×e5` for Chinese. So it is told where the game is at
/// home, and sees the text only up to its first character that is not ASCII. A byte order mark overrides it.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + 3)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes).0
}
