//! Ended games: their files in `games/`, and the records and results that follow from them.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::data_files::DataFiles;
use super::error::Error;
use super::notice::Notice;
use super::storage::Lock;
use crate::format::save;
use crate::play::{Details, Game, Kind, Records, Results};

const GAMES: &str = "games";
const RECORDS: &str = "records.dat";
/// Present while `games/` has games that the records' file does not reflect. It lists their names, a line each. If it
/// is empty, it stands for all of them.
const RECORDS_BEHIND: &str = "records.behind";
/// Ends the name of an ended game that waits beside `games/`, because that cannot be written.
const UNFILED_SUFFIX: &str = ".unfiled.save";

/// Writes ended games to `games/`, and keeps the records and the results up to date with them.
#[derive(Clone, Debug, Default)]
pub(super) struct Archive {
    /// Ended games that may have no file of their own yet.
    queue: Vec<Game>,
    /// Whether this store has left a game beside `games/`.
    has_unfiled: bool,
    /// As this store last had it.
    summary: Arc<Summary>,
    /// The records' file as it was last read, so that it is decoded only when it has changed.
    file: Option<RecordsFile>,
    /// Whether all of `games/` has been merged into `summary` since its file was last up to date.
    has_scanned: bool,
    /// The ended games that would not load; `None` if `games/` could not be listed.
    unloadable: Option<Vec<PathBuf>>,
}

/// All that follows from the ended games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Summary {
    pub records: Records,
    pub results: Results,
}

impl Summary {
    fn add(&mut self, game: &Game) {
        self.records.offer(game);
        self.results.add(game);
    }

    /// Adds games that may have ended before some that it has.
    fn add_missed(&mut self, mut games: Vec<Game>) {
        for game in &games {
            self.results.add(game);
        }
        games.retain(Game::is_ranked);
        if games.iter().any(|game| self.records.place(game).is_none()) {
            // The earlier game wins a tie, so all are offered again in the order in which they ended.
            games.splice(..0, std::mem::take(&mut self.records.games));
            games.sort_by_key(|game| (game.ended(), game.started(), game.details.serial));
            for game in &games {
                self.records.offer(game);
            }
        }
    }
}

#[derive(Clone, Debug)]
struct RecordsFile {
    bytes: Arc<[u8]>,
    summary: Arc<Summary>,
    /// An older format has none.
    has_results: bool,
}

impl RecordsFile {
    fn decode(bytes: &[u8]) -> Result<Self, save::Error> {
        let (records, results) = save::decode_records(bytes)?;
        let has_results = results.is_some();
        let summary = Arc::new(Summary { records, results: results.unwrap_or_default() });
        Ok(Self { bytes: bytes.into(), summary, has_results })
    }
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
        *self.summary != Summary::default() && files.is_missing(RECORDS)
    }

    /// The games of the records, as this store last had them.
    pub fn known_records(&self) -> &[Game] {
        &self.summary.records.games
    }

    /// The up-to-date summary. With the lock, the files are brought up to date too.
    pub fn summary(&mut self, files: &mut DataFiles, lock: Option<&dyn Lock>) -> &Summary {
        // Errors are ignored so that a folder that cannot be written can still be read. The next save reports them.
        if let Some(lock) = lock {
            self.update_files(files, lock).ok();
        } else {
            self.update_summary(files, None).ok();
        }
        &self.summary
    }

    /// Writes the games that are waiting, if there are any.
    pub fn flush(&mut self, files: &mut DataFiles, lock: &dyn Lock) -> Result<(), Error> {
        if self.queue.is_empty() && !self.has_unfiled { Ok(()) } else { self.update_files(files, lock) }
    }

    /// Brings the records' file and `games/` up to date. Doing so twice changes nothing.
    fn update_files(&mut self, files: &mut DataFiles, lock: &dyn Lock) -> Result<(), Error> {
        let outranked = self.drop_outranked(files);
        if self.save_records(files, lock).is_ok() {
            self.list_unloadable_as_behind(files, lock)?;
        } else if self.queue.iter().any(affects_summary) {
            // The next reader has to scan all games to find these.
            lock.write(RECORDS_BEHIND.as_ref(), &[])?;
        }
        self.has_unfiled = false;
        for game in self.queue.clone() {
            self.archive_game(files, lock, game)?;
        }
        self.queue.clear();
        for name in outranked {
            lock.discard(&name);
        }
        Ok(())
    }

    /// Drops the queued games that a stored ending outranks, and gives the files of those that a queued one outranks.
    fn drop_outranked(&mut self, files: &DataFiles) -> Vec<PathBuf> {
        let mut outranked = Vec::new();
        // Most often the queue holds only an ended save that is archived already.
        let endings = LazyCell::new(|| Endings::list(files));
        self.queue.retain(|game| {
            if game.kind() == Kind::Peg || has_file(files, game) {
                return true;
            }
            let stored: Vec<_> = endings.of(game).collect();
            if stored.iter().any(|(_, ending)| game.is_outranked_by(ending)) {
                return false;
            }
            let is_later = |ending: &Game| ending.is_outranked_by(game) && game.ended() < ending.ended();
            let later = stored.into_iter().filter(|(_, ending)| is_later(ending));
            outranked.extend(later.map(|(name, _)| name.clone()));
            true
        });
        outranked
    }

    fn save_records(&mut self, files: &mut DataFiles, lock: &dyn Lock) -> Result<(), Error> {
        let is_file_stale = self.update_summary(files, Some(lock))?;
        if is_file_stale {
            let encoded = save::encode_records(&self.summary.records, &self.summary.results);
            files.write(lock, RECORDS.as_ref(), encoded)?;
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

    /// Sets `summary` to that of the file, with every game that the file lacks. Returns whether the file is stale, or
    /// the reason why it must not be overwritten.
    fn update_summary(&mut self, files: &mut DataFiles, lock: Option<&dyn Lock>) -> Result<bool, Error> {
        let stored = files.read(lock, RECORDS, |bytes| match &self.file {
            Some(known) if *known.bytes == *bytes => Ok(known.clone()),
            _ => RecordsFile::decode(bytes),
        });
        let file = stored.as_ref().ok().cloned().flatten();
        let mut summary = file.as_ref().map(|file| file.summary.clone()).unwrap_or_default();
        // A list that cannot be read counts as empty, and so stands for all games.
        let behind = files.storage.read(RECORDS_BEHIND.as_ref()).unwrap_or(Some(Vec::new()));
        let has_results = file.as_ref().is_some_and(|file| file.has_results);

        let missed = match &behind {
            None if has_results => self.load_counting(files, Some(Vec::new())),
            Some(lines) if has_results && !lines.is_empty() => self.load_counting(files, listed_names(files, lines)),
            _ => {
                let previous = self.summary.clone();
                if matches!(stored, Ok(None)) {
                    // The whole folder may be gone, and then these games have no other copy.
                    self.queue_first(previous.records.games.clone());
                }
                Arc::make_mut(&mut summary).results.merge(&previous.results);
                let mut games = self.scan(files);
                games.extend_from_slice(&previous.records.games);
                if file.is_some() && behind.is_none() {
                    // An older format lacks only the results, and its records keep their order.
                    games.retain(Results::counts);
                }
                games
            }
        };
        if !missed.is_empty() {
            Arc::make_mut(&mut summary).add_missed(missed);
        }
        self.queue_first(unfiled_names(files).iter().filter_map(|name| files.load_game(name)).collect());
        for game in self.queue.iter().filter(|game| affects_summary(game)) {
            Arc::make_mut(&mut summary).add(game);
        }
        self.summary = summary;
        self.file = file;

        match stored? {
            Some(stored) => Ok(!stored.has_results || stored.summary != self.summary),
            // Even with no record the file is written once there are games, or each reader would scan them all.
            None => Ok(!self.queue.is_empty() || self.has_scanned),
        }
    }

    /// Queues those of `games` that are not queued, ahead of the others.
    fn queue_first(&mut self, mut games: Vec<Game>) {
        games.retain(|game| !self.is_queued(game));
        self.queue.splice(..0, games);
    }

    /// The games that count, of all of `games/`. After one scan it only retries those that would not load.
    fn scan(&mut self, files: &mut DataFiles) -> Vec<Game> {
        let names = if self.has_scanned && self.unloadable.is_some() {
            self.unloadable.clone()
        } else {
            archived_names(files).ok()
        };
        let has_games = self.has_scanned || names.as_ref().is_none_or(|names| !names.is_empty());
        let games = self.load_counting(files, names);
        self.has_scanned = has_games;
        let unloadable = self.unloadable.as_ref().map(Vec::len);
        if unloadable != Some(0) {
            files.notify(Notice::RecordsIncomplete { games: unloadable });
        }
        games
    }

    /// Loads these ended games, notes those that would not load, and returns those that count. `names` is `None` if
    /// `games/` could not be listed.
    fn load_counting(&mut self, files: &DataFiles, names: Option<Vec<PathBuf>>) -> Vec<Game> {
        self.has_scanned = false;
        let Some(names) = names else {
            self.unloadable = None;
            return Vec::new();
        };
        let mut counting = Vec::new();
        let mut unloadable = Vec::new();
        for name in names {
            match files.load_game(&name) {
                Some(game) if affects_summary(&game) => counting.push(game),
                Some(_) => {}
                None => unloadable.push(name),
            }
        }
        self.unloadable = Some(unloadable);
        counting
    }

    /// Gives the game its file in `games/` or, failing that, beside it.
    fn archive_game(&mut self, files: &mut DataFiles, lock: &dyn Lock, game: Game) -> Result<(), Error> {
        let [archived, unfiled] = names_of(files, &game);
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
    let mut names = past_names(&files);
    names.retain(|name| may_hold(name, kind));
    names.sort_by_cached_key(|name| Reverse(name.file_name().map(ToOwned::to_owned)));
    names.into_iter().filter_map(move |name| {
        let game = files.load_game(&name).filter(|game| game.kind() == kind && game.is_over())?;
        Some((files.storage.root().join(name), game))
    })
}

/// The files of the ended games, in `games/` and beside it.
pub(super) fn past_names(files: &DataFiles) -> Vec<PathBuf> {
    let mut names = archived_names(files).unwrap_or_default();
    names.extend(unfiled_names(files));
    names
}

/// The stored ending that [outranks](Game::is_outranked_by) `game`, if there is one.
pub(super) fn ending_of(files: &DataFiles, game: &Game) -> Option<Game> {
    game.started()?;
    Endings::list(files).of(game).map(|(_, ending)| ending).find(|ending| game.is_outranked_by(ending))
}

/// Finds a game's stored endings by their names, without loading the other games.
struct Endings<'a> {
    files: &'a DataFiles,
    /// Each file's own name and its path, sorted.
    names: Vec<(String, PathBuf)>,
}

impl<'a> Endings<'a> {
    fn list(files: &'a DataFiles) -> Self {
        let own_name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut names: Vec<_> = past_names(files).into_iter().map(|path| (own_name(&path), path)).collect();
        names.sort_unstable();
        Self { files, names }
    }

    /// The ended games of this kind that began in the same second as `game`, with their files.
    fn of(&self, game: &Game) -> impl Iterator<Item = (&PathBuf, Game)> {
        let prefix = name_prefix(game);
        let first = self.names.partition_point(|(name, _)| *name < prefix);
        let names = self.names[first..].iter().take_while(move |(name, _)| name.starts_with(&prefix));
        names.filter_map(|(_, path)| Some((path, self.files.load_game(path)?)))
    }
}

fn affects_summary(game: &Game) -> bool {
    game.is_ranked() || Results::counts(game)
}

/// Whether an ended game has a file that loads, in `games/` or beside it.
pub(super) fn has_file(files: &DataFiles, game: &Game) -> bool {
    names_of(files, game).iter().any(|name| files.load_game(name).is_some())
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
/// player's: `20261225-153000-peg-1c291ca3`, in UTC. Where another play has that name, a number follows it.
///
/// The hashed text must never change, or a game that an earlier release archived would be archived a second time.
fn names_of(files: &DataFiles, game: &Game) -> [PathBuf; 2] {
    let moves = game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    let play = format!("{} [{moves}] {} {}", game.setup().start(), game.details.serial, game.is_practice());
    let first = format!("{}{:08x}", name_prefix(game), crc32fast::hash(play.as_bytes()));
    let stems = std::iter::once(first.clone()).chain((2u64..).map(|number| format!("{first}-{number}")));
    let holds_another = |name: &PathBuf| files.load_game(name).is_some_and(|stored| !stored.is_same_play(game));
    stems
        .map(|stem| [Path::new(GAMES).join(format!("{stem}.save")), PathBuf::from(stem + UNFILED_SUFFIX)])
        .find(|names| !names.iter().any(holds_another))
        .expect("the numbers never run out")
}

/// How the name of any ending of the game begins.
fn name_prefix(game: &Game) -> String {
    format!("{}-{}-", game.started().unwrap_or_default().to_utc().format("%Y%m%d-%H%M%S"), game.kind().name())
}

/// Whether the file may hold a game of `kind`, judging by its name. This saves loading the games of the other kind.
fn may_hold(path: &Path, kind: Kind) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('-').nth(2).and_then(Kind::from_name).is_none_or(|named| named == kind)
}
