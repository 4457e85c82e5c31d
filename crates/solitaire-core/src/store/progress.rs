//! The player's progress. It cannot be rebuilt from the games, so it is kept twice, and either file repairs the other.

use super::data_files::DataFiles;
use super::error::Error;
use super::storage::Lock;
use crate::format::save;
use crate::play::Progress;

pub(super) const FILES: [&str; 2] = ["progress.dat", "progress.copy"];

/// What each of the files holds.
type Copies = [Result<Progress, Error>; 2];

pub(super) fn load(files: &mut DataFiles, lock: Option<&dyn Lock>) -> Progress {
    merged(Progress::default(), &read_copies(files, lock))
}

/// Merges `ours` with both files, and returns the result. It fails only if neither file then holds it.
pub(super) fn merge_and_save(files: &mut DataFiles, lock: &dyn Lock, ours: &Progress) -> Result<Progress, Error> {
    let copies = read_copies(files, Some(lock));
    let progress = merged(ours.clone(), &copies);
    let update = |name: &str, stored: Result<Progress, Error>| {
        if stored? == progress { Ok(()) } else { files.write(lock, name.as_ref(), save::encode_progress(&progress)) }
    };
    let [first, second] = copies;
    let first_saved = update(FILES[0], first);
    let second_saved = update(FILES[1], second);
    first_saved.or(second_saved)?;
    Ok(progress)
}

fn read_copies(files: &mut DataFiles, lock: Option<&dyn Lock>) -> Copies {
    FILES.map(|name| files.read(lock, name, save::decode_progress).map(Option::unwrap_or_default))
}

fn merged(mut progress: Progress, copies: &Copies) -> Progress {
    for stored in copies.iter().flatten() {
        progress.merge(stored);
    }
    progress
}
