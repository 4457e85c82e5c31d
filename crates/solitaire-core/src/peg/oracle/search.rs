//! A plain memoised search, which answers small positions sooner than a table could be built.

use rustc_hash::FxHashMap;

use crate::peg::HOLES;
use crate::peg::geometry::{Class, jumps};
use crate::peg::table::Finish;

/// The search gives up after so many positions, which take a small part of a table's time.
const BUDGET: usize = 200_000;

pub struct Search {
    known: FxHashMap<u64, Finish>,
    /// No position of the class does better, so finding it ends the search.
    ideal: Option<Finish>,
}

impl Search {
    pub fn new(class: Class) -> Self {
        let last_pegs = HOLES.map(|hole| hole.bit()).filter(|&peg| Class::of(peg) == class);
        Self { known: FxHashMap::default(), ideal: last_pegs.map(Finish::at_rest).min() }
    }

    /// The best finish of a position of this class, unless the budget runs out.
    pub fn finish(&mut self, pegs: u64) -> Option<Finish> {
        if let Some(&finish) = self.known.get(&pegs) {
            return Some(finish);
        }
        if self.known.len() >= BUDGET {
            return None;
        }
        let mut best = Finish::at_rest(pegs);
        for jump in jumps(pegs) {
            best = best.min(self.finish(pegs ^ jump.flips())?);
            if self.ideal.map_or(best.pegs() == 2, |ideal| best == ideal) {
                break;
            }
        }
        self.known.insert(pegs, best);
        Some(best)
    }
}
