//! What the machine makes of a checkers position, at the depth of a review.

use super::report::Standing;
use crate::checkers::{Analysis, Line, Machine, Side, Winner, winning_chances};
use crate::{Control, Move};

/// Each position is searched for this many nodes, so a review is the same on every computer.
pub const NODES: u64 = 70_000;

/// The result of searching a position.
#[derive(Clone, Copy)]
pub struct Evaluation {
    /// `None` in an ended game.
    pub best: Option<Move>,
    red_score: i32,
    result: Option<Winner>,
}

impl Evaluation {
    pub fn of(line: &Line, nodes: u64, machine: &mut Machine, control: &Control) -> Self {
        let Some(found) = machine.analyse(line, nodes, control) else {
            let red_score = line.winner().map_or(0, |winner| points(winner, Side::Red) * Analysis::WIN);
            return Self { best: None, red_score, result: line.winner() };
        };
        Self { best: Some(found.best), red_score: found.score * sign(line.position().turn()), result: found.result }
    }

    /// That of the position before this one, in which `forced` was the only legal move.
    pub fn before(self, forced: Move) -> Self {
        Self { best: Some(forced), ..self }
    }

    pub fn score(self, side: Side) -> i32 {
        self.red_score * sign(side)
    }

    /// 1, 0 or -1, if `side` is known to win, draw or lose.
    pub fn points(self, side: Side) -> Option<i32> {
        self.result.map(|result| points(result, side))
    }

    fn chances(self, side: Side) -> f32 {
        self.points(side).map_or(winning_chances(self.score(side)), |points| (1 + points) as f32 / 2.0)
    }

    pub fn standing(self) -> Standing {
        Standing::Checkers { score: self.red_score, red_chances: self.chances(Side::Red), result: self.result }
    }

    /// The chances that `mover` gave up, if this is the better move's evaluation and `played` that of its own move.
    pub fn fall(self, played: Self, mover: Side) -> f32 {
        // An exact result is more extreme than any estimate of it, so it is compared only with another exact result.
        let is_exact = self.result.is_some() && played.result.is_some();
        let chances = |it: Self| if is_exact { it.chances(mover) } else { winning_chances(it.score(mover)) };
        chances(self) - chances(played)
    }
}

fn sign(side: Side) -> i32 {
    if side == Side::Red { 1 } else { -1 }
}

fn points(result: Winner, side: Side) -> i32 {
    match result {
        Winner::Red => sign(side),
        Winner::Draw => 0,
        Winner::Black => -sign(side),
    }
}
