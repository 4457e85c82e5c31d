//! What waits to be saved, what is being saved, what has failed, and what is known to be stored.

use std::collections::BTreeSet;
use std::mem::take;
use std::sync::Arc;
use std::time::Duration;

use solitaire_core::store::{self, Notice};
use solitaire_core::{Game, Kind, Progress, Settings};
use web_time::Instant;

use super::changes::Changes;
use super::save_task::{Failures, SaveTask};

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// What the player should hear of.
#[derive(Debug)]
pub enum SaveEvent {
    /// The store has worked around something.
    Notice(Notice),
    /// Saving has begun to fail, or fails for a new reason. It is tried again by itself.
    CannotSave(store::Error),
    /// Saving works again.
    SavingAgain,
    /// The shown game has given way to the one that another program saved.
    Adopted,
}

/// Something that only this program has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    /// The latest moves of the game of this kind.
    Game(Kind),
    /// So many earlier games that have ended.
    EndedGames(usize),
    /// A choice, or the player's name.
    Settings,
    /// Something learnt or solved.
    Progress,
    /// The editor's draft, an analysis, or moves in a daily puzzle.
    Drafts,
}

#[derive(Debug)]
pub(super) struct SaveQueue {
    /// What the next task has to do.
    pub pending: Changes,
    /// The task whose report is awaited.
    pub running: Option<Arc<SaveTask>>,
    /// Each game as it was last known to be stored.
    pub stored_games: [Option<Game>; 2],
    /// Each game as it was when the store last answered for it, be it with a failure.
    pub tried_games: [Game; 2],
    pub stored_settings: Settings,
    pub stored_progress: Progress,
    failed: Changes,
    retry_at: Option<Instant>,
    /// The last failure's cause, so that it is told once.
    last_error: Option<String>,
}

impl SaveQueue {
    pub fn new(games: &[Game; 2], settings: &Settings, progress: &Progress) -> Self {
        Self {
            // Writing at once shows a folder that cannot be written before a move is at stake.
            pending: Changes { settings: true, ..Changes::default() },
            running: None,
            stored_games: games.clone().map(Some),
            tried_games: games.clone(),
            stored_settings: settings.clone(),
            stored_progress: progress.clone(),
            failed: Changes::default(),
            retry_at: None,
            last_error: None,
        }
    }

    /// Notes that `new` has taken the place of `old` as the game in progress.
    pub fn note_replaced(&mut self, old: Game, new: &Game) {
        let index = new.kind() as usize;
        let is_stored = !self.pending.games[index] && self.stored_games[index].as_ref() == Some(&old);
        if old.is_over() && !is_stored && !old.is_same_play(new) {
            self.pending.ended.push(old);
        }
        self.pending.games[index] = true;
    }

    /// The work for a task, if there is any and none is running.
    pub fn take_changes(&mut self, now: Instant) -> Option<Changes> {
        let is_retry_due = self.retry_at.is_some_and(|at| at <= now);
        if self.running.is_some() || self.pending.is_empty() && !is_retry_due {
            return None;
        }
        let mut changes = take(&mut self.pending);
        changes.add_failed(take(&mut self.failed));
        self.retry_at = None;
        Some(changes)
    }

    /// Plans the next try at what has failed, and says so if that is news.
    pub fn note_failures(&mut self, failures: Failures, now: Instant) -> Option<SaveEvent> {
        self.failed = failures.changes;
        self.retry_at = failures.error.is_some().then_some(now + RETRY_EVERY);
        let cause = failures.error.as_ref().map(|error| match error {
            store::Error::Io { cause, .. } => cause.to_string(),
            other => other.code().to_owned(),
        });
        if cause == self.last_error {
            return None;
        }
        self.last_error = cause;
        Some(failures.error.map_or(SaveEvent::SavingAgain, SaveEvent::CannotSave))
    }

    pub fn is_failing(&self) -> bool {
        self.last_error.is_some()
    }

    pub fn retry_at(&self) -> Option<Instant> {
        self.retry_at
    }

    pub fn is_settled(&self) -> bool {
        self.running.is_none() && self.pending.is_empty()
    }

    pub fn has_stored(&self, game: &Game) -> bool {
        self.stored_games[game.kind() as usize].as_ref().is_some_and(|stored| stored.is_same_play(game))
    }

    /// The games for the history that are not known to be stored.
    pub fn unsaved_history(&self) -> impl Iterator<Item = &Game> {
        self.unsaved().flat_map(Changes::history)
    }

    /// The keys whose texts are not known to be stored.
    pub fn unsaved_keys(&self) -> BTreeSet<&str> {
        self.unsaved().flat_map(|changes| &changes.kept).map(String::as_str).collect()
    }

    fn unsaved(&self) -> impl Iterator<Item = &Changes> {
        [&self.pending, &self.failed].into_iter().chain(self.running.as_ref().map(|task| &task.changes))
    }
}
