//! Keeping the data folder up to date, and telling the player when that fails.

use std::time::Instant;

use solitaire_assets::Translator;
use solitaire_core::store::{self, Saved, Store};
use solitaire_core::{Game, Settings, Stopwatch};

use crate::output::{Output, safe};

pub struct Autosave<'a> {
    store: Store,
    settings: Settings,
    last_attempt: Instant,
    /// Why the last save failed.
    trouble: Option<store::Error>,
    out: &'a Output,
    words: &'a Translator,
}

impl<'a> Autosave<'a> {
    pub fn new(store: Store, settings: Settings, out: &'a Output, words: &'a Translator) -> Self {
        let mut new = Self { store, settings, last_attempt: Instant::now(), trouble: None, out, words };
        new.tell_notices();
        new
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Saves the game. Says whether it was replaced, by one that another program had saved.
    pub fn save(&mut self, game: &mut Game) -> bool {
        let saved = self.store.save(game);
        if saved.is_ok() {
            self.remember(game);
        }
        self.last_attempt = Instant::now();
        self.tell_notices();
        match (&saved, &self.trouble) {
            (Err(error), None) => self.out.note(safe(self.words.cannot_save(error))),
            (Ok(_), Some(_)) => self.out.note(self.words.text("saving-again")),
            _ => {}
        }
        let (saved, trouble) = saved.map_or_else(|error| (None, Some(error)), |saved| (Some(saved), None));
        self.trouble = trouble;
        let Some(Saved::Superseded(stored)) = saved else { return false };
        self.adopt(*stored, game);
        true
    }

    /// Saves if a running clock or a failed save calls for it, and follows other programs. Says whether the game was
    /// replaced.
    pub fn keep_up(&mut self, game: &mut Game) -> bool {
        if self.trouble.is_some() || game.clock_runs() && self.last_attempt.elapsed() >= Stopwatch::SAVE_EVERY {
            return self.save(game);
        }
        self.store.changed_elsewhere(game.kind()).map(|stored| self.adopt(stored, game)).is_some()
    }

    /// The place of an ended game in the records.
    pub fn place(&mut self, game: &Game) -> Option<usize> {
        let place = self.store.records().place(game);
        self.tell_notices();
        place
    }

    /// Why the last save failed, if it did.
    pub fn into_trouble(self) -> Option<store::Error> {
        self.trouble
    }

    fn adopt(&mut self, stored: Game, game: &mut Game) {
        *game = self.store.adopt(stored, &self.settings);
        self.out.note(self.words.text("notice-adopted"));
    }

    /// Stores the player, the game and the level. A failure is tried again with the next save.
    fn remember(&mut self, game: &Game) {
        self.settings.game = game.kind();
        game.setup().level().inspect(|&level| self.settings.set_level(level));
        self.store.save_settings(&self.settings).ok();
    }

    fn tell_notices(&mut self) {
        self.store.take_notices().iter().for_each(|notice| self.out.note(safe(self.words.notice(notice))));
    }
}
