//! Solving one slice, backwards from the last king step that the rules allow.

use arrayvec::ArrayVec;

use super::outcome::{Cells, Outcome};
use super::slice::{Place, Slice, rank};
use super::{Endings, Interrupt, Unsolved};
use crate::checkers::cells::king_reach;
use crate::checkers::{CaptureRule, Position, Side};
use crate::grid::Squares;
use crate::memory::{collected, filled};

/// What does not depend on the steps that remain, for one base. Sets are of the rover's cells.
#[derive(Clone, Copy, Default)]
struct Options {
    /// The best that the mover gets by a capture or a man's move, or by being blocked.
    exits: Cells,
    /// Where the rover can stand.
    free: u64,
    /// Where no capture is compulsory.
    unforced: u64,
}

/// The ranks of the placements that one step of at most three kings leads to.
type Steps = ArrayVec<u16, 24>;

/// A slice whose ways out have all been solved.
pub struct Induction {
    pub slice: Slice,
    options: Vec<Options>,
    /// By side and by the rank of its kings.
    steps: [Vec<Steps>; 2],
    /// What red gets if the game ends within the slice.
    count: Outcome,
}

impl Induction {
    pub fn prepare(slice: Slice, endings: &mut Endings, interrupt: Interrupt) -> Result<Self, Unsolved> {
        let [reds, blacks] = [Side::Red, Side::Black].map(|side| slice.placements(side));
        let mut options = filled(slice.pair(reds.len(), 0), Options::default).ok_or(Unsolved::MemoryRefused)?;
        let count = slice.count();
        for (red, &red_kings) in reds.iter().enumerate() {
            if interrupt() {
                return Err(Unsolved::Stopped);
            }
            for (black, &black_kings) in blacks.iter().enumerate() {
                for (turn, count) in [(Side::Red, count), (Side::Black, !count)] {
                    if let Some(base) = slice.base(red_kings, black_kings, turn) {
                        options[slice.pair(red, black) + turn as usize] = Options::of(base, count, endings, interrupt)?;
                    }
                }
            }
        }
        let steps =
            |placements: Vec<u64>| collected(placements.into_iter().map(steps_from)).or(Err(Unsolved::MemoryRefused));
        Ok(Self { slice, options, steps: [steps(reds)?, steps(blacks)?], count })
    }

    /// For each base, what the side that has just moved gets when so many king steps remain. The `barred` positions end
    /// the game. `watch` sees the same for each smaller number of steps, until nothing changes any more.
    pub fn run(
        &self,
        remaining: usize,
        barred: &[Place],
        interrupt: Interrupt,
        mut watch: impl FnMut(usize, &[Cells]),
    ) -> Result<Vec<Cells>, Unsolved> {
        let blank = || filled(self.options.len(), Cells::default).ok_or(Unsolved::MemoryRefused);
        let ended =
            |base: usize, cells| Cells::all(cells, if base.is_multiple_of(2) { !self.count } else { self.count });
        let (mut last, mut next) = (blank()?, blank()?);
        for (base, cells) in last.iter_mut().enumerate() {
            *cells = ended(base, self.options[base].free);
        }
        for steps in 1..=remaining {
            if interrupt() {
                return Err(Unsolved::Stopped);
            }
            self.step_back(&last, &mut next);
            for &Place { base, rover, .. } in barred {
                next[base] = next[base] & !rover | ended(base, rover);
            }
            if next == last {
                break;
            }
            std::mem::swap(&mut last, &mut next);
            watch(steps, &last);
        }
        Ok(last)
    }

    /// A step onto a piece needs no test: it leads to a base or a cell that is marked as lost for its mover.
    fn step_back(&self, last: &[Cells], next: &mut [Cells]) {
        for (red, red_steps) in self.steps[0].iter().enumerate() {
            for (black, black_steps) in self.steps[1].iter().enumerate() {
                let pair = self.slice.pair(red, black);
                let by_rover = last[pair + 1].map(king_reach);
                let by_red =
                    red_steps.iter().fold(by_rover, |best, &to| best | last[self.slice.pair(to.into(), black) + 1]);
                let by_black =
                    black_steps.iter().fold(Cells::default(), |best, &to| best | last[self.slice.pair(red, to.into())]);
                for (base, stepping) in [(pair, by_red), (pair + 1, by_black)] {
                    let Options { exits, free, unforced } = self.options[base];
                    next[base] = !(exits | stepping & unforced) & free;
                }
            }
        }
    }
}

fn steps_from(kings: u64) -> Steps {
    let of_one = |king: u64| Squares(king_reach(king) & !kings).map(move |to| rank(kings ^ king ^ to.bit()) as u16);
    Squares(kings).flat_map(|king| of_one(king.bit())).collect()
}

impl Options {
    fn of(base: Position, count: Outcome, endings: &mut Endings, interrupt: Interrupt) -> Result<Self, Unsolved> {
        let (free, mut exits) = (base.empty(), Cells::default());
        // The cells with some move, and those with a capture.
        let (mut mobile, mut capturing) = (if base.turn == Side::Red { king_reach(free) } else { 0 }, 0);

        let mut moves = ArrayVec::<_, 24>::new();
        base.each_step(|step| moves.push(step));
        for step in moves.drain(..) {
            mobile |= !step.to().bit();
            if !base.is_king_step(step) {
                let (slice, after) = Slice::locate(base.after(step));
                exits = exits | endings.solved(slice, interrupt)?[after];
            }
        }

        // Captures are taken cell by cell. Unless the base has one, they need the rover next to a black piece.
        let near = if base.capturers().is_empty() { king_reach(base.pieces(Side::Black).0) } else { free };
        for rover in Squares(near & free).map(|cell| cell.bit()) {
            let (own, foe) = if base.turn == Side::Red { (rover, 0) } else { (0, rover) };
            let position = Position { own: base.own | own, foe: base.foe | foe, kings: base.kings | rover, ..base };
            position.each_capture(|capture| moves.push(capture));
            if !moves.is_empty() {
                capturing |= rover;
                exits = if base.rule == CaptureRule::Compulsory { exits & !rover } else { exits };
            }
            for capture in moves.drain(..) {
                exits = exits | Cells::all(rover, !endings.outcome(position.after(capture), interrupt)?);
            }
        }
        let unforced = if base.rule == CaptureRule::Compulsory { !capturing } else { !0 };
        Ok(Self { exits: exits | Cells::all(!(mobile | capturing), count), free, unforced })
    }
}
