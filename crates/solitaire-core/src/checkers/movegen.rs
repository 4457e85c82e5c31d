//! The legal moves of a position.

use super::{CaptureRule, Position, Side};
use crate::grid::{Move, Squares, shift};

/// Red's forward diagonals, black's, then the four that only kings have.
const DIRECTIONS: [i8; 8] = [7, 9, -7, -9, 8, -8, 1, -1];

impl Position {
    /// Every legal move. Repetition and no-progress are a [`Line`](super::Line)'s to know.
    pub fn legal_moves(self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_capture(|capture| moves.push(capture));
        if moves.is_empty() || self.rule == CaptureRule::Optional {
            self.each_step(|step| moves.push(step));
        }
        moves
    }

    /// The pieces of the side to move that can capture.
    pub fn capturers(self) -> Squares {
        let starts =
            |direction| shift(shift(self.jump_landings(self.movers(direction), direction), -direction), -direction);
        Squares(DIRECTIONS.into_iter().fold(0, |bits, direction| bits | starts(direction)))
    }

    pub(super) fn can_move(self) -> bool {
        let can_step = |&direction: &i8| shift(self.movers(direction), direction) & self.empty() != 0;
        DIRECTIONS.iter().any(can_step) || !self.capturers().is_empty()
    }

    pub(super) fn each_capture(self, mut visit: impl FnMut(Move)) {
        for first in DIRECTIONS {
            for landing in Squares(self.jump_landings(self.movers(first), first)) {
                let from = landing.shifted(-2 * first);
                let mut goes_on = false;
                // Jumping straight back fails by itself, since `from` still counts as occupied.
                for second in DIRECTIONS {
                    if self.movers(second) & from.bit() != 0 && self.jump_landings(landing.bit(), second) != 0 {
                        visit(Move::capture(from, landing, landing.shifted(2 * second)));
                        goes_on = true;
                    }
                }
                if !goes_on || self.rule == CaptureRule::Optional {
                    visit(Move::capture(from, landing, landing));
                }
            }
        }
    }

    fn each_step(self, mut visit: impl FnMut(Move)) {
        for direction in DIRECTIONS {
            for to in Squares(shift(self.movers(direction), direction) & self.empty()) {
                visit(Move::step(to.shifted(-direction), to));
            }
        }
    }

    /// The pieces of the side to move that may go in `direction`.
    #[inline(always)]
    fn movers(self, direction: i8) -> u64 {
        match (self.turn, direction) {
            (Side::Red, 7 | 9) | (Side::Black, -7 | -9) => self.own,
            _ => self.own & self.kings,
        }
    }

    #[inline(always)]
    fn jump_landings(self, from: u64, direction: i8) -> u64 {
        shift(shift(from, direction) & self.foe, direction) & self.empty()
    }
}
