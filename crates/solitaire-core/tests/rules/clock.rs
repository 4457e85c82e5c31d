//! A game's times, and the stopwatch that feeds its duration.

use std::time::{Duration, Instant};

use solitaire_core::format::save;
use solitaire_core::{Game, Stopwatch, Timestamp};

use crate::scripted::*;

const SECOND: Duration = Duration::from_secs(1);

fn seconds_after_one_more(game: &mut Game) -> u64 {
    game.spend(SECOND);
    game.duration().as_secs()
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut game = fresh(CROSS);
    assert_eq!((seconds_after_one_more(&mut game), game.started()), (0, None));
    play_at(&mut game, "d5-d7", time(10));
    assert_eq!((seconds_after_one_more(&mut game), game.ended()), (1, None));
    game.undo().unwrap();
    assert_eq!(seconds_after_one_more(&mut game), 2);
    play_at(&mut game, CROSS_SOLVED, time(70));
    assert_eq!(seconds_after_one_more(&mut game), 2);
    assert_eq!((game.started(), game.ended()), (Some(time(10)), Some(time(70))));
}

#[test]
fn the_clock_stands_while_the_machine_thinks() {
    let mut game = after(fresh(HARD), "d2-c3");
    assert_eq!(seconds_after_one_more(&mut game), 0);
    assert_eq!(seconds_after_one_more(&mut after(game, "d6-e5")), 1);
    assert!(!after(game_from("W:Wc3:Bd4"), "c3xe5").is_machines_turn());
}

#[test]
fn the_duration_cannot_overflow() {
    let mut game = after(fresh(CROSS), "d5-d7");
    game.spend(Duration::MAX);
    game.spend(SECOND);
    assert_eq!(game.duration(), Duration::from_millis(u64::MAX));
}

#[test]
fn an_end_before_the_start_in_another_zone_changes_no_duration() {
    let end: Timestamp = "1999-12-31T23:59:59+05:45".parse().unwrap();
    let mut game = cross("Ana", "d5-d7 d3-d5", 0, 3000);
    play_at(&mut game, "d5-b5", end);
    let loaded = save::decode(&save::encode(&game)).unwrap();
    assert_eq!(loaded.started().unwrap().to_rfc3339(), "2026-12-25T09:30:00-06:00");
    assert_eq!((loaded.ended().unwrap().to_rfc3339(), loaded.duration()), (end.to_rfc3339(), 3 * SECOND));
}

#[test]
fn games_begun_in_the_same_second_are_told_apart() {
    let begun = |at: &str| {
        let mut game = fresh(CROSS);
        play_at(&mut game, "d5-d7", at.parse().unwrap());
        game
    };
    let first = begun("2026-12-25T09:30:00.1Z");
    let second = begun("2026-12-25T09:30:00.2Z");
    assert_eq!(first.started(), second.started());
    assert!(!first.is_same_play(&second));
}

#[test]
fn frequent_readings_lose_no_time() {
    let start = Instant::now();
    let mut stopwatch = Stopwatch::new(start);
    let counted: Duration = (1..=10_000).map(|frame| stopwatch.lap(start + frame * Duration::from_micros(700))).sum();
    assert_eq!(counted, 7 * SECOND);
}

#[test]
fn a_late_tick_counts_but_a_suspension_does_not() {
    let start = Instant::now();
    let mut stopwatch = Stopwatch::new(start);
    let laps = [2500, 5001, 6001, 6000].map(|millis| stopwatch.lap(start + Duration::from_millis(millis)).as_millis());
    assert_eq!(laps, [2500, 0, 1000, 0]);
}
