//! The daily puzzle is one activity, by whatever route it is reached.

use solitaire_core::Kind;

use super::*;

#[test]
fn it_displaces_no_game_and_keeps_its_moves_by_any_route() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    rig.choose(LevelsIntent::DailyPuzzle);
    let jump = rig.shown().legal_moves()[0];
    rig.ask(Intent::Move(jump));
    rig.ask(Intent::Close);
    assert_eq!(written(rig.shown().moves()), "d2-d4");

    rig.ask(Intent::Open(Page::Learn));
    rig.ask(LearnIntent::Daily(Kind::Peg));
    assert!(rig.is_on::<DailyPuzzle>() && rig.offers(DailyIntent::Hint));
    assert_eq!(rig.shown().moves(), [jump]);
    assert!(rig.game().is_ranked());
}

#[test]
fn its_result_gives_away_no_move() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::DailyPuzzle);
    rig.solve();
    let result = rig.copied(DailyIntent::CopyResult);
    assert!(result.starts_with("Solitario y Damas · Daily puzzle, 2026-12-25") && !result.contains("help"), "{result}");
    assert!(rig.shown().moves().iter().all(|jump| !result.contains(&jump.to_string())));
}

#[test]
fn its_result_says_when_it_had_help() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::DailyPuzzle);
    rig.ask(DailyIntent::ShowSolution);
    rig.ask(ReplayIntent::Last);
    rig.ask(ReplayIntent::Previous);
    rig.ask(ReplayIntent::TryAgain);
    rig.solve();
    let result = rig.copied(DailyIntent::CopyResult);
    assert!(rig.shown().is_won() && result.contains("help"), "{result}");

    rig.ask(DailyIntent::Restart);
    rig.solve();
    assert!(rig.copied(DailyIntent::CopyResult).contains("help"), "starting again does not unsee the solution");
}

#[test]
fn analysing_a_copy_of_it_is_help() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::DailyPuzzle);
    rig.ask(Intent::Move(rig.shown().legal_moves()[0]));
    let copy = rig.copied(Intent::Copy(Copied::Game));
    rig.paste(&copy);
    rig.ask(ReplayIntent::Analyse);
    rig.ask(Intent::Close);
    rig.ask(Intent::Close);
    assert!(rig.is_on::<DailyPuzzle>() && rig.shows(&["With help"]));
}

#[test]
fn another_try_keeps_the_first_win_and_asks_before_it_drops_jumps() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::DailyPuzzle);
    rig.solve();
    let result = rig.copied(DailyIntent::CopyResult);
    rig.ask(DailyIntent::Review);
    rig.ask(ReplayIntent::GoTo(3));
    rig.ask(ReplayIntent::TryAgain);
    assert_eq!((rig.shown().moves().len(), rig.copied(DailyIntent::CopyResult)), (3, result));
    rig.confirm(DailyIntent::Restart);
    assert!(rig.shown().moves().is_empty());
}
