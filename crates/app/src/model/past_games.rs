//! The games that are no longer in progress: reading them, their totals, and leafing through them and the records.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use solitaire_core::{Game, Kind, Level};

use super::{Dialog, Host, Model, TaskHandle};

/// So many games are read at a visit to the store, which is then free for a save.
const BATCH: usize = 1000;

type Unread = Arc<Mutex<Option<Box<dyn Iterator<Item = Game> + Send>>>>;

/// The first page is read ahead of the rest, so that a long list opens at once.
#[derive(Default)]
pub struct PastGames {
    /// Unfinished games that were set aside, then the ended ones, the newest first.
    pub games: Vec<Game>,
    /// For each level that has been played, once every game has been read.
    pub totals: HashMap<Option<Level>, Totals>,
    unread: Unread,
    batch: Option<TaskHandle<Vec<Game>>>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Totals {
    pub played: usize,
    pub won: usize,
    pub time: Duration,
}

impl PastGames {
    pub const PAGE: usize = 25;

    pub(super) fn read(kind: Kind, host: &(dyn Host + 'static)) -> Self {
        let mut past = Self::default();
        past.batch = Some(past.ask(kind, Self::PAGE, host));
        past
    }

    /// The games of a level, or all of them, each with its place among all.
    pub fn of_level(&self, level: Option<Level>) -> impl Iterator<Item = (usize, &Game)> {
        self.games.iter().enumerate().filter(move |(_, game)| level.is_none() || game.setup().level() == level)
    }

    pub fn is_loading(&self) -> bool {
        self.batch.is_some()
    }

    pub(super) fn read_on(&mut self, host: &(dyn Host + 'static)) {
        let Some(batch) = TaskHandle::finish(&mut self.batch) else { return };
        match batch.first() {
            Some(game) => self.batch = Some(self.ask(game.kind(), BATCH, host)),
            None => self.totals = totals(&self.games),
        }
        self.games.extend(batch);
        self.games.sort_by_key(|game| (game.is_over(), Reverse(game.ended())));
    }

    fn ask(&self, kind: Kind, count: usize, host: &(dyn Host + 'static)) -> TaskHandle<Vec<Game>> {
        let unread = self.unread.clone();
        host.visit(move |store| match unread.lock() {
            Ok(mut games) => games.get_or_insert_with(|| Box::new(store.game_history(kind))).take(count).collect(),
            Err(_) => Vec::new(),
        })
    }
}

impl Model {
    pub(super) fn expand(&mut self, row: usize) {
        if let Some(Dialog::Records { expanded }) = &mut self.dialog {
            *expanded = Some(row).filter(|_| *expanded != Some(row));
        }
    }

    pub(super) fn turn_page(&mut self, pages: isize) {
        if let Some(Dialog::PastGames { page }) = &mut self.dialog {
            *page = page.saturating_add_signed(pages);
        }
    }

    /// Turns the records or the history to another game or level. The history's own level turns it back to all.
    pub(super) fn browse(&mut self, kind: Kind, level: Option<Level>) {
        let (old_kind, old_level) = std::mem::replace(&mut self.browsed, (kind, level));
        match &mut self.dialog {
            Some(Dialog::Records { expanded }) => {
                (*expanded, self.browsed.1) = (None, level.or(Some(self.session.settings().level(kind))))
            }
            Some(Dialog::PastGames { page }) => {
                (*page, self.browsed.1) = (0, level.filter(|_| level != old_level));
                if kind != old_kind {
                    self.past = PastGames::read(kind, &*self.host);
                }
            }
            _ => {}
        }
    }
}

fn totals(games: &[Game]) -> HashMap<Option<Level>, Totals> {
    let mut all = HashMap::new();
    for game in games.iter().filter(|game| game.is_over()) {
        let totals: &mut Totals = all.entry(game.setup().level()).or_default();
        totals.played += 1;
        totals.won += usize::from(game.is_won());
        totals.time = totals.time.saturating_add(game.duration());
    }
    all
}
