//! The legal moves of a position, found for all pieces at once, one direction at a time.

use super::{CaptureRule, Position, Side};
use crate::grid::{Move, Squares, shift};

/// Runs `$body` for each direction, with those of `$pieces` that may go that way; `$kings` are the crowned ones.
///
/// It is a macro so that every direction is a constant, and every shift one instruction.
macro_rules! each_direction {
    ($turn:expr, $pieces:expr, $kings:expr, |$direction:ident, $movers:ident| $body:expr) => {{
        let pieces: u64 = $pieces;
        let kings: u64 = $kings;
        let (up, down) = if $turn == Side::Red { (pieces, kings) } else { (kings, pieces) };
        each_direction!(@ up, [7, 9], $direction, $movers, $body);
        each_direction!(@ down, [-7, -9], $direction, $movers, $body);
        each_direction!(@ kings, [8, -8, 1, -1], $direction, $movers, $body);
    }};
    (@ $set:ident, [$($value:literal),*], $direction:ident, $movers:ident, $body:expr) => {
        if $set != 0 {
            $({
                let $direction: i8 = $value;
                let $movers: u64 = $set;
                $body;
            })*
        }
    };
}
pub(super) use each_direction;

impl Position {
    /// Every legal move. It ignores repetition and no-progress, for which see [`Line`](super::Line).
    pub fn legal_moves(self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(|legal| moves.push(legal));
        moves
    }

    /// The pieces of the side to move that can capture.
    #[inline(always)]
    pub fn capturers(self) -> Squares {
        let mut starts = 0;
        each_direction!(self.turn, self.own, self.own & self.kings, |direction, movers| {
            starts |= shift(self.jump_landings(movers, direction), -2 * direction)
        });
        Squares(starts)
    }

    /// Whether the side to move could be captured, were it the other's turn.
    #[inline(always)]
    pub(super) fn is_threatened(self) -> bool {
        !Self { own: self.foe, foe: self.own, turn: !self.turn, ..self }.capturers().is_empty()
    }

    pub(super) fn can_move(self) -> bool {
        self.can_step() || !self.capturers().is_empty()
    }

    #[inline]
    pub(super) fn can_step(self) -> bool {
        let mut reach = 0;
        each_direction!(self.turn, self.own, self.own & self.kings, |direction, movers| {
            reach |= shift(movers, direction)
        });
        reach & self.empty() != 0
    }

    /// Visits every legal move, the captures first.
    #[inline]
    pub(super) fn each_move(self, mut visit: impl FnMut(Move)) {
        if !self.capturers().is_empty() {
            self.each_capture(&mut visit);
            if self.rule == CaptureRule::Compulsory {
                return;
            }
        }
        self.each_step(visit);
    }

    /// The move at `index` in the generator's order.
    pub(super) fn nth_move(self, index: usize) -> Option<Move> {
        let mut visited = 0;
        let mut found = None;
        self.each_move(|legal| {
            if visited == index {
                found = Some(legal);
            }
            visited += 1;
        });
        found
    }

    /// Visits every step, be it legal or ruled out by a compulsory capture.
    #[inline(always)]
    pub(super) fn each_step(self, mut visit: impl FnMut(Move)) {
        each_direction!(self.turn, self.own, self.own & self.kings, |direction, movers| {
            for to in Squares(shift(movers, direction) & self.empty()) {
                visit(Move::step(to.shifted(-direction), to));
            }
        });
    }

    pub(super) fn each_capture(self, mut visit: impl FnMut(Move)) {
        each_direction!(self.turn, self.own, self.own & self.kings, |first, movers| {
            for landing in Squares(self.jump_landings(movers, first)) {
                let from = landing.shifted(-2 * first);
                let onward = self.second_landings(landing.bit(), self.kings & from.bit() != 0);
                for to in Squares(onward) {
                    visit(Move::capture(from, landing, to));
                }
                if onward == 0 || self.rule == CaptureRule::Optional {
                    visit(Move::capture(from, landing, landing));
                }
            }
        });
    }

    /// How many moves [`each_move`](Self::each_move) would visit, from the sizes of the same sets.
    #[inline(always)]
    pub(super) fn count_moves(self) -> u32 {
        let kings = self.own & self.kings;
        let optional = self.rule == CaptureRule::Optional;
        let mut steps = 0;
        let mut captures = 0;
        let mut any_landing = 0;
        each_direction!(self.turn, self.own, kings, |direction, movers| {
            steps += (shift(movers, direction) & self.empty()).count_ones();
            any_landing |= self.jump_landings(movers, direction);
        });
        if any_landing == 0 {
            return steps;
        }
        each_direction!(self.turn, self.own, kings, |first, movers| {
            let landings = self.jump_landings(movers, first);
            let mut can_jump_again = 0;
            each_direction!(self.turn, landings, landings & shift(kings, 2 * first), |second, jumpers| {
                let ends = self.jump_landings(jumpers, second);
                captures += ends.count_ones();
                can_jump_again |= shift(ends, -2 * second);
            });
            let single_jumps = if optional { landings } else { landings & !can_jump_again };
            captures += single_jumps.count_ones();
        });
        if optional { captures + steps } else { captures }
    }

    /// Where a piece can jump on to. Jumping straight back fails by itself, since its start still counts as occupied.
    #[inline]
    fn second_landings(self, landing: u64, is_king: bool) -> u64 {
        let mut ends = 0;
        each_direction!(self.turn, landing, if is_king { landing } else { 0 }, |direction, jumper| {
            ends |= self.jump_landings(jumper, direction)
        });
        ends
    }

    #[inline(always)]
    fn jump_landings(self, from: u64, direction: i8) -> u64 {
        shift(shift(from, direction) & self.foe, direction) & self.empty()
    }
}
