//! Closing a screen returns to where the player came from, as it was.

use solitaire_core::coach::Course;
use solitaire_core::{Game, Level, Name, Setup, peg};

use super::*;
use crate::dialogs::records::RecordsDialog;

const LOST_CROSS: &str = "d5-d7 d3-d5 d5-b5";

fn after_a_lost_cross() -> Rig {
    let mut rig = Rig::new(&[Game::new(Setup::standard(Level::Peg(peg::Level::Cross)), Name::truncated("Ana"))]);
    rig.play(LOST_CROSS);
    rig
}

#[test]
fn a_step_returns_to_learn() {
    let mut rig = Rig::new(&[]);
    rig.learn(ExerciseId::new(Course::Pegs, 0).unwrap());
    rig.ask(Intent::Close);
    assert!(rig.is_on::<Learn>());
}

#[test]
fn a_replay_returns_to_its_list_as_that_was() {
    let mut rig = after_a_lost_cross();
    let cross = Level::Peg(peg::Level::Cross);
    let routes: [(Page, Intent, Intent); 2] = [
        (Page::History, HistoryIntent::Level(cross).into(), HistoryIntent::Watch(0).into()),
        (Page::Records, RecordsIntent::Expand(0).into(), RecordsIntent::Watch(0).into()),
    ];
    for (page, narrow, watch) in routes {
        rig.ask(Intent::Open(page));
        rig.ask(narrow);
        let before = rig.texts();
        rig.ask(watch);
        assert!(rig.is_on::<Replay>());
        rig.ask(Intent::Back);
        assert!(rig.is_on::<History>() || rig.is_on::<RecordsDialog>());
        assert_eq!(rig.texts(), before);
    }
}

#[test]
fn trying_again_returns_to_the_review() {
    let mut rig = after_a_lost_cross();
    rig.ask(PlayIntent::Review);
    let verdict = rig.status();
    rig.ask(ReplayIntent::TryAgain);
    assert!(rig.is_on::<LiveGame>() && rig.offers(Intent::Close));
    rig.ask(PlayIntent::ShowSolution);
    rig.ask(Intent::Back);
    rig.solve();
    rig.ask(Intent::Back);
    assert_eq!(rig.status(), verdict);
}

#[test]
fn escape_never_starts_a_game() {
    let mut rig = after_a_lost_cross();
    rig.ask(PlayIntent::Review);
    for _ in 0..3 {
        rig.tap(Key::Escape);
        rig.settle();
    }
    assert!(rig.is_announcing() && written(rig.game().moves()) == LOST_CROSS);
    rig.tap(Key::Enter);
    rig.settle();
    assert!(rig.game().is_untouched());
}

#[test]
fn the_open_screens_come_back_after_a_reload() {
    let mut rig = after_a_lost_cross();
    rig.ask(Intent::Open(Page::History));
    rig.ask(HistoryIntent::Watch(0));
    rig.ask(ReplayIntent::Review);
    let verdict = rig.status();
    rig.ask(ReplayIntent::Quiz);
    let question = rig.status();

    let mut rig = rig.reloaded();
    assert!(rig.is_on::<Quiz>());
    assert_eq!(rig.status(), question);
    rig.ask(Intent::Back);
    assert_eq!(rig.status(), verdict);
    rig.ask(Intent::Back);
    assert!(rig.is_on::<History>());
}
