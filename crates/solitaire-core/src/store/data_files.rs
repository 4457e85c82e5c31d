//! Reading the data folder's files safely.

use std::path::Path;
use std::sync::Arc;

use super::error::Error;
use super::notice::Notice;
use super::storage::{Access, Lock, Storage};
use crate::format::save;
use crate::play::Game;

/// The data folder's storage, and the notices of what was wrong with it.
#[derive(Clone, Debug)]
pub(super) struct DataFiles {
    pub storage: Arc<dyn Storage>,
    /// All notices so far, so that none is given twice.
    notices: Vec<Notice>,
    notices_taken: usize,
}

impl DataFiles {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, notices: Vec::new(), notices_taken: 0 }
    }

    /// The lock, for writing.
    pub fn lock(&self) -> Result<Box<dyn Lock>, Error> {
        self.storage.lock(Access::Write)
    }

    /// The lock, for a reader, who goes on without it.
    pub fn lock_if_possible(&self) -> Option<Box<dyn Lock>> {
        self.storage.lock(Access::Read).ok()
    }

    pub fn is_missing(&self, name: impl AsRef<Path>) -> bool {
        matches!(self.storage.read(name.as_ref()), Ok(None))
    }

    /// The game in a file, if it loads. Unlike [`read`](Self::read), it leaves no notice and moves no file.
    pub fn load_game(&self, name: &Path) -> Option<Game> {
        let bytes = self.storage.read(name).ok()??;
        save::decode(&bytes).ok()
    }

    /// Reads one of the files. `Ok` means that it may be overwritten: a damaged one has been set aside.
    pub fn read<T>(
        &mut self,
        lock: Option<&dyn Lock>,
        name: impl AsRef<Path>,
        decode: impl Fn(&[u8]) -> Result<T, save::Error>,
    ) -> Result<Option<T>, Error> {
        let name = name.as_ref();
        let file = self.storage.root().join(name);
        let bytes = match self.storage.read(name) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Ok(None),
            Err(cause) => {
                self.notify(Notice::Unreadable { file: file.clone(), cause: cause.kind() });
                return Err(Error::Io { path: file, cause });
            }
        };
        let cause = match decode(&bytes) {
            Ok(value) => return Ok(Some(value)),
            Err(cause) => cause,
        };
        if matches!(cause, save::Error::NewerVersion(_)) {
            self.notify(Notice::NewerVersion { file: file.clone() });
            return Err(Error::Content { path: file, cause });
        }
        let moved = match lock {
            Some(lock) => lock.set_aside(name, "damaged"),
            None => Err(Error::Content { path: file.clone(), cause }),
        };
        self.notify(Notice::Damaged { file, kept_as: moved.as_ref().ok().cloned() });
        moved.map(|_| None)
    }

    /// Writes what an encoder gave, or blames the file for its error.
    pub fn write(&self, lock: &dyn Lock, name: &Path, encoded: Result<Vec<u8>, save::Error>) -> Result<(), Error> {
        let bytes = encoded.map_err(|cause| Error::Content { path: self.storage.root().join(name), cause })?;
        lock.write(name, &bytes)
    }

    pub fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let fresh = self.notices[self.notices_taken..].to_vec();
        self.notices_taken = self.notices.len();
        fresh
    }
}
