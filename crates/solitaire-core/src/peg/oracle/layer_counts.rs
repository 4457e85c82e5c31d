//! Counts solutions and winning positions layer by layer, on the boards that have no table. The goal is one peg anywhere.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lower_bound::lower_bound;
use super::symmetry::Symmetries;
use crate::memory::{self, Reserve};
use crate::peg::{Board, Position, ProgressMonitor, Unanswered};

/// A count gives up at this many positions with one number of pegs.
pub const MAX_LAYER: usize = if memory::IS_SCARCE { 800_000 } else { 3_500_000 };
/// The same limit where many counts are made, or all layers are kept.
pub const MAX_SMALL_LAYER: usize = 200_000;

/// The canonical positions with one number of pegs, each with the number of ways that lead there.
type Layer = Vec<(u64, u128)>;

/// The number of different sequences of jumps that leave one peg.
pub fn ways(start: Position, max_layer: usize, monitor: ProgressMonitor) -> Result<u128, Unanswered> {
    let board = start.board();
    let pegs = start.pegs();
    if lower_bound(start).pegs() > 1 {
        return Ok(0);
    }
    let symmetries = Symmetries::keeping(board, pegs);
    let mut layer = vec![(pegs.0, 1)];
    for _ in 1..pegs.len() {
        layer = next_layer(board, &layer, &symmetries, max_layer, monitor)?;
    }
    Ok(layer.iter().map(|&(_, ways)| ways).sum())
}

/// For each number of pegs from 0, how many of the positions that `start` leads to can be solved.
pub fn winning(start: Position, monitor: ProgressMonitor) -> Result<Vec<u64>, Unanswered> {
    let board = start.board();
    let pegs = start.pegs();
    let symmetries = Symmetries::keeping(board, board.holes());
    let mut layers = vec![vec![(pegs.0, 1)]];
    for ply in 1..pegs.len() {
        layers.push(next_layer(board, &layers[ply - 1], &symmetries, MAX_SMALL_LAYER, monitor)?);
    }
    let mut counts = vec![0];
    let mut winners = FxHashSet::default();
    for layer in layers.iter().rev() {
        let wins_by = |pegs: u64, touched: u64| winners.contains(&symmetries.canonical(pegs ^ touched));
        let wins = |&pegs: &u64| pegs.is_power_of_two() || board.jumps(pegs).any(|jump| wins_by(pegs, jump.touched()));
        winners = layer.iter().map(|&(pegs, _)| pegs).filter(wins).collect();
        counts.push(winners.len() as u64);
    }
    Ok(counts)
}

fn next_layer(
    board: Board,
    layer: &Layer,
    symmetries: &Symmetries,
    max_layer: usize,
    monitor: ProgressMonitor,
) -> Result<Layer, Unanswered> {
    let mut next = FxHashMap::default();
    for &(pegs, ways) in layer {
        monitor.check()?;
        for jump in board.jumps(pegs) {
            next.make_room(1)?;
            *next.entry(symmetries.canonical(pegs ^ jump.touched())).or_default() += ways;
        }
        if next.len() > max_layer {
            return Err(Unanswered::TooLarge);
        }
    }
    let mut next = memory::collected(next.into_iter())?;
    // Neighbours in this order share many children, which are then still in the cache.
    next.sort_unstable_by_key(|&(pegs, _)| pegs);
    Ok(next)
}
