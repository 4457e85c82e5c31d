//! The two games in progress, `peg.save` and `checkers.save`, and the games that were displaced from them.

use std::path::PathBuf;

use super::archive::Archive;
use super::data_files::DataFiles;
use super::error::Error;
use super::notice::Notice;
use super::storage::{Lock, free_name};
use crate::format::save;
use crate::play::{Game, Kind};

/// What became of a game that was handed to [`Store::save`](super::Store::save).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Saved {
    /// It is on disk; an ended game is also in `games/` and, if it earned a place, in the records.
    Written,
    /// It had no new move, and another program has since saved this one, which stays.
    /// [`Store::adopt`](super::Store::adopt) it.
    Superseded(Box<Game>),
}

const DISPLACED: &str = "displaced";

/// Writes the saves of the games in progress, without losing what another process wrote there.
#[derive(Clone, Debug, Default)]
pub(super) struct Slots {
    /// Each game's save as this process last read or wrote it, which shows whether another process has changed it.
    seen: [Option<Game>; 2],
}

impl Slots {
    pub fn last_seen(&self, kind: Kind) -> Option<&Game> {
        self.seen[kind as usize].as_ref()
    }

    pub fn has_seen(&self, game: &Game) -> bool {
        self.last_seen(game.kind()).is_some_and(|seen| seen.is_same_play(game))
    }

    pub fn note_seen(&mut self, game: Game) {
        let kind = game.kind();
        self.seen[kind as usize] = Some(game);
    }

    pub fn write(
        &mut self,
        files: &mut DataFiles,
        archive: &mut Archive,
        lock: &dyn Lock,
        game: &Game,
    ) -> Result<Saved, Error> {
        let stored = read(files, archive, Some(lock), game.kind())?;
        let mut written = game.clone();
        if let Some(stored) = &stored {
            if stored.is_over() {
                // The save may be the only copy of that game.
                archive.flush(files, lock)?;
            }
            if stored.is_same_play(game) {
                // Two programs on the same position must not wind each other's clock back.
                written.details.duration_ms = game.details.duration_ms.max(stored.details.duration_ms);
            } else if !self.has_seen(stored) {
                // Another program has saved a game here since this one last looked.
                if self.has_seen(game) || game.started().is_none() || self.was_answered_sooner(game, stored) {
                    return Ok(Saved::Superseded(Box::new(stored.clone())));
                }
                // Its game is copied and not moved, so that the save is still there if a crash follows.
                if !stored.is_over()
                    && !stored.moves().is_empty()
                    && let Some(kept_as) = keep_displaced(files, lock, stored)?
                {
                    files.notify(Notice::Displaced { kept_as });
                }
            }
        }
        if stored.as_ref() != Some(&written) {
            lock.write(&file_name(game.kind()), &save::encode(&written))?;
        }
        self.note_seen(written);
        Ok(Saved::Written)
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
}

pub(super) fn file_name(kind: Kind) -> PathBuf {
    format!("{}.save", kind.name()).into()
}

/// Reads the save of this kind. If its game has ended, that is queued for the archive.
pub(super) fn read(
    files: &mut DataFiles,
    archive: &mut Archive,
    lock: Option<&dyn Lock>,
    kind: Kind,
) -> Result<Option<Game>, Error> {
    let decode = |bytes: &[u8]| match save::decode(bytes) {
        Ok(game) if game.kind() != kind => Err(save::Error::Damaged("it holds the other game")),
        decoded => decoded,
    };
    let stored = files.read(lock, file_name(kind), decode)?;
    // Whoever ended it may have crashed before archiving it. A copy that is already queued stays, since it may have a
    // newer name for the player.
    if let Some(game) = &stored
        && !archive.is_queued(game)
    {
        archive.queue_if_ended(game);
    }
    Ok(stored)
}

/// Keeps an unfinished game that another one displaces. Returns its new file, or `None` if it was kept already.
pub(super) fn keep_displaced(files: &DataFiles, lock: &dyn Lock, game: &Game) -> Result<Option<PathBuf>, Error> {
    if displaced_games(files, game.kind()).iter().any(|kept| kept.is_same_play(game)) {
        return Ok(None);
    }
    let root = files.storage.root();
    let taken = files.storage.list("".as_ref()).map_err(Error::at(root))?;
    let name = free_name(&file_name(game.kind()), DISPLACED, |name| taken.iter().any(|taken| taken == name));
    lock.write(&name, &save::encode(game))?;
    Ok(Some(root.join(name)))
}

/// The unfinished games of a kind that others have displaced.
pub(super) fn displaced_games(files: &DataFiles, kind: Kind) -> Vec<Game> {
    let prefix = format!("{}.{DISPLACED}-", file_name(kind).display());
    let mut names = files.storage.list("".as_ref()).unwrap_or_default();
    names.retain(|name| name.to_string_lossy().starts_with(&prefix));
    names.iter().filter_map(|name| files.load_game(name)).filter(|game| game.kind() == kind).collect()
}
