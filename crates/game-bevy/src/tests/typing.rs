//! Typing in Bevy's text field.

use bevy::input::keyboard::Key;
use solitaire_app::{ClipboardResult, Intent, NameField, TextField};

use super::rig::Rig;
use crate::resources::AppModel;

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

#[test]
fn a_comment_is_longer_than_a_name_and_its_letters_move_no_piece() {
    const COMMENT: &str = "b4 d4 is as good here, and it has more than forty letters";
    let mut rig = Rig::new();
    let pasted = ClipboardResult::Pasted("1. d2-d4 (1. d6-d4)".to_owned());
    rig.app.world_mut().resource_mut::<AppModel>().hear_from_clipboard(pasted);
    rig.settle();
    rig.app.world_mut().resource_mut::<AppModel>().apply(Intent::Edit(TextField::Comment));
    rig.tap_text(COMMENT);
    rig.tap(Key::Enter);
    rig.settle();
    assert!(rig.says(COMMENT) && rig.says("The line goes on with d2"), "{:?}", rig.texts());
}
