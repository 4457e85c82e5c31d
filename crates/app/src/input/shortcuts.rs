//! The keys that stand for a control.

use solitaire_core::Kind;

use super::KeyPress;
use crate::input::Key;
use crate::model::{Copied, Dialog, Intent, Model};

pub(super) fn intent_for(stroke: &KeyPress, model: &Model) -> Option<Intent> {
    let character = match stroke.key {
        Key::F1 => return Some(Intent::Open(Dialog::Instructions)),
        Key::F2 => return Some(Intent::Open(Dialog::Credits)),
        _ => stroke.character()?,
    };
    let is_editing = model.edited_name().is_some();
    if stroke.held.is_chord() {
        // Some layouts have their digits behind Shift.
        let character = stroke.place.filter(char::is_ascii_digit).unwrap_or(character);
        let intent = chord(character, stroke.held.shift);
        // In the name field Ctrl+Z is meant for the text, and must not spend the game's undo.
        let is_for_text = is_editing && matches!(intent, Some(Intent::Undo | Intent::Redo | Intent::Copy(_)));
        // A browser answers this chord with an event that holds the text.
        let is_pasted = model.options.is_page && intent == Some(Intent::Paste);
        intent.filter(|_| !is_for_text && !is_pasted && model.options.has_chord(character))
    } else if stroke.held.alt || model.dialog.is_some() || is_editing {
        None
    } else {
        match character {
            'h' => Some(Intent::Hint),
            'l' => Some(Intent::Open(Dialog::Learn)),
            'r' => Some(Intent::Review),
            't' => Some(Intent::TryAgain),
            _ => None,
        }
    }
}

fn chord(character: char, shift: bool) -> Option<Intent> {
    Some(match character {
        '1' => Intent::Show(Kind::Peg),
        '2' => Intent::Show(Kind::Checkers),
        'z' if shift => Intent::Redo,
        'z' => Intent::Undo,
        'y' => Intent::Redo,
        'n' => Intent::Restart,
        'l' => Intent::Open(Dialog::Levels { strength: None }),
        'r' => Intent::Open(Dialog::Records { expanded: None }),
        'g' => Intent::Open(Dialog::PastGames { page: 0 }),
        ',' => Intent::Open(Dialog::Settings),
        'o' => Intent::ChooseFile,
        'e' => Intent::Export,
        'c' => Intent::Copy(Copied::Game),
        'v' => Intent::Paste,
        'q' => Intent::Exit,
        _ => return None,
    })
}
