//! Each kind of file, as its payload in an envelope.

use super::envelope::{Content, MAGIC, Sealed, seal, seal_unchecked};
use super::error::Error;
use super::{format1, format2, game, progress, records, settings};
use crate::play::{CarryOver, Game, Progress, Records, Results, Settings};

/// Whether `bytes` begin as a save does. No text does.
pub(crate) fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC)
}

/// Whether `bytes` begin as a backup does.
pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    Content::Backup.begins(bytes)
}

/// The game as a save file.
pub fn encode(game: &Game) -> Vec<u8> {
    seal_unchecked(Content::Game, &game::pack(game))
}

/// The game in a save file.
pub fn decode(bytes: &[u8]) -> Result<Game, Error> {
    let sealed = Sealed::open(Content::Game, bytes)?;
    game::unpack(match sealed.version {
        1 => sealed.payload::<format1::Game>()?.upgrade(),
        2 => sealed.payload::<format2::Game>()?.upgrade()?,
        _ => sealed.payload()?,
    })
}

pub(crate) fn encode_records(records: &Records, results: &Results) -> Result<Vec<u8>, Error> {
    seal(Content::Records, &records::pack(records, results))
}

/// The older formats have no results.
pub(crate) fn decode_records(bytes: &[u8]) -> Result<(Records, Option<Results>), Error> {
    let sealed = Sealed::open(Content::Records, bytes)?;
    let games: Result<_, Error> = match sealed.version {
        1 => Ok(sealed.payload::<Vec<_>>()?.into_iter().map(format1::Game::upgrade).collect()),
        2 => sealed.payload::<Vec<_>>()?.into_iter().map(format2::Game::upgrade).collect(),
        _ => return records::unpack(sealed.payload()?).map(|(records, results)| (records, Some(results))),
    };
    Ok((records::unpack_records(games?)?, None))
}

pub(crate) fn encode_settings(settings: &Settings) -> Result<Vec<u8>, Error> {
    seal(Content::Settings, &settings::pack(settings))
}

/// Only format 2 has a carry-over, which belongs in the progress.
pub(crate) fn decode_settings(bytes: &[u8]) -> Result<(Settings, Option<CarryOver>), Error> {
    let sealed = Sealed::open(Content::Settings, bytes)?;
    let (entries, carried) = match sealed.version {
        1 => (sealed.payload::<format1::Settings>()?.upgrade(), None),
        2 => sealed.payload::<format2::Settings>()?.upgrade()?,
        _ => (settings::owned(sealed.payload()?), None),
    };
    Ok((settings::unpack(entries)?, carried))
}

pub(crate) fn encode_progress(progress: &Progress) -> Result<Vec<u8>, Error> {
    seal(Content::Progress, &progress::pack(progress))
}

pub(crate) fn decode_progress(bytes: &[u8]) -> Result<Progress, Error> {
    let sealed = Sealed::open(Content::Progress, bytes)?;
    progress::unpack(match sealed.version {
        1 | 2 => sealed.payload::<Vec<_>>()?.into(),
        _ => sealed.payload()?,
    })
}

pub(crate) fn encode_kept(key: &str, text: &str) -> Result<Vec<u8>, Error> {
    check_key(key)?;
    seal(Content::Kept, &(key, text))
}

/// A kept text, after its key.
pub(crate) fn decode_kept(bytes: &[u8]) -> Result<(String, String), Error> {
    let (key, text): (&str, &str) = Sealed::open(Content::Kept, bytes)?.payload()?;
    check_key(key)?;
    Ok((key.to_owned(), text.to_owned()))
}

/// A key becomes the name of a file.
pub(crate) fn check_key(key: &str) -> Result<(), Error> {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'/');
    if (1..=64).contains(&key.len()) && key.bytes().all(is_allowed) {
        Ok(())
    } else {
        Err(Error::Damaged("its key is not made of 1 to 64 small letters, digits, hyphens and slashes"))
    }
}
