//! Taking in a file or a stream of unknown size.

use std::io::{self, Read};
use std::path::Path;

use super::games::{Games, is_named_save, read};
use super::limit::Limit;
use super::save;

/// The bytes of a file or a stream: all of them, or just enough to show that they are too many.
#[derive(Clone, Debug)]
pub struct Input {
    bytes: Vec<u8>,
    is_save: bool,
}

impl Input {
    /// Takes the bytes from `source`. If its `name` ends in `.save`, anything but a save in it is damage.
    pub fn new(mut source: impl Read, name: &Path) -> io::Result<Self> {
        // Room for an ordinary game, so that one read takes it all.
        let mut bytes = Vec::with_capacity(4096);
        source.by_ref().take(save::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        let is_save = is_named_save(name) || save::has_signature(&bytes);
        if bytes.len() > save::SIZE_LIMIT && !is_save {
            // Growing by doubling would claim twice the limit. Pages that stay unused cost nothing.
            let room = Limit::TEXT + 1 - bytes.len();
            bytes.try_reserve_exact(room)?;
            source.take(room as u64).read_to_end(&mut bytes)?;
        }
        Ok(Self { bytes, is_save })
    }

    /// Whether it is a save, by its name or by its first bytes.
    pub fn is_save(&self) -> bool {
        self.is_save
    }

    /// Its games, as [`read`] gives them.
    pub fn games(&self) -> Games<'_> {
        if self.is_save { Games::of_save(&self.bytes) } else { read(&self.bytes) }
    }
}
