//! Bevy's keys in the app's terms.

use bevy::input::keyboard::{self, KeyboardInput};
use solitaire_app::input::{Key, KeyPress, Modifiers};

/// `None` for a key that the app has no use for. Bevy's keys and codes bear their standard names.
pub(super) fn key_press(input: &KeyboardInput, held: Modifiers) -> Option<KeyPress> {
    let key = match &input.logical_key {
        keyboard::Key::Character(text) => Key::Character(text.chars().next()?),
        keyboard::Key::Space => Key::Space,
        named => Key::from_name(&format!("{named:?}"))?,
    };
    let place = KeyPress::place_of(&format!("{:?}", input.key_code));
    Some(KeyPress { key, place, held, is_repeat: input.repeat })
}
