//! The player's name.

use std::fmt;

/// A player's name: any text of up to 40 characters.
///
/// [`as_str`](Self::as_str) gives it as typed. `Display` gives it [`printable`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name(String);

/// The name has more than [`Name::LIMIT`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has at most {} characters", Name::LIMIT)]
#[non_exhaustive]
pub struct NameTooLong;

impl Name {
    /// The most characters in a name.
    pub const LIMIT: usize = 40;

    /// This text as a name.
    pub fn new(text: &str) -> Result<Self, NameTooLong> {
        if text.chars().nth(Self::LIMIT).is_some() { Err(NameTooLong) } else { Ok(Self(text.to_owned())) }
    }

    /// As much of this text as a name holds.
    pub fn truncated(text: &str) -> Self {
        Self(text.chars().take(Self::LIMIT).collect())
    }

    /// The name as it was typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}

/// Foreign text made safe to show: a character that would steer a terminal, break the line or reverse the text around
/// it becomes `�`.
pub fn printable(text: &str) -> String {
    text.replace(is_unsafe_to_print, "\u{fffd}")
}

pub(crate) fn is_unsafe_to_print(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
