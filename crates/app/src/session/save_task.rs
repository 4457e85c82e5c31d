//! One visit to the store.

use solitaire_core::store::{self, Notice, Saved, Store};
use solitaire_core::{Game, Kind, Progress, Records, Settings};

/// All that the session holds, and what of it has changed. It is whole so that whatever has vanished from the store
/// can be written again.
#[derive(Clone, Debug)]
pub struct SaveTask {
    pub(super) games: [Game; 2],
    pub(super) settings: Settings,
    pub(super) progress: Progress,
    pub(super) due: Due,
}

/// What the next chore has to do.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Due {
    pub games: [bool; 2],
    pub settings: bool,
    pub progress: bool,
    /// Ended games that gave way to the next before they were stored.
    pub ended: Vec<Game>,
    /// Other programs' games that have been taken over.
    pub adopted: Vec<Game>,
    /// Nothing more than a look at what other programs have done, which every chore takes.
    pub look: bool,
    /// A look at their records and progress too.
    pub records: bool,
}

/// What came of a [`SaveTask`].
#[derive(Debug)]
pub struct SaveReport {
    pub(super) chore: SaveTask,
    pub(super) games: [Fate; 2],
    pub(super) settings: Result<(), store::Error>,
    /// What is stored, if it was looked at.
    pub(super) progress: Result<Option<Progress>, store::Error>,
    pub(super) records: Option<Records>,
    pub(super) notices: Vec<Notice>,
}

#[derive(Debug)]
pub(super) enum Fate {
    /// It had no need of a write.
    Left,
    Written,
    /// Another program has saved this game, and ours holds nothing that it lacks.
    Overtaken(Box<Game>),
    Failed {
        error: store::Error,
        has_lost_save: bool,
    },
}

impl SaveTask {
    /// Does it. That takes as long as the store does, which may wait for another program's lock.
    pub fn run(self, store: &mut Store) -> SaveReport {
        let due = &self.due;
        due.adopted.iter().for_each(|game| _ = store.adopt(game.clone(), &self.settings));
        due.ended.iter().for_each(|game| store.queue_if_ended(game));
        let games = Kind::ALL.map(|kind| self.keep(kind, store));
        let settings =
            if due.settings || store.lacks_settings() { store.save_settings(&self.settings) } else { Ok(()) };
        let progress = if due.progress || !self.progress.is_empty() && store.lacks_progress() {
            store.save_progress(&self.progress).map(Some)
        } else {
            Ok(due.records.then(|| store.progress()))
        };
        let has_ending =
            !due.ended.is_empty() || self.games.iter().zip(due.games).any(|(game, due)| due && game.is_over());
        let records = (due.records || has_ending || store.has_lost_records()).then(|| store.records());
        SaveReport { games, settings, progress, records, notices: store.take_notices(), chore: self }
    }

    fn keep(&self, kind: Kind, store: &mut Store) -> Fate {
        let (game, settings, has_lost_save) = (&self.games[kind as usize], &self.settings, store.has_lost_save(kind));
        // A board that the player has never had before them comes from the settings alone.
        let needs_no_file = kind != settings.game
            && !store.has_seen_save(kind)
            && self.due.ended.is_empty()
            && *game == settings.new_game(settings.level(kind));
        if !has_lost_save && (!self.due.games[kind as usize] || needs_no_file) {
            return store.changed_elsewhere(kind).map_or(Fate::Left, |theirs| Fate::Overtaken(Box::new(theirs)));
        }
        match store.save(game) {
            Ok(Saved::Superseded(theirs)) => Fate::Overtaken(theirs),
            Ok(_) => Fate::Written,
            Err(error) => Fate::Failed { error, has_lost_save },
        }
    }
}
