//! Ended games: their files in `games/`, and the records that follow from them.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::data_files::DataFiles;
use super::error::Error;
use super::notice::Notice;
use super::storage::Lock;
use crate::format::save;
use crate::play::{Details, Game, Kind, Records};

const GAMES: &str = "games";
const RECORDS: &str = "records.dat";
/// Present while `games/` has games that the records' file does not reflect. It lists their names, a line each. If it
/// is empty, it stands for all of them.
const RECORDS_BEHIND: &str = "records.behind";
/// Ends the name of an ended game that waits beside `games/`, because that cannot be written.
const UNFILED_SUFFIX: &str = ".unfiled.save";

/// Writes ended games to `games/`, and keeps the records up to date with them.
#[derive(Clone, Debug, Default)]
pub(super) struct Archive {
    /// Ended games that may have no file of their own yet.
    queue: Vec<Game>,
    /// Whether this store has left a game beside `games/`.
    has_unfiled: bool,
    /// The records as this store last had them.
    records: Records,
    /// Whether all of `games/` has been merged into `records` since their file was last up to date.
    has_scanned: bool,
    /// The ended games that would not load; `None` if `games/` could not be listed.
    unloadable: Option<Vec<PathBuf>>,
}

impl Archive {
    pub fn is_queued(&self, game: &Game) -> bool {
        self.queue.iter().any(|queued| queued.is_same_play(game))
    }

    pub fn queue_if_ended(&mut self, game: &Game) {
        if game.is_over() {
            self.queue.retain(|queued| !queued.is_same_play(game));
            self.queue.push(game.clone());
        }
    }

    /// The queued games of a kind that have no file yet.
    pub fn unwritten_games(&self, files: &DataFiles, kind: Kind) -> impl Iterator<Item = Game> {
        self.queue.iter().filter(move |game| game.kind() == kind && !has_file(files, game)).cloned()
    }

    /// Whether there are records, whose file is gone.
    pub fn has_lost_records(&self, files: &DataFiles) -> bool {
        !self.records.games.is_empty() && files.is_missing(RECORDS)
    }

    /// The up-to-date records. With the lock, the files are brought up to date too.
    pub fn records(&mut self, files: &mut DataFiles, lock: Option<&dyn Lock>) -> &Records {
        // Errors are ignored so that a folder that cannot be written can still be read. The next save reports them.
        if let Some(lock) = lock {
            self.update_files(files, lock).ok();
        } else {
            self.update_records(files, None).ok();
        }
        &self.records
    }

    /// Writes the games that are waiting, if there are any.
    pub fn flush(&mut self, files: &mut DataFiles, lock: &dyn Lock) -> Result<(), Error> {
        if self.queue.is_empty() && !self.has_unfiled { Ok(()) } else { self.update_files(files, lock) }
    }

    /// Brings the records' file and `games/` up to date. Doing so twice changes nothing.
    fn update_files(&mut self, files: &mut DataFiles, lock: &dyn Lock) -> Result<(), Error> {
        if self.save_records(files, lock).is_ok() {
            self.list_unloadable_as_behind(files, lock)?;
        } else if self.queue.iter().any(Game::is_ranked) {
            // The next reader has to scan all games to find these.
            lock.write(RECORDS_BEHIND.as_ref(), &[])?;
        }
        self.has_unfiled = false;
        for game in self.queue.clone() {
            self.archive_game(files, lock, game)?;
        }
        self.queue.clear();
        Ok(())
    }

    fn save_records(&mut self, files: &mut DataFiles, lock: &dyn Lock) -> Result<(), Error> {
        let is_file_stale = self.update_records(files, Some(lock))?;
        if is_file_stale {
            lock.write(RECORDS.as_ref(), &save::encode_records(&self.records))?;
        }
        Ok(())
    }

    /// Lists the games that would not load in [`RECORDS_BEHIND`], or removes that file if all did.
    fn list_unloadable_as_behind(&self, files: &DataFiles, lock: &dyn Lock) -> Result<(), Error> {
        let behind = Path::new(RECORDS_BEHIND);
        if self.unloadable.as_ref().is_some_and(Vec::is_empty) {
            lock.discard(behind);
            return Ok(());
        }
        let lines: String = self.unloadable.iter().flatten().map(|name| format!("{}\n", name.display())).collect();
        let stored = files.storage.read(behind).ok().flatten();
        if stored.as_deref() != Some(lines.as_bytes()) {
            lock.write(behind, lines.as_bytes())?;
        }
        Ok(())
    }

    /// Sets `records` to those of the file, with every game that the file lacks. Returns whether the file is stale, or
    /// the reason why it must not be overwritten.
    fn update_records(&mut self, files: &mut DataFiles, lock: Option<&dyn Lock>) -> Result<bool, Error> {
        let stored = files.read(lock, RECORDS, save::decode_records);
        // A list that cannot be read counts as empty, and so stands for all games.
        let behind = files.storage.read(RECORDS_BEHIND.as_ref()).unwrap_or(Some(Vec::new()));
        let mut unfiled: Vec<Game> = unfiled_names(files).iter().filter_map(|name| files.load_game(name)).collect();
        let previous = std::mem::take(&mut self.records);

        let candidates = match (&stored, behind) {
            (Ok(Some(_)), None) => self.load_ranked(files, Some(Vec::new())),
            (Ok(Some(_)), Some(lines)) if !lines.is_empty() => self.load_ranked(files, listed_names(files, &lines)),
            _ => {
                if matches!(stored, Ok(None)) {
                    // The whole folder may be gone, and then these games have no other copy.
                    let orphans: Vec<_> = previous.games.iter().filter(|game| !self.is_queued(game)).cloned().collect();
                    self.queue.splice(..0, orphans);
                }
                let mut games = self.scan(files);
                games.extend(previous.games);
                games
            }
        };
        let mut records = stored.as_ref().ok().cloned().flatten().unwrap_or_default();
        if candidates.iter().any(|game| records.place(game).is_none()) {
            // The earlier game wins a tie, so all are offered again in the order in which they ended.
            let mut games = std::mem::take(&mut records.games);
            games.extend(candidates);
            games.sort_by_key(|game| (game.ended(), game.started(), game.details.serial));
            for game in &games {
                records.offer(game);
            }
        }
        unfiled.retain(|game| !self.is_queued(game));
        self.queue.splice(..0, unfiled);
        for game in &self.queue {
            records.offer(game);
        }
        self.records = records;

        match stored? {
            Some(stored) => Ok(stored != self.records),
            // Even with no record the file is written once there are games, or each reader would scan them all.
            None => Ok(!self.queue.is_empty() || self.has_scanned),
        }
    }

    /// The ranked games of all of `games/`. After one scan it only retries those that would not load.
    fn scan(&mut self, files: &mut DataFiles) -> Vec<Game> {
        let names = if self.has_scanned && self.unloadable.is_some() {
            self.unloadable.clone()
        } else {
            archived_names(files).ok()
        };
        let has_games = self.has_scanned || names.as_ref().is_none_or(|names| !names.is_empty());
        let games = self.load_ranked(files, names);
        self.has_scanned = has_games;
        let unloadable = self.unloadable.as_ref().map(Vec::len);
        if unloadable != Some(0) {
            files.notify(Notice::RecordsIncomplete { games: unloadable });
        }
        games
    }

    /// Loads these ended games, notes those that would not load, and returns the ranked ones. `names` is `None` if
    /// `games/` could not be listed.
    fn load_ranked(&mut self, files: &DataFiles, names: Option<Vec<PathBuf>>) -> Vec<Game> {
        self.has_scanned = false;
        let Some(names) = names else {
            self.unloadable = None;
            return Vec::new();
        };
        let mut ranked = Vec::new();
        let mut unloadable = Vec::new();
        for name in names {
            match files.load_game(&name) {
                Some(game) if game.is_ranked() => ranked.push(game),
                Some(_) => {}
                None => unloadable.push(name),
            }
        }
        self.unloadable = Some(unloadable);
        ranked
    }

    /// Gives the game its file in `games/` or, failing that, beside it.
    fn archive_game(&mut self, files: &mut DataFiles, lock: &dyn Lock, game: Game) -> Result<(), Error> {
        let [archived, unfiled] = names_of(&game);
        match write_game(files, lock, &archived, game.clone()) {
            Ok(()) => lock.discard(&unfiled),
            Err(error) => {
                write_game(files, lock, &unfiled, game)?;
                self.has_unfiled = true;
                if let Error::Io { cause, .. } = error {
                    files.notify(Notice::Unfiled { cause: cause.kind() });
                }
            }
        }
        Ok(())
    }
}

/// The ended games of a kind with their files, the latest to start first, loaded as they are asked for.
pub(super) fn past_games(files: DataFiles, kind: Kind) -> impl Iterator<Item = (PathBuf, Game)> {
    let mut names = archived_names(&files).unwrap_or_default();
    names.extend(unfiled_names(&files));
    names.retain(|name| may_hold(name, kind));
    names.sort_by_cached_key(|name| Reverse(name.file_name().map(ToOwned::to_owned)));
    names.into_iter().filter_map(move |name| {
        let game = files.load_game(&name).filter(|game| game.kind() == kind && game.is_over())?;
        Some((files.storage.root().join(name), game))
    })
}

/// Whether an ended game has a file that loads, in `games/` or beside it.
pub(super) fn has_file(files: &DataFiles, game: &Game) -> bool {
    names_of(game).iter().any(|name| files.load_game(name).is_some())
}

fn write_game(files: &mut DataFiles, lock: &dyn Lock, name: &Path, mut game: Game) -> Result<(), Error> {
    let stored = files.read(Some(lock), name, save::decode)?;
    // Where two programs play the same last move, the first result stands, as it does in the records.
    if let Some(first) = &stored
        && first.is_ranked()
        && first.is_same_play(&game)
    {
        game.details = Details { player: game.details.player, ..first.details.clone() };
    }
    if stored.as_ref() == Some(&game) { Ok(()) } else { lock.write(name, &save::encode(&game)) }
}

/// The saves in `games/`.
fn archived_names(files: &DataFiles) -> io::Result<Vec<PathBuf>> {
    let mut names = files.storage.list(GAMES.as_ref())?;
    names.retain(|name| name.extension().is_some_and(|extension| extension == "save"));
    Ok(names)
}

/// The saves in `games/` that `lines` lists; `None` if that folder cannot be listed.
fn listed_names(files: &DataFiles, lines: &[u8]) -> Option<Vec<PathBuf>> {
    let lines = String::from_utf8_lossy(lines);
    let listed: Vec<&Path> = lines.lines().map(Path::new).collect();
    let mut names = archived_names(files).ok()?;
    names.retain(|name| listed.contains(&name.as_path()));
    Some(names)
}

/// The saves that wait beside `games/`.
fn unfiled_names(files: &DataFiles) -> Vec<PathBuf> {
    let mut names = files.storage.list("".as_ref()).unwrap_or_default();
    names.retain(|name| name.to_string_lossy().ends_with(UNFILED_SUFFIX));
    names.sort();
    names
}

/// A game's name in `games/`, and its name beside it. They are the same for the same play, and hold no text of the
/// player's: `20261225-153000-peg-1c291ca3`, in UTC.
///
/// The hashed text must never change, or a game that an earlier release archived would be archived a second time.
fn names_of(game: &Game) -> [PathBuf; 2] {
    let moves = game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    let play = format!("{} [{moves}] {} {}", game.setup().start(), game.details.serial, game.is_practice());
    let started = game.started().unwrap_or_default().to_utc().format("%Y%m%d-%H%M%S");
    let stem = format!("{started}-{}-{:08x}", game.kind().name(), crc32fast::hash(play.as_bytes()));
    [Path::new(GAMES).join(format!("{stem}.save")), PathBuf::from(stem + UNFILED_SUFFIX)]
}

/// Whether the file may hold a game of `kind`, judging by its name. This saves loading the games of the other kind.
fn may_hold(path: &Path, kind: Kind) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('-').nth(2).and_then(Kind::from_name).is_none_or(|named| named == kind)
}
