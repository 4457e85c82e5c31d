//! What sets the levels apart.

use crate::checkers::{Level, Position, Strength};

/// How much a level looks at, and how carefully it picks.
#[derive(Clone, Copy)]
pub struct Style {
    /// The budget for a move.
    pub nodes: u64,
    /// Nothing is seen beyond so many moves, not even a capture.
    pub sight: usize,
    /// The most that a move is favoured for no reason, in hundredths of a man.
    whim: i32,
    /// The same in the opening, where it varies the games.
    opening_whim: i32,
}

/// The nodes, sight and whim of each strength.
const STRENGTHS: [(u64, usize, i32); Strength::MAX.get() as usize] = [
    (60, 2, 110),
    (60, 2, 80),
    (60, 2, 60),
    (60, 2, 40),
    (150, 3, 55),
    (150, 3, 40),
    (400, 4, 42),
    (400, 4, 30),
    (400, 4, 20),
    (1000, 5, 22),
    (1000, 5, 15),
    (2000, 6, 14),
    (3000, 7, 11),
    (5000, 8, 10),
    (3000, 120, 6),
    (5000, 120, 0),
    (9000, 120, 0),
    (16000, 120, 0),
    (30000, 120, 0),
    (55000, 120, 0),
];

impl Style {
    pub const FULL_STRENGTH: Self = Self { nodes: u64::MAX, sight: 120, whim: 0, opening_whim: 0 };

    pub fn of(level: Level) -> Self {
        match level {
            Level::Beginner => Self { nodes: 60, sight: 2, whim: 80, opening_whim: 80 },
            Level::Easy => Self { nodes: 400, sight: 4, whim: 30, opening_whim: 30 },
            Level::Medium => Self { nodes: 5_000, sight: 8, whim: 10, opening_whim: 15 },
            Level::Hard => Self { nodes: 1_600_000, opening_whim: 8, ..Self::FULL_STRENGTH },
            Level::Master => Self { nodes: 11_200_000, opening_whim: 6, ..Self::FULL_STRENGTH },
        }
    }

    pub fn at(strength: Strength) -> Self {
        let (nodes, sight, whim) = STRENGTHS[usize::from(strength.get() - 1)];
        Self { nodes, sight, whim, opening_whim: whim.max(8) }
    }

    /// The most that a move is favoured in this position. No whim may pass up the last piece.
    pub fn whim_in(self, position: Position) -> i32 {
        let (own, foe) = (position.own.count_ones(), position.foe.count_ones());
        match foe {
            ..=2 => 0,
            _ if own + foe >= 27 => self.opening_whim,
            _ => self.whim,
        }
    }
}
