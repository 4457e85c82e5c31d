//! The settings' file.

use super::data_files::DataFiles;
use super::error::Error;
use super::progress;
use super::storage::Lock;
use crate::format::save;
use crate::play::{CarryOver, Progress, Settings};

pub(super) const FILE: &str = "settings.dat";

pub(super) fn load(files: &mut DataFiles, lock: Option<&dyn Lock>) -> Option<Settings> {
    let (settings, _) = files.read(lock, FILE, save::decode_settings).ok()??;
    Some(settings)
}

/// The stored settings, if they load. It leaves no notice and moves no file.
pub(super) fn peek(files: &DataFiles) -> Option<Settings> {
    Some(decode(files)?.0)
}

/// The counters that the file holds while it is in format 2.
pub(super) fn carry_over(files: &DataFiles) -> Option<CarryOver> {
    decode(files)?.1
}

/// Stores what differs between `ours` and the settings that this program had `found`.
pub(super) fn merge_and_save(files: &mut DataFiles, ours: &Settings, found: Option<&Settings>) -> Result<(), Error> {
    let lock = files.lock()?;
    let (stored, carried) = files.read(Some(&*lock), FILE, save::decode_settings)?.unzip();
    let merged = match (found, stored.clone()) {
        (Some(found), Some(theirs)) => ours.merged(found, theirs),
        _ => ours.clone(),
    };
    if stored.as_ref() == Some(&merged) {
        return Ok(());
    }
    if let Some(carried) = carried.flatten() {
        // The counters must be safe in the progress before their only file is replaced.
        progress::merge_and_save(files, &*lock, &Progress { carry_overs: [carried].into(), ..Progress::default() })?;
    }
    files.write(&*lock, FILE.as_ref(), save::encode_settings(&merged))
}

fn decode(files: &DataFiles) -> Option<(Settings, Option<CarryOver>)> {
    let bytes = files.storage.read(FILE.as_ref()).ok()??;
    save::decode_settings(&bytes).ok()
}
