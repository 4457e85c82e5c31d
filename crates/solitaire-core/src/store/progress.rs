//! The player's progress. No game could rebuild it, so it is kept twice, and either file mends the other.

use super::storage::Lock;
use super::{Error, Store};
use crate::coach::Overview;
use crate::format::save;
use crate::play::{Kind, Progress, Timestamp};

const FILES: [&str; 2] = ["progress.dat", "progress.copy"];

impl Store {
    /// The stored progress.
    pub fn progress(&mut self) -> Progress {
        let lock = self.lock_if_possible();
        self.read_progress(lock.as_deref(), &Progress::default()).0
    }

    /// How far the player has come at the time `now`, by their games, the stored progress and `unsaved`.
    pub fn overview(&mut self, unsaved: &Progress, now: Timestamp) -> Overview {
        let mut progress = self.progress();
        progress.merge(unsaved);
        let records = self.records();
        let kept = Kind::ALL.map(|kind| self.kept_games(kind)).into_iter().flatten();
        Overview::new(progress, kept, &records, now)
    }

    /// Adds `ours` to the stored progress, and gives the sum. It fails only if neither file takes it.
    pub fn save_progress(&mut self, ours: &Progress) -> Result<Progress, Error> {
        let lock = self.lock()?;
        let (sum, [first, second]) = self.read_progress(Some(&*lock), ours);
        let keep = |name: &str, stored: Result<Progress, Error>| {
            if stored? == sum { Ok(()) } else { lock.write(name.as_ref(), &save::encode_progress(&sum)) }
        };
        keep(FILES[0], first).or(keep(FILES[1], second)).map(|()| sum)
    }

    /// Whether one of the progress's files is missing.
    pub fn lacks_progress(&self) -> bool {
        FILES.iter().any(|name| self.lacks(name.as_ref()))
    }

    /// The sum of `ours` and the files, and what each file holds.
    fn read_progress(&mut self, lock: Option<&dyn Lock>, ours: &Progress) -> (Progress, [Result<Progress, Error>; 2]) {
        let stored = FILES.map(|name| self.read(lock, name, save::decode_progress).map(Option::unwrap_or_default));
        let mut sum = ours.clone();
        stored.iter().flatten().for_each(|progress| sum.merge(progress));
        (sum, stored)
    }
}
