//! Keeping a player's text harmless in a written file.

use crate::play::steers;

/// Adds `character` to `text`; as `\u001b` if it would steer a terminal, break the line or reverse the text around it.
pub(super) fn push_visible(text: &mut String, character: char) {
    if steers(character) || character == '\u{feff}' {
        text.push_str(&format!("\\u{:04x}", u32::from(character)));
    } else {
        text.push(character);
    }
}
