//! Counts the ways to finish in the centre.
//!
//! A way from a position to the centre is, backwards and in complement, a way from the classic start to that
//! position's complement. So one pass from the classic start counts for every position of a game at once.

use std::num::NonZeroUsize;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Control;
use crate::peg::geometry::{CENTRE, Class, complement, jumps};
use crate::peg::table::{Index, Kernel, Leads, Means, Place};
use crate::peg::{Position, Unanswered, Watch};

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

/// The number of different sequences of jumps that leave one peg, in the centre.
pub fn count_solutions(position: Position, control: &Control) -> Result<u128, Unanswered> {
    Ok(solutions_along(&[position], Watch::new(control))?[0])
}

/// [`count_solutions`] for each position of a game, which has at least its start.
pub(crate) fn solutions_along(game: &[Position], watch: Watch) -> Result<Vec<u128>, Unanswered> {
    let (start, mut counts) = (game[0].pegs(), vec![0; game.len()]);
    if game[0].board() != crate::peg::Board::ENGLISH {
        return Err(Unanswered::TooLarge);
    }
    if Class::of(start.0) == Class::CENTRE {
        let (index, (sweeping, counting)) = (Index::new(Class::CENTRE), watch.split(10));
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
    let too_large = |_| Unanswered::TooLarge;
    let (mut families, mut children, mut next) = (Vec::new(), Vec::new(), Layer::default());
    families.try_reserve_exact(layer.len()).map_err(too_large)?;
    families.extend(layer);
    // Neighbours in the table have children that are neighbours too.
    families.sort_unstable_by_key(|(place, _)| place.key());
    next.try_reserve(families.len()).map_err(too_large)?;
    for batch in families.chunks(BATCH) {
        watch.check()?;
        Kernel::detect().run(
            #[inline(always)]
            |_| {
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
        next.try_reserve(children.len()).map_err(too_large)?;
        for ((place, child), _) in children.drain(..).zip(wanted).filter(|&(_, wanted)| wanted) {
            next.entry(place).and_modify(|family| family.ways += child.ways).or_insert(child);
        }
    }
    Ok(next)
}
