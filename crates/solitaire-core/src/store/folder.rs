//! The data folder: reading its files safely, and the settings.

use std::io;
use std::path::{Path, PathBuf};

use super::lock::{Lock, make_folder};
use super::{Error, Notice, account_name, files};
use crate::format::save;
use crate::play::{Game, Settings};

const SETTINGS: &str = "settings.dat";

/// The data folder, which other processes may be using too.
///
/// Reading never fails: what cannot be read starts afresh and leaves a [`Notice`]. A failed write loses nothing
/// while the store lives, and the next one that works makes up for it.
#[derive(Debug)]
pub struct Store {
    pub(super) dir: PathBuf,
    /// Each game's save as this process last read or wrote it, which shows whether another process has changed it.
    pub(super) seen: [Option<Game>; 2],
    /// Ended games that are not yet in both `games/` and the records.
    pub(super) unfiled: Vec<Game>,
    /// The settings as this process last had them, which shows what it has changed since.
    own_settings: Option<Settings>,
    notices: Vec<Notice>,
    notices_taken: usize,
}

impl Store {
    /// The store in `dir`, which is made when something is first written.
    pub fn new(dir: PathBuf) -> Self {
        Self { dir, seen: [None, None], unfiled: Vec::new(), own_settings: None, notices: Vec::new(), notices_taken: 0 }
    }

    /// The data folder.
    pub fn dir(&self) -> &Path {
        &self.dir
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
        let stored = self.read(lock.as_ref(), SETTINGS, save::decode_settings);
        self.own_settings.insert(stored.ok().flatten().unwrap_or_else(|| Settings::new(account_name()))).clone()
    }

    /// Stores what has changed since this store last read or saved the settings. Other programs' changes stay.
    pub fn save_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        let lock = self.lock()?;
        let stored = self.read(Some(&lock), SETTINGS, save::decode_settings)?;
        let merged = match (&self.own_settings, stored.clone()) {
            (Some(found), Some(theirs)) => settings.merged(found, theirs),
            _ => settings.clone(),
        };
        if stored.as_ref() != Some(&merged) {
            lock.write(&self.dir.join(SETTINGS), &save::encode_settings(&merged))?;
        }
        self.own_settings = Some(settings.clone());
        Ok(())
    }

    pub(super) fn lock(&self) -> Result<Lock, Error> {
        make_folder(&self.dir)?;
        Lock::acquire(&self.dir, Lock::TO_WRITE)
    }

    /// For reading, which needs the lock only to mend things, and should not make the folder.
    pub(super) fn lock_if_possible(&self) -> Option<Lock> {
        Lock::acquire(&self.dir, Lock::TO_READ).ok()
    }

    /// Reads one of the folder's files. `Ok` means that it may be overwritten: a damaged one has been set aside.
    pub(super) fn read<T>(
        &mut self,
        lock: Option<&Lock>,
        name: impl AsRef<Path>,
        decode: impl Fn(&[u8]) -> Result<T, save::Error>,
    ) -> Result<Option<T>, Error> {
        let file = self.dir.join(name);
        let error = match files::read(&file, decode) {
            Ok(value) => return Ok(Some(value)),
            Err(error) => error,
        };
        match &error {
            Error::Io { cause, .. } => match cause.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => return Ok(None),
                cause => self.notify(Notice::Unreadable { file, cause }),
            },
            Error::Content { cause: save::Error::NewerVersion(_), .. } => self.notify(Notice::NewerVersion { file }),
            Error::Content { .. } => {
                let moved = lock.map_or(Err(error), |lock| lock.set_aside(&file, "damaged"));
                self.notify(Notice::Damaged { file, kept_as: moved.as_ref().ok().cloned() });
                return moved.map(|_| None);
            }
        }
        Err(error)
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
