//! The two games in progress, `peg.save` and `checkers.save`.

use std::path::PathBuf;

use super::history::load;
use super::storage::{Lock, free_name};
use super::{Error, Notice, Store};
use crate::format::save;
use crate::play::{Game, Kind, Settings};

/// What became of a game that was handed to [`Store::save`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Saved {
    /// It is on disk; an ended game is also in `games/` and, if it earned a place, in the records.
    Written,
    /// It had no new move, and another program has since saved this one, which stays. [`Store::adopt`] it.
    Superseded(Box<Game>),
}

const DISPLACED: &str = "displaced";

fn file_name(kind: Kind) -> PathBuf {
    format!("{}.save", kind.name()).into()
}

impl Store {
    /// The game of this kind as it was left; after an ended game, or none, a fresh board.
    pub fn resume(&mut self, kind: Kind, settings: &Settings) -> Game {
        let lock = self.lock_if_possible();
        let Ok(Some(game)) = self.read_slot(lock.as_deref(), kind) else {
            return settings.new_game(settings.level(kind));
        };
        // On failure the game stays queued, and the next save reports it.
        lock.map(|lock| self.file_ended(&*lock));
        self.adopt(game, settings)
    }

    /// Makes `game` the game in progress of its kind.
    ///
    /// Writing the save is the commit point. An ended game is filed after it, and whoever next reads that save files
    /// it again, which changes nothing unless a crash came between.
    pub fn save(&mut self, game: &Game) -> Result<Saved, Error> {
        let saved = self.lock().and_then(|lock| {
            let saved = self.write_slot(&*lock, game);
            self.queue_if_ended(game);
            self.file_ended(&*lock).and(saved)
        });
        if saved.is_err() {
            self.queue_if_ended(game);
        }
        saved
    }

    /// The game that another program has saved since this store last read or wrote the one of this kind.
    pub fn changed_elsewhere(&self, kind: Kind) -> Option<Game> {
        let stored = save::decode(&self.storage.read(&file_name(kind)).ok()??).ok()?;
        (stored.kind() == kind && !self.has_seen(&stored)).then_some(stored)
    }

    /// Takes over a stored game, so that saving over it is no conflict. Returns it, or if it has ended, the next one.
    pub fn adopt(&mut self, stored: Game, settings: &Settings) -> Game {
        let kind = stored.kind();
        settings.resuming(self.seen[kind as usize].insert(stored))
    }

    /// Whether this store has read or written a game of this kind.
    pub fn has_had(&self, kind: Kind) -> bool {
        self.seen[kind as usize].is_some()
    }

    /// Whether the game of this kind had a save, which is gone.
    pub fn has_lost(&self, kind: Kind) -> bool {
        self.has_had(kind) && self.lacks(&file_name(kind))
    }

    /// Keeps a game in progress that has to give way to another, and gives its file unless it had one already.
    pub(super) fn keep_aside(&self, lock: &dyn Lock, game: &Game) -> Result<Option<PathBuf>, Error> {
        if self.set_aside(game.kind()).iter().any(|kept| kept.is_same_play(game)) {
            return Ok(None);
        }
        let taken = self.storage.list("".as_ref()).map_err(Error::at(self.dir()))?;
        let name = free_name(&file_name(game.kind()), DISPLACED, |name| taken.iter().any(|taken| taken == name));
        lock.write(&name, &save::encode(game)).map(|()| Some(self.dir().join(name)))
    }

    /// The unfinished games of a kind that have given way to others.
    pub(super) fn set_aside(&self, kind: Kind) -> Vec<Game> {
        let beginning = format!("{}.{DISPLACED}-", file_name(kind).display());
        let names = self.storage.list("".as_ref()).unwrap_or_default().into_iter();
        let names = names.filter(|name| name.to_string_lossy().starts_with(&beginning));
        names.filter_map(|name| load(&*self.storage, &name)).filter(|game| game.kind() == kind).collect()
    }

    pub(super) fn read_slot(&mut self, lock: Option<&dyn Lock>, kind: Kind) -> Result<Option<Game>, Error> {
        let decode = |bytes: &[u8]| match save::decode(bytes) {
            Ok(game) if game.kind() != kind => Err(save::Error::Damaged("it holds the other game")),
            decoded => decoded,
        };
        let stored = self.read(lock, file_name(kind), decode)?;
        // Whoever ended it may have crashed before filing it. A copy in the queue may have a newer name.
        if let Some(game) = stored.as_ref().filter(|game| !self.filing.is_queued(game)) {
            self.queue_if_ended(game);
        }
        Ok(stored)
    }

    fn has_seen(&self, game: &Game) -> bool {
        self.seen[game.kind() as usize].as_ref().is_some_and(|seen| seen.is_same_play(game))
    }

    /// Whether all that `game` adds is the machine's reply, which another program has already made in `stored`.
    fn was_answered_sooner(&self, game: &Game, stored: &Game) -> bool {
        let asked = game.at(game.moves().len().saturating_sub(1));
        let count = asked.moves().len();
        asked.is_machines_turn()
            && self.has_seen(&asked)
            && stored.moves().len() > count
            && stored.at(count).is_same_play(&asked)
    }

    fn write_slot(&mut self, lock: &dyn Lock, game: &Game) -> Result<Saved, Error> {
        let name = file_name(game.kind());
        let stored = self.read_slot(Some(lock), game.kind())?;
        if stored.as_ref().is_some_and(Game::is_over) {
            // The save may be the only copy of that game.
            self.file_ended(lock)?;
        }
        let mut written = game.clone();
        match &stored {
            // Two programs on the same position must not wind each other's clock back.
            Some(stored) if stored.is_same_play(game) => {
                written.details.duration_ms = game.details.duration_ms.max(stored.details.duration_ms);
            }
            Some(stored) if !self.has_seen(stored) => {
                if self.has_seen(game) || game.started().is_none() || self.was_answered_sooner(game, stored) {
                    return Ok(Saved::Superseded(Box::new(stored.clone())));
                } else if !stored.is_over() && !stored.moves().is_empty() {
                    // A copy, in case a crash follows.
                    self.keep_aside(lock, stored)?
                        .into_iter()
                        .for_each(|kept_as| self.notify(Notice::Displaced { kept_as }));
                }
            }
            _ => {}
        }
        if stored.as_ref() != Some(&written) {
            lock.write(&name, &save::encode(&written))?;
        }
        self.seen[game.kind() as usize] = Some(written);
        Ok(Saved::Written)
    }
}
