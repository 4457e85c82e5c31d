//! Entering checkers moves, and learning the rules on the way.

use solitaire_assets::Sprite;
use solitaire_core::checkers::{CaptureRule, Position};
use solitaire_core::{Game, Kind, Lesson, Level, Name, Setup};

use super::*;

fn rig_on(fen: &str) -> Rig {
    Rig::new(&[checkers_from(fen.parse().unwrap())])
}

fn first_move(rig: &Rig) -> String {
    rig.game().moves()[0].to_string()
}

/// The game after these moves, of both sides.
fn after(fen: &str, moves: &str) -> Game {
    let mut game = checkers_from(fen.parse().unwrap());
    for written in moves.split_whitespace() {
        game.play(game.resolve(&written.parse().unwrap()).unwrap(), Default::default()).unwrap();
    }
    game
}

#[test]
fn a_newcomer_is_told_each_unusual_rule_once_where_it_applies() {
    let mut rig = rig_on("W:Wa1,g1:Bb2,d4,f6,g7,a7");
    assert!(rig.status().starts_with("Capturing is compulsory: when a black piece"));
    assert_eq!(rig.count_of(Sprite::MustCapture), 1);
    rig.play("g1-f2");
    assert_eq!(rig.status(), "Capturing is compulsory: play a piece that can capture.");
    rig.play("a1xc3");
    assert!(rig.status().starts_with("A piece that can jump a second time must"));
    rig.play("c3");
    assert_eq!(rig.status(), "That piece can jump again, so it must.");
    rig.play("e5");
    assert_eq!(first_move(&rig), "a1xc3xe5");

    let rig = Rig::new(&[after("B:Wb2,d4,f6,a1:BKg7", "g7xe5xc3")]);
    assert!(!rig.status().contains("no triples"), "a1 is occupied, so nothing stopped short: {}", rig.status());
    let mut rig = Rig::new(&[after("B:Wb2,d4,f6,g1:BKg7", "g7xe5xc3")]);
    assert!(rig.status().contains("there are no triples"), "{}", rig.status());
    rig.play("b2xd4");
    assert!(rig.model().settings().has_learnt(Lesson::NoTriples));

    let mut rig = rig_on("W:WKa1:Ba7,d7,g7");
    assert!(rig.status().contains("all eight directions"));
    rig.play("a1-a2");
    assert_eq!(rig.status(), "Your move.");
}

#[test]
fn an_approaching_ending_is_announced() {
    let mut rig = Rig::new(&[after("W:WKa1:BKg7", "a1-a2 g7-g6 a2-a1 g6-g7")]);
    rig.model_mut().cx.session.change_settings(|settings| settings.learn(Lesson::King));
    assert!(rig.status().starts_with("A position has occurred twice"), "{}", rig.status());

    let red = "a1 b1 c1 d1 e1 f1 g1 g2 f2 e2 d2 c2 b2 a2 a3".split(' ').collect::<Vec<_>>();
    let black = "a7 b7 c7 d7 e7 f7 g7 g6 f6 e6 d6 c6 b6 a6 a5".split(' ').collect::<Vec<_>>();
    let walk: Vec<String> =
        (1..15).map(|at| format!("{}-{} {}-{}", red[at - 1], red[at], black[at - 1], black[at])).collect();
    let mut rig = Rig::new(&[after("W:WKa1:BKa7", &walk.join(" "))]);
    rig.model_mut().cx.session.change_settings(|settings| settings.learn(Lesson::King));
    assert!(rig.status().starts_with("12 more king steps"), "{}", rig.status());
}

#[test]
fn a_double_jump_is_entered_by_its_last_cell_where_that_fixes_it() {
    let mut rig = rig_on("W:Wc1:Bb2,d2,b4,d4,g7");
    rig.play("c1-c5");
    assert!(rig.status().contains("c1xa3xc5, c1xe3xc5"), "{}", rig.status());
    rig.play("e3 c5");
    assert_eq!(first_move(&rig), "c1xe3xc5");
    let mut rig = rig_on("W:Wc1:Bb2,b4,g7");
    rig.play("c1-c5");
    assert_eq!(first_move(&rig), "c1xa3xc5");
}

#[test]
fn with_optional_capture_a_second_click_stops_after_one_jump() {
    let position: Position = "W:Wc1:Bb2,b4,g7".parse().unwrap();
    let mut rig = Rig::new(&[checkers_from(position.with_rule(CaptureRule::Optional))]);
    rig.play("c1xa3");
    assert!(rig.game().moves().is_empty());
    rig.play("a3");
    assert_eq!(first_move(&rig), "c1xa3");
}

#[test]
fn the_house_rule_holds_from_the_next_game_which_is_not_ranked() {
    let level = Level::Checkers(solitaire_core::checkers::Level::Beginner);
    let mut rig = Rig::new(&[Game::new(Setup::standard(level), Name::default())]);
    rig.play("c2-d3");
    rig.set(Setting::OptionalCapture);
    assert!(rig.shows(&["Ranked game"]));
    rig.ask(PlayIntent::Restart);
    rig.ask(Answer::Yes);
    assert!(rig.shows(&["Not ranked"]) && rig.game().setup().has_optional_capture());
}

#[test]
fn on_the_machines_turn_a_click_only_selects_and_a_restart_drops_its_answer() {
    let mut rig = Rig::new(&[Game::new(Setup::standard(Level::default_for(Kind::Checkers)), Name::default())]);
    rig.tap_text("c2d3e2f3");
    rig.frame(0);
    assert_eq!(rig.game().moves().len(), 1);
    assert_eq!(rig.entry().map(|entry| entry.from().to_string()).as_deref(), Some("e2"));
    rig.tap_chord("n");
    rig.frame(0);
    assert!(rig.is_asking());
    rig.frame(300);
    rig.ask(Answer::Yes);
    (0..4).for_each(|_| rig.frame(500));
    assert_eq!((rig.game().moves().len(), rig.entry()), (0, None));
}

#[test]
fn nothing_from_the_machines_turn_hides_a_capture_that_its_reply_forces() {
    let mut rig = rig_on("W:Wa3,c2,g1:Ba5");
    rig.model_mut().cx.session.change_settings(|settings| settings.learn(Lesson::MustCapture));
    rig.tap_text("c2d3g1");
    rig.tap_chord("z");
    rig.settle();
    assert_eq!(rig.game().moves()[1].to_string(), "a5-b4");
    assert!(rig.entry().is_none() && rig.status().contains("must capture"), "{}", rig.status());
}

#[test]
fn between_two_jumps_the_prompt_outranks_an_approaching_ending() {
    let shuffled = after("W:WKa1:BKg7,b3,d5", "a1-b1 g7-g6 b1-a1 g6-g7 a1-a2 g7-g6");
    let mut rig = Rig::new(&[shuffled]);
    for lesson in [Lesson::King, Lesson::MustCapture, Lesson::SecondJump] {
        rig.model_mut().cx.session.change_settings(|settings| settings.learn(lesson));
    }
    // The sides began unequal.
    assert!(rig.status().ends_with("the side with more pieces wins."), "{}", rig.status());
    rig.play("a2xc4");
    assert!(rig.status().contains("jump again"), "{}", rig.status());
}
