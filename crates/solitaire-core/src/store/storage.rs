//! What the store needs of the place that holds its files. Names are relative to that place.

use std::fmt::Debug;
use std::io;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};

use super::error::Error;

pub(super) trait Storage: Debug + Send + Sync + RefUnwindSafe {
    /// What the names are relative to.
    fn root(&self) -> &Path;

    /// A file's bytes, or enough of them to show that they are too many for any content. `None` if there is no such file.
    fn read(&self, name: &Path) -> io::Result<Option<Vec<u8>>>;

    /// The names of the files in a folder, which may be missing.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Keeps every other program from changing a file until the lock is dropped.
    fn lock(&self, access: Access) -> Result<Box<dyn Lock>, Error>;
}

/// Why a lock is taken.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    /// A writer waits long, and makes the folder if it is not there.
    Write,
    /// A reader wants the lock only for repairs, and can do without.
    Read,
}

/// The right to change files, which ends when it is dropped.
pub(super) trait Lock {
    /// Replaces a file so that a crash leaves the old bytes or the new ones.
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<(), Error>;

    /// Moves a file to a [`free_name`], and returns its new path.
    fn set_aside(&self, name: &Path, why: &str) -> Result<PathBuf, Error>;

    /// Removes a file, if it is there and can be removed.
    fn discard(&self, name: &Path);
}

/// The first name of the form `peg.save.damaged-1` that is not taken.
pub(super) fn free_name(name: &Path, why: &str, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let mut names = (1u64..).map(|number| name.with_added_extension(format!("{why}-{number}")));
    names.find(|name| !is_taken(name)).expect("the numbers never run out")
}
