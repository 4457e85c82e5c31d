//! What is fixed when a game begins.

use super::{Kind, Level, Opponent, Position};
use crate::checkers::{self, CaptureRule};
use crate::peg;

/// What is fixed when a game begins: its position, its level, goal or opponent, and its capture rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    start: Position,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Origin {
    /// A peg level, or a peg position of its own.
    Layout(Option<peg::Level>),
    Puzzle(u64),
    /// A peg position, with the pegs that are to be left.
    Goal(peg::Position),
    Against(Opponent),
}

/// Why a position cannot be the goal of a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GoalError {
    /// The two have different boards.
    #[error("the goal is on another board than the start")]
    OtherBoard,
    /// Each jump removes a peg, so the goal must have fewer.
    #[error("the goal must have fewer pegs than the start")]
    TooManyPegs,
}

impl Setup {
    /// A level's own position under the standard rules.
    pub fn standard(level: Level) -> Self {
        match level {
            Level::Peg(level) => Self { start: Position::Peg(level.position()), origin: Origin::Layout(Some(level)) },
            Level::Checkers(level) => Self::checkers(level, checkers::Position::START),
        }
    }

    /// Peg solitaire from any position. A level's own position is that level.
    pub fn peg(start: peg::Position) -> Self {
        let level = peg::Level::ALL.iter().find(|level| level.position() == start);
        Self { start: Position::Peg(start), origin: Origin::Layout(level.copied()) }
    }

    /// Peg solitaire that is won by leaving exactly the pegs of `goal`, whether or not that can be done. Such a game
    /// has no level, and its undo is free.
    pub fn peg_with_goal(start: peg::Position, goal: peg::Position) -> Result<Self, GoalError> {
        if goal.board() != start.board() {
            Err(GoalError::OtherBoard)
        } else if goal.pegs().len() >= start.pegs().len() {
            Err(GoalError::TooManyPegs)
        } else {
            Ok(Self { start: Position::Peg(start), origin: Origin::Goal(goal) })
        }
    }

    /// The peg puzzle that `seed` gives, if a puzzle may have so many pegs.
    pub(crate) fn peg_puzzle(seed: u64, pegs: u8) -> Option<Self> {
        Some(Self { start: Position::Peg(peg::scramble(seed, pegs)?), origin: Origin::Puzzle(seed) })
    }

    /// The puzzle on the board that `seed` gives.
    pub(crate) fn peg_board_puzzle(seed: u64, size: peg::BoardSize) -> Self {
        Self { start: Position::Peg(peg::generate(seed, size)), origin: Origin::Puzzle(seed) }
    }

    /// Peg solitaire as a file states it; `None` if the seed of a puzzle does not give `start`.
    pub(crate) fn stated_peg(start: peg::Position, puzzle_seed: Option<u64>) -> Option<Self> {
        let Some(seed) = puzzle_seed else { return Some(Self::peg(start)) };
        let puzzle = match peg::BoardSize::of(start.board()) {
            Some(size) => Some(Self::peg_board_puzzle(seed, size)),
            None => Self::peg_puzzle(seed, start.pegs().len() as u8),
        };
        puzzle.filter(|puzzle| puzzle.start == Position::Peg(start))
    }

    /// Checkers from any position, which carries the capture rule.
    pub fn checkers(level: checkers::Level, start: checkers::Position) -> Self {
        Self::against(Opponent::Level(level), start)
    }

    /// Checkers against any opponent, from any position, which carries the capture rule.
    pub fn against(opponent: Opponent, start: checkers::Position) -> Self {
        Self { start: Position::Checkers(start), origin: Origin::Against(opponent) }
    }

    /// Which game it is.
    pub fn kind(self) -> Kind {
        self.start.kind()
    }

    /// The position before the first move.
    pub fn start(self) -> Position {
        self.start
    }

    /// The level; `None` for peg solitaire from a position of its own, and for an opponent who is no named level.
    pub fn level(self) -> Option<Level> {
        match self.origin {
            Origin::Layout(level) => level.map(Level::Peg),
            Origin::Against(Opponent::Level(level)) => Some(Level::Checkers(level)),
            Origin::Puzzle(_) | Origin::Goal(_) | Origin::Against(_) => None,
        }
    }

    /// Who plays black, in checkers.
    pub fn opponent(self) -> Option<Opponent> {
        if let Origin::Against(opponent) = self.origin { Some(opponent) } else { None }
    }

    /// The stable name of the level or the opponent, or `custom`.
    pub fn level_name(self) -> &'static str {
        self.opponent().map(Opponent::name).or(self.level().map(Level::name)).unwrap_or("custom")
    }

    /// The seed that made the position, if it is a puzzle.
    pub fn puzzle_seed(self) -> Option<u64> {
        if let Origin::Puzzle(seed) = self.origin { Some(seed) } else { None }
    }

    /// The pegs that are to be left, if the game has a goal.
    pub fn goal(self) -> Option<peg::Position> {
        if let Origin::Goal(goal) = self.origin { Some(goal) } else { None }
    }

    /// Whether any number of moves can be taken back, even outside practice.
    pub(crate) fn has_free_undo(self) -> bool {
        matches!(self.origin, Origin::Puzzle(_) | Origin::Goal(_))
    }

    /// Whether this is checkers under the house rule.
    pub fn has_optional_capture(self) -> bool {
        matches!(self.start, Position::Checkers(start) if start.rule() == CaptureRule::Optional)
    }

    /// Whether this is a level's own position, whoever the opponent and whatever the capture rule.
    pub fn has_usual_start(self) -> bool {
        match self.start {
            Position::Peg(_) => self.level().is_some(),
            Position::Checkers(start) => start == checkers::Position::START.with_rule(start.rule()),
        }
    }

    /// Whether this is a level's own position under the standard rules, as a ranked game needs.
    pub fn is_standard(self) -> bool {
        self.level().is_some_and(|level| self == Self::standard(level))
    }
}
