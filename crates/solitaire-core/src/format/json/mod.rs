//! A game's state as JSON.

mod fields;
mod game;
mod reader;
mod state;

use serde::Serialize;

use crate::play::{Game, is_unsafe_to_print};
pub(super) use reader::{Reader, begins};
pub use state::State;

/// The game's [`State`] on one line, with its line end.
pub fn write(game: &Game) -> String {
    line(&State::from(game)).expect("a state is plain data")
}

/// Any value on one line, with its line end. Unlike plain JSON, it escapes every character that steers a terminal.
pub fn line(value: &impl Serialize) -> std::io::Result<String> {
    let plain = serde_json::to_string(value)?;
    let mut line = String::with_capacity(plain.len() + 1);
    for character in plain.chars() {
        if is_unsafe_to_print(character) || character == '\u{feff}' {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    Ok(line + "\n")
}
