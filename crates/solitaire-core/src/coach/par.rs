//! The fewest sweeps of a peg game, and the stars that it earns against them.

use super::challenge::Challenge;
use crate::peg::{self, Board, Route, Unanswered};
use crate::{Control, Game, Level, Position, Setup};

/// The fewest sweeps from a start to its goal or, if it has none, to its best finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// The sweeps.
    pub sweeps: usize,
    /// Whether no line has fewer. If not, it is the best that was found.
    pub exact: bool,
    /// The pegs that are then left.
    pegs: usize,
    /// Whether that is one, in the centre of the 33 holes.
    in_centre: bool,
}

impl Par {
    /// The stars for making par.
    pub const MOST_STARS: u8 = 3;
    /// So many sweeps over par still earn two stars.
    pub const LEEWAY: usize = 2;

    /// The par of a level or a challenge, which needs no search. The tests and `bench-peg` have the oracle confirm
    /// each.
    pub fn known(setup: Setup) -> Option<Self> {
        if let Some(challenge) = Challenge::of(setup) {
            return Some(Self::ending_at(challenge.goal(), challenge.par().into(), true));
        }
        let Some(Level::Peg(level)) = setup.level() else { return None };
        let sweeps = match level {
            peg::Level::Classic => 18,
            peg::Level::Cross => 5,
            peg::Level::Plus => 6,
            peg::Level::Fireplace => 8,
            peg::Level::Pyramid => 8,
            peg::Level::Arrow => 9,
            peg::Level::Diamond => 8,
            peg::Level::European => 21,
            peg::Level::Triangle => 10,
        };
        let board = level.position().board();
        Some(Self { sweeps, exact: board != Board::EUROPEAN, pegs: 1, in_centre: board == Board::ENGLISH })
    }

    /// The par that a [shortest](peg::shortest) route from `start` gives, if it has a line.
    pub fn of_route(start: peg::Position, route: &Route) -> Option<Self> {
        let end = route.line.iter().try_fold(start, |position, &jump| position.play(jump))?;
        Some(Self::ending_at(end, route.sweeps()?, route.exact))
    }

    fn ending_at(end: peg::Position, sweeps: usize, exact: bool) -> Self {
        Self { sweeps, exact, pegs: end.pegs().len(), in_centre: end.is_perfect() }
    }

    /// Whether `game` has reached the finish that this par is for, so that its sweeps can be compared with the par.
    pub fn applies_to(self, game: &Game) -> bool {
        if game.setup().goal().is_some() {
            return game.is_won();
        }
        game.pieces_left() == self.pegs && game.is_perfect() == self.in_centre
    }

    /// One star for the goal, two for at most [`LEEWAY`](Self::LEEWAY) sweeps over par, and three for par. A game
    /// that has had help, and so is practice, earns one at most.
    pub fn stars(self, game: &Game) -> u8 {
        match game.sweeps().saturating_sub(self.sweeps) {
            _ if !self.applies_to(game) => 0,
            _ if game.is_practice() => 1,
            0 => Self::MOST_STARS,
            1..=Self::LEEWAY => 2,
            _ => 1,
        }
    }
}

/// The line with the fewest further sweeps from where a peg game stands, to its goal or else to its best finish.
/// `None` in checkers.
pub fn shortest_finish(game: &Game, control: &Control) -> Result<Option<Route>, Unanswered> {
    let Position::Peg(position) = game.position() else { return Ok(None) };
    let mover = game.moves().last().map(|last| last.to());
    peg::shortest_after(position, mover, game.setup().goal().map(peg::Position::pegs), control).map(Some)
}
