//! Single files, wherever the user keeps them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Error;
use super::lock::Lock;
use crate::format::save;
use crate::play::Game;

/// Loads a save.
pub fn load(path: &Path) -> Result<Game, Error> {
    read(path, save::decode)
}

/// Writes a new file atomically. It fails with [`io::ErrorKind::AlreadyExists`] where there is one.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let target = ordinary_file(path)?;
    let lock = lock_around(&target)?;
    if fs::symlink_metadata(&target).is_ok() {
        return Err(Error::at(path)(io::Error::new(io::ErrorKind::AlreadyExists, "the file already exists")));
    }
    lock.write(&target, bytes)
}

/// Writes a file atomically, over any that is there.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let target = ordinary_file(path)?;
    lock_around(&target)?.write(&target, bytes)
}

/// Loads a save, lets `change` alter the game and writes it back. If `change` fails, the file stays as it was.
///
/// A slow change keeps no other file of the folder waiting. Should another process write this one meanwhile, `change`
/// is called a second time, on the newer game and with no process in between.
pub fn update<E: From<Error>>(path: &Path, mut change: impl FnMut(&mut Game) -> Result<(), E>) -> Result<Game, E> {
    let target = ordinary_file(path)?;
    let found = load(path)?;
    let mut game = found.clone();
    change(&mut game)?;
    let lock = lock_around(&target)?;
    let latest = load(path)?;
    if latest != found {
        game = latest;
        change(&mut game)?;
    }
    lock.write(&target, &save::encode(&game))?;
    Ok(game)
}

pub(super) fn read<T>(path: &Path, decode: impl Fn(&[u8]) -> Result<T, save::Error>) -> Result<T, Error> {
    // Room for an ordinary save, so that one read takes it all.
    let mut bytes = Vec::with_capacity(1024);
    let past_limit = save::SIZE_LIMIT as u64 + 1;
    File::open(path).and_then(|file| file.take(past_limit).read_to_end(&mut bytes)).map_err(Error::at(path))?;
    decode(&bytes).map_err(|cause| Error::Content { path: path.to_owned(), cause })
}

/// The path with links followed. A rename would swap a device or a pipe away, and not write to it.
fn ordinary_file(path: &Path) -> Result<PathBuf, Error> {
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(Error::at(path))?;
    if fs::metadata(&target).is_ok_and(|found| !found.is_file()) {
        return Err(Error::at(path)(io::Error::new(io::ErrorKind::InvalidInput, "it is not an ordinary file")));
    }
    Ok(target)
}

fn lock_around(file: &Path) -> Result<Lock, Error> {
    Lock::acquire(file.parent().unwrap_or(file), Lock::TO_WRITE)
}
