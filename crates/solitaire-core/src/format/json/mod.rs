//! A game's state as JSON.

mod fields;
mod reader;
mod state;

use serde::Serialize;

use super::escape::push_visible;
use crate::play::Game;
pub(super) use reader::{Reader, begins, begins_with_key};
pub use state::State;

/// The game's [`State`] on one line, with its line end.
pub fn write(game: &Game) -> String {
    line(&State::from(game)).expect("a state is plain data")
}

/// Any value on one line, with its line end. Unlike plain JSON, it escapes every character that steers a terminal.
pub fn line(value: &impl Serialize) -> std::io::Result<String> {
    let plain = serde_json::to_string(value)?;
    let mut line = String::with_capacity(plain.len() + 1);
    plain.chars().for_each(|character| push_visible(&mut line, character));
    Ok(line + "\n")
}
