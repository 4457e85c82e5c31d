//! How well the machine plays.

use std::fmt;
use std::str::FromStr;

use crate::grid::{NameError, text_by_name};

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
    /// Takes a second or two a move.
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

text_by_name!(Level, "level of checkers", Level::ALL.iter().copied());

/// One of twenty evenly spaced ways for the machine to play. Each takes about two points in three from the one below.
///
/// ```
/// use solitaire_core::checkers::Strength;
///
/// assert_eq!(Strength::new(20), Some(Strength::MAX));
/// assert_eq!(Strength::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

impl Strength {
    /// The weakest, 1.
    pub const MIN: Self = Self(1);
    /// The strongest, 20.
    pub const MAX: Self = Self(20);

    /// The strength with this number, if it is from 1 to 20.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// Its number, from 1 to 20.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Strength {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        text.trim().parse().ok().and_then(Self::new).ok_or_else(|| NameError::new("strength", text, ["1 to 20"]))
    }
}
