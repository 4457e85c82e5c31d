//! Backing up all that the player has, and merging a backup into it.

use solitaire_core::format::save::Backup;
use solitaire_core::store::{Store, account_name};
use solitaire_core::{Game, Kind, Settings};

use super::Session;

impl Session {
    /// A backup of what is in memory, stored or not. It is whole once it is [completed](complete_backup).
    pub fn backup(&self) -> Backup {
        let past = self.saving.waiting().chain(self.records.games()).cloned().collect();
        Backup { settings: self.settings.clone(), progress: self.progress.clone(), current: self.games.to_vec(), past }
    }

    /// Takes a backup's progress, its choices where the player has made none here, and its games in progress where that
    /// loses no move. Returns the other games, which the store has to [import](Store::import_games).
    pub fn restore(&mut self, backup: Backup) -> Vec<Game> {
        let Backup { settings, progress, current, mut past } = backup;
        self.change_progress(|ours| ours.merge(&progress));
        self.change_settings(|ours| *ours = ours.merged(&Settings::new(account_name()), settings));
        let leads_to = |earlier: &Game, later: &Game| later.at(earlier.moves().len()).is_same_play(earlier);
        for theirs in current {
            let ours = self.game_of(theirs.kind());
            if theirs.is_untouched() || leads_to(&theirs, ours) {
                continue;
            } else if !theirs.is_over() && (ours.is_untouched() || ours.is_over() || leads_to(ours, &theirs)) {
                self.put(theirs);
            } else {
                past.push(theirs);
            }
        }
        for kind in Kind::ALL {
            if self.game_of(kind).is_untouched() && *self.game_of(kind).player() != self.settings.player {
                self.put(Game::new(self.game_of(kind).setup(), self.settings.player.clone()));
            }
        }
        past
    }
}

/// `backup`, with the games and the progress that only `store` has.
pub fn complete_backup(mut backup: Backup, store: &mut Store) -> Backup {
    backup.progress.merge(&store.progress());
    let stored: Vec<Game> = Kind::ALL.into_iter().flat_map(|kind| store.game_history(kind)).collect();
    backup.past.retain(|game| !stored.iter().any(|kept| kept.is_same_play(game)));
    backup.past.extend(stored);
    backup
}
