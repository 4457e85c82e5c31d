//! A backup: named sections, each a list of whole files.

use std::collections::BTreeMap;

use super::envelope::{BACKUP_LIMIT, Content, MAGIC, NEWEST, Sealed, seal};
use super::error::Error;
use super::files::{decode, decode_progress, decode_settings, encode, encode_progress, encode_settings};
use crate::play::{Game, Progress, Settings};

/// All that a player has. The records are not listed, since they follow from the games.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    /// The player's choices.
    pub settings: Settings,
    /// What the player has learnt and solved.
    pub progress: Progress,
    /// The game in progress of each kind.
    pub current: Vec<Game>,
    /// The ended games, and unfinished ones that were set aside.
    pub past: Vec<Game>,
}

impl Backup {
    /// The largest backup that is read, in bytes.
    pub const SIZE_LIMIT: usize = BACKUP_LIMIT;

    /// The backup as a file.
    pub fn encode(&self) -> Vec<u8> {
        let files = |games: &[Game]| games.iter().map(encode).collect::<Vec<_>>();
        let sections = [
            ("settings", vec![encode_settings(&self.settings)]),
            ("progress", vec![encode_progress(&self.progress)]),
            ("current", files(&self.current)),
            ("past", files(&self.past)),
        ];
        seal(Content::Backup, 2, &BTreeMap::from(sections))
    }

    /// The backup in a file; `None` if the file is of another kind.
    pub fn decode(bytes: &[u8]) -> Option<Result<Self, Error>> {
        bytes.strip_prefix(&MAGIC)?.starts_with(&[Content::Backup as u8]).then(|| Self::unpack(bytes))
    }

    fn unpack(bytes: &[u8]) -> Result<Self, Error> {
        let mut sections: BTreeMap<String, Vec<Vec<u8>>> = Sealed::open(Content::Backup, bytes)?.payload()?;
        let [settings, progress, current, past] =
            ["settings", "progress", "current", "past"].map(|name| sections.remove(name).unwrap_or_default());
        if !sections.is_empty() {
            // Restoring the rest would pass for having restored everything.
            return Err(Error::NewerVersion(NEWEST + 1));
        }
        let games = |files: Vec<Vec<u8>>| files.iter().map(|file| decode(file)).collect::<Result<_, _>>();
        let settings = decode_settings(settings.first().ok_or(Error::Damaged("it has no settings"))?)?;
        let progress = progress.first().map(|file| decode_progress(file)).transpose()?.unwrap_or_default();
        Ok(Self { settings, progress, current: games(current)?, past: games(past)? })
    }
}
