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
