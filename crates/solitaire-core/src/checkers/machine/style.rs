//! What sets the levels apart.

use super::hash::mix;
use crate::checkers::{Level, Position, Strength};

/// The handicaps of a level: how much it searches, and how much noise it adds to its choice.
#[derive(Clone, Copy)]
pub struct Style {
    /// The node budget for a move.
    pub nodes: u64,
    /// The search ends this many moves from the root, even where a capture is pending.
    pub max_ply: usize,
    /// In this many positions out of ten, `max_ply` is one more. That allows finer steps between strengths than a whole
    /// ply.
    pub extra_ply_tenths: u64,
    /// The largest random bonus that a root move gets, in hundredths of a man.
    pub root_noise: i32,
    /// The same in the opening, where it varies the games.
    pub opening_noise: i32,
    /// Whether endgames of few pieces are played perfectly.
    pub uses_tablebase: bool,
}

/// For each strength: the nodes, the maximum ply in tenths, and the root noise.
const STRENGTHS: [(u64, u64, i32); Strength::MAX.get() as usize] = [
    (60, 19, 92),
    (60, 20, 90),
    (72, 20, 54),
    (100, 21, 50),
    (150, 23, 52),
    (150, 26, 52),
    (150, 28, 42),
    (200, 32, 36),
    (300, 35, 31),
    (300, 38, 27),
    (400, 40, 21),
    (600, 45, 18),
    (1000, 50, 15),
    (1200, 58, 12),
    (1400, 66, 11),
    (1000, 1200, 4),
    (1900, 1200, 0),
    (4000, 1200, 0),
    (8500, 1200, 0),
    (18000, 1200, 0),
];

impl Style {
    /// No handicap.
    pub const FULL_STRENGTH: Self = Self {
        nodes: u64::MAX,
        max_ply: 120,
        extra_ply_tenths: 0,
        root_noise: 0,
        opening_noise: 0,
        uses_tablebase: true,
    };

    /// A style without the tablebase, whose maximum ply is `ply_tenths / 10` on average.
    pub fn short_sighted(nodes: u64, ply_tenths: u64, root_noise: i32) -> Self {
        Self {
            nodes,
            max_ply: (ply_tenths / 10) as usize,
            extra_ply_tenths: ply_tenths % 10,
            root_noise,
            opening_noise: root_noise.max(12),
            uses_tablebase: false,
        }
    }

    /// A level's style.
    pub fn of(level: Level) -> Self {
        match level {
            Level::Beginner => Self::short_sighted(60, 20, 90),
            Level::Easy => Self::short_sighted(400, 40, 48),
            Level::Medium => Self::short_sighted(1_600, 60, 11),
            Level::Hard => Self { nodes: 560_000, opening_noise: 8, ..Self::FULL_STRENGTH },
            Level::Master => Self { nodes: 2_600_000, opening_noise: 6, ..Self::FULL_STRENGTH },
        }
    }

    /// A strength's style.
    pub fn at(strength: Strength) -> Self {
        let (nodes, ply_tenths, root_noise) = STRENGTHS[usize::from(strength.get() - 1)];
        Self::short_sighted(nodes, ply_tenths, root_noise)
    }

    /// The style with the maximum ply that it has in this position, under this seed.
    pub fn for_position(self, position: Position, seed: u64) -> Self {
        let has_extra_ply = mix(mix(mix(seed, 1), position.own), position.foe) % 10 < self.extra_ply_tenths;
        Self { max_ply: self.max_ply + usize::from(has_extra_ply), ..self }
    }

    /// The largest root noise in this position.
    pub fn noise_in(self, position: Position) -> i32 {
        let (own, foe) = (position.own.count_ones(), position.foe.count_ones());
        if foe <= 2 {
            // One capture may end the game, and noise must not make the machine miss it.
            0
        } else if own + foe >= 27 {
            self.opening_noise
        } else {
            self.root_noise
        }
    }
}
