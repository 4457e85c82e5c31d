//! Playing below full strength.

use solitaire_core::checkers::{Level, Limit, Strength};

/// What holds the engine back.
#[derive(Clone, Copy)]
pub enum Handicap {
    Level(Level),
    Strength(Strength),
}

impl Handicap {
    pub fn on(self, limit: Limit) -> Limit {
        match self {
            Self::Level(level) => limit.level(level),
            Self::Strength(strength) => limit.strength(strength),
        }
    }
}
