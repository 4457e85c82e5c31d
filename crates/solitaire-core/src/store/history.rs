//! Ended games: `games/` and the records.

use std::io;
use std::path::{Path, PathBuf};

use super::storage::{Lock, Storage};
use super::{Error, Notice, Store};
use crate::format::save;
use crate::play::{Details, Game, Kind, Records};

const GAMES: &str = "games";
const RECORDS: &str = "records.dat";
/// Present while `games/` has games that the records' file has not taken in. It lists their names, a line each;
/// empty, it stands for all of them.
const RECORDS_BEHIND: &str = "records.behind";
/// Ends the name of an ended game that waits beside `games/`, which cannot be written.
const PARKED: &str = ".unfiled.save";

#[derive(Clone, Debug, Default)]
pub(super) struct Filing {
    /// Ended games that may have no file of their own yet.
    queue: Vec<Game>,
    has_parked: bool,
    /// The records as this store last had them.
    known: Records,
    /// Whether `known` has taken in all of `games/` since the records' file was last up to date.
    has_scanned: bool,
    /// The ended games that would not load, if `games/` could be listed at all.
    unread: Option<Vec<PathBuf>>,
}

impl Filing {
    pub fn is_queued(&self, game: &Game) -> bool {
        self.queue.iter().any(|queued| queued.is_same_play(game))
    }
}

impl Store {
    /// The records. Where their file is missing or unusable, they are rebuilt from the ended games.
    pub fn records(&mut self) -> Records {
        let lock = self.lock_if_possible();
        for kind in Kind::ALL {
            // This queues an ended game that a crash kept from being filed.
            self.read_slot(lock.as_deref(), kind).ok();
        }
        // Reading goes on in a folder that cannot be written; the next save reports it.
        match lock {
            Some(lock) => _ = self.file(&*lock),
            None => _ = self.gather_records(None),
        }
        self.filing.known.clone()
    }

    /// The ended games of a kind with their files, the latest to start first, loaded as they are asked for.
    /// A file that will not load is passed over.
    pub fn past_games(&self, kind: Kind) -> impl Iterator<Item = (PathBuf, Game)> + use<> {
        let (storage, mut names) = (self.storage.clone(), self.archived().unwrap_or_default());
        names.extend(self.parked());
        names.retain(|name| may_hold(name, kind));
        names.sort_by_cached_key(|name| std::cmp::Reverse(name.file_name().map(ToOwned::to_owned)));
        names.into_iter().filter_map(move |name| {
            let game = load(&*storage, &name).filter(|game| game.kind() == kind && game.is_over())?;
            Some((storage.root().join(name), game))
        })
    }

    /// Every game of a kind but the one in progress: those set aside or yet to be filed, then the past games.
    pub fn kept_games(&self, kind: Kind) -> impl Iterator<Item = Game> + Send + use<> {
        let unfiled = self.filing.queue.iter().filter(|game| game.kind() == kind && !self.is_filed(game));
        let first: Vec<Game> = self.set_aside(kind).into_iter().chain(unfiled.cloned()).collect();
        first.into_iter().chain(self.past_games(kind).map(|(_, game)| game))
    }

    /// Keeps those of `games` that it lacks: ended ones as past games and records, the others set aside.
    pub fn take_in(&mut self, games: &[Game]) -> Result<(), Error> {
        // Other programs get their turn between batches.
        for batch in games.chunks(100) {
            let lock = self.lock()?;
            for game in batch {
                if !game.is_over() {
                    self.keep_aside(&*lock, game)?;
                } else if !self.is_filed(game) {
                    self.queue_if_ended(game);
                }
            }
            self.file_ended(&*lock)?;
        }
        Ok(())
    }

    fn is_filed(&self, game: &Game) -> bool {
        archive_names(game).iter().any(|name| load(&*self.storage, name).is_some())
    }

    /// Whether there are records, whose file is gone.
    pub fn has_lost_records(&self) -> bool {
        !self.filing.known.games.is_empty() && self.lacks(RECORDS.as_ref())
    }

    /// Has `game` filed at the next save, if it has ended.
    pub fn queue_if_ended(&mut self, game: &Game) {
        if game.is_over() {
            self.filing.queue.retain(|queued| !queued.is_same_play(game));
            self.filing.queue.push(game.clone());
        }
    }

    pub(super) fn file_ended(&mut self, lock: &dyn Lock) -> Result<(), Error> {
        if self.filing.queue.is_empty() && !self.filing.has_parked { Ok(()) } else { self.file(lock) }
    }

    /// Brings the records and `games/` up to date. Doing so twice changes nothing.
    fn file(&mut self, lock: &dyn Lock) -> Result<(), Error> {
        let behind = Path::new(RECORDS_BEHIND);
        let is_written = self.gather_records(Some(lock)).and_then(|stale| match stale {
            true => lock.write(RECORDS.as_ref(), &save::encode_records(&self.filing.known)),
            false => Ok(()),
        });
        match (is_written, self.filing.unread.as_deref()) {
            (Ok(()), Some([])) => lock.discard(behind),
            (Ok(()), unread) => {
                let lines: String = unread.into_iter().flatten().map(|name| format!("{}\n", name.display())).collect();
                if self.storage.read(behind).ok().flatten().as_deref() != Some(lines.as_bytes()) {
                    lock.write(behind, lines.as_bytes())?;
                }
            }
            (Err(_), _) if self.filing.queue.iter().any(Game::is_ranked) => lock.write(behind, &[])?,
            (Err(_), _) => {}
        }
        self.filing.has_parked = false;
        for game in self.filing.queue.clone() {
            self.archive(lock, game)?;
        }
        self.filing.queue.clear();
        Ok(())
    }

    /// Makes the known records whole. Says whether their file must be written, or why it must not.
    fn gather_records(&mut self, lock: Option<&dyn Lock>) -> Result<bool, Error> {
        let stored = self.read(lock, RECORDS, save::decode_records);
        let behind = self.storage.read(RECORDS_BEHIND.as_ref()).unwrap_or(Some(Vec::new()));
        let parked: Vec<Game> = self.parked().iter().filter_map(|name| load(&*self.storage, name)).collect();
        let known = std::mem::take(&mut self.filing.known);
        let (mut records, late) = match (&stored, behind) {
            (Ok(Some(stored)), None) => (stored.clone(), self.load_late(Some(Vec::new()))),
            (Ok(Some(stored)), Some(lines)) if !lines.is_empty() => {
                let mut names = self.archived().ok();
                let lines = String::from_utf8_lossy(&lines);
                let listed: Vec<&Path> = lines.lines().map(Path::new).collect();
                names.iter_mut().for_each(|names| names.retain(|name| listed.contains(&name.as_path())));
                (stored.clone(), self.load_late(names))
            }
            (stored, _) => {
                let is_gone = matches!(stored, Ok(None));
                // The whole folder may be gone, and then these games have no other copy.
                let orphans = known.games.iter().filter(|game| is_gone && !self.filing.is_queued(game));
                self.filing.queue.splice(..0, orphans.cloned().collect::<Vec<_>>());
                let mut late = self.scan();
                late.extend(known.games);
                (stored.as_ref().ok().cloned().flatten().unwrap_or_default(), late)
            }
        };
        if late.iter().any(|game| records.place(game).is_none()) {
            let mut games = [std::mem::take(&mut records.games), late].concat();
            games.sort_by_key(|game| (game.ended(), game.started(), game.details.serial));
            games.iter().for_each(|game| _ = records.offer(game));
        }
        let waiting: Vec<Game> = parked.into_iter().filter(|game| !self.filing.is_queued(game)).collect();
        self.filing.queue.splice(..0, waiting);
        self.filing.queue.iter().for_each(|game| _ = records.offer(game));
        // Even with no record the file is written once there are games, or each reader would scan them all.
        let has_games = !self.filing.queue.is_empty() || self.filing.has_scanned;
        self.filing.known = records;
        stored.map(|stored| stored.map_or(has_games, |stored| stored != self.filing.known))
    }

    /// The ranked games of all of `games/`, unless the known records have already taken them in.
    fn scan(&mut self) -> Vec<Game> {
        let names = if self.filing.has_scanned { self.filing.unread.clone() } else { None };
        let (names, is_first) = (names.or_else(|| self.archived().ok()), !self.filing.has_scanned);
        let has_games = !is_first || names.as_ref().is_none_or(|names| !names.is_empty());
        let games = self.load_late(names);
        self.filing.has_scanned = has_games;
        match self.filing.unread.as_ref().map(Vec::len) {
            Some(0) => {}
            games => self.notify(Notice::RecordsIncomplete { games }),
        }
        games
    }

    /// The ranked ones among these ended games. It notes those that would not load.
    fn load_late(&mut self, mut names: Option<Vec<PathBuf>>) -> Vec<Game> {
        let mut games = Vec::new();
        let mut is_loaded = |name: &Path| {
            load(&*self.storage, name).map(|game| games.extend(game.is_ranked().then_some(game))).is_some()
        };
        names.iter_mut().for_each(|names| names.retain(|name| !is_loaded(name)));
        (self.filing.unread, self.filing.has_scanned) = (names, false);
        games
    }

    /// Gives the game its file in `games/` or, failing that, beside it.
    fn archive(&mut self, lock: &dyn Lock, game: Game) -> Result<(), Error> {
        let [filed, parked] = archive_names(&game);
        match self.write_ended(lock, &filed, game.clone()) {
            Ok(()) => lock.discard(&parked),
            Err(error) => {
                self.write_ended(lock, &parked, game)?;
                self.filing.has_parked = true;
                if let Error::Io { cause, .. } = error {
                    self.notify(Notice::Unfiled { cause: cause.kind() });
                }
            }
        }
        Ok(())
    }

    fn write_ended(&mut self, lock: &dyn Lock, name: &Path, mut game: Game) -> Result<(), Error> {
        let written = self.read(Some(lock), name, save::decode)?;
        // Where two programs play the same last move, the first result stands, as it does in the records.
        if let Some(first) = written.as_ref().filter(|first| first.is_ranked() && first.is_same_play(&game)) {
            game.details = Details { player: game.details.player, ..first.details.clone() };
        }
        if written.as_ref() == Some(&game) { Ok(()) } else { lock.write(name, &save::encode(&game)) }
    }

    fn archived(&self) -> io::Result<Vec<PathBuf>> {
        let mut names = self.storage.list(GAMES.as_ref())?;
        names.retain(|name| name.extension().is_some_and(|extension| extension == "save"));
        Ok(names)
    }

    fn parked(&self) -> Vec<PathBuf> {
        let mut names = self.storage.list("".as_ref()).unwrap_or_default();
        names.retain(|name| name.to_string_lossy().ends_with(PARKED));
        names.sort();
        names
    }
}

pub(super) fn load(storage: &dyn Storage, name: &Path) -> Option<Game> {
    save::decode(&storage.read(name).ok()??).ok()
}

/// A game's name in `games/`, and beside it. The same for the same play, and free of the player's text:
/// `20261225-153000-peg-1c291ca3`, in UTC.
///
/// Were the hashed text to change, a game that an earlier release had filed would be filed a second time.
fn archive_names(game: &Game) -> [PathBuf; 2] {
    let moves = game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    let play = format!("{} [{moves}] {} {}", game.setup().start(), game.details.serial, game.is_practice());
    let started = game.started().unwrap_or_default().to_utc().format("%Y%m%d-%H%M%S");
    let stem = format!("{started}-{}-{:08x}", game.kind().name(), crc32fast::hash(play.as_bytes()));
    [Path::new(GAMES).join(format!("{stem}.save")), PathBuf::from(stem + PARKED)]
}

/// Whether the file's name leaves room for a game of `kind`, which saves loading those of the other.
fn may_hold(path: &Path, kind: Kind) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('-').nth(2).and_then(Kind::from_name).is_none_or(|named| named == kind)
}
