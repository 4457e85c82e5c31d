//! Reading games from text and JSON, and writing them.

mod collections;
mod faults;
mod fuzz;
mod json;
mod keeping;
mod lists;
mod readings;
mod round_trips;
mod samples;
mod spellings;
mod variations;

use solitaire_core::format::{self, Error};
use solitaire_core::{Game, Move};

fn games(text: impl AsRef<[u8]>) -> Vec<Result<Game, Error>> {
    format::read(text.as_ref()).collect()
}

#[track_caller]
fn only_game(text: impl AsRef<[u8]>) -> Result<Game, Error> {
    let mut games = games(&text);
    assert_eq!(games.len(), 1, "{:?} gives {games:?}", String::from_utf8_lossy(text.as_ref()));
    games.remove(0)
}

/// Of a text's first game, which has to be valid.
#[track_caller]
fn passed_over(text: &str) -> Vec<usize> {
    let mut games = format::read(text.as_bytes());
    games.next().unwrap().unwrap_or_else(|error| panic!("{error} in {text}"));
    games.passed_over().to_vec()
}

/// The game's moves, or the error's code.
fn summary(read: Result<Game, Error>) -> String {
    let moves = |game: Game| game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    read.map_or_else(|error| error.code().to_owned(), moves)
}

#[track_caller]
fn assert_all_give(expected: &str, texts: &[&str]) {
    for text in texts {
        let read = only_game(text);
        assert_eq!(summary(read.clone()), expected, "{text:?} gives {:?}", read.err());
    }
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
