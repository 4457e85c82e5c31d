//! Each kind of file, as its payload in an envelope.

use super::envelope::{self, Content, Sealed, seal};
use super::error::Error;
use super::{game, progress, settings};
use crate::play::{Game, Progress, Records, Settings};

/// Whether `bytes` begin as a save does. No text does.
pub(crate) fn has_signature(bytes: &[u8]) -> bool {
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
    let sealed = Sealed::open(Content::Records, bytes)?;
    let mut records = Records::default();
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
