//! Exact answers on the 33-hole board: from a short search, or else from a sweep of the whole class.

use std::num::NonZeroUsize;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::estimate::Estimate;
use super::shelf;
use crate::grid::Move;
use crate::memory::{self, Room};
use crate::peg::geometry::{Class, jumps};
use crate::peg::table::{Finish, Finishes, Index, Leads, Means};
use crate::peg::{HOLES, Position, Unanswered, Watch};

/// The search gives up after so many positions, which take a small part of a sweep's time.
const BUDGET: usize = 50_000;

/// Answers any number of questions about one class.
pub struct English {
    class: Class,
    search: Search,
    table: Option<Arc<Finishes>>,
}

impl English {
    pub fn new(start: Position) -> Self {
        let class = Class::of(start.pegs().0);
        Self { class, search: Search::new(class), table: shelf::ready(class) }
    }

    pub fn finish(&mut self, position: Position, watch: Watch) -> Result<Finish, Unanswered> {
        watch.check()?;
        let pegs = position.pegs().0;
        match &self.table {
            Some(table) => Ok(table.get(pegs)),
            None => match self.search.finish(pegs) {
                Some(finish) => Ok(finish),
                // These tables are up to four times the centre's.
                None if memory::IS_SCARCE && self.class != Class::CENTRE => Ok(by_sweeps(position, watch)?.found),
                None => Ok(self.table.insert(shelf::obtain(self.class, watch)?).get(pegs)),
            },
        }
    }

    /// The first jump that keeps the best finish.
    pub fn best_jump(&mut self, position: Position, watch: Watch) -> Result<Option<Move>, Unanswered> {
        let best = self.finish(position, watch)?;
        for jump in position.legal_moves() {
            if self.finish(position.after(jump), watch)? == best {
                return Ok(Some(jump));
            }
        }
        Ok(None)
    }
}

/// One position's best line, which is sooner found without the table.
pub fn solve(start: Position, watch: Watch) -> Result<Estimate, Unanswered> {
    let mut search = Search::new(Class::of(start.pegs().0));
    let Some(best) = search.finish(start.pegs().0) else { return by_sweeps(start, watch) };
    let line = walk(start, |pegs| search.finish(pegs) == Some(best));
    Ok(Estimate { start, line, found: best, floor: best })
}

/// Finds a line by beam, then asks a table of a bit a position whether any does better.
fn by_sweeps(start: Position, watch: Watch) -> Result<Estimate, Unanswered> {
    let (mut estimate, class) = (Estimate::new(start), Class::of(start.pegs().0));
    shelf::ready(class).inspect(|table| estimate.floor = table.get(start.pegs().0));
    estimate.beam(&[32, 512], watch)?;
    while !estimate.is_exact() {
        let index = Index::new(class)?;
        let better = Leads::to_better_than(estimate.found, &index, Means::on(NonZeroUsize::MIN), watch)?;
        let does_better = |pegs| better.contains(index.images(pegs).least());
        if does_better(start.pegs().0) {
            estimate.offer(walk(start, does_better));
        } else {
            estimate.floor = estimate.found;
        }
    }
    Ok(estimate)
}

/// The line that always takes the first jump to a good position.
fn walk(mut position: Position, mut is_good: impl FnMut(u64) -> bool) -> Vec<Move> {
    let step = || {
        let jump = position.legal_moves().into_iter().find(|&jump| is_good(position.after(jump).pegs().0))?;
        position = position.after(jump);
        Some(jump)
    };
    std::iter::from_fn(step).collect()
}

/// A plain memoised search.
struct Search {
    known: FxHashMap<u64, Finish>,
    /// No position of the class does better, so finding it ends the search.
    ideal: Finish,
}

impl Search {
    fn new(class: Class) -> Self {
        let ideal = if class == Class::CENTRE { Finish::PERFECT } else { Finish::of_pegs(class.fewest_pegs_in(HOLES)) };
        Self { known: FxHashMap::default(), ideal }
    }

    /// The best finish of a position of this class, unless the budget or the memory runs out.
    fn finish(&mut self, pegs: u64) -> Option<Finish> {
        if let Some(&finish) = self.known.get(&pegs) {
            return Some(finish);
        }
        if self.known.len() >= BUDGET {
            return None;
        }
        let mut best = Finish::at_rest(pegs);
        for jump in jumps(pegs) {
            best = best.min(self.finish(pegs ^ jump.flips())?);
            if best == self.ideal {
                break;
            }
        }
        self.known.make_room(1).ok()?;
        self.known.insert(pegs, best);
        Some(best)
    }
}
