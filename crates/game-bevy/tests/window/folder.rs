//! A data folder, prepared and inspected through the core.

use std::path::{Path, PathBuf};
use std::time::Duration;

use solitaire_core::store::{self, Store};
use solitaire_core::{Control, Game, Kind, Level, Name, Records, Settings, Setup, checkers, coach, format};
use tempfile::TempDir;

use crate::desktop::wait_for;

/// The quickest way to be blocked in the classic game.
pub const QUICK_LOSS: &str = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that was left on `game`.
    pub fn left_on(game: &Game) -> Self {
        let folder = Self::new();
        folder.store().save(game).unwrap();
        folder.set(|settings| settings.game = game.kind());
        folder
    }

    pub fn set(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.store().settings();
        change(&mut settings);
        self.store().save_settings(&settings).unwrap();
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn store(&self) -> Store {
        Store::new(self.path().to_owned())
    }

    /// Stores an ended game, as playing it to its end would.
    pub fn archive(&self, game: &Game) {
        let mut store = self.store();
        store.resume(game.kind(), &Settings::new(Name::default()));
        store.save(game).unwrap();
    }

    /// Writes a save that is no game in progress.
    pub fn write_save(&self, name: &str, game: &Game) -> PathBuf {
        let path = self.path().join(name);
        store::replace(&path, &format::save::encode(game)).unwrap();
        path
    }

    pub fn game(&self, kind: Kind) -> Option<Game> {
        store::load(&self.path().join(format!("{}.save", kind.name()))).ok()
    }

    #[track_caller]
    pub fn wait_for(&self, kind: Kind, what: &str, holds: impl Fn(&Game) -> bool) -> Game {
        wait_for(what, || self.game(kind).filter(&holds))
    }

    #[track_caller]
    pub fn wait_for_moves(&self, kind: Kind, moves: &str) -> Game {
        self.wait_for(kind, moves, |game| written(game) == moves)
    }

    pub fn records(&self) -> Records {
        self.store().records()
    }
}

pub fn written(game: &Game) -> String {
    game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub fn level(kind: Kind, name: &str) -> Level {
    Level::from_name(kind, name).unwrap()
}

pub fn new_game(kind: Kind, level_name: &str) -> Game {
    Game::new(Setup::standard(level(kind, level_name)), Name::truncated("Ana"))
}

pub fn checkers_from(fen: &str) -> Game {
    Game::new(Setup::checkers(checkers::Level::Beginner, fen.parse().unwrap()), Name::truncated("Ana"))
}

/// `game` after these moves, each of which took a few seconds.
pub fn after(mut game: Game, moves: &str) -> Game {
    for written in moves.split_whitespace() {
        game.spend(Duration::from_millis(3700));
        let now =
            game.started().map_or_else(|| chrono::Local::now().fixed_offset(), |started| started + game.duration());
        game.play(game.resolve(&written.parse().unwrap()).unwrap(), now).unwrap();
    }
    game
}

/// `game` after up to `count` more moves: perfect ones in peg solitaire; in checkers, red's better than black's.
pub fn played_on(mut game: Game, count: usize) -> Game {
    for _ in 0..count {
        let Some(chosen) = good_move(&game) else { break };
        game = after(game, &chosen.to_string());
    }
    game
}

pub fn good_move(game: &Game) -> Option<solitaire_core::Move> {
    let strength = if game.is_machines_turn() { checkers::Level::Beginner } else { checkers::Level::Medium };
    match game.line() {
        Some(line) => checkers::Machine::new(1).choose(line, strength, &Control::new()),
        None => coach::hint(game, &Control::new()).unwrap(),
    }
}
