//! When the unusual rules show, and when an ending is near.

use solitaire_core::checkers::CaptureRule;
use solitaire_core::{Approach, Entry, Lesson, Position, coach};

use crate::scripted::*;

#[test]
fn each_rule_shows_where_it_applies() {
    assert_eq!(fresh(HARD).lessons(None), []);
    let game = game_from("W:Wa1,g1:Bb2,d4,f6,a7");
    assert_eq!(game.lessons(None), [Lesson::MustCapture]);
    let mut entry = Entry::new("a1".parse().unwrap());
    entry.extend(&game, "c3".parse().unwrap()).unwrap();
    assert_eq!(game.lessons(Some(entry)), [Lesson::SecondJump]);
    assert_eq!(after(game.clone(), "a1xc3xe5").lessons(None), [Lesson::NoTriples, Lesson::MustCapture]);
    assert_eq!(after(game_from("W:Wa1:Bb2,d4,a7"), "a1xc3xe5").lessons(None), []);
    assert_eq!(game_from("W:Wa1:BKg7").lessons(None), [Lesson::King]);

    let Position::Checkers(position) = game.position() else { unreachable!() };
    let free = game_on(Position::Checkers(position.with_rule(CaptureRule::Optional)));
    assert_eq!([None, Some(entry)].map(|entry| free.lessons(entry)), [[], []]);
}

#[test]
fn a_repetition_is_near_until_it_is_left_behind() {
    let shuffled = after(game_from("W:WKa1:BKg7"), "a1-a2 g7-g6 a2-a1 g6-g7");
    assert_eq!(shuffled.at(3).approaching_ending(), None);
    assert_eq!(after(shuffled.clone(), "a1-b1 g7-f7 b1-c1").approaching_ending(), Some(Approach::Repetition));
    assert_eq!(after(shuffled, "a1-b1 g7-f7 b1-c1 f7-e7").approaching_ending(), None);
}

#[test]
fn a_win_is_one_peg_or_reds_victory() {
    let games = [
        cross("Ana", CROSS_SOLVED, 0, 1),
        cross("Ana", CROSS_THREE_LEFT, 0, 1),
        game_from("W:Wa1:B"),
        game_from("W:W:Bg7"),
    ];
    assert_eq!(games.map(|game| game.is_won()), [true, false, true, false]);
}

#[test]
fn only_a_dates_puzzle_is_daily() {
    let setups =
        [(20261225, 14), (20261225, 8), (20261325, 14), (7, 14)].map(|(seed, pegs)| coach::puzzle(seed, pegs).unwrap());
    assert_eq!(setups.map(coach::is_daily), [true, false, false, false]);
}
