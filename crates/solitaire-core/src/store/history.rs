//! Ended games: `games/` and the records.

use std::fs;
use std::path::{Path, PathBuf};

use super::lock::{Lock, make_folder};
use super::{Error, Store, files};
use crate::format::save;
use crate::play::{Details, Game, Kind, Records};

const GAMES: &str = "games";
const RECORDS: &str = "records.dat";
/// An empty file, present while `games/` has a game that could not be entered in the records' file.
const RECORDS_BEHIND: &str = "records.behind";

impl Store {
    /// The records. Where their file is missing or unusable, they are rebuilt from the ended games.
    pub fn records(&mut self) -> Records {
        let lock = self.lock_if_possible();
        for kind in Kind::ALL {
            // This queues an ended game that a crash kept from being filed.
            self.read_slot(lock.as_ref(), kind).ok();
        }
        // Reading goes on in a folder that cannot be written; the next save reports it.
        lock.as_ref().map(|lock| self.file(lock));
        let stored = self.read(lock.as_ref(), RECORDS, save::decode_records);
        self.completed(stored.ok().flatten())
    }

    /// The ended games of a kind with their files, the latest to start first, loaded as they are asked for.
    /// A file that will not load is passed over.
    pub fn past_games(&self, kind: Kind) -> impl Iterator<Item = (PathBuf, Game)> + use<> {
        let entries = fs::read_dir(self.dir.join(GAMES)).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "save") && may_hold(path, kind));
        paths.sort_unstable_by(|a, b| b.as_os_str().cmp(a.as_os_str()));
        paths.into_iter().filter_map(move |path| {
            let game = files::load(&path).ok().filter(|game| game.kind() == kind && game.is_over())?;
            Some((path, game))
        })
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

    /// Brings the records and `games/` up to date. Doing so twice changes nothing.
    fn file(&mut self, lock: &Lock) -> Result<(), Error> {
        let behind = self.dir.join(RECORDS_BEHIND);
        if self.write_records(lock).is_ok() {
            fs::remove_file(behind).ok();
        } else if self.unfiled.iter().any(Game::is_ranked) {
            lock.write(&behind, &[])?;
        }
        for game in self.unfiled.clone() {
            self.archive(lock, game)?;
        }
        self.unfiled.clear();
        Ok(())
    }

    fn write_records(&mut self, lock: &Lock) -> Result<(), Error> {
        let stored = self.read(Some(lock), RECORDS, save::decode_records)?;
        let records = self.completed(stored.clone());
        if records == stored.unwrap_or_default() {
            return Ok(());
        }
        lock.write(&self.dir.join(RECORDS), &save::encode_records(&records))
    }

    fn archive(&mut self, lock: &Lock, mut game: Game) -> Result<(), Error> {
        let name = Path::new(GAMES).join(archive_name(&game));
        let archived = self.read(Some(lock), &name, save::decode)?;
        // Where two programs play the same last move, the first result stands, as it does in the records.
        if let Some(first) = archived.as_ref().filter(|first| first.is_ranked() && first.is_same_play(&game)) {
            game.details = Details { player: game.details.player, ..first.details.clone() };
        }
        if archived.as_ref() == Some(&game) {
            return Ok(());
        }
        make_folder(&self.dir.join(GAMES))?;
        lock.write(&self.dir.join(name), &save::encode(&game))
    }

    /// The stored records with the games that they lack: the queued ones and, if need be, those of `games/`.
    fn completed(&self, stored: Option<Records>) -> Records {
        let is_behind = stored.is_none() || self.dir.join(RECORDS_BEHIND).exists();
        let archived = if is_behind { self.ranked_past_games() } else { Vec::new() };
        let mut records = stored.unwrap_or_default();
        for game in archived.iter().chain(&self.unfiled) {
            records.offer(game);
        }
        records
    }

    /// In the order in which they ended.
    fn ranked_past_games(&self) -> Vec<Game> {
        let loaded = Kind::ALL.into_iter().flat_map(|kind| self.past_games(kind)).map(|(_, game)| game);
        let mut games: Vec<Game> = loaded.filter(Game::is_ranked).collect();
        games.sort_by_key(|game| (game.ended(), game.started(), game.details.serial));
        games
    }
}

/// The same for the same play, and free of the player's text: `20261225-153000-peg-1c291ca3.save`, in UTC.
fn archive_name(game: &Game) -> String {
    let play = format!("{} {:?} {} {}", game.setup().start(), game.moves(), game.details.serial, game.is_practice());
    let started = game.started().unwrap_or_default().to_utc().format("%Y%m%d-%H%M%S");
    format!("{started}-{}-{:08x}.save", game.kind().name(), crc32fast::hash(play.as_bytes()))
}

/// Whether the file's name leaves room for a game of `kind`, which saves loading those of the other.
fn may_hold(path: &Path, kind: Kind) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('-').nth(2).and_then(Kind::from_name).is_none_or(|named| named == kind)
}
