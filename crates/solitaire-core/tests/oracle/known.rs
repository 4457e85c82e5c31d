//! Answers that were published, or computed by brute force.

use std::num::NonZeroUsize;

use solitaire_core::peg::{self, Level};
use solitaire_core::{Control, coach};

use crate::solved;

#[test]
fn each_listed_position_has_its_best_finish() {
    coach::prepare();
    let rows: Vec<_> = include_str!("data/peg-best-finish.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 182);
    for row in rows {
        let [position, _, best] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert_eq!(solved(position.parse().unwrap()).best.to_string(), best, "{position}");
    }
}

#[test]
fn each_level_of_the_33_holes_ends_in_the_centre_in_so_many_ways() {
    let ways = [40_861_647_040_079_968, 2, 16, 4, 5_071_224, 1_942_100, 51_986_959_602_344];
    let levels: Vec<_> = Level::ALL.iter().filter(|level| level.position().board() == peg::Board::ENGLISH).collect();
    assert_eq!(levels.len(), ways.len());
    for (level, ways) in levels.into_iter().zip(ways) {
        assert!(solved(level.position()).in_centre, "{level:?}");
        assert_eq!(peg::count_solutions(level.position(), &Control::new()), Ok(ways), "{level:?}");
    }
}

#[test]
fn the_classic_census_is_oeis_a112738_on_any_number_of_threads() {
    let half = [1, 1, 2, 8, 38, 164, 635, 2089, 6174, 16020, 35749, 68326, 112_788, 162_319, 204_992, 230_230];
    let expected: Vec<(u8, u64)> = (1..=32).rev().zip(half.into_iter().chain(half.into_iter().rev())).collect();
    for threads in [1, 2, usize::MAX] {
        let census = peg::census(Level::Classic, NonZeroUsize::new(threads).unwrap(), &Control::new()).unwrap();
        assert_eq!((census.winning, &census.by_pegs), (1_679_072, &expected));
    }
}

#[test]
fn a_full_board_and_a_lone_peg_are_their_own_finish() {
    for (position, best, ways) in [
        ("ooo/ooo/ooooooo/ooooooo/ooooooo/ooo/ooo", 33, 0),
        (".../.../......./...o.../......./.../...", 1, 1),
        (".../.../......./......./......./.../.o.", 1, 0),
    ] {
        let position = position.parse().unwrap();
        assert_eq!(solved(position).best, best);
        assert_eq!(peg::count_solutions(position, &Control::new()), Ok(ways));
    }
}

/// On this board every game that starts with one hole empty can be played down to one peg.
#[test]
fn any_single_vacancy_can_be_solved() {
    for vacancy in ["c1", "d1", "c2", "d2", "c3", "d3"] {
        let start = peg::Position::new(peg::HOLES.filter(|hole| hole.to_string() != vacancy).collect()).unwrap();
        let solution = solved(start);
        assert_eq!((solution.best, solution.in_centre), (1, vacancy == "d1"), "{vacancy}");
    }
}
