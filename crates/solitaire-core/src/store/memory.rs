//! Storage in memory: for tests, and as a browser's working copy of its database.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::error::Error;
use super::storage::{Access, Lock, Storage, free_name};

/// Files in memory. A clone shares them, as a second program would; stores that share them must take turns.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<Key, Vec<u8>>,
    changed: BTreeSet<PathBuf>,
    refusal: Option<io::ErrorKind>,
}

/// A file's folder and its own name. In this order a folder is listed without a look at any other.
type Key = (OsString, OsString);

fn key(name: &Path) -> Key {
    (name.parent().map(Into::into).unwrap_or_default(), name.file_name().unwrap_or_default().to_owned())
}

impl Memory {
    /// Replaces all files by these, and forgets the changes so far.
    pub fn load(&self, files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) {
        let mut contents = self.contents();
        contents.files = files.into_iter().map(|(name, bytes)| (key(&name), bytes)).collect();
        contents.changed.clear();
    }

    /// Each file that has changed since the last call, with its bytes unless it is gone.
    pub fn take_changes(&self) -> Vec<(PathBuf, Option<Vec<u8>>)> {
        let mut contents = self.contents();
        let changed = std::mem::take(&mut contents.changed);
        changed.into_iter().map(|name| (name.clone(), contents.files.get(&key(&name)).cloned())).collect()
    }

    /// Makes every write fail for this reason; with `None`, work again.
    pub fn refuse_writes(&self, reason: Option<io::ErrorKind>) {
        self.contents().refusal = reason;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn root(&self) -> &Path {
        Path::new("")
    }

    fn read(&self, name: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().files.get(&key(name)).cloned())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let contents = self.contents();
        let keys = contents.files.range((folder.into(), OsString::new())..).map(|(key, _)| key);
        Ok(keys.take_while(|(parent, _)| parent == folder.as_os_str()).map(|(_, name)| folder.join(name)).collect())
    }

    fn lock(&self, _: Access) -> Result<Box<dyn Lock>, Error> {
        match self.contents().refusal {
            Some(reason) => Err(Error::at(self.root())(reason.into())),
            None => Ok(Box::new(self.clone())),
        }
    }
}

impl Lock for Memory {
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<(), Error> {
        let mut contents = self.contents();
        contents.files.insert(key(name), bytes.to_vec());
        contents.changed.insert(name.to_owned());
        Ok(())
    }

    fn set_aside(&self, name: &Path, why: &str) -> Result<PathBuf, Error> {
        let kept_as = free_name(name, why, |name| self.contents().files.contains_key(&key(name)));
        let bytes = self.contents().files.get(&key(name)).cloned().unwrap_or_default();
        self.write(&kept_as, &bytes)?;
        self.discard(name);
        Ok(kept_as)
    }

    fn discard(&self, name: &Path) {
        let mut contents = self.contents();
        if contents.files.remove(&key(name)).is_some() {
            contents.changed.insert(name.to_owned());
        }
    }
}
