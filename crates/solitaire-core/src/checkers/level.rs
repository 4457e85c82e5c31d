//! How well the machine plays.

/// How well the machine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Sees little beyond its own move.
    Beginner,
    /// Sees simple traps.
    Easy,
    /// Sees short combinations.
    Medium,
    /// Hard to beat, and quick.
    #[default]
    Hard,
    /// Takes a couple of seconds a move.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// The level's stable name, such as `hard`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}
