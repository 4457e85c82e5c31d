//! The statistics, the clock, the announcement, the records and the dialogs.

use std::time::Duration;

use accesskit::Role;
use solitaire_core::{Game, Kind, Language, Level, Name, Setup, peg};

use super::*;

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
    rig.ask(PlayIntent::Undo);
    rig.ask(PlayIntent::Undo);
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
    rig.ask(Intent::Open(Page::Instructions));
    assert_eq!(rig.counted_of_a_second(), 0);
    rig.ask(Intent::Back);
    let before = rig.game().duration();
    rig.ask(Intent::Show(Kind::Checkers));
    rig.frame(1000);
    rig.ask(Intent::Show(Kind::Peg));
    rig.frame(3_600_000);
    assert_eq!(rig.game().duration(), before, "neither the other game nor a suspension counts");
    rig.model_mut().cx.is_visible = false;
    rig.frame(0);
    assert_eq!(rig.counted_of_a_second(), 0);
}

#[test]
fn restarting_asks_writes_no_record_and_carries_nothing_over() {
    let mut rig = cross();
    let choices = [LevelsIntent::Level(Level::Peg(peg::Level::Plus)), LevelsIntent::Puzzle { pegs: 14 }];
    for choice in [None].into_iter().chain(choices.map(Some)) {
        let leave = |rig: &mut Rig| match choice.clone() {
            Some(choice) => rig.choose(choice),
            None => rig.ask(PlayIntent::Restart),
        };
        let jump = rig.game().legal_moves()[0];
        rig.play(&format!("{jump}{}", jump.to()));
        rig.frame(1000);
        leave(&mut rig);
        rig.ask(Intent::Show(Kind::Peg));
        assert_eq!(rig.game().moves(), [jump]);
        leave(&mut rig);
        rig.ask(Answer::Yes);
        let game = rig.game();
        assert_eq!((game.moves().len(), game.started(), game.duration(), rig.entry()), (0, None, Duration::ZERO, None));
        assert!(game.check_undo().is_err());
    }
    assert!(rig.shows(&["Puzzle"]) && rig.shows(&["Pieces left", "14 of 14"]) && rig.shows(&["Not ranked"]));
    assert_eq!(rig.stored().past_games(Kind::Peg).count(), 0);
}

#[test]
fn keys_pressed_during_the_last_jump_do_not_answer_the_announcement() {
    let mut rig = cross();
    rig.tap_text(&CROSS_SOLUTION.replace([' ', '-'], ""));
    while !rig.is_announcing() {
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
    rig.ask(PlayIntent::NextGame);
    rig.play("d5-b5");
    rig.frame(2000);
    rig.play(&CROSS_SOLUTION[6..]);
    rig.rename(NameField::Record, "Begoña Núñez, a name of more than forty characters");
    rig.tap_chord("r");
    rig.until(|rig| rig.shows(&["2", "Begoña Núñez, a n…", "Newest", "1"]));
    assert!(rig.shows(&["1", "Ana", "1"]) && !rig.shows(&["Replay"]));
    rig.ask(RecordsIntent::Expand(1));
    assert!(rig.shows(&["Player: Begoña Núñez, a name of more than forty ", "Replay"]));
}

#[test]
fn help_in_a_ranked_game_asks_once_and_a_hint_comes_in_two_steps() {
    let mut rig = cross();
    rig.ask(PlayIntent::MarkJumps);
    rig.play("d5");
    assert_eq!(rig.status(), "Choose where it lands.", "a ranked game gets no unasked help");
    rig.ask(PlayIntent::Hint);
    assert!(rig.texts().iter().any(|text| text.contains("will not enter the records")) && rig.game().is_ranked());
    rig.ask(Answer::Yes);
    assert!(rig.shows(&["Practice"]) && rig.status().starts_with("Hint: move the peg on d5"));
    rig.ask(PlayIntent::Hint);
    assert!(!rig.is_asking() && rig.status().starts_with("Hint: play d5-"));

    rig.play("d5-b5 d3-d5");
    rig.ask(PlayIntent::Undo);
    rig.ask(PlayIntent::Undo);
    rig.play("d5");
    rig.until(|rig| rig.status().starts_with("The best finish from here is one peg."));
    assert!(
        rig.status().contains("Best finish after d5-b5: 1.") && !rig.status().contains("Best finish after d5-d7: 1.")
    );
    rig.ask(PlayIntent::Redo);
    assert_eq!(rig.game().moves().len(), 1);
}

#[test]
fn every_control_has_a_name_a_role_and_a_turn_in_the_tab_order() {
    let mut rig = cross();
    rig.play(CROSS_SOLUTION);
    let dialogs = [Page::Instructions, Page::Credits, Page::Settings, Page::Levels, Page::History, Page::Records];
    let mut screens = dialogs.map(Intent::Open).to_vec();
    screens.extend([RecordsIntent::Expand(0).into(), Intent::Back]);
    let mut tour = [&screens[..], &[PlayIntent::Review.into(), Intent::Show(Kind::Checkers)], &screens].concat();
    tour.extend([PlayIntent::Hint.into(), Intent::Back, Intent::Show(Kind::Peg)]);
    for language in [Language::English, Language::Spanish] {
        rig.set(Setting::Language(language));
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
    rig.ask(Intent::Edit(TextField::Name(NameField::Player)));
    rig.tap_chord("z");
    rig.tap(Key::Enter);
    rig.tap_chord("n");
    rig.tap(Key::Space);
    rig.tap(Key::Escape);
    rig.settle();
    assert_eq!(rig.game().moves().len(), 1);

    // The announcement arrives in the middle of the name.
    rig.tap_text(&CROSS_SOLUTION[6..].replace([' ', '-'], ""));
    rig.frame(0);
    rig.model_mut().apply(Intent::Edit(TextField::Name(NameField::Player)));
    rig.type_name("Ma");
    rig.type_name("Marta");
    assert!(rig.is_announcing());
    assert_eq!(rig.model().name_of(NameField::Player).as_str(), "Marta");
}

#[test]
fn restarting_asks_before_it_drops_moves_that_could_be_redone() {
    let mut rig = cross();
    rig.play("d5-b5");
    rig.ask(PlayIntent::Practise);
    rig.ask(Answer::Yes);
    rig.ask(PlayIntent::Undo);
    rig.ask(PlayIntent::Restart);
    assert!(rig.is_asking());
}

#[test]
fn the_players_field_names_the_next_game_and_leaves_the_record_alone() {
    let mut rig = cross();
    rig.play(CROSS_SOLUTION);
    rig.rename(NameField::Player, "Bruno");
    rig.ask(PlayIntent::NextGame);
    rig.until(|rig| rig.model().session().is_settled());
    let records = rig.stored().records();
    assert_eq!((records.games()[0].player().as_str(), rig.game().player().as_str()), ("Ana", "Bruno"));
}

#[test]
fn the_question_before_a_restart_has_a_button_that_says_restart() {
    let mut rig = cross();
    rig.play("d5-b5");
    rig.ask(PlayIntent::Restart);
    assert!(rig.shows(&["Cancel", "Restart"]) && !rig.shows(&["New game"]), "{:?}", rig.texts());
}
