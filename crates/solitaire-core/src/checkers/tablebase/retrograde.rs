//! Retrograde analysis of one slice: backwards from the last king step that the rules allow.

use arrayvec::ArrayVec;

use super::outcome::{CellOutcomes, Outcome};
use super::slice::{Location, Slice, placement_index};
use crate::checkers::cells::king_reach;
use crate::checkers::{Position, Side};
use crate::grid::Squares;
use crate::memory::{OutOfMemory, collected, filled};

/// Called now and then; `true` stops the solving.
pub type Interrupt<'a> = &'a dyn Fn() -> bool;

/// Why an endgame was left unsolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    Stopped,
    OutOfMemory,
}

impl From<OutOfMemory> for Unsolved {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// What is known of one base's moves however many king steps remain, for each cell of the free king.
#[derive(Clone, Copy, Default)]
pub struct BaseMoves {
    /// The best that the mover gets by a capture or a man's move, or by being blocked.
    pub exits: CellOutcomes,
    /// Where the free king can stand.
    pub empty: u64,
    /// Where no compulsory capture rules out a step.
    pub may_step: u64,
}

/// The indices of the placements that one step of at most three kings leads to.
type Successors = ArrayVec<u16, 24>;

/// A slice whose exits have all been solved.
pub struct SliceSolver {
    pub slice: Slice,
    bases: Vec<BaseMoves>,
    /// By side, and by the index of its kings' placement.
    successors: [Vec<Successors>; 2],
    /// What red gets if the game ends within the slice.
    by_count: Outcome,
}

impl SliceSolver {
    /// Calls `base_moves` with each base, and with what its mover gets by the piece count.
    pub fn new(
        slice: Slice,
        interrupt: Interrupt,
        mut base_moves: impl FnMut(Position, Outcome) -> Result<BaseMoves, Unsolved>,
    ) -> Result<Self, Unsolved> {
        let [reds, blacks] = [Side::Red, Side::Black].map(|side| slice.placements(side));
        let mut bases = filled(slice.base_index(reds.len(), 0), BaseMoves::default)?;
        let by_count = slice.outcome_by_piece_count();
        for (red, &red_kings) in reds.iter().enumerate() {
            if interrupt() {
                return Err(Unsolved::Stopped);
            }
            for (black, &black_kings) in blacks.iter().enumerate() {
                for (turn, for_mover) in [(Side::Red, by_count), (Side::Black, !by_count)] {
                    if let Some(base) = slice.base(red_kings, black_kings, turn) {
                        bases[slice.base_index(red, black) + turn as usize] = base_moves(base, for_mover)?;
                    }
                }
            }
        }
        let successors = |placements: Vec<u64>| collected(placements.into_iter().map(successors_of));
        Ok(Self { slice, bases, successors: [successors(reds)?, successors(blacks)?], by_count })
    }

    /// For each base, what the side that has just moved gets when `remaining` king steps are left. The positions at
    /// `repetitions` end the game.
    ///
    /// `report` is called with the same for each smaller number of steps, until nothing changes any more.
    pub fn run(
        &self,
        remaining: usize,
        repetitions: &[Location],
        interrupt: Interrupt,
        mut report: impl FnMut(usize, &[CellOutcomes]),
    ) -> Result<Vec<CellOutcomes>, Unsolved> {
        let mut last = filled(self.bases.len(), CellOutcomes::default)?;
        let mut next = filled(self.bases.len(), CellOutcomes::default)?;
        for (base, outcomes) in last.iter_mut().enumerate() {
            *outcomes = self.game_over(base, self.bases[base].empty);
        }
        for steps in 1..=remaining {
            if interrupt() {
                return Err(Unsolved::Stopped);
            }
            self.step_back(&last, &mut next);
            for &Location { base, free_king, .. } in repetitions {
                next[base] = next[base] & !free_king | self.game_over(base, free_king);
            }
            if next == last {
                break;
            }
            std::mem::swap(&mut last, &mut next);
            report(steps, &last);
        }
        Ok(last)
    }

    /// What the side that has just moved gets if the game ends in this base, with the free king on any of `cells`.
    fn game_over(&self, base: usize, cells: u64) -> CellOutcomes {
        let is_reds_turn = base.is_multiple_of(2);
        CellOutcomes::all(cells, if is_reds_turn { !self.by_count } else { self.by_count })
    }

    /// Computes the outcomes with one more king step left than in `last`.
    ///
    /// A step onto a piece needs no test: it leads to a base or a cell that is marked as lost for its mover.
    fn step_back(&self, last: &[CellOutcomes], next: &mut [CellOutcomes]) {
        for (red, red_successors) in self.successors[0].iter().enumerate() {
            for (black, black_successors) in self.successors[1].iter().enumerate() {
                let red_to_move = self.slice.base_index(red, black);
                let black_to_move = red_to_move + 1;
                // Red may step with the free king too.
                let mut by_red = last[black_to_move].map(king_reach);
                for &moved in red_successors {
                    by_red = by_red | last[self.slice.base_index(moved.into(), black) + 1];
                }
                let mut by_black = CellOutcomes::default();
                for &moved in black_successors {
                    by_black = by_black | last[self.slice.base_index(red, moved.into())];
                }
                for (base, by_step) in [(red_to_move, by_red), (black_to_move, by_black)] {
                    let BaseMoves { exits, empty, may_step } = self.bases[base];
                    next[base] = !(exits | by_step & may_step) & empty;
                }
            }
        }
    }
}

fn successors_of(kings: u64) -> Successors {
    let mut successors = Successors::new();
    for from in Squares(kings) {
        for to in Squares(king_reach(from.bit()) & !kings) {
            successors.push(placement_index(kings ^ from.bit() ^ to.bit()) as u16);
        }
    }
    successors
}
