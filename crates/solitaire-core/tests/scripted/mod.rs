//! Games written out as text, for the tests of the rules, the saves and the store.
#![allow(dead_code, reason = "each test program uses its own part")]

use std::time::Duration;

use chrono::TimeDelta;
use proptest::test_runner::{Config, RngSeed};
use solitaire_core::{Game, Level, Name, Position, Setup, Timestamp, checkers, peg};

pub const CLASSIC: Level = Level::Peg(peg::Level::Classic);
pub const CROSS: Level = Level::Peg(peg::Level::Cross);
pub const HARD: Level = Level::Checkers(checkers::Level::Hard);

pub const CROSS_SOLVED: &str = "d5-f5 d3-d5 c5-e5 f5-d5 d6-d4";
pub const CROSS_THREE_LEFT: &str = "d5-d7 d3-d5 d5-b5";
pub const CHECKERS_WON: &str = "c2-b3 a6-b5 e2-d3 f6-g5 b1-c2 b6-a5 b3-c4 a5-b4 c4xa6 g6-f5 f2-e3 b4-c3 d2xb4 c7-b6 b4-a5 \
    e6-d5 a5xc7 f7-g6 c7xe5xc5 e7-d6 c5xc7xe7 f5-e4 e7xc5 b7-c6 c5xc7 g5-f4 e3xg5 e4-f3 g2xe4 g7-f6 g5xe7 a7-b6 c7xa5 \
    g6-f5 e4xg6";

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// So many seconds after 2026-12-25 09:30 in Mexico City.
pub fn time(seconds: i64) -> Timestamp {
    "2026-12-25T09:30:00-06:00".parse::<Timestamp>().unwrap() + TimeDelta::seconds(seconds)
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn fresh(level: Level) -> Game {
    Game::new(Setup::standard(level), name("Ana"))
}

pub fn game_on(position: Position) -> Game {
    let setup = match position {
        Position::Peg(start) => Setup::peg(start),
        Position::Checkers(start) => Setup::checkers(checkers::Level::Hard, start),
    };
    Game::new(setup, name("Ana"))
}

pub fn game_from(position: &str) -> Game {
    game_on(position.parse().unwrap())
}

pub fn play_at(game: &mut Game, moves: &str, now: Timestamp) {
    for text in moves.split_whitespace() {
        let played = game.resolve(&text.parse().unwrap()).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        game.play(played, now).unwrap();
    }
}

pub fn after(mut game: Game, moves: &str) -> Game {
    play_at(&mut game, moves, time(0));
    game
}

pub fn practice(mut game: Game) -> Game {
    game.make_practice();
    game
}

/// A game of the cross that was begun at `time(start)` and took `millis`.
pub fn cross(player: &str, moves: &str, start: i64, millis: u64) -> Game {
    let mut game = Game::new(Setup::standard(CROSS), name(player));
    let (first, rest) = moves.split_once(' ').unwrap();
    play_at(&mut game, first, time(start));
    game.spend(Duration::from_millis(millis));
    play_at(&mut game, rest, time(start + 1));
    game
}

pub fn written(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub fn players(games: &[&Game]) -> String {
    written(&games.iter().map(|game| game.player()).collect::<Vec<_>>())
}
