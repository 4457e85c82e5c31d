//! Counts the ways to solve a position.
//!
//! On the 33 holes, a way from a position to the centre is, backwards and in complement, a way from the classic
//! start to that position's complement. So one pass from the classic start counts for every position of a game at once.

use std::num::NonZeroUsize;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tally;
use crate::memory::{self, Room};
use crate::peg::geometry::{CENTRE, Class, complement, jumps};
use crate::peg::table::{Index, Leads, Means, Place};
use crate::peg::{Board, Position, Unanswered, Watch};
use crate::{Control, cpu};

/// A position and its images, with the ways that lead to any of them.
/// Packing takes a third off each entry of a layer.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Family {
    pegs: u64,
    ways: u128,
}

/// The families with one number of pegs, by their least image.
type Layer = FxHashMap<Place, Family>;

/// The number of different sequences of jumps that leave one peg: in the centre of the 33-hole board, or anywhere on
/// another. There, much more than 22 pegs are [too many](Unanswered::TooLarge) to count.
pub fn count_solutions(position: Position, control: &Control) -> Result<u128, Unanswered> {
    let watch = Watch::new(control);
    if position.board() == Board::ENGLISH {
        return Ok(to_the_centre(&[position], watch)?[0]);
    }
    tally::ways(position, tally::WIDEST, watch).and_then(|ways| watch.finish().map(|()| ways))
}

/// [`count_solutions`] for each position of a game, which has at least its start; `None` where that is too large.
pub(crate) fn solutions_along(game: &[Position], watch: Watch) -> Result<Vec<Option<u128>>, Unanswered> {
    let mut counts = vec![None; game.len()];
    let outcome = if game[0].board() == Board::ENGLISH {
        to_the_centre(game, watch).map(|all| counts = all.into_iter().map(Some).collect())
    } else {
        game.iter().enumerate().rev().try_for_each(|(ply, &position)| {
            counts[ply] = Some(tally::ways(position, tally::NARROW, watch)?);
            watch.report(game.len() - ply, game.len())
        })
    };
    if outcome == Err(Unanswered::Stopped) { Err(Unanswered::Stopped) } else { Ok(counts) }
}

fn to_the_centre(game: &[Position], watch: Watch) -> Result<Vec<u128>, Unanswered> {
    let (start, mut counts) = (game[0].pegs(), vec![0; game.len()]);
    if Class::of(start.0) == Class::CENTRE {
        let (index, (sweeping, counting)) = (Index::new(Class::CENTRE)?, watch.split(10));
        let useful = Leads::to(complement(start.0), &index, Means::on(NonZeroUsize::MIN), sweeping)?;
        let classic = complement(CENTRE);
        let mut layer = Layer::from_iter([(index.images(classic).least(), Family { pegs: classic, ways: 1 })]);
        for pegs in 1..=start.len() {
            let ply = start.len() - pegs;
            if let Some(position) = game.get(ply) {
                let images = index.images(complement(position.pegs().0));
                let members = FxHashSet::from_iter(images.places()).len() as u128;
                counts[ply] = layer.get(&images.least()).map_or(0, |family| family.ways / members);
            }
            counting.report(pegs, start.len())?;
            layer = next_layer(layer, &index, &useful, counting)?;
        }
    }
    watch.finish().map(|()| counts)
}

/// Each pass over a batch is a tight loop of its own, in which the cache misses overlap.
fn next_layer(layer: Layer, index: &Index, useful: &Leads, watch: Watch) -> Result<Layer, Unanswered> {
    const BATCH: usize = 256;
    let (mut families, mut children, mut next) = (memory::collected(layer.into_iter())?, Vec::new(), Layer::default());
    // Neighbours in the table have children that are neighbours too.
    families.sort_unstable_by_key(|(place, _)| place.key());
    next.make_room(families.len())?;
    for batch in families.chunks(BATCH) {
        watch.check()?;
        cpu::accelerated(
            #[inline(always)]
            || {
                for &(_, Family { pegs, ways }) in batch {
                    let images = index.images(pegs);
                    jumps(pegs).for_each(|jump| {
                        let place = (images ^ index.images(jump.flips())).least();
                        children.push((place, Family { pegs: pegs ^ jump.flips(), ways }));
                    });
                }
            },
        );
        let wanted: Vec<bool> = children.iter().map(|&(place, _)| useful.contains(place)).collect();
        next.make_room(children.len())?;
        for ((place, child), _) in children.drain(..).zip(wanted).filter(|&(_, wanted)| wanted) {
            next.entry(place).and_modify(|family| family.ways += child.ways).or_insert(child);
        }
    }
    Ok(next)
}
