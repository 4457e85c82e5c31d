//! What is fixed when a game begins.

use super::{Kind, Level, Position};
use crate::checkers::{self, CaptureRule};
use crate::peg;

/// What is fixed when a game begins: its position, level and capture rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    start: Position,
    level: Option<Level>,
    puzzle: Option<u64>,
}

impl Setup {
    /// A level's own position under the standard rules.
    pub fn standard(level: Level) -> Self {
        let start = match level {
            Level::Peg(level) => Position::Peg(level.position()),
            Level::Checkers(_) => Position::Checkers(checkers::Position::START),
        };
        Self { start, level: Some(level), puzzle: None }
    }

    /// Peg solitaire from any position. A level's own position is that level.
    pub fn peg(start: peg::Position) -> Self {
        let level = peg::Level::ALL.iter().find(|level| level.position() == start);
        Self { start: Position::Peg(start), level: level.copied().map(Level::Peg), puzzle: None }
    }

    /// The peg puzzle that `seed` gives, if a puzzle may have so many pegs.
    pub(crate) fn peg_puzzle(seed: u64, pegs: u8) -> Option<Self> {
        Some(Self { start: Position::Peg(peg::scramble(seed, pegs)?), level: None, puzzle: Some(seed) })
    }

    /// Peg solitaire as a file states it; `None` if the seed of a puzzle does not give `start`.
    pub(crate) fn stated_peg(start: peg::Position, puzzle_seed: Option<u64>) -> Option<Self> {
        let Some(seed) = puzzle_seed else { return Some(Self::peg(start)) };
        Self::peg_puzzle(seed, start.pegs().len() as u8).filter(|puzzle| puzzle.start == Position::Peg(start))
    }

    /// Checkers from any position, which carries the capture rule.
    pub fn checkers(level: checkers::Level, start: checkers::Position) -> Self {
        Self { start: Position::Checkers(start), level: Some(Level::Checkers(level)), puzzle: None }
    }

    /// Which game it is.
    pub fn kind(self) -> Kind {
        self.start.kind()
    }

    /// The position before the first move.
    pub fn start(self) -> Position {
        self.start
    }

    /// The level; `None` for peg solitaire from a position of its own.
    pub fn level(self) -> Option<Level> {
        self.level
    }

    /// The level's stable name, or `custom`.
    pub fn level_name(self) -> &'static str {
        self.level.map_or("custom", Level::name)
    }

    /// The seed that made the position, if it is a puzzle.
    pub fn puzzle_seed(self) -> Option<u64> {
        self.puzzle
    }

    /// Whether this is checkers under the house rule.
    pub fn has_optional_capture(self) -> bool {
        matches!(self.start, Position::Checkers(start) if start.rule() == CaptureRule::Optional)
    }

    /// Whether this is a level's own position under the standard rules, as a ranked game needs.
    pub fn is_standard(self) -> bool {
        self.level.is_some_and(|level| self == Self::standard(level))
    }
}
