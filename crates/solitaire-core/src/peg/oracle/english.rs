//! Exact answers on the 33-hole board: from a short search, or else from a table of the whole class.

use std::num::NonZeroUsize;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cache;
use super::estimate::Estimate;
use crate::grid::Move;
use crate::memory::{self, Reserve};
use crate::peg::geometry::{Class, jumps};
use crate::peg::table::{BlockIndex, Finish, FinishTable, ReachabilityTable, Workers};
use crate::peg::{HOLES, Position, ProgressMonitor, Unanswered};

/// The memoised search gives up after this many positions, which take a small part of the time to fill a table.
const BUDGET: usize = 50_000;

/// Answers any number of questions about one class.
pub struct EnglishOracle {
    class: Class,
    search: MemoisedSearch,
    table: Option<Arc<FinishTable>>,
}

impl EnglishOracle {
    pub fn new(start: Position) -> Self {
        let class = Class::of(start.pegs().0);
        Self { class, search: MemoisedSearch::new(class), table: cache::get(class) }
    }

    /// The best finish of a position of this class.
    pub fn finish(&mut self, position: Position, monitor: ProgressMonitor) -> Result<Finish, Unanswered> {
        monitor.check()?;
        let pegs = position.pegs().0;
        if let Some(table) = &self.table {
            return Ok(table.get(pegs));
        }
        if let Some(finish) = self.search.finish(pegs) {
            return Ok(finish);
        }
        // The tables of the other classes are up to four times as large as the centre's.
        if memory::IS_SCARCE && self.class != Class::CENTRE {
            return Ok(by_tables(position, monitor)?.found);
        }
        let table = self.table.insert(cache::get_or_build(self.class, monitor)?);
        Ok(table.get(pegs))
    }

    /// The first jump that keeps the best finish.
    pub fn best_jump(&mut self, position: Position, monitor: ProgressMonitor) -> Result<Option<Move>, Unanswered> {
        let best = self.finish(position, monitor)?;
        for jump in position.legal_moves() {
            if self.finish(position.after(jump), monitor)? == best {
                return Ok(Some(jump));
            }
        }
        Ok(None)
    }
}

/// The best line of a single position, for which building the class's table would not pay.
pub fn solve(start: Position, monitor: ProgressMonitor) -> Result<Estimate, Unanswered> {
    let mut search = MemoisedSearch::new(Class::of(start.pegs().0));
    let Some(best) = search.finish(start.pegs().0) else { return by_tables(start, monitor) };
    let line = walk(start, |pegs| search.finish(pegs) == Some(best));
    Ok(Estimate { start, line, found: best, lower_bound: best })
}

/// Finds a line by beam search, then checks whether any line does better, in a table with one bit for each position.
fn by_tables(start: Position, monitor: ProgressMonitor) -> Result<Estimate, Unanswered> {
    let class = Class::of(start.pegs().0);
    let mut estimate = Estimate::new(start);
    if let Some(table) = cache::get(class) {
        estimate.lower_bound = table.get(start.pegs().0);
    }
    estimate.beam_search(&[32, 512], monitor)?;
    while !estimate.is_exact() {
        let index = BlockIndex::new(class)?;
        let better =
            ReachabilityTable::to_better_than(estimate.found, &index, Workers::new(NonZeroUsize::MIN), monitor)?;
        let does_better = |pegs| better.contains(index.images(pegs).canonical());
        if does_better(start.pegs().0) {
            estimate.offer(walk(start, does_better));
        } else {
            estimate.lower_bound = estimate.found;
        }
    }
    Ok(estimate)
}

/// The line that always takes the first jump to a good position.
fn walk(mut position: Position, mut is_good: impl FnMut(u64) -> bool) -> Vec<Move> {
    let mut line = Vec::new();
    while let Some(jump) = position.legal_moves().into_iter().find(|&jump| is_good(position.after(jump).pegs().0)) {
        position = position.after(jump);
        line.push(jump);
    }
    line
}

/// A depth-first search that remembers the best finish of each position.
struct MemoisedSearch {
    known: FxHashMap<u64, Finish>,
    /// No position of the class does better, so finding it ends the search.
    ideal: Finish,
}

impl MemoisedSearch {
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
        let mut best = Finish::of_english(pegs);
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
