//! The data folder: reading its files safely, and the settings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::Folder;
use super::history::Filing;
use super::storage::{Lock, Need, Storage};
use super::{Error, Notice, account_name};
use crate::format::save;
use crate::play::{Game, Settings};

const SETTINGS: &str = "settings.dat";

/// The data folder, which other processes may be using too.
///
/// Reading never fails: what cannot be read starts afresh and leaves a [`Notice`]. A failed write loses nothing
/// while the store lives, and the next one that works makes up for it.
#[derive(Clone, Debug)]
pub struct Store {
    pub(super) storage: Arc<dyn Storage>,
    /// Each game's save as this process last read or wrote it, which shows whether another process has changed it.
    pub(super) seen: [Option<Game>; 2],
    pub(super) filing: Filing,
    /// The settings as this process last had them, which shows what it has changed since.
    own_settings: Option<Settings>,
    notices: Vec<Notice>,
    notices_taken: usize,
}

impl Store {
    /// The store in `dir`, which is made when something is first written.
    pub fn new(dir: PathBuf) -> Self {
        Self::on(Arc::new(Folder(dir)))
    }

    /// The store whose files are those of `memory`.
    pub fn in_memory(memory: &super::Memory) -> Self {
        Self::on(Arc::new(memory.clone()))
    }

    fn on(storage: Arc<dyn Storage>) -> Self {
        let (seen, filing, own_settings, notices) = Default::default();
        Self { storage, seen, filing, own_settings, notices, notices_taken: 0 }
    }

    /// The data folder.
    pub fn dir(&self) -> &Path {
        self.storage.root()
    }

    /// The notices since the last call. Each is given once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let fresh = self.notices[self.notices_taken..].to_vec();
        self.notices_taken = self.notices.len();
        fresh
    }

    /// The stored settings, or those of a first start.
    pub fn settings(&mut self) -> Settings {
        let lock = self.lock_if_possible();
        let stored = self.read(lock.as_deref(), SETTINGS, save::decode_settings);
        self.own_settings.insert(stored.ok().flatten().unwrap_or_else(|| Settings::new(account_name()))).clone()
    }

    /// Stores what has changed since this store last read or saved the settings. Other programs' changes stay.
    pub fn save_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        let lock = self.lock()?;
        let stored = self.read(Some(&*lock), SETTINGS, save::decode_settings)?;
        let merged = match (&self.own_settings, stored.clone()) {
            (Some(found), Some(theirs)) => settings.merged(found, theirs),
            _ => settings.clone(),
        };
        if stored.as_ref() != Some(&merged) {
            lock.write(SETTINGS.as_ref(), &save::encode_settings(&merged))?;
        }
        self.own_settings = Some(settings.clone());
        Ok(())
    }

    /// Whether the settings have no file.
    pub fn lacks_settings(&self) -> bool {
        self.lacks(SETTINGS.as_ref())
    }

    pub(super) fn lacks(&self, name: &Path) -> bool {
        matches!(self.storage.read(name), Ok(None))
    }

    pub(super) fn lock(&self) -> Result<Box<dyn Lock>, Error> {
        self.storage.lock(Need::ToWrite)
    }

    pub(super) fn lock_if_possible(&self) -> Option<Box<dyn Lock>> {
        self.storage.lock(Need::ToRead).ok()
    }

    /// Reads one of the files. `Ok` means that it may be overwritten: a damaged one has been set aside.
    pub(super) fn read<T>(
        &mut self,
        lock: Option<&dyn Lock>,
        name: impl AsRef<Path>,
        decode: impl Fn(&[u8]) -> Result<T, save::Error>,
    ) -> Result<Option<T>, Error> {
        let (name, file) = (name.as_ref(), self.dir().join(&name));
        let cause = match self.storage.read(name).map(|bytes| bytes.as_deref().map(decode).transpose()) {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(cause)) => cause,
            Err(cause) => {
                self.notify(Notice::Unreadable { file: file.clone(), cause: cause.kind() });
                return Err(Error::Io { path: file, cause });
            }
        };
        let is_newer = matches!(cause, save::Error::NewerVersion(_));
        let error = Error::Content { path: file.clone(), cause };
        if is_newer {
            self.notify(Notice::NewerVersion { file });
            return Err(error);
        }
        let moved = lock.map_or(Err(error), |lock| lock.set_aside(name, "damaged"));
        self.notify(Notice::Damaged { file, kept_as: moved.as_ref().ok().cloned() });
        moved.map(|_| None)
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
