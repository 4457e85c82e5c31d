//! The ended games of one kind, and their totals.

use std::path::Path;
use std::time::Duration;

use solitaire_core::{Kind, Level};

use crate::workers::{Job, PastGame, Waker, past_games};

/// The first page is read ahead of the rest, so that a long list opens at once.
#[derive(Default)]
pub struct PastGames {
    pub games: Vec<PastGame>,
    /// For each level that has been played, once every game has been read.
    pub totals: Vec<Totals>,
    first_page: Option<Job<Vec<PastGame>>>,
    all: Option<Job<Vec<PastGame>>>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Totals {
    pub level: Option<Level>,
    pub played: usize,
    pub won: usize,
    pub time: Duration,
}

impl PastGames {
    pub const PAGE: usize = 25;

    pub(super) fn read(data_dir: &Path, kind: Kind, wake: &Waker) -> Self {
        let read = |limit| {
            let data_dir = data_dir.to_owned();
            Some(Job::spawn(wake, move |control| past_games(&data_dir, kind, limit, control)))
        };
        Self { first_page: read(Self::PAGE), all: read(usize::MAX), ..Self::default() }
    }

    pub fn is_loading(&self) -> bool {
        self.all.is_some()
    }

    pub(super) fn poll(&mut self) {
        if let Some(games) = Job::finish(&mut self.all) {
            *self = Self { totals: totals(&games), games, ..Self::default() };
        } else if let Some(games) = Job::finish(&mut self.first_page) {
            self.games = games;
        }
    }
}

fn totals(games: &[PastGame]) -> Vec<Totals> {
    let mut all: Vec<Totals> = Vec::new();
    for game in games {
        let index = all.iter().position(|totals| totals.level == game.setup.level()).unwrap_or_else(|| {
            all.push(Totals { level: game.setup.level(), ..Totals::default() });
            all.len() - 1
        });
        let totals = &mut all[index];
        totals.played += 1;
        totals.won += usize::from(game.is_won);
        totals.time = totals.time.saturating_add(game.duration);
    }
    all
}
