//! The binary files: saves, records and settings. `docs/formats.md` describes their bytes.
//!
//! A file holds nothing that a replay can derive, and loading it replays every move.

mod envelope;
mod v1;

use crate::play::{Game, Records, Settings};
use envelope::Content;

/// The largest save that is read, in bytes.
pub const SIZE_LIMIT: usize = 1 << 20;

/// Why some bytes are not loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is cut short, altered, or something else altogether.
    #[error("the file is damaged: {0}")]
    Damaged(&'static str),
    /// The file is whole, but in this later format.
    #[error("the file comes from a newer version of the game (format {0})")]
    NewerVersion(u16),
    /// The file is larger than [`SIZE_LIMIT`].
    #[error("the file is larger than 1 MiB, the limit for a save")]
    TooLarge,
    /// The file states something that its moves do not give.
    #[error("the file contradicts itself: {0}")]
    Inconsistent(&'static str),
}

impl Error {
    /// The error's stable name, such as `damaged`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Damaged(_) => "damaged",
            Self::NewerVersion(_) => "newer-version",
            Self::TooLarge => "too-large",
            Self::Inconsistent(_) => "inconsistent",
        }
    }
}

/// Whether `bytes` begin as a save does. No text does.
pub(super) fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(&envelope::MAGIC)
}

/// The game as a save file.
pub fn encode(game: &Game) -> Vec<u8> {
    envelope::seal(Content::Game, &v1::Game::from(game))
}

/// The game in a save file.
pub fn decode(bytes: &[u8]) -> Result<Game, Error> {
    envelope::open::<v1::Game>(Content::Game, bytes)?.try_into()
}

pub(crate) fn encode_records(records: &Records) -> Vec<u8> {
    envelope::seal(Content::Records, &records.games.iter().map(v1::Game::from).collect::<Vec<_>>())
}

pub(crate) fn decode_records(bytes: &[u8]) -> Result<Records, Error> {
    let mut records = Records::default();
    for game in envelope::open::<Vec<v1::Game>>(Content::Records, bytes)? {
        records.offer(&game.try_into()?).ok_or(Error::Damaged("it lists a game that is no record"))?;
    }
    Ok(records)
}

pub(crate) fn encode_settings(settings: &Settings) -> Vec<u8> {
    envelope::seal(Content::Settings, &v1::Settings::from(settings))
}

pub(crate) fn decode_settings(bytes: &[u8]) -> Result<Settings, Error> {
    envelope::open::<v1::Settings>(Content::Settings, bytes)?.try_into()
}
