//! The positions that lead to a goal, or to one of its images.

use std::array;
use std::sync::Mutex;

use super::block::{Bits, Block, SHUFFLES};
use super::finishes::Finish;
use super::index::{Index, Located};
use super::place::{Images, KEYED_RIM, LANE_PEGS, Place, RIM};
use super::sweep::{BATCH, Means, sweep};
use crate::peg::geometry::{CENTRE, subset};
use crate::peg::{HOLES, Unanswered, Watch};

/// A count for each number of pegs.
pub type ByPegs = [u64; 34];

pub struct Leads<'a> {
    index: &'a Index,
    blocks: Vec<Bits>,
}

impl<'a> Leads<'a> {
    /// `goal` must be of the index's class.
    pub fn to(goal: u64, index: &'a Index, means: Means, watch: Watch) -> Result<Self, Unanswered> {
        let images = index.images(goal);
        let key = images.least().key();
        let goals = Bits::from_fn(|lane| {
            images.places().any(|place| (place.key(), place.row(), place.column()) == (key, lane / 16, lane % 16))
        });
        let at_rest = |lane_zero: Located| if lane_zero.images.own().key() == key { goals } else { Bits::default() };
        Ok(Self { index, blocks: sweep(index, at_rest, means, watch)? })
    }

    /// Takes every position that is at rest better than `finish` for a goal. The class must have one.
    pub fn to_better_than(finish: Finish, index: &'a Index, means: Means, watch: Watch) -> Result<Self, Unanswered> {
        let most = u32::from(finish.0 - 1);
        if most == 0 {
            return Self::to(CENTRE, index, means, watch);
        }
        // For each state of the keyed rim, the lanes with at most so many pegs on the rim.
        let goals: [[Bits; 13]; 16] = array::from_fn(|state| {
            let rim = subset(KEYED_RIM, state);
            array::from_fn(|pegs| Bits::from_fn(|lane| (rim ^ LANE_PEGS[lane]).count_ones() as usize <= pegs))
        });
        let at_rest = |lane_zero: Located| match most.checked_sub((lane_zero.pegs & !RIM).count_ones()) {
            Some(on_rim) => goals[lane_zero.images.own().key() % 16][on_rim.min(12) as usize],
            None => Bits::default(),
        };
        Ok(Self { index, blocks: sweep(index, at_rest, means, watch)? })
    }

    /// Whether the position whose least image is at `place` leads to the goal.
    #[inline(always)]
    pub fn contains(&self, place: Place) -> bool {
        self.blocks[self.index.slot(place)].get(place.row(), place.column())
    }

    /// Counts the positions of this set whose complement is in `other`, symmetric ones once.
    pub fn count_with_complement_in(&self, other: &Self, means: Means) -> ByPegs {
        let index = self.index;
        let complement = index.images(HOLES.0) ^ Images::labels(index.symmetries);
        let (shuffles, lane_images) = (&*SHUFFLES, LANE_PEGS.map(|pegs| index.images(pegs)));
        let totals = Mutex::new([0; 34]);
        means.share(self.blocks.chunks(BATCH).zip(index.keys.chunks(BATCH)), |(batch, keys)| {
            let mut counts: ByPegs = [0; 34];
            means.cpu.run(
                #[inline(always)]
                |cpu| {
                    for (block, &key) in batch.iter().zip(keys) {
                        let Located { pegs, images } = index.lane_zero(key);
                        let (place, mut both) = ((images ^ complement).least(), Bits::default());
                        both.absorb(&other.blocks[index.slot(place)], place, block, shuffles, cpu);
                        // A block that is its own image holds some positions more than once.
                        let repeats = images.places().skip(1).any(|image| image.key() == key as usize);
                        both.for_each_lane(|lane| {
                            let images = images ^ lane_images[lane];
                            let counted = !repeats || images.least() == images.own();
                            counts[(pegs ^ LANE_PEGS[lane]).count_ones() as usize] += u64::from(counted);
                        });
                    }
                },
            );
            let mut totals = totals.lock().expect("adding does not panic");
            totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        });
        totals.into_inner().expect("adding does not panic")
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::super::Finishes;
    use super::*;
    use crate::Control;
    use crate::cpu::Cpu;
    use crate::peg::geometry::Class;

    #[test]
    fn the_portable_code_fills_both_tables_as_the_fastest_does() {
        let (control, index) = (Control::new(), Index::new(Class::CENTRE).unwrap());
        let (fastest, watch) = (Means::on(NonZeroUsize::MIN), Watch::new(&control));
        let portable = Means { cpu: Cpu::PORTABLE, ..fastest };
        let [leads, expected] = [portable, fastest].map(|means| Leads::to(CENTRE, &index, means, watch).unwrap());
        assert!(leads.blocks == expected.blocks);

        let [finishes, expected] = [portable, fastest].map(|means| Finishes::new(Class::CENTRE, means, watch).unwrap());
        for (&key, lane) in index.keys.iter().zip(LANE_PEGS.into_iter().cycle()) {
            let pegs = index.lane_zero(key).pegs ^ lane;
            assert_eq!(finishes.get(pegs), expected.get(pegs));
            assert_eq!(finishes.get(pegs) == Finish::PERFECT, leads.contains(index.images(pegs).least()));
        }
    }

    /// The figure is the sum of OEIS A112737.
    #[test]
    fn the_classic_game_has_the_published_number_of_positions() {
        let (control, index, means) =
            (Control::new(), Index::new(Class::CENTRE).unwrap(), Means::on(NonZeroUsize::MIN));
        let everything = Leads { index: &index, blocks: vec![Bits::from_fn(|_| true); index.keys.len()] };
        let to_centre = Leads::to(CENTRE, &index, means, Watch::new(&control)).unwrap();
        assert_eq!(everything.count_with_complement_in(&to_centre, means).iter().sum::<u64>(), 23_475_688);
    }
}
