//! A frontend for the tests of the session.

use std::time::{Duration, Instant};

use solitaire_app::session::{Restored, SaveEvent, Session};
use solitaire_core::Game;
use solitaire_core::format::save::Backup;
use solitaire_core::store::{Memory, Store};

use crate::scripted::*;

/// A frontend that does its saving at once.
pub struct Program {
    pub session: Session,
    pub store: Store,
    now: Instant,
}

impl Program {
    pub fn on(mut store: Store) -> Self {
        let now = Instant::now();
        Self { session: Session::open(&mut store, 7, now), store, now }
    }

    pub fn new(memory: &Memory) -> Self {
        Self::on(Store::in_memory(memory))
    }

    pub fn settle(&mut self) -> Vec<SaveEvent> {
        let mut events = Vec::new();
        while let Some(task) = self.session.next_save() {
            events.extend(self.session.receive(task.run(&mut self.store)));
        }
        events
    }

    pub fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.session.change(|game| game.play(game.resolve(&text.parse().unwrap()).unwrap(), time(0))).unwrap();
        }
    }

    pub fn finish(&mut self, game: Game) {
        self.session.begin(game, time(0));
        self.settle();
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.session.tick(self.now);
        }
    }

    pub fn backup(&mut self) -> Vec<u8> {
        self.session.request_backup();
        self.settle();
        self.session.take_backup().unwrap().unwrap()
    }

    pub fn restore(&mut self, file: &[u8]) -> Restored {
        self.session.restore(Backup::decode(file).unwrap().unwrap());
        self.settle();
        self.session.take_restored().unwrap()
    }

    pub fn holders(&self) -> String {
        players(&self.session.records().top(CROSS))
    }
}
