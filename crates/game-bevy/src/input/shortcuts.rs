//! The keys that stand for a control.

use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};
use solitaire_core::Kind;

use super::Modifiers;
use crate::model::{Dialog, Intent, Model};

pub(super) fn intent_for(key: &KeyboardInput, held: Modifiers, model: &Model) -> Option<Intent> {
    let letter = match &key.logical_key {
        Key::F1 => return Some(Intent::Open(Dialog::Instructions)),
        Key::F2 => return Some(Intent::Open(Dialog::Credits)),
        Key::Character(letter) => letter.to_lowercase(),
        _ => return None,
    };
    let is_editing = model.focus == Some(Intent::EditName);
    if held.is_chord() {
        // In the name field Ctrl+Z is meant for the text, and must not spend the game's undo.
        chord(&letter, key.key_code, held.shift)
            .filter(|intent| !is_editing || !matches!(intent, Intent::Undo | Intent::Redo))
    } else if held.alt || model.dialog.is_some() || is_editing || model.is_startling() {
        None
    } else {
        match letter.as_str() {
            "h" => Some(Intent::Hint),
            "r" => Some(Intent::Review),
            "t" => Some(Intent::TryAgain),
            _ => None,
        }
    }
}

fn chord(letter: &str, position: KeyCode, shift: bool) -> Option<Intent> {
    Some(match (letter, position) {
        // Some layouts have their digits behind Shift.
        ("1", _) | (_, KeyCode::Digit1) => Intent::Show(Kind::Peg),
        ("2", _) | (_, KeyCode::Digit2) => Intent::Show(Kind::Checkers),
        ("z", _) if shift => Intent::Redo,
        ("z", _) => Intent::Undo,
        ("y", _) => Intent::Redo,
        ("n", _) => Intent::Restart,
        ("l", _) => Intent::Open(Dialog::Levels),
        ("r", _) => Intent::Open(Dialog::Records { expanded: None }),
        ("g", _) => Intent::Open(Dialog::PastGames { page: 0 }),
        (",", _) => Intent::Open(Dialog::Settings),
        ("o", _) => Intent::ChooseFile,
        ("e", _) => Intent::Export,
        ("q", _) => Intent::Exit,
        _ => return None,
    })
}
