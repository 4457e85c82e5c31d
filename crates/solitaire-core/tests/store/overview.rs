//! What the progress page makes of the history and the days solved.

use solitaire_core::coach::{self, Achievement, Course, Day, Overview};
use solitaire_core::store::{Memory, Store};
use solitaire_core::{Control, Game, Kind, Level, Opponent, Progress, Setup, Timestamp, checkers, peg};

use crate::scripted::*;

const DAY: i64 = 24 * 60 * 60;

/// As a release that knew no progress would have left them.
fn after_games(games: &[Game]) -> Overview {
    let mut store = Store::in_memory(&Memory::default());
    store.import_games(games).unwrap();
    store.overview(&Progress::default(), time(0))
}

fn daily_solved(when: Timestamp) -> Game {
    let mut game = Game::new(coach::daily_puzzle(when.date_naive()), name("Ana"));
    while let Some(jump) = coach::hint(&game, &Control::new()).unwrap() {
        game.play(jump, when).unwrap();
    }
    game
}

/// The current and the best streak at the time `now`, after solving each day of December at its time.
fn streak(solved: &[(u32, &str)], now: &str) -> (usize, usize) {
    let mut progress = Progress::default();
    let december = |time: &str| format!("2026-12-{time}").parse().unwrap();
    for &(day, when) in solved {
        progress.note_daily(Kind::Checkers, format!("2026-12-{day:02}").parse().unwrap(), december(when));
    }
    let streak = Store::in_memory(&Memory::default()).overview(&progress, december(now)).streak;
    (streak.current, streak.best)
}

#[test]
fn a_streak_lasts_through_the_next_day_and_a_gap_can_be_filled_later() {
    let solved = [(1, "01T10:00:00Z"), (2, "02T10:00:00Z"), (3, "03T23:00:00Z"), (5, "05T00:10:00Z")];
    let times = ["05T12:00:00Z", "06T23:59:59Z", "07T00:00:00Z"];
    assert_eq!(times.map(|now| streak(&solved, now)), [(1, 3), (1, 3), (0, 3)]);
    assert_eq!(streak(&[&solved[..], &[(4, "06T09:00:00Z")]].concat(), "06T10:00:00Z"), (5, 5));
}

#[test]
fn no_change_of_clock_or_zone_breaks_a_streak() {
    let solved = [(9, "09T20:00:00-10:00"), (10, "10T23:00:00-10:00")];
    // Two hours later, across the date line, it is the 12th.
    assert_eq!(streak(&solved, "12T00:00:00+13:00"), (2, 2));
    assert_eq!(streak(&[&solved[..], &[(12, "12T09:00:00+13:00")]].concat(), "13T09:00:00+13:00"), (3, 3));
    // The clock is set back; or it was ahead for a while, and a far day got solved.
    assert_eq!(streak(&solved, "02T12:00:00Z"), (2, 2));
    assert_eq!(streak(&[&solved[..], &[(30, "30T09:00:00Z")]].concat(), "11T12:00:00-10:00"), (2, 2));
}

#[test]
fn daily_puzzles_count_from_the_history_and_outlast_it() {
    let unsolved = daily_solved(time(-2 * DAY)).at(3);
    let overview = after_games(&[unsolved, daily_solved(time(-DAY)), daily_solved(time(0))]);
    assert_eq!((overview.streak.current, overview.days.len()), (2, 2));

    let mut progress = Progress::default();
    coach::note_daily_puzzle(&mut progress, &daily_solved(time(0)));
    let days = Store::in_memory(&Memory::default()).overview(&progress, time(0)).days;
    assert_eq!(Vec::from_iter(days), [(time(0).date_naive(), Day { puzzle: true, problem: false })]);
}

#[test]
fn a_level_has_its_best_mark_and_its_pegs_in_order_of_time_but_nothing_from_practice() {
    let off_centre = cross("Ana", "d5-f5 d3-d5 c5-e5 f5-d5 d5-d7", 0, 70);
    let mut games =
        vec![off_centre, cross("Ana", CROSS_THREE_LEFT, -50, 70), practice(cross("Ana", CROSS_SOLVED, 5, 70))];
    let marks =
        |games: &[Game]| Vec::from_iter(after_games(games).levels.into_iter().filter(|(_, mark)| mark.is_some()));
    assert_eq!(marks(&games), [(CROSS, Some(Achievement::Solved))]);
    assert_eq!(after_games(&games).pegs_left, [(peg::Level::Cross, vec![(time(-49), 3), (time(1), 1)])]);
    games.push(cross("Ana", CROSS_SOLVED, -90, 70));
    assert_eq!(marks(&games), [(CROSS, Some(Achievement::Perfect))]);
}

#[test]
fn the_strength_falls_far_for_a_loss_to_an_equal_and_hardly_for_one_to_a_master() {
    let lost = |opponent, start| {
        let mut game = Game::new(Setup::against(opponent, checkers::Position::START), name("Ana"));
        play_at(&mut game, "c2-d3 a6-b5", time(start));
        game.resign(time(start)).unwrap();
        game
    };
    let equal = Opponent::Strength(checkers::Strength::new(8).unwrap());
    let master = checkers::Level::Master;
    let overview = after_games(&[lost(equal, 0), lost(Opponent::Friend, 1), lost(Opponent::Level(master), 2)]);
    let rounded: Vec<_> = overview.strength.iter().map(|&(ended, it)| (ended, format!("{it:.2}"))).collect();
    assert_eq!(rounded, [(time(0), "4.00".into()), (time(2), "4.00".into())]);
    assert!(overview.levels.contains(&(Level::Checkers(master), None)));
}

#[test]
fn only_a_courses_own_steps_count_for_it() {
    let mut progress = Progress::default();
    for id in [Course::Pegs.steps()[0].id, "a step of another version"] {
        progress.finish_step(id);
    }
    let overview = Store::in_memory(&Memory::default()).overview(&progress, time(0));
    assert_eq!((overview.course.done, overview.course.of, overview.primer.done), (1, Course::Pegs.steps().len(), 0));
}
