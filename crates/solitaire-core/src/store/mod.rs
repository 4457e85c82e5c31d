//! The data folder and single saves: the only part of the crate that touches files.
//!
//! Every write replaces a file atomically while its folder is locked, and nothing that cannot be read is overwritten.

mod archive;
mod data_files;
mod error;
mod files;
mod folder;
mod kept;
mod location;
mod memory;
mod notice;
mod progress;
mod recovery;
mod settings;
mod slots;
mod storage;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use error::Error;
pub use files::{create, create_from, load, replace, replace_from, rewrite, update};
pub use location::{account_name, data_dir};
pub use memory::Memory;
pub use notice::Notice;
pub use slots::Saved;

use self::archive::{Archive, Summary};
use self::data_files::DataFiles;
use self::folder::Folder;
use self::recovery::Recovery;
use self::slots::Slots;
use self::storage::Storage;
use crate::coach::Overview;
use crate::play::{Game, Kind, Opponent, Progress, Records, Results, Settings, Timestamp};

/// The data folder, which other processes may be using too.
///
/// Reading never fails: what cannot be read starts afresh and leaves a [`Notice`]. A failed write loses nothing
/// while the store lives, and the next one that works makes up for it.
#[derive(Clone, Debug)]
pub struct Store {
    files: DataFiles,
    slots: Slots,
    archive: Archive,
    recovery: Recovery,
    /// The settings as this process last had them, which shows what it has changed since.
    own_settings: Option<Settings>,
}

impl Store {
    /// The store in `dir`, which is made when something is first written.
    pub fn new(dir: PathBuf) -> Self {
        Self::with_storage(Arc::new(Folder(dir)))
    }

    /// The store whose files are those of `memory`.
    pub fn in_memory(memory: &Memory) -> Self {
        Self::with_storage(Arc::new(memory.clone()))
    }

    fn with_storage(storage: Arc<dyn Storage>) -> Self {
        Self {
            files: DataFiles::new(storage),
            slots: Slots::default(),
            archive: Archive::default(),
            recovery: Recovery::default(),
            own_settings: None,
        }
    }

    /// The data folder.
    pub fn dir(&self) -> &Path {
        self.files.storage.root()
    }

    /// The notices since the last call. Each is given once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.take_notices()
    }

    /// The settings of a first start, in which the player has the name of the system's account.
    pub fn default_settings(&self) -> Settings {
        Settings::new(account_name())
    }

    /// The stored settings, or those of a first start.
    pub fn settings(&mut self) -> Settings {
        let lock = self.files.lock_if_possible();
        let settings = settings::load(&mut self.files, lock.as_deref()).unwrap_or_else(|| self.default_settings());
        self.own_settings = Some(settings.clone());
        settings
    }

    /// Stores what has changed since this store last read or saved the settings. Other programs' changes stay.
    pub fn save_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        settings::merge_and_save(&mut self.files, settings, self.own_settings.as_ref())?;
        self.own_settings = Some(settings.clone());
        Ok(())
    }

    /// `ours`, with what other programs have changed since this store last read or saved the settings. The caller must
    /// go on from the result.
    pub fn refresh_settings(&mut self, ours: &Settings) -> Settings {
        let (Some(found), Some(theirs)) = (&self.own_settings, settings::peek(&self.files)) else {
            return ours.clone();
        };
        let merged = ours.merged(found, theirs.clone());
        self.own_settings = Some(theirs);
        merged
    }

    /// Whether the settings have no file.
    pub fn lacks_settings(&self) -> bool {
        self.files.is_missing(settings::FILE)
    }

    /// The game of this kind as it was left; after an ended game, or none, a fresh board.
    pub fn resume(&mut self, kind: Kind, settings: &Settings) -> Game {
        let lock = self.files.lock_if_possible();
        let Ok(Some(game)) = slots::read(&mut self.files, &mut self.archive, lock.as_deref(), kind) else {
            return settings.new_game(settings.level(kind));
        };
        if let Some(lock) = lock {
            // On failure an ended game stays queued, and the next save reports it.
            self.archive.flush(&mut self.files, &*lock).ok();
        }
        self.adopt(game, settings)
    }

    /// Makes `game` the game in progress of its kind.
    ///
    /// Writing the save is the commit point. An ended game is archived after it, and whoever next reads that save
    /// archives it again, which changes nothing unless a crash came between.
    pub fn save(&mut self, game: &Game) -> Result<Saved, Error> {
        let saved = self.files.lock().and_then(|lock| {
            let saved = self.slots.write(&mut self.files, &mut self.archive, &*lock, game);
            if saved.is_err() {
                self.archive.queue_if_ended(game);
            }
            self.archive.flush(&mut self.files, &*lock)?;
            saved
        });
        if saved.is_err() {
            self.archive.queue_if_ended(game);
        }
        saved
    }

    /// What the save of this kind holds just now, if it loads.
    pub fn stored_game(&self, kind: Kind) -> Option<Game> {
        self.files.load_game(&slots::file_name(kind)).filter(|stored| stored.kind() == kind)
    }

    /// The game that another program has saved since this store last read or wrote the one of this kind.
    pub fn changed_elsewhere(&self, kind: Kind) -> Option<Game> {
        self.stored_game(kind).filter(|stored| !self.slots.has_seen(stored))
    }

    /// Takes over a stored game, so that saving over it is no conflict. Returns it, or if it has ended, the next one.
    pub fn adopt(&mut self, stored: Game, settings: &Settings) -> Game {
        let game = settings.resuming(&stored);
        let is_adaptive = matches!(game.setup().opponent(), Some(Opponent::Adaptive(_)));
        let follows_a_result = is_adaptive && stored.is_over();
        self.slots.note_seen(stored);
        if follows_a_result { self.results().adapt(game) } else { game }
    }

    /// Whether an ending that [outranks](Game::is_outranked_by) `game` is stored.
    pub fn has_ending_of(&self, game: &Game) -> bool {
        archive::ending_of(&self.files, game).is_some()
    }

    /// Whether this store has read or written a game of this kind.
    pub fn has_seen_save(&self, kind: Kind) -> bool {
        self.slots.last_seen(kind).is_some()
    }

    /// Whether the game of this kind had a save, which is gone.
    pub fn has_lost_save(&self, kind: Kind) -> bool {
        self.has_seen_save(kind) && self.files.is_missing(slots::file_name(kind))
    }

    /// The records. Where their file is missing or unusable, they are rebuilt from the ended games.
    pub fn records(&mut self) -> Records {
        self.summary().records.clone()
    }

    /// The results of the ended games, which give the adaptive strength and the scores.
    pub fn results(&mut self) -> Results {
        let mut results = self.summary().results.clone();
        results.carry_over(&self.progress());
        results
    }

    fn summary(&mut self) -> &Summary {
        let lock = self.files.lock_if_possible();
        for kind in Kind::ALL {
            // This queues an ended game that a crash kept from being archived.
            slots::read(&mut self.files, &mut self.archive, lock.as_deref(), kind).ok();
        }
        self.archive.summary(&mut self.files, lock.as_deref())
    }

    /// Whether there are records, whose file is gone.
    pub fn has_lost_records(&self) -> bool {
        self.archive.has_lost_records(&self.files)
    }

    /// If `game` has ended, the next save adds it to the past games and the records.
    pub fn queue_if_ended(&mut self, game: &Game) {
        self.archive.queue_if_ended(game);
    }

    /// The ended games of a kind with their files, the latest to start first, loaded as they are asked for.
    /// A file that will not load is skipped.
    pub fn past_games(&self, kind: Kind) -> impl Iterator<Item = (PathBuf, Game)> + use<> {
        archive::past_games(self.files.clone(), kind)
    }

    /// Every game of a kind but the one in progress: those that another game displaced, those yet to be archived, and
    /// then the past games.
    pub fn game_history(&self, kind: Kind) -> impl Iterator<Item = Game> + Send + use<> {
        let mut games = slots::displaced_games(&self.files, kind);
        games.extend(self.archive.unwritten_games(&self.files, kind));
        games.into_iter().chain(self.past_games(kind).map(|(_, game)| game))
    }

    /// Adds those of `games` that the store lacks: ended ones as past games and records, the others as displaced games.
    ///
    /// An ended game [outranks](Game::is_outranked_by) its earlier states, also one that is in progress here.
    pub fn import_games(&mut self, games: &[Game]) -> Result<(), Error> {
        // Other programs get their turn between batches.
        for batch in games.chunks(100) {
            let lock = self.files.lock()?;
            for game in batch {
                if game.is_over() && !self.archive.is_queued(game) && !archive::has_file(&self.files, game) {
                    self.archive.queue_if_ended(game);
                }
            }
            self.archive.flush(&mut self.files, &*lock)?;
            slots::close_outranked(&mut self.files, &*lock, batch)?;
        }
        for game in games.iter().filter(|game| !game.is_over()) {
            slots::keep_displaced(&self.files, &*self.files.lock()?, game)?;
        }
        Ok(())
    }

    /// Copies into memory those games of the history that are not there yet, in case the folder is cleared.
    pub fn copy_history(&mut self) {
        self.recovery.copy_history(&self.files);
    }

    /// Marks the folder, and looks whether it has been cleared since the last call, even if another program has filled
    /// it again. If so, it gives the games that this store still has: [import](Self::import_games) them, and save all
    /// else again.
    pub fn take_lost_games(&mut self) -> Option<Vec<Game>> {
        if !self.recovery.was_cleared(&self.files) {
            return None;
        }
        self.files.notify(Notice::Cleared);
        // Whatever is stored now does not descend from what this store has seen.
        self.slots = Slots::default();
        self.own_settings = Some(self.default_settings());
        // The records come first, since a copy may be older than the name that its player was given.
        let mut games = self.archive.known_records().to_vec();
        games.extend(self.recovery.games());
        Some(games)
    }

    /// The [kept](Self::keep) texts, by key. One that will not load is left out.
    pub fn kept(&mut self) -> BTreeMap<String, String> {
        kept::load(&mut self.files)
    }

    /// Keeps a text for a frontend, such as a draft, or with `None` forgets it. Each has a file of its own. A key has
    /// 1 to 64 small letters, digits, hyphens and slashes.
    pub fn keep(&mut self, key: &str, text: Option<&str>) -> Result<(), Error> {
        kept::save(&mut self.files, key, text)
    }

    /// The stored progress.
    pub fn progress(&mut self) -> Progress {
        let lock = self.files.lock_if_possible();
        let mut progress = progress::load(&mut self.files, lock.as_deref());
        progress.carry_overs.extend(settings::carry_over(&self.files));
        progress
    }

    /// Merges `ours` into the stored progress, and returns the result. It fails only if neither of the progress's two
    /// files can be written.
    pub fn save_progress(&mut self, ours: &Progress) -> Result<Progress, Error> {
        let lock = self.files.lock()?;
        progress::merge_and_save(&mut self.files, &*lock, ours)
    }

    /// Whether one of the progress's files is missing.
    pub fn lacks_progress(&self) -> bool {
        progress::FILES.iter().any(|name| self.files.is_missing(name))
    }

    /// How far the player has come at the time `now`, by their games, the stored progress and `unsaved`.
    pub fn overview(&mut self, unsaved: &Progress, now: Timestamp) -> Overview {
        let mut progress = self.progress();
        progress.merge(unsaved);
        let records = self.records();
        let games = Kind::ALL.map(|kind| self.game_history(kind)).into_iter().flatten();
        Overview::new(progress, games, &records, now)
    }
}
