//! Typing in Bevy's text field.

use bevy::input::keyboard::Key;
use solitaire_app::NameField;

use super::rig::Rig;

#[test]
fn composed_letters_keep_their_place_among_the_keys_of_one_frame() {
    let mut rig = Rig::new();
    rig.edit_name();
    rig.tap_chord("a");
    rig.tap_text("N");
    rig.compose("ú");
    rig.tap_text("ñez");
    rig.tap(Key::Enter);
    rig.settle();
    assert_eq!(rig.model().name_of(NameField::Player).as_str(), "Núñez");
}

#[test]
fn the_field_keeps_its_caret_when_the_announcement_arrives_in_the_middle_of_a_name() {
    let mut rig = Rig::new();
    rig.tap_text("d2d4d5d3b4d4e4c4g4e4d7d5");
    rig.frame(0);
    rig.edit_name();
    rig.tap_chord("a");
    rig.tap_text("Ma");
    assert!(!rig.says("in the records"));
    rig.until(|rig| rig.says("in the records"));
    rig.tap_text("rta");
    rig.settle();
    assert_eq!(rig.model().name_of(NameField::Player).as_str(), "Marta");
}
