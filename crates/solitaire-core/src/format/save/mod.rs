//! The binary files: saves, records, settings and progress. `docs/formats.md` describes their bytes.
//!
//! A file holds nothing that a replay can derive, and loading it replays every move.

mod backup;
mod envelope;
mod game;
mod progress;
mod settings;

use crate::play::{Game, Progress, Records, Settings};
pub use backup::Backup;
use envelope::{Content, Sealed, seal};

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
    /// The file is larger than [`SIZE_LIMIT`], or a backup than 64 MiB.
    #[error("the file is larger than the limit, 1 MiB for a save and 64 MiB for a backup")]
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

const BAD_NAME: Error = Error::Damaged("it holds a name that is unknown or too long");

/// Whether `bytes` begin as a save does. No text does.
pub(super) fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(&envelope::MAGIC)
}

/// The game as a save file, in the lowest format that can hold it.
pub fn encode(game: &Game) -> Vec<u8> {
    match game::pack(game) {
        (base, added) if added.is_empty() => seal(Content::Game, 1, &base),
        payload => seal(Content::Game, 2, &payload),
    }
}

/// The game in a save file.
pub fn decode(bytes: &[u8]) -> Result<Game, Error> {
    let sealed = Sealed::open(Content::Game, bytes)?;
    game::unpack(if sealed.version == 1 { (sealed.payload()?, Vec::new()) } else { sealed.payload()? })
}

pub(crate) fn encode_records(records: &Records) -> Vec<u8> {
    let games: Vec<game::Payload> = records.games.iter().map(game::pack).collect();
    if games.iter().all(|(_, added)| added.is_empty()) {
        seal(Content::Records, 1, &games.iter().map(|(base, _)| base).collect::<Vec<_>>())
    } else {
        seal(Content::Records, 2, &games)
    }
}

pub(crate) fn decode_records(bytes: &[u8]) -> Result<Records, Error> {
    let (sealed, mut records) = (Sealed::open(Content::Records, bytes)?, Records::default());
    let games: Vec<game::Payload> = match sealed.version {
        1 => sealed.payload::<Vec<_>>()?.into_iter().map(|base| (base, Vec::new())).collect(),
        _ => sealed.payload()?,
    };
    for game in games {
        records.offer(&game::unpack(game)?).ok_or(Error::Damaged("it lists a game that is no record"))?;
    }
    Ok(records)
}

pub(crate) fn encode_settings(settings: &Settings) -> Vec<u8> {
    match settings::pack(settings) {
        (base, named) if named.is_empty() => seal(Content::Settings, 1, &base),
        payload => seal(Content::Settings, 2, &payload),
    }
}

pub(crate) fn decode_settings(bytes: &[u8]) -> Result<Settings, Error> {
    let sealed = Sealed::open(Content::Settings, bytes)?;
    settings::unpack(if sealed.version == 1 { (sealed.payload()?, Default::default()) } else { sealed.payload()? })
}

pub(crate) fn encode_progress(progress: &Progress) -> Vec<u8> {
    seal(Content::Progress, 2, &progress::pack(progress))
}

pub(crate) fn decode_progress(bytes: &[u8]) -> Result<Progress, Error> {
    progress::unpack(Sealed::open(Content::Progress, bytes)?.payload()?)
}
