//! The two games in progress, `peg.save` and `checkers.save`, and the games that were displaced from them.

use std::path::PathBuf;

use super::archive::{self, Archive};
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
    /// It had no new move, or has ended elsewhere, and another program has since saved this one, which stays.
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

    /// Saves `game`, and queues it for the archive if it has ended.
    pub fn write(
        &mut self,
        files: &mut DataFiles,
        archive: &mut Archive,
        lock: &dyn Lock,
        game: &Game,
    ) -> Result<Saved, Error> {
        let stored = read(files, archive, Some(lock), game.kind())?;
        if stored.as_ref().is_some_and(Game::is_over) {
            // The save may be the only copy of that game.
            archive.flush(files, lock)?;
        }
        let written = with_stored_clock(game, stored.as_ref());
        let is_known = stored.as_ref().is_some_and(|stored| self.has_seen(stored) || stored.is_same_play(game));
        if !is_known && let Some(theirs) = self.settle_conflict(files, lock, game, stored.as_ref())? {
            archive.queue_if_ended(&written);
            return Ok(Saved::Superseded(Box::new(theirs)));
        }
        if stored.as_ref() != Some(&written) {
            lock.write(&file_name(game.kind()), &save::encode(&written))?;
        }
        archive.queue_if_ended(&written);
        self.note_seen(written);
        Ok(Saved::Written)
    }

    /// Handles a save that another program has changed. Returns the stored game if that is to stay in place of `game`.
    /// The moves of the game that loses the file are kept.
    fn settle_conflict(
        &self,
        files: &mut DataFiles,
        lock: &dyn Lock,
        game: &Game,
        stored: Option<&Game>,
    ) -> Result<Option<Game>, Error> {
        if let Some(ending) = archive::ending_of(files, game) {
            displace(files, lock, game)?;
            return Ok(Some(stored.cloned().unwrap_or(ending)));
        }
        let Some(stored) = stored else { return Ok(None) };
        let has_nothing_new = self.has_seen(game)
            || game.started().is_none() && stored.is_under_way()
            || self.last_seen(game.kind()).is_none() && game.leads_to(stored)
            || self.was_answered_sooner(game, stored);
        if has_nothing_new {
            return Ok(Some(stored.clone()));
        }
        // Its game is copied and not moved, so that the save is still there if a crash follows.
        if !stored.is_over() && !stored.leads_to(game) {
            displace(files, lock, stored)?;
        }
        Ok(None)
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

/// Two programs on the same game must not wind each other's clock back, nor change that of an ending.
fn with_stored_clock(game: &Game, stored: Option<&Game>) -> Game {
    let mut written = game.clone();
    match stored {
        Some(stored) if stored.is_over() && stored.is_same_play(game) => {
            written.details.duration_ms = stored.details.duration_ms;
        }
        Some(stored) => written.catch_up_with(stored),
        None => {}
    }
    written
}

/// If one of the archived `games` is the ending of a game in progress, it replaces that game's save.
pub(super) fn close_outranked(files: &mut DataFiles, lock: &dyn Lock, games: &[Game]) -> Result<(), Error> {
    for kind in Kind::ALL {
        let Some(stored) = files.load_game(&file_name(kind)) else { continue };
        // Of two endings in the same second, the one that is here stands.
        let closes = |ending: &&Game| stored.is_outranked_by(ending) && !ending.is_outranked_by(&stored);
        if let Some(ending) = games.iter().find(closes) {
            displace(files, lock, &stored)?;
            lock.write(&file_name(kind), &save::encode(ending))?;
        }
    }
    Ok(())
}

/// Keeps a game that loses its save, and tells the player.
fn displace(files: &mut DataFiles, lock: &dyn Lock, game: &Game) -> Result<(), Error> {
    if let Some(kept_as) = keep_displaced(files, lock, game)? {
        files.notify(Notice::Displaced { kept_as });
    }
    Ok(())
}

/// Keeps a game that is under way, in the place of any earlier state of it. Returns its new file, or `None` if it has nothing
/// that is not stored already.
pub(super) fn keep_displaced(files: &DataFiles, lock: &dyn Lock, game: &Game) -> Result<Option<PathBuf>, Error> {
    let kept = displaced_files(files, game.kind());
    if !game.is_under_way() || kept.iter().any(|(_, kept)| game.leads_to(kept)) || is_outdated(files, game) {
        return Ok(None);
    }
    let root = files.storage.root();
    let taken = files.storage.list("".as_ref()).map_err(Error::at(root))?;
    let name = free_name(&file_name(game.kind()), DISPLACED, |name| taken.iter().any(|taken| taken == name));
    lock.write(&name, &save::encode(game))?;
    for (earlier, _) in kept.iter().filter(|(_, kept)| kept.leads_to(game)) {
        lock.discard(earlier);
    }
    Ok(Some(root.join(name)))
}

/// Whether `game` is an earlier state of a game that has ended since. It is not if it has other moves and a longer
/// clock.
fn is_outdated(files: &DataFiles, game: &Game) -> bool {
    archive::ending_of(files, game).is_some_and(|ending| game.leads_to(&ending) || game.duration() <= ending.duration())
}

/// The unfinished games of a kind that others have displaced, unless they have ended since.
pub(super) fn displaced_games(files: &DataFiles, kind: Kind) -> Vec<Game> {
    let games = displaced_files(files, kind).into_iter().map(|(_, game)| game);
    games.filter(|game| !archive::ending_of(files, game).is_some_and(|ending| game.leads_to(&ending))).collect()
}

fn displaced_files(files: &DataFiles, kind: Kind) -> Vec<(PathBuf, Game)> {
    let prefix = format!("{}.{DISPLACED}-", file_name(kind).display());
    let mut names = files.storage.list("".as_ref()).unwrap_or_default();
    names.retain(|name| name.to_string_lossy().starts_with(&prefix));
    let games = names.into_iter().filter_map(|name| files.load_game(&name).map(|game| (name, game)));
    games.filter(|(_, game)| game.kind() == kind).collect()
}
