//! Who plays black in checkers.

use std::fmt;
use std::str::FromStr;

use crate::checkers::{Level, Strength};
use crate::grid::NameError;

/// Who plays black in checkers. Only a named level has records.
///
/// It is written, and parsed, as `hard`, `strength 5`, `adaptive 5` or `friend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// The machine, at one of its named levels.
    Level(Level),
    /// The machine, at a strength that the player chose.
    Strength(Strength),
    /// The machine, at the strength to which the player's results had brought it.
    Adaptive(Strength),
    /// A second person at the same board.
    Friend,
}

impl Opponent {
    /// The level's stable name, or `strength`, `adaptive` or `friend`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Strength(_) => "strength",
            Self::Adaptive(_) => "adaptive",
            Self::Friend => "friend",
        }
    }

    /// The machine's strength, where it plays by one.
    pub fn strength(self) -> Option<Strength> {
        match self {
            Self::Strength(strength) | Self::Adaptive(strength) => Some(strength),
            Self::Level(_) | Self::Friend => None,
        }
    }

    /// The opponent that has this [`name`](Self::name), in either letter case, and this [`strength`](Self::strength).
    pub(crate) fn stated(name: &str, strength: Option<Strength>) -> Option<Self> {
        let candidates = match strength {
            Some(strength) => vec![Self::Strength(strength), Self::Adaptive(strength)],
            None => Level::ALL.iter().copied().map(Self::Level).chain([Self::Friend]).collect(),
        };
        candidates.into_iter().find(|opponent| opponent.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.strength() {
            Some(strength) => f.pad(&format!("{} {strength}", self.name())),
            None => f.pad(self.name()),
        }
    }
}

impl FromStr for Opponent {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let opponent = match text.trim().split_once(' ') {
            Some((name, strength)) => Self::stated(name, Some(strength.parse()?)),
            None => Self::stated(text.trim(), None),
        };
        let others = ["strength N", "adaptive N", "friend"];
        opponent
            .ok_or_else(|| NameError::new("opponent", text, Level::ALL.iter().map(|level| level.name()).chain(others)))
    }
}
