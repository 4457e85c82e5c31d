//! Clicks that were not meant as they fell.

use bevy::input::ButtonState;

use super::rig::Rig;

#[test]
fn a_double_click_on_a_level_does_not_answer_the_question_that_it_opens() {
    let mut rig = Rig::new();
    rig.play("d2-d4");
    rig.click_on("Restart");
    let yes = rig.place_of("Restart");
    rig.click_on("Cancel");
    let behind = rig.controls();
    rig.click_on("Level");
    let choices = rig.controls().into_iter().filter(|control| !behind.contains(control));
    let overlap = choices.map(|(_, choice)| choice.intersect(yes)).find(|both| both.size().min_element() > 2.0);
    let point = overlap.expect("a choice lies where the question's button will").center();
    for _ in 0..2 {
        rig.click_at(point);
        for _ in 0..3 {
            rig.frame(50);
        }
    }
    assert!(rig.says("Leave this game?"));
    rig.frame(400);
    rig.click_at(point);
    rig.settle();
    assert!(!rig.says("Leave this game?") && rig.moves() == 0);
}

#[test]
fn a_click_that_slips_over_a_line_only_selects() {
    let mut rig = Rig::new();
    rig.click_on("Checkers");
    let [man, ahead] = ["c2", "d3"].map(|cell| rig.centre_of(cell.parse().unwrap()));
    for (share, state) in [(0.48, ButtonState::Pressed), (0.52, ButtonState::Released)] {
        rig.point(man.lerp(ahead, share));
        rig.button(state);
    }
    rig.settle();
    assert!(rig.moves() == 0 && rig.says("Choose where"), "{:?}", rig.texts());
}

#[test]
fn a_disabled_button_says_why_when_it_is_clicked() {
    let mut rig = Rig::new();
    rig.click_on("Undo");
    assert!(rig.says("There is no move to undo."));
}
