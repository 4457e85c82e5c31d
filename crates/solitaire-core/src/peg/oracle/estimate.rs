//! The search for any board: beam search finds a line, and an exhaustive search proves it the best.

use std::array;
use std::mem::replace;
use std::sync::LazyLock;

use super::lower_bound::lower_bound;
use super::pagoda::Pagodas;
use super::symmetry::Symmetries;
use crate::cpu;
use crate::grid::{Move, Squares, shift};
use crate::memory::{self, Reserve};
use crate::peg::table::Finish;
use crate::peg::{Board, Position, ProgressMonitor, Unanswered};

/// An exhaustive search gives up when it has gathered this many positions for one layer.
const MAX_LAYER: usize = 4_000_000;
/// It also gives up when it has kept this many positions in all.
const MAX_POSITIONS: usize = 8_000_000;
/// A search that pagoda functions prune may keep this many.
const MAX_PRUNED_POSITIONS: usize = 16_000_000;
/// A layer with fewer positions is quicker searched than pruned.
const WORTH_PRUNING: usize = 3_000;

/// What is known of a position's best finish.
pub struct Estimate {
    pub start: Position,
    /// The best line that was found.
    pub line: Vec<Move>,
    /// How that line ends.
    pub found: Finish,
    /// No line ends better than this.
    pub lower_bound: Finish,
}

impl Estimate {
    /// What is known before any search.
    pub fn new(start: Position) -> Self {
        Self { start, line: Vec::new(), found: Finish::of(start), lower_bound: lower_bound(start) }
    }

    pub fn is_exact(&self) -> bool {
        self.found == self.lower_bound
    }

    /// Takes a line from the start, if it ends better.
    pub fn offer(&mut self, line: Vec<Move>) {
        let finish = Finish::of(line.iter().fold(self.start, |position, &jump| position.after(jump)));
        if finish < self.found {
            self.line = line;
            self.found = finish;
        }
    }

    /// Runs a beam search of each width, until the finish is proved.
    pub fn beam_search(&mut self, widths: &[usize], monitor: ProgressMonitor) -> Result<(), Unanswered> {
        for &width in widths {
            self.search_by_layers(Some(width), monitor)?;
        }
        Ok(())
    }

    /// Visits every position that the start leads to, unless they are too many.
    pub fn exhaustive_search(&mut self, monitor: ProgressMonitor) -> Result<(), Unanswered> {
        self.search_by_layers(None, monitor)
    }

    /// Finds a line to one peg, or proves that there is none, unless that is known or too hard. The search is
    /// exhaustive, but drops the positions that pagoda functions rule out, which are most of a lost game's.
    pub fn settle_one_peg(&mut self, monitor: ProgressMonitor) -> Result<(), Unanswered> {
        if self.lower_bound.pegs() == 1 {
            self.beam_search(&[16_384], monitor)?;
        }
        if self.lower_bound.pegs() > 1 || self.is_exact() {
            return Ok(());
        }
        let board = self.start.board();
        let symmetries = Symmetries::keeping(board, self.start.pegs());
        let mut pagodas = Pagodas::new(self.start);
        let mut layers = vec![vec![self.start.pegs().0]];
        let mut budget = MAX_PRUNED_POSITIONS;
        while layers.len() < self.start.pegs().len() {
            let last = &layers[layers.len() - 1];
            let may_finish = |pegs| pagodas.may_finish(pegs);
            let Some(mut next) = children(board, last, &symmetries, may_finish, budget, monitor)? else {
                return Ok(());
            };
            if next.len() >= WORTH_PRUNING {
                pagodas.learn(&next);
                next.retain(|&pegs| pagodas.may_finish(pegs));
            }
            if next.is_empty() {
                self.lower_bound = Finish::of_pegs(2);
                return Ok(());
            }
            next.shrink_to_fit();
            budget -= next.len();
            layers.push(next);
        }
        self.offer(best_line(self.start, &layers, &symmetries));
        Ok(())
    }

    /// A breadth-first search that keeps the `width` most promising positions of each layer, or with `None` all.
    fn search_by_layers(&mut self, width: Option<usize>, monitor: ProgressMonitor) -> Result<(), Unanswered> {
        if self.is_exact() {
            return Ok(());
        }
        let board = self.start.board();
        let symmetries = Symmetries::keeping(board, self.start.pegs());
        let mut layers = vec![vec![self.start.pegs().0]];
        let mut budget = MAX_POSITIONS;
        let mut is_exhaustive = true;
        loop {
            let last = &layers[layers.len() - 1];
            let Some(mut next) = children(board, last, &symmetries, |_| true, budget.min(MAX_LAYER), monitor)? else {
                return Ok(());
            };
            if next.is_empty() {
                break;
            }
            if let Some(width) = width
                && next.len() > width
            {
                next = most_promising(board, &next, width)?;
                is_exhaustive = false;
            } else {
                next.shrink_to_fit();
            }
            budget -= next.len();
            layers.push(next);
        }
        self.offer(best_line(self.start, &layers, &symmetries));
        if is_exhaustive {
            self.lower_bound = self.found;
        }
        Ok(())
    }
}

/// The wanted canonical positions one jump on from `layer`, sorted; `None` if there are more than `limit`.
fn children(
    board: Board,
    layer: &[u64],
    symmetries: &Symmetries,
    is_wanted: impl Fn(u64) -> bool,
    limit: usize,
    monitor: ProgressMonitor,
) -> Result<Option<Vec<u64>>, Unanswered> {
    const BATCH: usize = 32;
    // Parents that are near in order share most of their children, so a table that fits the cache spots most repeats.
    let hash_bits = (layer.len().ilog2() + 4).min(17);
    let slot = |child: u64| (child.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - hash_bits)) as usize;
    let mut recent = memory::filled(1 << hash_bits, || 0)?;
    let mut generated = Vec::new();
    let mut next = Vec::new();
    for batch in layer.chunks(BATCH) {
        monitor.check()?;
        for &pegs in batch {
            for jump in board.jumps(pegs) {
                let child = symmetries.canonical(pegs ^ jump.touched());
                cpu::prefetch(&recent[slot(child)]);
                generated.push(child);
            }
        }
        next.make_room(generated.len())?;
        let fresh = generated.drain(..).filter(|&child| replace(&mut recent[slot(child)], child) != child);
        next.extend(fresh.filter(|&child| is_wanted(child)));
        if next.len() > limit {
            return Ok(None);
        }
    }
    next.sort_unstable();
    next.dedup();
    Ok(Some(next))
}

/// For the pegs of each rank, the sums of their files, of their ranks and of the squares of both, ten bits apart.
static MOMENTS: LazyLock<[[u32; 128]; 7]> = LazyLock::new(|| {
    let moments = |file: u32, rank: u32| file | rank << 10 | (file * file + rank * rank) << 20;
    array::from_fn(|rank| {
        array::from_fn(|pegs| Squares(pegs as u64).map(|peg| moments(peg.file().into(), rank as u32)).sum())
    })
});

/// A measure of how unpromising some pegs are: far apart, with many alone or in corners, where none can be jumped.
#[inline(always)]
pub fn scatter(board: Board) -> impl Fn(u64) -> u32 {
    const AWKWARD_PEG_PENALTY: u32 = 6;
    let moments = &*MOMENTS;
    let corners = board.corners();
    #[inline(always)]
    move |pegs| {
        let ranks = moments.iter().zip(pegs.to_le_bytes());
        let sums: u32 = ranks.map(|(moments, rank)| moments[usize::from(rank % 128)]).sum();
        let (files, ranks, squares) = (sums & 1023, sums >> 10 & 1023, sums >> 20);
        let beside = board.directions().iter().fold(0, |all, &way| all | shift(pegs, way));
        let awkward = (pegs & !beside).count_ones() + (pegs & corners).count_ones();
        // Without the penalty this is the variance of the pegs' coordinates, times the square of their number.
        pegs.count_ones() * (squares + AWKWARD_PEG_PENALTY * awkward) - files * files - ranks * ranks
    }
}

/// The `width` positions with the least [`scatter`].
fn most_promising(board: Board, layer: &[u64], width: usize) -> Result<Vec<u64>, Unanswered> {
    let scatter = scatter(board);
    let mut scored = memory::with_capacity(layer.len())?;
    cpu::accelerated(
        #[inline(always)]
        || {
            for &pegs in layer {
                scored.push((scatter(pegs), pegs));
            }
        },
    );
    scored.select_nth_unstable(width);
    let mut kept = memory::collected(scored[..width].iter().map(|&(_, pegs)| pegs))?;
    kept.sort_unstable();
    Ok(kept)
}

/// Jumps that lead from the first layer to the best position of the last.
fn best_line(start: Position, layers: &[Vec<u64>], symmetries: &Symmetries) -> Vec<Move> {
    let (last, earlier) = layers.split_last().expect("the start is a layer");
    let best = last.iter().min_by_key(|&&pegs| Finish::of(start.with_pegs(pegs)));
    let mut pegs = *best.expect("no layer is empty");
    let mut line = Vec::new();
    for layer in earlier.iter().rev() {
        let was_met = |jump: &Move| layer.binary_search(&symmetries.canonical(pegs ^ jump.touched())).is_ok();
        let jump = start.board().jumps_before(pegs).find(was_met).expect("each position came from the layer before");
        pegs ^= jump.touched();
        line.push(jump);
    }
    line.reverse();
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;
    use crate::peg::Level;

    #[test]
    fn pagoda_functions_rule_out_much_but_never_a_position_that_can_be_solved() {
        let control = Control::new();
        let monitor = ProgressMonitor::new(&control);
        let start = Level::European.position();
        let mut solved = Estimate::new(start);
        solved.beam_search(&[2048], monitor).unwrap();
        assert_eq!(solved.found.pegs(), 1);

        let symmetries = Symmetries::keeping(start.board(), start.pegs());
        let mut pagodas = Pagodas::new(start);
        let mut position = start;
        let mut layer = vec![start.pegs().0];
        let mut ruled_out = 0;
        for &jump in &solved.line[..20] {
            layer = children(start.board(), &layer, &symmetries, |_| true, MAX_LAYER, monitor).unwrap().unwrap();
            layer = layer.iter().copied().step_by(layer.len().div_ceil(1000)).collect();
            pagodas.learn(&layer);
            ruled_out += layer.iter().filter(|&&pegs| !pagodas.may_finish(pegs)).count();
            position = position.after(jump);
            assert!(pagodas.may_finish(position.pegs().0), "{position}");
        }
        assert!(ruled_out > 2000, "{ruled_out}");
    }
}
