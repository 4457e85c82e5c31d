//! The search for any board: beams find a line, and one that drops no position proves it the best.

use std::array;
use std::iter::repeat_n;
use std::mem::replace;
use std::sync::LazyLock;

use super::floor::floor;
use super::symmetry::Symmetries;
use crate::cpu;
use crate::grid::{Move, Squares, shift};
use crate::memory::{self, Room};
use crate::peg::table::Finish;
use crate::peg::{Board, Position, Unanswered, Watch};

/// A proof is given up when so many positions are gathered for one layer, or kept in all.
const WIDEST: usize = 4_000_000;
const MOST: usize = 8_000_000;

/// What is known of a position's best finish.
pub struct Estimate {
    pub start: Position,
    /// The best line that was found.
    pub line: Vec<Move>,
    /// How that line ends.
    pub found: Finish,
    /// No line ends better than this.
    pub floor: Finish,
}

impl Estimate {
    /// What is known before any search.
    pub fn new(start: Position) -> Self {
        Self { start, line: Vec::new(), found: Finish::of(start), floor: floor(start) }
    }

    pub fn is_exact(&self) -> bool {
        self.found == self.floor
    }

    /// Takes a line from the start, if it ends better.
    pub fn offer(&mut self, line: Vec<Move>) {
        let finish = Finish::of(line.iter().fold(self.start, |position, &jump| position.after(jump)));
        if finish < self.found {
            (self.line, self.found) = (line, finish);
        }
    }

    /// Tries a beam of each width, until the finish is proved.
    pub fn beam(&mut self, widths: &[usize], watch: Watch) -> Result<(), Unanswered> {
        widths.iter().try_for_each(|&width| self.descend(Some(width), watch))
    }

    /// Visits every position that the start leads to, unless they are too many.
    pub fn exhaust(&mut self, watch: Watch) -> Result<(), Unanswered> {
        self.descend(None, watch)
    }

    /// Plays every jump, a layer at a time, and keeps the `width` likeliest positions of each layer.
    fn descend(&mut self, width: Option<usize>, watch: Watch) -> Result<(), Unanswered> {
        if self.is_exact() {
            return Ok(());
        }
        let (board, pegs) = (self.start.board(), self.start.pegs());
        let symmetries = Symmetries::keeping(board, pegs);
        let (mut layers, mut room, mut is_whole) = (vec![vec![pegs.0]], MOST, true);
        loop {
            let last = &layers[layers.len() - 1];
            let Some(mut next) = children(board, last, &symmetries, room.min(WIDEST), watch)? else { return Ok(()) };
            match width {
                _ if next.is_empty() => break,
                Some(width) if next.len() > width => (next, is_whole) = (likeliest(board, &next, width)?, false),
                _ => next.shrink_to_fit(),
            }
            room -= next.len();
            layers.push(next);
        }
        self.offer(best_line(self.start, &layers, &symmetries));
        if is_whole {
            self.floor = self.found;
        }
        Ok(())
    }
}

/// The positions one jump on from `layer`, in order and symmetric ones once, unless there are more than `most`.
fn children(
    board: Board,
    layer: &[u64],
    symmetries: &Symmetries,
    most: usize,
    watch: Watch,
) -> Result<Option<Vec<u64>>, Unanswered> {
    const BATCH: usize = 32;
    // Parents that are near in order share most of their children, so a table that fits the cache spots most repeats.
    let hash_bits = (layer.len().ilog2() + 4).min(17);
    let slot = |child: u64| (child.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - hash_bits)) as usize;
    let (mut recent, mut born, mut next) = (memory::collected(repeat_n(0, 1 << hash_bits))?, Vec::new(), Vec::new());
    for batch in layer.chunks(BATCH) {
        watch.check()?;
        for &pegs in batch {
            for jump in board.jumps(pegs) {
                let child = symmetries.least(pegs ^ jump.touched());
                cpu::prefetch(&recent[slot(child)]);
                born.push(child);
            }
        }
        next.make_room(born.len())?;
        next.extend(born.drain(..).filter(|&child| replace(&mut recent[slot(child)], child) != child));
        if next.len() > most {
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

/// The positions whose pegs lie closest together, with the fewest alone or in corners, where none can be jumped.
fn likeliest(board: Board, layer: &[u64], width: usize) -> Result<Vec<u64>, Unanswered> {
    const AWKWARD: u32 = 6;
    let (holes, moments) = (board.holes().0, &*MOMENTS);
    let jumpable = board.directions().iter().fold(0, |all, &way| all | shift(holes, way) & shift(holes, -way));
    let mut scored = memory::room_for(layer.len())?;
    cpu::accelerated(
        #[inline(always)]
        || {
            for &pegs in layer {
                let ranks = moments.iter().zip(pegs.to_le_bytes());
                let sums: u32 = ranks.map(|(moments, rank)| moments[usize::from(rank % 128)]).sum();
                let (files, ranks, squares) = (sums & 1023, sums >> 10 & 1023, sums >> 20);
                let beside = board.directions().iter().fold(0, |all, &way| all | shift(pegs, way));
                let awkward = (pegs & !beside).count_ones() + (pegs & !jumpable).count_ones();
                scored.push((pegs.count_ones() * (squares + AWKWARD * awkward) - files * files - ranks * ranks, pegs));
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
    let step_back = |layer: &Vec<u64>| {
        let was_met = |jump: &Move| layer.binary_search(&symmetries.least(pegs ^ jump.touched())).is_ok();
        let jump = start.board().jumps_before(pegs).find(was_met).expect("each position came from the layer before");
        pegs ^= jump.touched();
        jump
    };
    let mut line: Vec<Move> = earlier.iter().rev().map(step_back).collect();
    line.reverse();
    line
}
