//! A temporary data folder.

use std::fs;
use std::path::PathBuf;

use solitaire_core::store::{self, Saved, Store};
use solitaire_core::{Game, Kind, Settings};
use tempfile::TempDir;

use crate::scripted::*;

pub struct Folder(TempDir);

pub fn settings() -> Settings {
    Settings::new(name("Ana"))
}

pub fn save(store: &mut Store, game: &Game) {
    assert_eq!(store.save(game).unwrap(), Saved::Written);
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The store of a program that has just started.
    pub fn store(&self) -> Store {
        Store::new(self.0.path().to_owned())
    }

    /// A program that has opened the peg game.
    pub fn open(&self) -> (Store, Game) {
        let mut store = self.store();
        let game = store.resume(Kind::Peg, &settings());
        (store, game)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn load(&self, name: &str) -> Game {
        store::load(&self.path(name)).unwrap()
    }

    pub fn listing(&self) -> String {
        let entries = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<String> = entries.collect();
        names.sort();
        names.join(" ")
    }

    /// The players of the cross's records, as a new program finds them.
    pub fn record_holders(&self) -> String {
        players(&self.store().records().top(CROSS))
    }

    pub fn past_games(&self) -> Vec<Game> {
        self.store().past_games(Kind::Peg).map(|(_, game)| game).collect()
    }

    pub fn latest_past_file(&self) -> PathBuf {
        self.store().past_games(Kind::Peg).next().unwrap().0
    }

    /// Holds the folder's lock, as a program that is stopped in mid-write does.
    pub fn lock(&self) -> fs::File {
        let held = fs::File::open(&self.0).or_else(|_| fs::File::create(self.path(".solitaire.lock"))).unwrap();
        held.lock().unwrap();
        held
    }

    /// Runs `action` while a folder stands in the place of `name`, which stops even the superuser.
    pub fn obstructing<T>(&self, name: &str, action: impl FnOnce() -> T) -> T {
        let path = self.path(name);
        let aside = self.path("aside");
        let existed = fs::rename(&path, &aside).is_ok();
        fs::create_dir(&path).unwrap();
        let result = action();
        fs::remove_dir(&path).unwrap();
        if existed {
            fs::rename(aside, path).unwrap();
        }
        result
    }

    /// Runs `action` while no file can be written.
    pub fn unwritable<T>(&self, action: impl FnOnce() -> T) -> T {
        self.obstructing(".solitaire.tmp", action)
    }
}
