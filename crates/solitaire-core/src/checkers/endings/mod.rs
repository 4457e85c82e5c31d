//! Exact results of endings with few pieces, worked out when they are first asked for.
//!
//! A game that makes no progress is decided on the count, so a result depends on how many king steps remain. Men never
//! go back and captures are for good, so the positions fall into [`Slice`]s, which only king steps stay within, and
//! each slice is solved after those that it leads to.

mod outcome;
mod slice;
mod solve;

use rustc_hash::FxHashMap;

use self::outcome::Cells;
pub use self::outcome::Outcome;
use self::slice::{Slice, place, places};
use self::solve::Induction;
use super::{Line, Position, Winner};
use crate::memory::Room;
use crate::{Control, Move};

/// Why an ending was left unsolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    Stopped,
    MemoryRefused,
}

/// What a move is worth to its mover, with best play by both sides.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    played: Move,
    pub outcome: Outcome,
    /// How many more king steps the outcome takes to force; 0 if the count gives it already.
    steps: usize,
    /// Whether the outcome is better than the count.
    is_gain: bool,
}

impl Prospect {
    /// The greater is the better move: by outcome, then the quickest gain or the slowest fall.
    pub fn rank(self) -> (Outcome, isize) {
        (self.outcome, if self.is_gain { -self.steps.cast_signed() } else { self.steps.cast_signed() })
    }
}

/// The endings that have been solved so far, each with all its king steps to come.
#[derive(Default)]
pub struct Endings {
    /// For each of a slice's bases, what the side that has just moved can get.
    slices: FxHashMap<Slice, Vec<Cells>>,
    kingless: FxHashMap<Position, Outcome>,
    /// The slice that the game is in, ready to be solved again for the steps that remain.
    current: Option<Induction>,
}

/// Asked now and then whether to give up.
type Interrupt<'a> = &'a dyn Fn() -> bool;

impl Endings {
    const MOST_PIECES: u32 = 4;

    pub fn covers(position: Position) -> bool {
        (position.own | position.foe).count_ones() <= Self::MOST_PIECES
    }

    /// The prospect of each legal move, in the generator's order, in a game that is covered and has not ended.
    pub fn prospects(&mut self, line: &Line, interrupt: Interrupt) -> Result<Vec<Prospect>, Unsolved> {
        let (position, count) = (line.position, Outcome::on_the_count(line.position));
        let mut prospects = Vec::new();
        for played in position.legal_moves() {
            let stays = position.is_king_step(played);
            let outcome = if stays { count } else { !self.outcome(position.after(played), interrupt)? };
            prospects.push(Prospect { played, outcome, steps: 0, is_gain: outcome > count });
        }
        if !prospects.iter().any(|prospect| position.is_king_step(prospect.played)) {
            return Ok(prospects);
        }

        let slice = place(position).slice;
        let induction = match self.current.take().filter(|current| current.slice == slice) {
            Some(current) => current,
            None => Induction::prepare(slice, self, interrupt)?,
        };
        let induction = self.current.insert(induction);
        // Whoever has to beat the count never needs the same position twice, so only a third time can be in the way.
        let twice = line.earlier.iter().filter(|&&earlier| line.times_stood(earlier) >= 2);
        let barred: Vec<_> = twice.flat_map(|&earlier| places(earlier)).collect();
        induction.run(Line::QUIET_LIMIT - 1 - line.quiet_moves(), &barred, interrupt, |steps, cells| {
            for prospect in prospects.iter_mut().filter(|prospect| position.is_king_step(prospect.played)) {
                let outcome = place(position.after(prospect.played)).look_up(cells);
                if outcome != prospect.outcome {
                    *prospect = Prospect { outcome, steps, is_gain: outcome > count, ..*prospect };
                }
            }
        })?;
        Ok(prospects)
    }

    /// What the side to move can get, just after a capture or a man's move.
    fn outcome(&mut self, position: Position, interrupt: Interrupt) -> Result<Outcome, Unsolved> {
        if position.own == 0 || position.foe == 0 {
            Ok(Outcome::on_the_count(position))
        } else if position.kings == 0 {
            self.kingless_outcome(position, interrupt)
        } else {
            let place = place(position);
            Ok(!place.look_up(self.solved(place.slice, interrupt)?))
        }
    }

    fn kingless_outcome(&mut self, position: Position, interrupt: Interrupt) -> Result<Outcome, Unsolved> {
        if let Some(&known) = self.kingless.get(&position) {
            return Ok(known);
        }
        let mut best = None;
        for played in position.legal_moves() {
            if best != Some(Outcome::Win) {
                best = best.max(Some(!self.outcome(position.after(played), interrupt)?));
            }
        }
        let outcome = best.unwrap_or(Outcome::on_the_count(position));
        self.kingless.make_room(1).map_err(|_| Unsolved::MemoryRefused)?;
        self.kingless.insert(position, outcome);
        Ok(outcome)
    }

    fn solved(&mut self, slice: Slice, interrupt: Interrupt) -> Result<&[Cells], Unsolved> {
        if !self.slices.contains_key(&slice) {
            let cells =
                Induction::prepare(slice, self, interrupt)?.run(Line::QUIET_LIMIT, &[], interrupt, |_, _| ())?;
            self.slices.make_room(1).map_err(|_| Unsolved::MemoryRefused)?;
            self.slices.insert(slice, cells);
        }
        Ok(&self.slices[&slice])
    }
}

impl Line {
    /// Who wins with best play by both sides, if the game has ended or at most four pieces are left. It counts the king
    /// steps that remain and the positions that have stood.
    ///
    /// This may take half a second. It is also `None` if it is stopped, or if its memory is refused.
    ///
    /// ```
    /// use solitaire_core::Control;
    /// use solitaire_core::checkers::{Line, Winner};
    ///
    /// let line = Line::new("B:WKc4,Kg7:Ba3,Kb6".parse()?);
    /// assert_eq!(line.exact_result(&Control::new()), Some(Winner::Draw));
    /// # Ok::<(), solitaire_core::PositionError>(())
    /// ```
    pub fn exact_result(&self, control: &Control) -> Option<Winner> {
        if self.ending().is_some() || !Endings::covers(self.position) {
            return self.winner();
        }
        let prospects = Endings::default().prospects(self, &|| control.is_stopped()).ok()?;
        prospects.iter().map(|prospect| prospect.outcome).max().map(|best| best.winner(self.position.turn))
    }
}
