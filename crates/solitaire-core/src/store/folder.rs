//! Storage in a folder of the file system.

#[cfg(not(windows))]
use std::fs::canonicalize;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

// The standard one writes `\\?\` before a path, which the player would then be shown.
#[cfg(windows)]
use dunce::canonicalize;

use super::error::Error;
use super::storage::{Access, Lock, Storage, free_name};
use crate::format::save;

/// One name serves a whole folder, since only the lock's holder writes. So no crash can leave more than one behind,
/// which is why this is not left to a library that picks random names.
const TEMPORARY: &str = ".solitaire.tmp";
const LOCK_FILE: &str = ".solitaire.lock";

/// A working process holds the lock for milliseconds, but a stopped one for ever.
const WRITE_LOCK_TIMEOUT: Duration = Duration::from_secs(20);
const READ_LOCK_TIMEOUT: Duration = Duration::from_millis(250);
/// On Windows a virus scanner or an indexer holds a new file for a moment, and nobody else may then move it.
const IN_USE_TIMEOUT: Duration = Duration::from_secs(2);
/// More links in a row than this go round in a circle.
const MOST_LINKS: usize = 40;

#[derive(Debug)]
pub(super) struct Folder(pub PathBuf);

impl Storage for Folder {
    fn root(&self) -> &Path {
        &self.0
    }

    fn read(&self, name: &Path) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        // Opening a pipe would wait for a writer who never comes.
        let bytes = fs::metadata(&path).and_then(|found| {
            check_ordinary(&found)?;
            read_up_to(&path, save::COLLECTION_LIMIT)
        });
        unless_missing(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let Some(entries) = unless_missing(fs::read_dir(self.0.join(folder)))? else { return Ok(Vec::new()) };
        entries.map(|entry| Ok(folder.join(entry?.file_name()))).collect()
    }

    fn lock(&self, access: Access) -> Result<Box<dyn Lock>, Error> {
        if access == Access::Write {
            make_folder(&self.0)?;
        }
        Ok(Box::new(FolderLock::acquire(&self.0, access)?))
    }
}

/// Excludes every other process of this project from a folder, until it is dropped or the process dies.
pub(super) struct FolderLock {
    folder: PathBuf,
    access: Access,
    _file: File,
    /// Dropped after the file has closed.
    #[cfg(windows)]
    _remover: LockFileRemover,
}

/// Removes a lock file unless another process has it open, and so will remove it in its turn.
#[cfg(windows)]
struct LockFileRemover(PathBuf);

#[cfg(windows)]
impl Drop for LockFileRemover {
    fn drop(&mut self) {
        use std::os::windows::fs::OpenOptionsExt;

        const DELETE_ON_CLOSE: u32 = 0x0400_0000;
        File::options().read(true).share_mode(0).custom_flags(DELETE_ON_CLOSE).open(&self.0).ok();
    }
}

impl FolderLock {
    /// Locks the folder itself, which leaves no file behind; where the system cannot, it locks a file in it.
    /// A save cannot carry the lock, since replacing it swaps the locked file away.
    pub fn acquire(folder: &Path, access: Access) -> Result<Self, Error> {
        let timeout = if access == Access::Write { WRITE_LOCK_TIMEOUT } else { READ_LOCK_TIMEOUT };
        let wait_for_lock = |file| wait_for_lock(file, timeout);
        // With the dot, opening anything but a folder fails at once. Opening a pipe would otherwise wait.
        let file = match File::open(folder.join(".")).and_then(wait_for_lock) {
            Err(error) if error.kind() != io::ErrorKind::TimedOut => {
                let open = || File::options().create(true).append(true).read(true).open(folder.join(LOCK_FILE));
                retry_while_in_use(timeout.min(IN_USE_TIMEOUT), open).and_then(wait_for_lock)
            }
            file => file,
        };
        Ok(Self {
            _file: file.map_err(Error::at(folder))?,
            folder: canonicalize(folder).map_err(Error::at(folder))?,
            access,
            #[cfg(windows)]
            _remover: LockFileRemover(folder.join(LOCK_FILE)),
        })
    }

    /// Atomically replaces `target`, which is an ordinary file of this very folder or nothing yet.
    pub fn replace(&self, target: &Path, mut content: impl Read) -> io::Result<()> {
        let temporary = self.folder.join(TEMPORARY);
        let old = fs::metadata(target).ok().map(|old| old.permissions());
        if old.as_ref().is_some_and(|old| old.readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // Creating afresh never follows a link that somebody left under this name.
        fs::remove_file(&temporary).ok();
        let replaced = File::create_new(&temporary).and_then(|mut file| {
            if let Some(permissions) = old {
                // Some file systems have no permissions to set.
                file.set_permissions(permissions).ok();
            }
            io::copy(&mut content, &mut file)?;
            sync(&file)?;
            rename(&temporary, target)
        });
        if replaced.is_ok() {
            sync_folder_of(target);
        } else {
            fs::remove_file(&temporary).ok();
        }
        replaced
    }
}

impl Lock for FolderLock {
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<(), Error> {
        let path = self.folder.join(name);
        make_folder(folder_of(&path))?;
        let target = target_of(&path).map_err(Error::at(&path))?;
        // A rename stays on one file system, so the temporary file lies beside the target, under that folder's lock.
        let replaced = if folder_of(&target) == self.folder {
            self.replace(&target, bytes)
        } else {
            Self::acquire(folder_of(&target), self.access)?.replace(&target, bytes)
        };
        replaced.map_err(Error::at(&path))
    }

    fn set_aside(&self, name: &Path, why: &str) -> Result<PathBuf, Error> {
        let path = self.folder.join(name);
        let target = target_of(&path).map_err(Error::at(&path))?;
        let kept_as = free_name(&target, why, |name| fs::symlink_metadata(name).is_ok());
        rename(&target, &kept_as).map_err(Error::at(&path))?;
        sync_folder_of(&target);
        Ok(kept_as)
    }

    fn discard(&self, name: &Path) {
        fs::remove_file(self.folder.join(name)).ok();
    }
}

pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_up_to(path, save::SIZE_LIMIT)
}

/// A file's bytes, or enough of them to show that they are more than `limit`.
fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Room for an ordinary save, so that one read takes it all.
    let mut bytes = Vec::with_capacity(1024);
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file that a write to `path` replaces or makes, after following links. It fails for a device or a pipe, which a
/// rename would destroy.
pub(super) fn target_of(path: &Path) -> io::Result<PathBuf> {
    if let Some(found) = unless_missing(fs::metadata(path))? {
        check_ordinary(&found)?;
    }
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let links = std::iter::successors(Some(std::path::absolute(path)?), follow);
    let target = links.take(MOST_LINKS).last().unwrap_or_default();
    Ok(canonicalize(folder_of(&target))?.join(target.file_name().unwrap_or_default()))
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn check_ordinary(found: &fs::Metadata) -> io::Result<()> {
    let kind = if found.is_dir() { io::ErrorKind::IsADirectory } else { io::ErrorKind::InvalidInput };
    if found.is_file() { Ok(()) } else { Err(io::Error::new(kind, "it is not an ordinary file")) }
}

fn unless_missing<T>(found: io::Result<T>) -> io::Result<Option<T>> {
    match found {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        found => found.map(Some),
    }
}

/// Makes a folder, with those above it, if it is not there.
fn make_folder(path: &Path) -> Result<(), Error> {
    if path.is_dir() {
        return Ok(());
    } else if path.exists() {
        return Err(Error::at(path)(io::ErrorKind::NotADirectory.into()));
    }
    fs::create_dir_all(path).map_err(Error::at(path))?;
    sync_folder_of(path);
    Ok(())
}

fn wait_for_lock(file: File, timeout: Duration) -> io::Result<File> {
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if began.elapsed() > timeout => {
                return Err(io::Error::new(io::ErrorKind::TimedOut, "another program keeps the folder locked"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while_in_use(IN_USE_TIMEOUT, || fs::rename(from, to))
}

/// Retries for as long as Windows reports that another program holds the file.
fn retry_while_in_use<T>(timeout: Duration, attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_in_use = |error: &io::Error| matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION));
    let began = Instant::now();
    loop {
        match attempt() {
            Err(error) if cfg!(windows) && is_in_use(&error) && began.elapsed() < timeout => {
                std::thread::sleep(Duration::from_millis(5));
            }
            outcome => return outcome,
        }
    }
}

#[cfg(not(target_os = "macos"))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Here the standard library asks the drive to empty its cache too, which some network volumes refuse.
#[cfg(target_os = "macos")]
fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;

    file.sync_all().or_else(|error| match Errno::from_io_error(&error) {
        Some(Errno::NOTSUP | Errno::OPNOTSUPP | Errno::NOTTY | Errno::INVAL) => Ok(rustix::fs::fsync(file)?),
        _ => Err(error),
    })
}

/// Makes a new name survive a power cut. Windows cannot sync a folder, and its file system journals renames.
fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        sync(&folder).ok();
    }
}
