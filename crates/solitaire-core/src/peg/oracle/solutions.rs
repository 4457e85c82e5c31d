//! Counts the ways to solve a position.
//!
//! On the 33 holes, a way from a position to the centre is, backwards and in complement, a way from the classic
//! start to that position's complement. So one pass from the classic start counts for every position of a game at once.

use std::num::NonZeroUsize;

use rustc_hash::{FxHashMap, FxHashSet};

use super::layer_counts;
use crate::memory::{self, Reserve};
use crate::peg::geometry::{CENTRE, Class, complement, jumps};
use crate::peg::table::{BlockIndex, Place, ReachabilityTable, Workers};
use crate::peg::{Board, Position, ProgressMonitor, Unanswered};
use crate::{Control, cpu};

/// A position and its symmetric images, with the number of ways that lead to any of them.
///
/// Packing takes a third off each entry of a layer.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Orbit {
    pegs: u64,
    ways: u128,
}

/// The orbits with one number of pegs, by the place of their canonical image.
type Layer = FxHashMap<Place, Orbit>;

/// The number of different sequences of jumps that leave one peg: in the centre of the 33-hole board, or anywhere on
/// another. There, much more than 22 pegs are [too many](Unanswered::TooLarge) to count.
pub fn count_solutions(position: Position, control: &Control) -> Result<u128, Unanswered> {
    let monitor = ProgressMonitor::new(control);
    if position.board() == Board::ENGLISH {
        return Ok(to_the_centre(&[position], monitor)?[0]);
    }
    let ways = layer_counts::ways(position, layer_counts::MAX_LAYER, monitor)?;
    monitor.finish()?;
    Ok(ways)
}

/// [`count_solutions`] for each position of a game, which has at least its start; `None` where that is too large.
pub(crate) fn solutions_along(game: &[Position], monitor: ProgressMonitor) -> Result<Vec<Option<u128>>, Unanswered> {
    let mut counts = vec![None; game.len()];
    match count_along(game, &mut counts, monitor) {
        Ok(()) | Err(Unanswered::TooLarge) => Ok(counts),
        Err(Unanswered::Stopped) => Err(Unanswered::Stopped),
    }
}

/// Fills `counts` from the end of the game backwards, until a count fails.
fn count_along(game: &[Position], counts: &mut [Option<u128>], monitor: ProgressMonitor) -> Result<(), Unanswered> {
    if game[0].board() == Board::ENGLISH {
        for (count, ways) in counts.iter_mut().zip(to_the_centre(game, monitor)?) {
            *count = Some(ways);
        }
    } else {
        for (ply, &position) in game.iter().enumerate().rev() {
            counts[ply] = Some(layer_counts::ways(position, layer_counts::MAX_SMALL_LAYER, monitor)?);
            monitor.report(game.len() - ply, game.len())?;
        }
    }
    Ok(())
}

/// The number of ways to the centre from each position of a game on the 33 holes.
fn to_the_centre(game: &[Position], monitor: ProgressMonitor) -> Result<Vec<u128>, Unanswered> {
    let start = game[0].pegs();
    let mut counts = vec![0; game.len()];
    if Class::of(start.0) == Class::CENTRE {
        let index = BlockIndex::new(Class::CENTRE)?;
        let (filling, counting) = monitor.split(10);
        let useful = ReachabilityTable::to(complement(start.0), &index, Workers::new(NonZeroUsize::MIN), filling)?;
        let classic = complement(CENTRE);
        let mut layer = Layer::from_iter([(index.images(classic).canonical(), Orbit { pegs: classic, ways: 1 })]);
        for pegs in 1..=start.len() {
            let ply = start.len() - pegs;
            if let Some(position) = game.get(ply) {
                let images = index.images(complement(position.pegs().0));
                let members = FxHashSet::from_iter(images.places()).len() as u128;
                counts[ply] = layer.get(&images.canonical()).map_or(0, |orbit| orbit.ways / members);
            }
            counting.report(pegs, start.len())?;
            layer = next_layer(layer, &index, &useful, counting)?;
        }
    }
    monitor.finish()?;
    Ok(counts)
}

/// The orbits one jump on from `layer`, as far as they are in `useful`.
///
/// Each pass over a batch is a tight loop of its own, in which the cache misses overlap.
fn next_layer(
    layer: Layer,
    index: &BlockIndex,
    useful: &ReachabilityTable,
    monitor: ProgressMonitor,
) -> Result<Layer, Unanswered> {
    const BATCH: usize = 256;
    let mut orbits = memory::collected(layer.into_iter())?;
    let mut children = Vec::new();
    let mut next = Layer::default();
    // Neighbours in the table have children that are neighbours too.
    orbits.sort_unstable_by_key(|(place, _)| place.key());
    next.make_room(orbits.len())?;
    for batch in orbits.chunks(BATCH) {
        monitor.check()?;
        cpu::accelerated(
            #[inline(always)]
            || {
                for &(_, Orbit { pegs, ways }) in batch {
                    let images = index.images(pegs);
                    for jump in jumps(pegs) {
                        let place = (images ^ index.images(jump.flips())).canonical();
                        children.push((place, Orbit { pegs: pegs ^ jump.flips(), ways }));
                    }
                }
            },
        );
        let wanted: Vec<bool> = children.iter().map(|&(place, _)| useful.contains(place)).collect();
        next.make_room(children.len())?;
        for ((place, child), _) in children.drain(..).zip(wanted).filter(|&(_, wanted)| wanted) {
            next.entry(place).and_modify(|orbit| orbit.ways += child.ways).or_insert(child);
        }
    }
    Ok(next)
}
