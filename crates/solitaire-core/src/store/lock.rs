//! The right to change a folder, and the changes that it allows.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Error;

/// One name serves a whole folder, since only the lock's holder writes. So no crash can leave more than one behind,
/// which is why this is not left to a library that picks random names.
const TEMPORARY: &str = ".solitaire.tmp";
const LOCK_FILE: &str = ".solitaire.lock";

/// Excludes every other process of this project from a folder, until it is dropped or the process dies.
pub(super) struct Lock {
    folder: PathBuf,
    _held: File,
}

impl Lock {
    /// How long a writer waits. A working process holds the lock for milliseconds, but a stopped one for ever.
    pub const TO_WRITE: Duration = Duration::from_secs(20);
    /// How long a reader waits, who can do without the lock.
    pub const TO_READ: Duration = Duration::from_millis(250);

    /// Locks the folder itself, which leaves no litter; where the system cannot, a file in it.
    /// A save cannot carry the lock, since replacing it swaps the locked file away.
    pub fn acquire(folder: &Path, patience: Duration) -> Result<Self, Error> {
        let wait_for = |file| wait_for(file, patience);
        let held = match File::open(folder).and_then(wait_for) {
            Err(error) if error.kind() != io::ErrorKind::TimedOut => {
                File::options().create(true).append(true).read(true).open(folder.join(LOCK_FILE)).and_then(wait_for)
            }
            held => held,
        };
        Ok(Self { folder: folder.to_owned(), _held: held.map_err(Error::at(folder))? })
    }

    /// Replaces `path`, which is in or under the folder, so that a crash leaves the old bytes or the new ones.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        let temporary = self.folder.join(TEMPORARY);
        let swap = || {
            let old = fs::metadata(path).ok().map(|old| old.permissions());
            if old.as_ref().is_some_and(|old| old.readonly()) {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
            }
            // Creating afresh never follows a link that somebody left under this name.
            fs::remove_file(&temporary).ok();
            let mut file = File::create_new(&temporary)?;
            old.map(|old| file.set_permissions(old));
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&temporary, path)
        };
        if let Err(error) = swap() {
            fs::remove_file(&temporary).ok();
            return Err(Error::at(path)(error));
        }
        sync_folder_of(path);
        Ok(())
    }

    /// Renames `path` to a free name of the form `peg.save.damaged-1`.
    pub fn set_aside(&self, path: &Path, why: &str) -> Result<PathBuf, Error> {
        let kept_as = free_name(path, why);
        fs::rename(path, &kept_as).map_err(Error::at(path))?;
        sync_folder_of(path);
        Ok(kept_as)
    }

    /// Writes `bytes` under a free name beside `path`, which stays in place in case a crash follows.
    pub fn keep_copy(&self, path: &Path, why: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
        let kept_as = free_name(path, why);
        self.write(&kept_as, bytes).map(|()| kept_as)
    }
}

/// Makes a folder, with those above it, if it is not there.
pub(super) fn make_folder(path: &Path) -> Result<(), Error> {
    if path.is_file() {
        return Err(Error::at(path)(io::ErrorKind::NotADirectory.into()));
    } else if !path.is_dir() {
        fs::create_dir_all(path).map_err(Error::at(path))?;
        sync_folder_of(path);
    }
    Ok(())
}

fn free_name(path: &Path, why: &str) -> PathBuf {
    let mut names = (1u64..).map(|number| path.with_added_extension(format!("{why}-{number}")));
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("the numbers never run out")
}

fn wait_for(file: File, patience: Duration) -> io::Result<File> {
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if began.elapsed() > patience => {
                return Err(io::Error::new(io::ErrorKind::TimedOut, "another program keeps the folder locked"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// Makes a new name survive a power cut. Windows cannot sync a folder, and its file system journals renames.
fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        folder.sync_all().ok();
    }
}
