//! A key, by its meaning.

/// The keys that the game has a use for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// One that types this character, other than the space bar.
    Character(char),
    /// Enter, or Return.
    Enter,
    /// The space bar.
    Space,
    /// Esc.
    Escape,
    /// Tab.
    Tab,
    /// ←.
    ArrowLeft,
    /// →.
    ArrowRight,
    /// ↑.
    ArrowUp,
    /// ↓.
    ArrowDown,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// F1.
    F1,
    /// F2.
    F2,
}

impl Key {
    /// The key of this standard name, such as `ArrowLeft`, or the one that types this text.
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "Enter" => Self::Enter,
            " " => Self::Space,
            "Escape" => Self::Escape,
            "Tab" => Self::Tab,
            "ArrowLeft" => Self::ArrowLeft,
            "ArrowRight" => Self::ArrowRight,
            "ArrowUp" => Self::ArrowUp,
            "ArrowDown" => Self::ArrowDown,
            "Home" => Self::Home,
            "End" => Self::End,
            "PageUp" => Self::PageUp,
            "PageDown" => Self::PageDown,
            "F1" => Self::F1,
            "F2" => Self::F2,
            _ => Self::Character(name.parse().ok()?),
        })
    }
}

/// The keys that are held with another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    /// Shift.
    pub shift: bool,
    /// Alt.
    pub alt: bool,
}

impl Modifiers {
    /// Whether they make a shortcut. Windows reports AltGr as Ctrl and Alt, and that types a character.
    pub fn is_chord(self) -> bool {
        self.command && !self.alt
    }
}

/// A key going down, that does not edit a name.
pub struct KeyPress {
    /// What the key means in the player's layout.
    pub key: Key,
    /// The letter or digit that the key's place has on a US keyboard.
    pub place: Option<char>,
    /// What is held with it.
    pub held: Modifiers,
    /// Whether it comes of the key being held down.
    pub is_repeat: bool,
}

impl KeyPress {
    /// The place of a key with this standard code, such as `KeyA` or `Digit1`.
    pub fn place_of(code: &str) -> Option<char> {
        let name = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
        name.parse().ok().map(|place: char| place.to_ascii_lowercase())
    }

    /// The character in lower case. In a script that is not Latin, the key's place stands for it.
    pub fn character(&self) -> Option<char> {
        let Key::Character(typed) = self.key else { return None };
        let is_other_script = typed.is_alphabetic() && typed > '\u{24f}';
        match self.place {
            Some(place) if is_other_script => Some(place),
            _ => Some(typed.to_ascii_lowercase()),
        }
    }
}
