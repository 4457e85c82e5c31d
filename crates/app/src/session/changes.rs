//! What the store has yet to hear of.

use std::collections::BTreeSet;

use solitaire_core::Game;
use solitaire_core::format::save::LeftOut;

/// The work for one visit to the store.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Changes {
    /// For each kind, whether its game in progress is to be written.
    pub games: [bool; 2],
    pub settings: bool,
    pub progress: bool,
    /// The keys whose texts have been kept or forgotten.
    pub kept: BTreeSet<String>,
    /// Games that have ended here, and are no longer in progress.
    pub ended: Vec<Game>,
    /// Games for the history, which it may have already.
    pub imported: Vec<Game>,
    /// Other programs' games that have been taken over.
    pub adopted: Vec<Game>,
    pub reload: Reload,
    /// Whether the player has asked for a backup.
    pub backup: bool,
    /// A backup that is being restored. Its past games are among the `imported`.
    pub restore: Option<Restore>,
}

/// How much of what other programs have stored is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reload {
    #[default]
    Nothing,
    /// The games in progress and the settings, which any visit reads.
    Games,
    /// The records, the results, the progress and the kept texts too.
    All,
}

/// What of a backup has to wait for the store.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Restore {
    /// Its games in progress, which may have ended since.
    pub games: Vec<Game>,
    pub left_out: Vec<LeftOut>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds the writes that an earlier visit failed to make.
    pub fn add_failed(&mut self, failed: Self) {
        self.games = [0, 1].map(|index| self.games[index] || failed.games[index]);
        self.settings |= failed.settings;
        self.progress |= failed.progress;
        self.kept.extend(failed.kept);
        self.ended.splice(..0, failed.ended);
        self.imported.splice(..0, failed.imported);
    }

    /// The games that are meant for the history.
    pub fn history(&self) -> impl Iterator<Item = &Game> {
        self.ended.iter().chain(&self.imported)
    }
}
