//! The games of a file of any format.

use super::cursor::Cursor;
use super::{Error, Limit, json, save, text};
use crate::play::Game;

/// The games of a file, in order: at least one game or error. In a text, a bad game does not hide the later ones.
pub struct Games<'a>(Box<dyn Iterator<Item = Result<Game, Error>> + 'a>);

impl Iterator for Games<'_> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl Games<'_> {
    fn only(game: Result<Game, Error>) -> Self {
        Self(Box::new(std::iter::once(game)))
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
    let text = Cursor::new(bytes);
    if !json::begins(text) {
        return Games(Box::new(text::Reader::new(text)));
    }
    match text.to_utf8() {
        Ok(utf8) => Games(Box::new(json::Reader::new(utf8))),
        Err(limit) => Games::only(Err(Error::new(limit, None))),
    }
}
