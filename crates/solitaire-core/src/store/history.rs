//! Ended games: `games/` and the records.

use std::fs;
use std::path::PathBuf;

use super::lock::Lock;
use super::{Error, Store, files};
use crate::format::save;
use crate::play::{Game, Kind, Records};

const GAMES: &str = "games";
const RECORDS: &str = "records.dat";

impl Store {
    /// The records. Where their file is missing or unusable, they are rebuilt from the ended games.
    pub fn records(&mut self) -> Records {
        let lock = self.lock_if_possible();
        for kind in Kind::ALL {
            // This queues an ended game that a crash kept from being filed.
            self.read_slot(lock.as_ref(), kind).ok();
        }
        let (records, is_stale) = self.current_records(lock.as_ref());
        if let Some(lock) = lock.filter(|_| is_stale || !self.unfiled.is_empty()) {
            // Reading goes on in a folder that cannot be written; the next save reports it.
            self.file(&lock).ok();
        }
        records
    }

    /// The saves in `games/`. Those that this crate named come in order of their start, the latest first.
    pub fn past_game_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.dir.join(GAMES)).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "save"));
        paths.sort_unstable_by(|a, b| b.as_os_str().cmp(a.as_os_str()));
        paths
    }

    pub(super) fn queue_if_ended(&mut self, game: &Game) {
        if game.is_over() {
            self.unfiled.retain(|queued| !queued.is_same_play(game));
            self.unfiled.push(game.clone());
        }
    }

    pub(super) fn file_ended(&mut self, lock: &Lock) -> Result<(), Error> {
        if self.unfiled.is_empty() { Ok(()) } else { self.file(lock) }
    }

    /// Brings `games/` and then the records up to date. Doing so twice changes nothing.
    fn file(&mut self, lock: &Lock) -> Result<(), Error> {
        let folder = self.dir.join(GAMES);
        for game in &self.unfiled {
            let path = folder.join(archive_name(game));
            if files::load(&path).ok().as_ref() != Some(game) {
                fs::create_dir_all(&folder).map_err(Error::at(&folder))?;
                lock.write(&path, &save::encode(game))?;
            }
        }
        if let (records, true) = self.current_records(Some(lock)) {
            lock.write(&self.dir.join(RECORDS), &save::encode_records(&records))?;
        }
        self.unfiled.clear();
        Ok(())
    }

    /// The records with the queued games in them, and whether their file should be rewritten to say so.
    fn current_records(&mut self, lock: Option<&Lock>) -> (Records, bool) {
        let stored = self.read(lock, RECORDS, save::decode_records);
        let may_write = stored.is_ok();
        let stored = stored.ok().flatten();
        let mut records = stored.clone().unwrap_or_else(|| self.rebuild_records());
        for game in &self.unfiled {
            records.offer(game);
        }
        let is_stale = may_write && records != stored.unwrap_or_default();
        (records, is_stale)
    }

    fn rebuild_records(&self) -> Records {
        let loaded = self.past_game_files().into_iter().filter_map(|path| files::load(&path).ok());
        let mut games: Vec<Game> = loaded.filter(Game::is_ranked).collect();
        games.sort_by_key(|game| (game.ended(), game.started(), game.details.serial));
        let mut records = Records::default();
        for game in &games {
            records.offer(game);
        }
        records
    }
}

/// The same for the same play, and free of the player's text: `20261225-153000-peg-1c291ca3.save`, in UTC.
fn archive_name(game: &Game) -> String {
    let play = format!("{} {:?} {} {}", game.setup().start(), game.moves(), game.details.serial, game.is_practice());
    let started = game.started().unwrap_or_default().to_utc().format("%Y%m%d-%H%M%S");
    format!("{started}-{}-{:08x}.save", game.kind().name(), crc32fast::hash(play.as_bytes()))
}
