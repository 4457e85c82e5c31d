//! Ending a game against the machine early.

use solitaire_core::Lesson;

use super::*;

fn rig_on(fen: &str) -> Rig {
    let mut rig = Rig::new(&[checkers_from(fen.parse().unwrap())]);
    rig.model_mut().cx.session.change_settings(|settings| settings.learn(Lesson::King));
    rig
}

#[test]
fn a_drawn_ending_counts_its_steps_and_ends_on_an_offer() {
    let mut rig = rig_on("W:WKa1,Kb1:BKf7,Kg7");
    rig.play("a1-a2");
    assert_eq!(rig.status(), "Your move. The game ends after 38 more king steps without a capture.");
    rig.confirm(PlayIntent::Draw);
    assert!(rig.is_announcing() && rig.game().status() == "agreed" && rig.says("A draw"), "{:?}", rig.texts());
}

#[test]
fn a_draw_that_is_declined_or_cannot_be_offered_says_why() {
    let mut rig = rig_on("W:Wa2,c2,e2:BKa5,Kd5,Kg5");
    rig.confirm(PlayIntent::Draw);
    assert!(rig.status().starts_with("The machine declines") && !rig.game().is_over(), "{}", rig.status());
    let mut rig = rig_on("W:WKa1,Kb1:BKg7");
    rig.ask(PlayIntent::Draw);
    assert!(rig.status().ends_with("as many pieces.") && !rig.is_asking(), "{}", rig.status());
}

#[test]
fn the_offer_to_resign_stands_across_a_reload_and_wins_when_it_is_accepted() {
    let mut rig = rig_on("W:WKa1,Kb1:BKg7");
    rig.play("a1-a2");
    let mut rig = rig.reloaded();
    assert!(rig.offers(PlayIntent::AcceptResignation) && !rig.game().is_over());
    rig.ask(PlayIntent::AcceptResignation);
    assert!(rig.shows(&["You win!", "The machine resigned."]), "{:?}", rig.texts());
}

#[test]
fn after_playing_on_the_offer_never_comes_again() {
    let mut rig = rig_on("W:WKa1,Kb1:BKg7");
    rig.play("a1-a2");
    rig.play("a2-a1");
    assert!(!rig.offers(PlayIntent::AcceptResignation));
    let mut rig = rig.reloaded();
    rig.play("b1-c1");
    rig.ask(PlayIntent::AcceptResignation);
    assert_eq!((rig.game().moves().len(), rig.status().as_str()), (6, "The machine is not offering to resign."));
}
