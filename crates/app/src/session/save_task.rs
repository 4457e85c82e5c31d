//! One visit to the store: it writes what has changed, and reads what other programs have.

use std::collections::{BTreeMap, HashMap};

use solitaire_core::format::save::{self, Backup};
use solitaire_core::store::{self, Notice, Saved, Store};
use solitaire_core::{Game, Kind, Progress, Records, Results, Settings};

use super::changes::{Changes, Reload};

/// The key of the open screens. They belong to one window, so no other follows them and no backup has them.
pub(crate) const OPEN_SCREENS: &str = "screens";

/// All that the session holds, and what of it has changed. It is whole so that whatever has vanished from the store
/// can be written again.
#[derive(Debug)]
pub struct SaveTask {
    pub(super) games: [Game; 2],
    pub(super) settings: Settings,
    pub(super) progress: Progress,
    pub(super) kept: BTreeMap<String, String>,
    pub(super) changes: Changes,
}

/// What came of a [`SaveTask`].
#[derive(Debug)]
pub struct SaveReport {
    pub(super) games: [GameReport; 2],
    /// Those of the task, with other programs' changes.
    pub(super) settings: Settings,
    /// This and the next two are there only if they were read.
    pub(super) progress: Option<Progress>,
    pub(super) standings: Option<(Records, Results)>,
    pub(super) kept: Option<BTreeMap<String, String>>,
    pub(super) failures: Failures,
    pub(super) notices: Vec<Notice>,
    pub(super) backup: Option<Result<Vec<u8>, save::Error>>,
    /// Those of a restored backup's games in progress that have not ended since.
    pub(super) restored: Vec<Game>,
}

/// What came of one game in progress.
#[derive(Debug)]
pub(super) enum GameReport {
    /// It needed no write. Its save holds this, perhaps with another program's clock.
    Unchanged(Option<Game>),
    /// It was written, and its save now holds this.
    Written(Option<Game>),
    /// Another program has saved this game, and ours holds nothing that is not stored.
    Superseded(Game),
    Failed {
        has_lost_save: bool,
    },
}

/// The writes that are to be tried again, and the first reason.
#[derive(Debug, Default)]
pub(super) struct Failures {
    pub changes: Changes,
    pub error: Option<store::Error>,
}

impl Failures {
    /// Notes an error, and says whether there was one.
    fn note<T>(&mut self, result: Result<T, store::Error>) -> bool {
        let Err(error) = result else { return false };
        self.error.get_or_insert(error);
        true
    }

    /// The same, but a newer version's file has had its own notice, and is no reason to try again.
    fn note_unless_newer<T>(&mut self, result: Result<T, store::Error>) -> bool {
        let is_newer = matches!(result, Err(store::Error::Content { cause: save::Error::NewerVersion(_), .. }));
        !is_newer && self.note(result)
    }
}

impl SaveTask {
    /// Does it. That takes as long as the store does, which may wait for another program's lock.
    pub fn run(&self, store: &mut Store) -> SaveReport {
        for game in &self.changes.adopted {
            store.adopt(game.clone(), &self.settings);
        }
        let changes = self.changes_for(store);
        let mut failures = Failures::default();
        // Storing an ended game may replace a save, so the clocks in the saves are read first.
        let games = self.games.each_ref().map(|game| with_stored_clock(game, store));
        save_history(&changes, store, &mut failures);
        let games = games.map(|game| self.save_game(&game, &changes, store, &mut failures));
        let settings = store.refresh_settings(&self.settings);
        if changes.settings || store.lacks_settings() {
            failures.changes.settings = failures.note_unless_newer(store.save_settings(&settings));
        }
        let mut progress = self.save_progress(&changes, store, &mut failures);
        for key in &changes.kept {
            if failures.note_unless_newer(store.keep(key, self.kept.get(key).map(String::as_str))) {
                failures.changes.kept.insert(key.clone());
            }
        }

        let reloads_all = changes.reload == Reload::All;
        let has_ending = changes.history().next().is_some()
            || self.games.iter().zip(changes.games).any(|(game, has_changed)| has_changed && game.is_over());
        let is_superseded = games.iter().any(|game| matches!(game, GameReport::Superseded(_)));
        let mut standings = None;
        if reloads_all || has_ending || is_superseded || store.has_lost_records() {
            standings = Some((store.records(), store.results()));
            store.copy_history();
        }
        if reloads_all && progress.is_none() {
            progress = Some(store.progress());
        }
        let restored = changes.restore.iter().flat_map(|restore| &restore.games);
        let mut report = SaveReport {
            games,
            settings,
            progress,
            standings,
            kept: reloads_all.then(|| store.kept()),
            failures,
            notices: store.take_notices(),
            backup: None,
            restored: restored.filter(|game| !store.has_ending_of(game)).cloned().collect(),
        };
        if changes.backup {
            report.backup = Some(self.backup(&report, store).encode());
        }
        report
    }

    /// The task's own changes or, if the store has been cleared, everything.
    fn changes_for(&self, store: &mut Store) -> Changes {
        let mut changes = self.changes.clone();
        let Some(lost) = store.take_lost_games() else { return changes };
        changes.imported.extend(lost);
        for (game, has_changed) in self.games.iter().zip(&mut changes.games) {
            // An ended game is in the history, and must not take the save from a game that has been begun since.
            *has_changed |= !game.is_over() || store.stored_game(game.kind()).is_none();
        }
        changes.settings = true;
        changes.progress = !self.progress.is_empty();
        changes.kept.extend(self.kept.keys().cloned());
        changes.reload = Reload::All;
        changes
    }

    fn save_game(&self, game: &Game, changes: &Changes, store: &mut Store, failures: &mut Failures) -> GameReport {
        let kind = game.kind();
        let has_lost_save = store.has_lost_save(kind);
        // A fresh game that has never been shown needs no file, since the settings are enough to make it again.
        let needs_no_file = kind != self.settings.game
            && !store.has_seen_save(kind)
            && *game == self.settings.new_game(self.settings.level(kind));
        if !has_lost_save && (!changes.games[kind as usize] || needs_no_file) {
            return match store.changed_elsewhere(kind) {
                Some(theirs) => GameReport::Superseded(theirs),
                None => GameReport::Unchanged(store.stored_game(kind)),
            };
        }
        match store.save(game) {
            Ok(Saved::Superseded(theirs)) => GameReport::Superseded(*theirs),
            Ok(_) => GameReport::Written(store.stored_game(kind)),
            failure => {
                failures.changes.games[kind as usize] = failures.note(failure);
                GameReport::Failed { has_lost_save: has_lost_save || !store.has_seen_save(kind) }
            }
        }
    }

    /// Returns what is stored, if it was written.
    fn save_progress(&self, changes: &Changes, store: &mut Store, failures: &mut Failures) -> Option<Progress> {
        if !changes.progress && (self.progress.is_empty() || !store.lacks_progress()) {
            return None;
        }
        let saved = store.save_progress(&self.progress);
        let stored = saved.as_ref().ok().cloned();
        failures.changes.progress = failures.note_unless_newer(saved);
        stored
    }

    /// All that is stored after this visit, and all that could not be.
    fn backup(&self, report: &SaveReport, store: &mut Store) -> Backup {
        let mut backup = Backup::default();
        backup.settings = Some(report.settings.clone());
        backup.progress = store.progress();
        backup.progress.merge(&self.progress);
        backup.kept = store.kept();
        for key in &report.failures.changes.kept {
            backup.kept.remove(key);
            backup.kept.extend(self.kept.get(key).map(|text| (key.clone(), text.clone())));
        }
        backup.kept.remove(OPEN_SCREENS);
        for (ours, outcome) in self.games.iter().zip(&report.games) {
            backup.current.push(match outcome {
                GameReport::Superseded(theirs) => theirs.clone(),
                GameReport::Unchanged(Some(stored)) | GameReport::Written(Some(stored)) => stored.clone(),
                _ => ours.clone(),
            });
        }
        let records = store.records();
        let stored = Kind::ALL.into_iter().flat_map(|kind| store.game_history(kind));
        let unstored = report.failures.changes.history().chain(records.games()).cloned();
        backup.past = without_repeats(stored.chain(unstored));
        backup
    }
}

fn with_stored_clock(game: &Game, store: &Store) -> Game {
    let mut game = game.clone();
    if let Some(stored) = store.stored_game(game.kind()) {
        game.catch_up_with(&stored);
    }
    game
}

fn save_history(changes: &Changes, store: &mut Store, failures: &mut Failures) {
    // Queuing them makes them replace any stored copy, which may have an older name for the player.
    for game in &changes.ended {
        store.queue_if_ended(game);
    }
    if failures.note(store.import_games(&changes.ended)) {
        failures.changes.ended = changes.ended.clone();
    }
    if failures.note(store.import_games(&changes.imported)) {
        failures.changes.imported = changes.imported.clone();
    }
}

fn without_repeats(games: impl Iterator<Item = Game>) -> Vec<Game> {
    let mut unique: Vec<Game> = Vec::new();
    let mut places_by_start: HashMap<_, Vec<usize>> = HashMap::new();
    for game in games {
        let places = places_by_start.entry(game.started()).or_default();
        if !places.iter().any(|&place| unique[place].is_same_play(&game)) {
            places.push(unique.len());
            unique.push(game);
        }
    }
    unique
}
