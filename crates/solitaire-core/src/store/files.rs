//! Single files, wherever the user keeps them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::error::Error;
use super::folder::{FolderLock, folder_of, read_file, target_of};
use super::storage::Access;
use crate::format::{Limit, save};
use crate::play::Game;

/// Loads a save.
pub fn load(path: &Path) -> Result<Game, Error> {
    decode(path, &read_file(path).map_err(Error::at(path))?)
}

/// Writes a new file atomically. It fails with [`io::ErrorKind::AlreadyExists`] where there is one.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    create_from(path, bytes)
}

/// As [`create`], with content that need not be in memory.
pub fn create_from(path: &Path, content: impl Read) -> Result<(), Error> {
    let (target, lock) = lock_target(path)?;
    if fs::symlink_metadata(path).is_ok() {
        return Err(Error::at(path)(io::Error::new(io::ErrorKind::AlreadyExists, "the file already exists")));
    }
    lock.replace(&target, content).map_err(Error::at(path))
}

/// Writes a file atomically, over any that is there.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace_from(path, bytes)
}

/// As [`replace`], with content that need not be in memory.
pub fn replace_from(path: &Path, content: impl Read) -> Result<(), Error> {
    let (target, lock) = lock_target(path)?;
    lock.replace(&target, content).map_err(Error::at(path))
}

/// Loads a save, lets `change` alter the game and writes it back. If `change` fails, the file stays as it was.
///
/// A slow change does not keep the folder locked. Should another process write this file meanwhile, `change`
/// is called a second time, on the newer game and with no process in between.
pub fn update<E: From<Error>>(path: &Path, mut change: impl FnMut(&mut Game) -> Result<(), E>) -> Result<Game, E> {
    rewrite(path, |bytes| {
        let mut game = decode(path, bytes)?;
        change(&mut game)?;
        Ok((save::encode(&game), game))
    })
}

/// As [`update`], for a file of any format: `change` gives the new bytes for the old ones, and a value that is passed
/// on. Of a file that is too large for any format, it is given just enough to show that.
pub fn rewrite<T, E: From<Error>>(
    path: &Path,
    mut change: impl FnMut(&[u8]) -> Result<(Vec<u8>, T), E>,
) -> Result<T, E> {
    let read = || {
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(Error::at(path))?;
        file.take(Limit::TEXT as u64 + 1).read_to_end(&mut bytes).map_err(Error::at(path))?;
        Ok::<_, Error>(bytes)
    };
    // What cannot be replaced is not read either: a pipe would keep the reader waiting.
    target_of(path).map_err(Error::at(path))?;
    let found = read()?;
    let mut changed = change(&found)?;
    let (target, lock) = lock_target(path)?;
    let latest = read()?;
    if latest != found {
        changed = change(&latest)?;
    }
    let (bytes, value) = changed;
    lock.replace(&target, &bytes[..]).map_err(Error::at(path))?;
    Ok(value)
}

fn decode(path: &Path, bytes: &[u8]) -> Result<Game, Error> {
    save::decode(bytes).map_err(|cause| Error::Content { path: path.to_owned(), cause })
}

/// The file that a write to `path` replaces, and the lock of its folder.
fn lock_target(path: &Path) -> Result<(PathBuf, FolderLock), Error> {
    let target = target_of(path).map_err(Error::at(path))?;
    let lock = FolderLock::acquire(folder_of(&target), Access::Write)?;
    Ok((target, lock))
}
