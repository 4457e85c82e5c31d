//! Single files, wherever the user keeps them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::error::Error;
use super::folder::{FolderLock, folder_of, read_file, target_of};
use super::storage::Access;
use crate::format::save;
use crate::play::Game;

/// Loads a save.
pub fn load(path: &Path) -> Result<Game, Error> {
    save::decode(&read_file(path).map_err(Error::at(path))?)
        .map_err(|cause| Error::Content { path: path.to_owned(), cause })
}

/// Writes a new file atomically. It fails with [`io::ErrorKind::AlreadyExists`] where there is one.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let (target, lock) = lock_target(path)?;
    if fs::symlink_metadata(path).is_ok() {
        return Err(Error::at(path)(io::Error::new(io::ErrorKind::AlreadyExists, "the file already exists")));
    }
    lock.replace(&target, bytes).map_err(Error::at(path))
}

/// Writes a file atomically, over any that is there.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let (target, lock) = lock_target(path)?;
    lock.replace(&target, bytes).map_err(Error::at(path))
}

/// Loads a save, lets `change` alter the game and writes it back. If `change` fails, the file stays as it was.
///
/// A slow change does not keep the folder locked. Should another process write this file meanwhile, `change`
/// is called a second time, on the newer game and with no process in between.
pub fn update<E: From<Error>>(path: &Path, mut change: impl FnMut(&mut Game) -> Result<(), E>) -> Result<Game, E> {
    // What cannot be replaced is not read either: a pipe would keep the reader waiting.
    target_of(path).map_err(Error::at(path))?;
    let found = load(path)?;
    let mut game = found.clone();
    change(&mut game)?;
    let (target, lock) = lock_target(path)?;
    let latest = load(path)?;
    if latest != found {
        game = latest;
        change(&mut game)?;
    }
    lock.replace(&target, &save::encode(&game)).map_err(Error::at(path))?;
    Ok(game)
}

/// The file that a write to `path` replaces, and the lock of its folder.
fn lock_target(path: &Path) -> Result<(PathBuf, FolderLock), Error> {
    let target = target_of(path).map_err(Error::at(path))?;
    let lock = FolderLock::acquire(folder_of(&target), Access::Write)?;
    Ok((target, lock))
}
