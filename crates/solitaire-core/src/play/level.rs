//! The two games and their levels.

use crate::grid::text_by_name;
use crate::{checkers, peg};

/// Which of the two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Peg solitaire.
    #[default]
    Peg,
    /// Checkers.
    Checkers,
}

impl Kind {
    /// Both games.
    pub const ALL: [Self; 2] = [Self::Peg, Self::Checkers];

    /// `peg` or `checkers`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Peg => "peg",
            Self::Checkers => "checkers",
        }
    }

    /// The game of this name, in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// This game's levels.
    pub fn levels(self) -> Vec<Level> {
        match self {
            Self::Peg => peg::Level::ALL.iter().copied().map(Level::Peg).collect(),
            Self::Checkers => checkers::Level::ALL.iter().copied().map(Level::Checkers).collect(),
        }
    }
}

text_by_name!(Kind, "game", Kind::ALL);

/// A level of either game. Each has its own records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// A starting layout.
    Peg(peg::Level),
    /// A strength of the machine.
    Checkers(checkers::Level),
}

impl Level {
    /// `classic` or `hard`.
    pub fn default_for(kind: Kind) -> Self {
        match kind {
            Kind::Peg => Self::Peg(peg::Level::default()),
            Kind::Checkers => Self::Checkers(checkers::Level::default()),
        }
    }

    /// The level of `kind` that has this name, in either letter case.
    pub fn from_name(kind: Kind, name: &str) -> Option<Self> {
        kind.levels().into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// The game that this is a level of.
    pub fn kind(self) -> Kind {
        match self {
            Self::Peg(_) => Kind::Peg,
            Self::Checkers(_) => Kind::Checkers,
        }
    }

    /// The level's stable name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Peg(level) => level.name(),
            Self::Checkers(level) => level.name(),
        }
    }
}

text_by_name!(Level, "level", Kind::ALL.into_iter().flat_map(Kind::levels));

impl From<peg::Level> for Level {
    fn from(level: peg::Level) -> Self {
        Self::Peg(level)
    }
}

impl From<checkers::Level> for Level {
    fn from(level: checkers::Level) -> Self {
        Self::Checkers(level)
    }
}
