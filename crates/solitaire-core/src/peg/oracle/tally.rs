//! Counts on the boards that have no table, where one peg anywhere is the goal.

use rustc_hash::{FxHashMap, FxHashSet};

use super::floor::floor;
use super::symmetry::Symmetries;
use crate::memory::{self, Room};
use crate::peg::{Board, Position, Unanswered, Watch};

/// One count gives up at so many positions with one number of pegs.
pub const WIDEST: usize = if memory::IS_SCARCE { 800_000 } else { 3_500_000 };
/// The limit for one of many counts.
pub const NARROW: usize = 200_000;

/// Positions, symmetric ones as one, each with the ways that lead there.
type Layer = Vec<(u64, u128)>;

/// The number of different sequences of jumps that leave one peg.
pub fn ways(start: Position, widest: usize, watch: Watch) -> Result<u128, Unanswered> {
    let (board, pegs) = (start.board(), start.pegs());
    if floor(start).pegs() > 1 {
        return Ok(0);
    }
    let (symmetries, mut layer) = (Symmetries::keeping(board, pegs), vec![(pegs.0, 1)]);
    for _ in 1..pegs.len() {
        layer = next_layer(board, &layer, &symmetries, widest, watch)?;
    }
    Ok(layer.iter().map(|&(_, ways)| ways).sum())
}

/// For each number of pegs from 0, how many of the positions that `start` leads to can be solved.
pub fn winning(start: Position, watch: Watch) -> Result<Vec<u64>, Unanswered> {
    let (board, pegs) = (start.board(), start.pegs());
    let (symmetries, mut layers) = (Symmetries::keeping(board, board.holes()), vec![vec![(pegs.0, 1)]]);
    for ply in 1..pegs.len() {
        layers.push(next_layer(board, &layers[ply - 1], &symmetries, NARROW, watch)?);
    }
    let (mut counts, mut winners) = (vec![0], FxHashSet::default());
    for layer in layers.iter().rev() {
        let wins_by = |pegs: u64, touched: u64| winners.contains(&symmetries.least(pegs ^ touched));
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
    widest: usize,
    watch: Watch,
) -> Result<Layer, Unanswered> {
    let mut next = FxHashMap::default();
    for &(pegs, ways) in layer {
        watch.check()?;
        for jump in board.jumps(pegs) {
            next.make_room(1)?;
            *next.entry(symmetries.least(pegs ^ jump.touched())).or_default() += ways;
        }
        if next.len() > widest {
            return Err(Unanswered::TooLarge);
        }
    }
    let mut next = memory::collected(next.into_iter())?;
    // Neighbours in this order share many children, which are then still in the cache.
    next.sort_unstable_by_key(|&(pegs, _)| pegs);
    Ok(next)
}
