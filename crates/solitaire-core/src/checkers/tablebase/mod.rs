//! An endgame tablebase: the exact results of positions with few pieces, computed when they are first asked for.
//!
//! A game that makes no progress is decided by the piece count, so a result depends on how many king steps remain. Men
//! never go back and captures are permanent, so the positions fall into [`Slice`]s, which only king steps stay within.
//! Each slice is solved after those that it leads to.

mod outcome;
mod retrograde;
mod slice;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use self::outcome::CellOutcomes;
pub use self::outcome::Outcome;
use self::retrograde::{BaseMoves, SliceSolver};
pub use self::retrograde::{Interrupt, Unsolved};
use self::slice::{Location, Slice};
use super::cells::king_reach;
use super::{CaptureRule, Position, Side};
use crate::grid::{Move, Squares};
use crate::memory::Reserve;

/// This many king steps in a row, without a capture, end the game.
pub const NO_PROGRESS_LIMIT: usize = 40;

/// What a move is worth to its mover, with best play by both sides.
#[derive(Clone, Copy, Debug)]
pub struct SolvedMove {
    played: Move,
    pub outcome: Outcome,
    /// How many more king steps the outcome takes to force; 0 if the piece count gives it already.
    steps: usize,
    /// Whether the outcome is better than the piece count would give.
    is_gain: bool,
}

impl SolvedMove {
    /// A key that is greater for the better move: by outcome, then the quickest gain or the slowest loss.
    pub fn preference(self) -> (Outcome, isize) {
        let steps = self.steps.cast_signed();
        (self.outcome, if self.is_gain { -steps } else { steps })
    }
}

/// The endgames that have been solved so far, each with the no-progress counter at zero.
#[derive(Default)]
pub struct Tablebase {
    /// For each of a slice's bases, what the side that has just moved can get.
    slices: FxHashMap<Slice, Vec<CellOutcomes>>,
    kingless: FxHashMap<Position, Outcome>,
    /// The slice that the game is in, ready to be solved again for the steps that remain.
    current: Option<SliceSolver>,
}

impl Tablebase {
    const MAX_PIECES: u32 = 4;

    pub fn covers(position: Position) -> bool {
        (position.own | position.foe).count_ones() <= Self::MAX_PIECES
    }

    /// Solves each legal move, in the generator's order, in a game that is covered and has not ended.
    ///
    /// `quiet_moves` is the no-progress counter. Reaching a position of `seen_twice` ends the game by repetition.
    pub fn solve_moves(
        &mut self,
        position: Position,
        quiet_moves: usize,
        seen_twice: &[Position],
        interrupt: Interrupt,
    ) -> Result<Vec<SolvedMove>, Unsolved> {
        let by_count = Outcome::by_piece_count(position);
        let mut moves = Vec::new();
        for played in position.legal_moves() {
            let stays_in_slice = position.is_king_step(played);
            let outcome = if stays_in_slice { by_count } else { !self.outcome(position.after(played), interrupt)? };
            moves.push(SolvedMove { played, outcome, steps: 0, is_gain: outcome > by_count });
        }
        if !moves.iter().any(|solved| position.is_king_step(solved.played)) {
            return Ok(moves);
        }

        let slice = Location::of(position).slice;
        let solver = match self.current.take().filter(|current| current.slice == slice) {
            Some(current) => current,
            None => self.solver(slice, interrupt)?,
        };
        let solver = self.current.insert(solver);
        let repetitions: Vec<_> = seen_twice.iter().flat_map(|&seen| Location::all(seen)).collect();
        solver.run(NO_PROGRESS_LIMIT - 1 - quiet_moves, &repetitions, interrupt, |steps, outcomes| {
            for solved in moves.iter_mut().filter(|solved| position.is_king_step(solved.played)) {
                let outcome = Location::of(position.after(solved.played)).look_up(outcomes);
                if outcome != solved.outcome {
                    *solved = SolvedMove { outcome, steps, is_gain: outcome > by_count, ..*solved };
                }
            }
        })?;
        Ok(moves)
    }

    /// What the side to move can get, just after a capture or a man's move.
    pub fn outcome(&mut self, position: Position, interrupt: Interrupt) -> Result<Outcome, Unsolved> {
        if position.own == 0 || position.foe == 0 {
            Ok(Outcome::by_piece_count(position))
        } else if position.kings == 0 {
            self.kingless_outcome(position, interrupt)
        } else {
            let location = Location::of(position);
            Ok(!location.look_up(self.solved_slice(location.slice, interrupt)?))
        }
    }

    fn kingless_outcome(&mut self, position: Position, interrupt: Interrupt) -> Result<Outcome, Unsolved> {
        if let Some(&known) = self.kingless.get(&position) {
            return Ok(known);
        }
        let mut best = None;
        for played in position.legal_moves() {
            best = best.max(Some(!self.outcome(position.after(played), interrupt)?));
            if best == Some(Outcome::Win) {
                break;
            }
        }
        let outcome = best.unwrap_or(Outcome::by_piece_count(position));
        self.kingless.make_room(1)?;
        self.kingless.insert(position, outcome);
        Ok(outcome)
    }

    /// The outcomes of a slice, which is solved now if it has not been.
    fn solved_slice(&mut self, slice: Slice, interrupt: Interrupt) -> Result<&[CellOutcomes], Unsolved> {
        if !self.slices.contains_key(&slice) {
            let outcomes = self.solver(slice, interrupt)?.run(NO_PROGRESS_LIMIT, &[], interrupt, |_, _| ())?;
            self.slices.make_room(1)?;
            self.slices.insert(slice, outcomes);
        }
        Ok(&self.slices[&slice])
    }

    /// Solves every move that leaves the slice, which makes the slice itself ready to be solved.
    fn solver(&mut self, slice: Slice, interrupt: Interrupt) -> Result<SliceSolver, Unsolved> {
        SliceSolver::new(slice, interrupt, |base, by_count| self.base_moves(base, by_count, interrupt))
    }

    /// Solves the moves that leave the slice from one base. `by_count` is what its mover gets if it is blocked.
    fn base_moves(&mut self, base: Position, by_count: Outcome, interrupt: Interrupt) -> Result<BaseMoves, Unsolved> {
        let is_compulsory = base.rule == CaptureRule::Compulsory;
        let empty = base.empty();
        let mut exits = CellOutcomes::default();
        // The free king's cells for which the mover has a step, and those for which it has a capture.
        let mut can_step = if base.turn == Side::Red { king_reach(empty) } else { 0 };
        let mut can_capture = 0;

        let mut moves = ArrayVec::<_, 24>::new();
        base.each_step(|step| moves.push(step));
        for step in moves.drain(..) {
            can_step |= !step.to().bit();
            if !base.is_king_step(step) {
                let (slice, after) = Slice::locate(base.after(step));
                exits = exits | self.solved_slice(slice, interrupt)?[after];
            }
        }

        // Captures are tried cell by cell. Unless the base has one, they need the free king next to a black piece.
        let near = if base.capturers().is_empty() { king_reach(base.pieces(Side::Black).0) } else { empty };
        for free_king in Squares(near & empty).map(|cell| cell.bit()) {
            let (own, foe) = if base.turn == Side::Red { (free_king, 0) } else { (0, free_king) };
            let position = Position { own: base.own | own, foe: base.foe | foe, kings: base.kings | free_king, ..base };
            position.each_capture(|capture| moves.push(capture));
            if !moves.is_empty() {
                can_capture |= free_king;
                if is_compulsory {
                    exits = exits & !free_king;
                }
            }
            for capture in moves.drain(..) {
                exits = exits | CellOutcomes::all(free_king, !self.outcome(position.after(capture), interrupt)?);
            }
        }
        let blocked = CellOutcomes::all(!(can_step | can_capture), by_count);
        let may_step = if is_compulsory { !can_capture } else { !0 };
        Ok(BaseMoves { exits: exits | blocked, empty, may_step })
    }
}
