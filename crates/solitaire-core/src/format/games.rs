//! The games of a file of any format.

use std::io::{self, Read};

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

/// Reads a save, text or JSON, told apart by content, and replays every move.
///
/// `is_save` says that the file is named as a save, so that anything else in it is damage.
pub fn read(bytes: &[u8], is_save: bool) -> Games<'_> {
    let only = |game| Games(Box::new(std::iter::once(game)));
    if is_save || save::has_signature(bytes) {
        return only(save::decode(bytes).map_err(|error| Error::new(error, None)));
    } else if bytes.len() > Limit::TEXT {
        return only(Err(Error::new(Limit::Text, None)));
    }
    let text = Cursor::new(bytes);
    if !json::begins(text) {
        return Games(Box::new(text::Reader::new(text)));
    }
    match text.to_utf8() {
        Ok(utf8) => Games(Box::new(json::Reader::new(utf8))),
        Err(limit) => only(Err(Error::new(limit, None))),
    }
}

/// Takes the bytes for [`read`] from `source`, and stops as soon as they are too many for it.
pub fn read_all(mut source: impl Read, is_save: bool) -> io::Result<Vec<u8>> {
    // Room for an ordinary game, so that one read takes it all.
    let mut bytes = Vec::with_capacity(4096);
    source.by_ref().take(save::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > save::SIZE_LIMIT && !is_save && !save::has_signature(&bytes) {
        // Growing by doubling would claim twice the limit. Pages that stay unused cost nothing.
        let room = Limit::TEXT + 1 - bytes.len();
        bytes.try_reserve_exact(room)?;
        source.take(room as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
