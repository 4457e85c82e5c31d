//! Statistics over a folder of games in any format.
//!
//! `cargo run --example folder_statistics -- games/`

use std::collections::BTreeMap;
use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

use solitaire_core::{Game, format};

#[derive(Default)]
struct Statistics {
    /// How many games have each value, by what is counted.
    counts: BTreeMap<&'static str, BTreeMap<String, usize>>,
    games: usize,
    moves: usize,
    comments: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("usage: folder_statistics FOLDER")?;
    let statistics = Statistics::of_folder(Path::new(&folder))?;
    println!("{} games, {} moves, {} comments", statistics.games, statistics.moves, statistics.comments);
    for (heading, counts) in &statistics.counts {
        println!("\n{heading}");
        for (value, count) in counts {
            println!("{count:6}  {value}");
        }
    }
    Ok(())
}

impl Statistics {
    fn of_folder(folder: &Path) -> std::io::Result<Self> {
        let mut statistics = Self::default();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if !path.is_file() {
                continue;
            }
            for game in format::read_from(File::open(&path)?, &path)? {
                match game {
                    Ok(game) => statistics.add(&game),
                    Err(error) => eprintln!("{}: {error}", path.display()),
                }
            }
        }
        Ok(statistics)
    }

    fn add(&mut self, game: &Game) {
        self.games += 1;
        self.moves += game.moves().len();
        self.comments += game.comments().count();
        self.count("Game", Some(game.kind()));
        self.count("Status", Some(game.state()));
        self.count("Opponent", game.setup().opponent());
        self.count("Winner", game.winner());
        self.count("First move", game.moves().first());
        self.count("Site", game.tag("Site"));
    }

    fn count(&mut self, heading: &'static str, value: Option<impl ToString>) {
        if let Some(value) = value {
            *self.counts.entry(heading).or_default().entry(value.to_string()).or_default() += 1;
        }
    }
}

#[test]
fn the_good_games_of_every_file_are_counted() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.pdn"), "[Site \"Puebla\"] b2-c3 {solid} 1-0\nd2-d9 *\nd2-d4 d5-d3 *").unwrap();
    fs::write(folder.path().join("b.json"), r#"{"game":"peg","moves":["d2-d4"]}"#).unwrap();
    let statistics = Statistics::of_folder(folder.path()).unwrap();
    assert_eq!((statistics.games, statistics.moves, statistics.comments), (3, 4, 1));
    assert_eq!((statistics.counts["First move"]["d2-d4"], statistics.counts["Status"]["resigned"]), (2, 1));
}
