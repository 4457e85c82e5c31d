//! A breadth-first search for the line with the fewest sweeps to a target, one layer of positions for each jump.
//!
//! Each position stores the fewest sweeps that lead to it, and the holes in which the last of those sweeps can end. A
//! way there with more sweeps can be dropped, since continuing its last sweep would save one sweep at most.

use rustc_hash::FxHashMap;

use super::estimate::scatter;
use super::symmetry::Symmetries;
use super::target::Target;
use crate::cpu;
use crate::grid::{Move, Square, Squares};
use crate::memory::{self, Reserve};
use crate::peg::table::ReachabilityTable;
use crate::peg::{Position, ProgressMonitor, Unanswered};

/// Which positions a pass of the search keeps.
#[derive(Clone, Copy)]
pub enum Keep {
    /// The `width` most promising of each layer. They are ranked by [`scatter`], plus `sweep_weight` for each sweep and
    /// peg.
    Beam { width: usize, sweep_weight: u32 },
    /// All, and the pass gives up at so many.
    All { limit: usize },
}

/// The cheapest ways to a position: their sweeps in the top byte, and below it the holes in which they end with a peg
/// that can jump again.
#[derive(Clone, Copy)]
struct Arrival(u64);

impl Arrival {
    fn new(sweeps: u32, movers: u64) -> Self {
        Self(u64::from(sweeps) << 56 | movers)
    }

    fn sweeps(self) -> u32 {
        (self.0 >> 56) as u32
    }

    fn movers(self) -> u64 {
        self.0 << 8 >> 8
    }

    /// The sweeps once the peg in the hole `from` has jumped.
    fn sweeps_after(self, from: u64) -> u32 {
        self.sweeps() + u32::from(self.movers() & from == 0)
    }

    fn merge(&mut self, other: Self) {
        self.0 = if self.sweeps() == other.sweeps() { self.0 | other.0 } else { self.0.min(other.0) };
    }
}

/// Canonical positions with one number of pegs, sorted.
type Layer = Vec<(u64, Arrival)>;

/// A search, and the best that its passes have found.
pub struct SweepSearch {
    pub start: Position,
    pub target: Target,
    /// The peg that has just jumped, and may go on at no cost.
    mover: Option<Square>,
    symmetries: Symmetries,
    /// The shortest line that is known.
    pub line: Option<Vec<Move>>,
    /// Whether no line is shorter or, if there is no line, none exists.
    pub is_proved: bool,
}

impl SweepSearch {
    pub fn new(start: Position, mover: Option<Square>, target: Target) -> Self {
        let kept = [start.pegs(), target.holes, mover.into_iter().collect()];
        let symmetries = Symmetries::keeping_each(start.board(), &kept);
        Self { start, target, mover, symmetries, line: None, is_proved: false }
    }

    /// The sweeps that the known line begins.
    fn sweeps(&self) -> Option<u32> {
        let line = self.line.as_ref()?;
        let goes_on = line.first().is_some_and(|first| Some(first.from()) == self.mover);
        Some(crate::peg::sweeps(line).count() as u32 - u32::from(goes_on))
    }

    /// Looks for a shorter line than the known one, among the positions of `table` if there is one. A pass that drops
    /// no position is a proof.
    pub fn pass(
        &mut self,
        keep: Keep,
        table: Option<&ReachabilityTable>,
        monitor: ProgressMonitor,
    ) -> Result<(), Unanswered> {
        if self.is_proved {
            return Ok(());
        }
        let jumps = self.start.pegs().len() - self.target.pegs;
        let mut layers = vec![vec![(self.start.pegs().0, Arrival::new(0, self.mover.map_or(0, Square::bit)))]];
        let mut budget = if let Keep::All { limit } = keep { limit } else { usize::MAX };
        let mut is_exhaustive = true;
        for done in 0..jumps {
            monitor.report(done, jumps)?;
            let Some(mut next) = self.next_layer(&layers[done], table, budget, monitor)? else { return Ok(()) };
            if let Keep::Beam { width, sweep_weight } = keep
                && next.len() > width
            {
                next = self.most_promising(&next, width, sweep_weight)?;
                is_exhaustive = false;
            }
            next.sort_unstable_by_key(|&(pegs, _)| pegs);
            budget -= next.len();
            layers.push(next);
        }
        let ends = layers[jumps].iter().filter(|&&(pegs, _)| self.target.is_met_by(pegs));
        if let Some(&(pegs, arrival)) = ends.min_by_key(|(_, arrival)| arrival.sweeps()) {
            self.line = Some(self.line_to(pegs, arrival.sweeps(), &layers[..jumps]));
        }
        self.is_proved = is_exhaustive;
        Ok(())
    }

    /// The positions one jump on that may lie on a shorter line, in no order; `None` if they are more than `limit`.
    fn next_layer(
        &self,
        layer: &Layer,
        table: Option<&ReachabilityTable>,
        limit: usize,
        monitor: ProgressMonitor,
    ) -> Result<Option<Layer>, Unanswered> {
        // Each step below is a tight loop over a batch, in which the cache misses overlap.
        const BATCH: usize = 64;
        let to_beat = self.sweeps().unwrap_or(u32::MAX);
        let mut next = FxHashMap::default();
        let mut children = Vec::new();
        let mut places = Vec::new();
        next.make_room(layer.len())?;
        for batch in layer.chunks(BATCH) {
            monitor.check()?;
            cpu::accelerated(
                #[inline(always)]
                || {
                    for &(pegs, arrival) in batch {
                        let first = children.len();
                        self.add_children(pegs, arrival, to_beat, &mut children);
                        if let Some(table) = table {
                            table.locate_near(pegs, children[first..].iter().map(|child| child.0), &mut places);
                        }
                    }
                    if let Some(table) = table {
                        table.retain(&mut children, &mut places);
                    }
                    for (pegs, arrival) in &mut children {
                        let (canonical, movers) = self.symmetries.canonical_with(*pegs, arrival.movers());
                        *pegs = canonical;
                        *arrival = Arrival::new(arrival.sweeps(), movers);
                    }
                },
            );
            next.make_room(children.len())?;
            for (pegs, arrival) in children.drain(..) {
                next.entry(pegs).or_insert(arrival).merge(arrival);
            }
            if next.len() > limit {
                return Ok(None);
            }
        }
        Ok(Some(memory::collected(next.into_iter())?))
    }

    #[inline(always)]
    fn add_children(&self, pegs: u64, arrival: Arrival, to_beat: u32, children: &mut Layer) {
        let board = self.start.board();
        for jump in board.jumps(pegs) {
            let child = pegs ^ jump.touched();
            let sweeps = arrival.sweeps_after(jump.from().bit());
            let mover = jump.to().bit() & board.jumpers(child);
            if sweeps + self.target.sweeps_needed(child & !mover) < to_beat && self.target.has_its_pegs_in(child) {
                children.push((child, Arrival::new(sweeps, mover)));
            }
        }
    }

    /// The `width` positions with the fewest expected sweeps, and whose cells that must still change lie closest
    /// together.
    fn most_promising(&self, layer: &Layer, width: usize, sweep_weight: u32) -> Result<Layer, Unanswered> {
        let scatter = scatter(self.start.board());
        let goal = self.target.goal().unwrap_or_default().0;
        let cost = |&(pegs, arrival): &(u64, Arrival)| {
            // A goal of one hole counts as a peg, which favours pegs near it. For a larger goal, only the cells that
            // differ from it count.
            let work = if goal.is_power_of_two() { pegs | goal } else { pegs ^ goal };
            let sweeps = arrival.sweeps() + self.target.sweeps_needed(pegs & !arrival.movers());
            scatter(work) + sweep_weight * sweeps * pegs.count_ones()
        };
        let mut scored = memory::collected(layer.iter().map(|entry| (cost(entry), *entry)))?;
        scored.select_nth_unstable_by_key(width, |&(cost, (pegs, _))| (cost, pegs));
        Ok(memory::collected(scored[..width].iter().map(|&(_, entry)| entry))?)
    }

    /// The jumps that lead through `layers` to `pegs` in so many sweeps, found from the last to the first.
    fn line_to(&self, mut pegs: u64, mut sweeps: u32, layers: &[Layer]) -> Vec<Move> {
        let mut line = Vec::new();
        let mut landings = self.start.board().holes();
        for layer in layers.iter().rev() {
            let way_back = |jump: Move| {
                let (before, from) = self.symmetries.canonical_with(pegs ^ jump.touched(), jump.from().bit());
                let (_, arrival) = layer[layer.binary_search_by_key(&before, |&(pegs, _)| pegs).ok()?];
                (landings.contains(jump.to()) && arrival.sweeps_after(from) == sweeps).then_some((jump, arrival))
            };
            let found = self.start.board().jumps_before(pegs).find_map(way_back);
            let (jump, arrival) = found.expect("each position came from the layer before");
            let goes_on = arrival.sweeps() == sweeps;
            landings = if goes_on { Squares::from(jump.from()) } else { self.start.board().holes() };
            pegs ^= jump.touched();
            sweeps = arrival.sweeps();
            line.push(jump);
        }
        line.reverse();
        line
    }
}
