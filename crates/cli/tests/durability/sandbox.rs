//! A temporary data folder, and the commands that run on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use solitaire_core::{Game, store};
use tempfile::TempDir;

pub const SOLITAIRE: &str = env!("CARGO_BIN_EXE_solitaire");

/// The cross, solved.
pub const SOLUTION: [&str; 5] = ["d5-f5", "d3-d5", "c5-e5", "f5-d5", "d6-d4"];

/// A position whose ten jumps can be played in any order.
pub const PAIRS: &str = "oo./oo./oo...oo/oo...oo/oo...oo/oo./oo.";
pub const PAIR_JUMPS: [&str; 10] =
    ["a3-c3", "a4-c4", "a5-c5", "c1-e1", "c2-e2", "c6-e6", "c7-e7", "g3-e3", "g4-e4", "g5-e5"];

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        fs::create_dir(sandbox.data()).unwrap();
        sandbox
    }

    /// The folder around the data folder.
    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn data(&self) -> PathBuf {
        self.root().join("data")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.data().join(name)
    }

    /// `program`, set to use this data folder.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.root()).env("SOLITAIRE_DATA_DIR", self.data()).env("NO_COLOR", "1");
        command
    }

    pub fn solitaire(&self, words: &str) -> Command {
        let mut command = self.command(SOLITAIRE);
        command.args(words.split(' '));
        command
    }

    /// Runs a command that must succeed.
    pub fn run(&self, words: &str) -> Output {
        let output = self.solitaire(words).output().unwrap();
        assert!(output.status.success(), "{words}: {output:?}");
        output
    }

    /// The players in the records of the cross, the best first.
    pub fn record_holders(&self) -> Vec<String> {
        let records = json_lines(&self.run("records peg --level cross --json"));
        records.iter().map(|record| record["player"].as_str().unwrap().to_owned()).collect()
    }

    pub fn saved_game(&self) -> Game {
        store::load(&self.file("peg.save")).unwrap()
    }

    pub fn past_games(&self) -> usize {
        fs::read_dir(self.file("games")).map_or(0, Iterator::count)
    }

    /// What the data folder holds beside its usual files.
    pub fn litter(&self) -> Vec<String> {
        let names = fs::read_dir(self.data()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names
            .filter(|name| !["folder.id", "games", "peg.save", "records.dat", "settings.dat"].contains(&name.as_str()))
            .collect()
    }
}

pub fn json_lines(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn moves_of(game: &Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}
