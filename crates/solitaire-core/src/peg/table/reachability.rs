//! The positions that lead to a goal, or to one of its images.

use std::array;
use std::sync::Mutex;

use super::block::{Bits, Block, SHUFFLES};
use super::fill::{BATCH, Workers, fill};
use super::finishes::Finish;
use super::index::{BlockIndex, LocatedPegs};
use super::place::{Images, KEYED_RIM, LANE_PEGS, Place, RIM};
use crate::peg::geometry::{CENTRE, subset};
use crate::peg::{HOLES, ProgressMonitor, Unanswered};

/// A count for each number of pegs.
pub type ByPegs = [u64; 34];

/// A bit for every position of one class: whether it leads to the goal.
pub struct ReachabilityTable<'a> {
    index: &'a BlockIndex,
    blocks: Vec<Bits>,
}

impl<'a> ReachabilityTable<'a> {
    /// `goal` must be of the index's class.
    pub fn to(
        goal: u64,
        index: &'a BlockIndex,
        workers: Workers,
        monitor: ProgressMonitor,
    ) -> Result<Self, Unanswered> {
        let images = index.images(goal);
        let key = images.canonical().key();
        let goals = Bits::from_fn(|lane| {
            images.places().any(|place| (place.key(), place.row(), place.column()) == (key, lane / 16, lane % 16))
        });
        let initial =
            |lane_zero: LocatedPegs| if lane_zero.images.own().key() == key { goals } else { Bits::default() };
        Ok(Self { index, blocks: fill(index, initial, workers, monitor)? })
    }

    /// The goal is every position that ends better than `finish` with no further jump. The class must have one.
    pub fn to_better_than(
        finish: Finish,
        index: &'a BlockIndex,
        workers: Workers,
        monitor: ProgressMonitor,
    ) -> Result<Self, Unanswered> {
        let most = u32::from(finish.0 - 1);
        if most == 0 {
            return Self::to(CENTRE, index, workers, monitor);
        }
        // For each state of the keyed rim and each number of pegs, the lanes with at most that many on the rim.
        let goals: [[Bits; 13]; 16] = array::from_fn(|state| {
            let rim = subset(KEYED_RIM, state);
            array::from_fn(|pegs| Bits::from_fn(|lane| (rim ^ LANE_PEGS[lane]).count_ones() as usize <= pegs))
        });
        let initial = |lane_zero: LocatedPegs| match most.checked_sub((lane_zero.pegs & !RIM).count_ones()) {
            Some(on_rim) => goals[lane_zero.images.own().key() % 16][on_rim.min(12) as usize],
            None => Bits::default(),
        };
        Ok(Self { index, blocks: fill(index, initial, workers, monitor)? })
    }

    /// Whether the position whose least image is at `place` leads to the goal.
    #[inline(always)]
    pub fn contains(&self, place: Place) -> bool {
        self.blocks[self.index.slot(place)].get(place.row(), place.column())
    }

    /// Adds to `places` those of some positions that differ little from `pegs`, for [`retain`](Self::retain).
    #[inline(always)]
    pub fn locate_near(&self, pegs: u64, near: impl ExactSizeIterator<Item = u64>, places: &mut Vec<Place>) {
        if near.len() > 0 {
            let images = self.index.images(pegs);
            for other in near {
                let place = (images ^ self.index.images(pegs ^ other)).canonical();
                self.index.prefetch_slot(place);
                places.push(place);
            }
        }
    }

    /// Keeps the items that lead to the goal, given the place of each. It empties `places`.
    #[inline(always)]
    pub fn retain<T>(&self, items: &mut Vec<T>, places: &mut Vec<Place>) {
        for &place in &*places {
            self.blocks[self.index.slot(place)].prefetch();
        }
        let mut places = places.drain(..);
        items.retain(|_| places.next().is_some_and(|place| self.contains(place)));
    }

    /// Counts the positions of this set whose complement is in `other`, symmetric ones once.
    pub fn count_with_complement_in(&self, other: &Self, workers: Workers) -> ByPegs {
        let index = self.index;
        let complement = index.images(HOLES.0) ^ Images::labels(index.symmetries);
        let shuffles = &*SHUFFLES;
        let lane_images = LANE_PEGS.map(|pegs| index.images(pegs));
        let totals = Mutex::new([0; 34]);
        workers.for_each_batch(self.blocks.chunks(BATCH).zip(index.keys.chunks(BATCH)), |(batch, keys)| {
            let mut counts: ByPegs = [0; 34];
            workers.cpu.run(
                #[inline(always)]
                |cpu| {
                    for (block, &key) in batch.iter().zip(keys) {
                        let LocatedPegs { pegs, images } = index.lane_zero(key);
                        let place = (images ^ complement).canonical();
                        let mut both = Bits::default();
                        both.merge(&other.blocks[index.slot(place)], place, block, shuffles, cpu);
                        // A block that is its own image holds some positions more than once.
                        let repeats = images.places().skip(1).any(|image| image.key() == key as usize);
                        both.for_each_lane(|lane| {
                            let images = images ^ lane_images[lane];
                            let counted = !repeats || images.canonical() == images.own();
                            counts[(pegs ^ LANE_PEGS[lane]).count_ones() as usize] += u64::from(counted);
                        });
                    }
                },
            );
            let mut totals = totals.lock().expect("adding does not panic");
            for (total, count) in totals.iter_mut().zip(counts) {
                *total += count;
            }
        });
        totals.into_inner().expect("adding does not panic")
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::super::FinishTable;
    use super::*;
    use crate::Control;
    use crate::cpu::Cpu;
    use crate::peg::geometry::Class;

    #[test]
    fn the_portable_code_fills_both_tables_as_the_fastest_does() {
        let control = Control::new();
        let monitor = ProgressMonitor::new(&control);
        let index = BlockIndex::new(Class::CENTRE).unwrap();
        let fastest = Workers::new(NonZeroUsize::MIN);
        let portable = Workers { cpu: Cpu::PORTABLE, ..fastest };
        let [leads, expected] =
            [portable, fastest].map(|workers| ReachabilityTable::to(CENTRE, &index, workers, monitor).unwrap());
        assert!(leads.blocks == expected.blocks);

        let [finishes, expected] =
            [portable, fastest].map(|workers| FinishTable::new(Class::CENTRE, workers, monitor).unwrap());
        for (&key, lane) in index.keys.iter().zip(LANE_PEGS.into_iter().cycle()) {
            let pegs = index.lane_zero(key).pegs ^ lane;
            assert_eq!(finishes.get(pegs), expected.get(pegs));
            assert_eq!(finishes.get(pegs) == Finish::PERFECT, leads.contains(index.images(pegs).canonical()));
        }
    }

    /// The figure is the sum of OEIS A112737.
    #[test]
    fn the_classic_game_has_the_published_number_of_positions() {
        let control = Control::new();
        let index = BlockIndex::new(Class::CENTRE).unwrap();
        let workers = Workers::new(NonZeroUsize::MIN);
        let everything = ReachabilityTable { index: &index, blocks: vec![Bits::from_fn(|_| true); index.keys.len()] };
        let to_centre = ReachabilityTable::to(CENTRE, &index, workers, ProgressMonitor::new(&control)).unwrap();
        assert_eq!(everything.count_with_complement_in(&to_centre, workers).iter().sum::<u64>(), 23_475_688);
    }
}
