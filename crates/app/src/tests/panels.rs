//! The statistics, the clock, the announcement, the records and the dialogs.

use std::time::Duration;

use accesskit::Role;
use solitaire_core::{Game, Kind, Language, Level, Name, Setup, peg};

use super::rig::Rig;
use crate::input::Key;
use crate::model::{Dialog, Intent, Puzzle, Setting};

const CROSS_SOLUTION: &str = "d5-b5 d3-d5 e5-c5 b5-d5 d6-d4";

fn cross() -> Rig {
    Rig::new(&[Game::new(Setup::standard(Level::Peg(peg::Level::Cross)), Name::truncated("Ana"))])
}

#[test]
fn the_statistics_follow_the_game_and_a_second_undo_is_refused() {
    let mut rig = cross();
    assert!(rig.shows(&["Moves", "0", "Pieces left", "6 of 6", "Started", "—", "Ended", "—", "Duration", "0:00"]));
    rig.play("d5-b5 d3-d5");
    assert!(rig.shows(&["Moves", "2", "Pieces left", "4 of 6"]));
    rig.ask(Intent::Undo);
    rig.ask(Intent::Undo);
    assert!(rig.shows(&["Moves", "1", "Pieces left", "5 of 6"]));
    assert!(rig.status().starts_with("Only the last move can be undone"));
    rig.play("e5-e3");
    assert_eq!(rig.status(), "There is no peg in between to jump over.");
}

#[test]
fn the_clock_runs_only_while_the_board_is_before_the_player() {
    let mut rig = cross();
    assert_eq!(rig.counted_of_a_second(), 0);
    rig.play("d5-b5");
    assert_eq!(rig.counted_of_a_second(), 1000);
    rig.ask(Intent::Open(Dialog::Instructions));
    assert_eq!(rig.counted_of_a_second(), 0);
    rig.ask(Intent::Back);
    let before = rig.model().game().duration();
    rig.ask(Intent::Show(Kind::Checkers));
    rig.frame(1000);
    rig.ask(Intent::Show(Kind::Peg));
    rig.frame(3_600_000);
    assert_eq!(rig.model().game().duration(), before, "neither the other game nor a suspension counts");
    rig.model_mut().is_visible = false;
    rig.frame(0);
    assert_eq!(rig.counted_of_a_second(), 0);
}

#[test]
fn restarting_asks_writes_no_record_and_carries_nothing_over() {
    let mut rig = cross();
    for leave in [
        Intent::Restart,
        Intent::Choose(Level::Peg(peg::Level::Plus)),
        Intent::Puzzle(Puzzle::Random { pegs: 20 }),
        Intent::Puzzle(Puzzle::Daily),
    ] {
        let jump = rig.model().game().legal_moves()[0];
        rig.play(&format!("{jump}{}", jump.to()));
        rig.frame(1000);
        rig.ask(leave.clone());
        rig.ask(Intent::Back);
        assert_eq!(rig.model().game().moves(), [jump]);
        rig.ask(leave);
        rig.ask(Intent::Confirm);
        let game = rig.model().game();
        assert_eq!(
            (game.moves().len(), game.started(), game.duration(), rig.model().entry),
            (0, None, Duration::ZERO, None)
        );
        assert!(game.check_undo().is_err());
    }
    assert!(rig.shows(&["Daily puzzle"]) && rig.shows(&["Pieces left", "14 of 14"]) && rig.shows(&["Not ranked"]));
    assert_eq!(rig.stored().past_games(Kind::Peg).count(), 0);
}

#[test]
fn keys_pressed_during_the_last_jump_do_not_answer_the_announcement() {
    let mut rig = cross();
    rig.tap_text(&CROSS_SOLUTION.replace([' ', '-'], ""));
    while !rig.model().is_announcing() {
        rig.tap(Key::Enter);
        rig.frame(50);
    }
    assert!(!rig.stored().records().games().is_empty(), "the record is stored first");
    rig.tap(Key::Enter);
    rig.frame(50);
    rig.settle();
    assert!(rig.shows(&["Perfect!", "One peg is left, right in the centre.", "Number 1 in the records"]));
}

#[test]
fn the_name_is_edited_in_the_announcement_and_the_newest_record_is_marked() {
    let mut rig = cross();
    rig.play(CROSS_SOLUTION);
    rig.ask(Intent::NextGame);
    rig.play("d5-b5");
    rig.frame(2000);
    rig.play(&CROSS_SOLUTION[6..]);
    rig.ask(Intent::EditName(solitaire_core::checkers::Side::Red));
    rig.type_name("Begoña Núñez, a name of more than forty characters");
    rig.tap(Key::Enter);
    rig.tap_chord("r");
    rig.until(|rig| rig.shows(&["2", "Begoña Núñez, a n…", "Newest", "1"]));
    assert!(rig.shows(&["1", "Ana", "1"]) && !rig.shows(&["Replay"]));
    rig.ask(Intent::Expand(1));
    assert!(rig.shows(&["Player: Begoña Núñez, a name of more than forty ", "Replay"]));
}

#[test]
fn help_in_a_ranked_game_asks_once_and_a_hint_comes_in_two_steps() {
    let mut rig = cross();
    rig.ask(Intent::Set(Setting::MarkJumps));
    rig.play("d5");
    assert_eq!(rig.status(), "Choose where it lands.", "a ranked game gets no unasked help");
    rig.ask(Intent::Hint);
    assert!(
        rig.texts().iter().any(|text| text.contains("will not enter the records")) && rig.model().game().is_ranked()
    );
    rig.ask(Intent::Confirm);
    assert!(rig.shows(&["Practice"]) && rig.status().starts_with("Hint: move the peg on d5"));
    rig.ask(Intent::Hint);
    assert!(rig.model().dialog.is_none() && rig.status().starts_with("Hint: play d5-"));

    rig.play("d5-b5 d3-d5");
    rig.ask(Intent::Undo);
    rig.ask(Intent::Undo);
    rig.play("d5");
    rig.until(|rig| rig.status().starts_with("The best finish from here is one peg."));
    assert!(
        rig.status().contains("Best finish after d5-b5: 1.") && !rig.status().contains("Best finish after d5-d7: 1.")
    );
    rig.ask(Intent::Redo);
    assert_eq!(rig.model().game().moves().len(), 1);
}

#[test]
fn every_control_has_a_name_a_role_and_a_turn_in_the_tab_order() {
    let mut rig = cross();
    rig.play(CROSS_SOLUTION);
    let dialogs = [
        Dialog::Instructions,
        Dialog::Credits,
        Dialog::Settings,
        Dialog::Levels { strength: None },
        Dialog::PastGames { page: 0 },
    ];
    let mut screens = dialogs.map(Intent::Open).to_vec();
    screens.extend([Intent::Open(Dialog::Records { expanded: Some(0) }), Intent::Back]);
    let mut tour = [&screens[..], &[Intent::Review, Intent::Show(Kind::Checkers)], &screens].concat();
    tour.extend([Intent::Hint, Intent::Back, Intent::Show(Kind::Peg)]);
    for language in [Language::English, Language::Spanish] {
        rig.ask(Intent::Set(crate::model::Setting::Language(language)));
        for intent in &tour {
            rig.ask(intent.clone());
            let screen = rig.screen();
            for control in screen.descendants().into_iter().filter(|element| element.intent.is_some()) {
                let spoken = control.descendants().into_iter().find(|part| part.role != Role::GenericContainer);
                assert!(spoken.is_some_and(|part| !part.name.is_empty()), "{:?} has no name", control.intent);
            }
            let stops = screen.stops();
            let is_repeated = |(index, stop)| stops[..index].contains(stop);
            assert!(
                !stops.is_empty() && !stops.iter().enumerate().any(is_repeated),
                "Tab would circle among {stops:?}"
            );
        }
    }
}

#[test]
fn keys_meant_for_the_name_or_a_button_change_no_game() {
    let mut rig = cross();
    rig.play("d5-b5");
    rig.ask(Intent::EditName(solitaire_core::checkers::Side::Red));
    rig.tap_chord("z");
    rig.tap(Key::Enter);
    rig.tap_chord("n");
    rig.tap(Key::Space);
    rig.tap(Key::Escape);
    rig.settle();
    assert_eq!(rig.model().game().moves().len(), 1);

    // The announcement arrives in the middle of the name.
    rig.tap_text(&CROSS_SOLUTION[6..].replace([' ', '-'], ""));
    rig.frame(0);
    rig.model_mut().apply(Intent::EditName(solitaire_core::checkers::Side::Red));
    rig.type_name("Ma");
    rig.type_name("Marta");
    rig.until(|rig| {
        rig.model().records().newest(rig.model().game().setup().level().unwrap()).unwrap().player().as_str() == "Marta"
    });
    assert!(rig.model().is_announcing());
}

#[test]
fn restarting_asks_before_it_drops_moves_that_could_be_redone() {
    let mut rig = cross();
    rig.play("d5-b5");
    [Intent::Practise, Intent::Confirm, Intent::Undo, Intent::Restart].into_iter().for_each(|intent| rig.ask(intent));
    assert!(matches!(rig.model().dialog, Some(Dialog::Confirm(_))));
}
