//! Puzzles by seed and by date.

use std::collections::HashSet;

use solitaire_core::peg::{BoardSize, PUZZLE_PEGS};
use solitaire_core::{Game, Name, Position, coach, format};

use crate::solved;

/// Players share seeds: these may never change.
#[test]
fn a_seed_always_gives_the_same_position() {
    for (seed, pegs, position) in [
        (0, 4, ".../.o./.o...../..o..../..o..../.../..."),
        (1, 10, "o../.oo/......./..o..../...oo../ooo/.o."),
        (20_261_225, 14, ".../o../.ooo.o./oo.ooo./oo..o../.o./..."),
        (u64::MAX, 24, ".o./oo./oooo.oo/.oooooo/.o.o.oo/ooo/.oo"),
    ] {
        assert_eq!(coach::puzzle(seed, pegs).unwrap().start().to_string(), position);
    }
}

#[test]
fn every_size_has_its_pegs_and_ends_in_the_centre() {
    coach::prepare();
    for (seed, pegs) in (0..50).flat_map(|seed| PUZZLE_PEGS.map(move |pegs| (seed, pegs))) {
        let setup = coach::puzzle(seed, pegs).unwrap();
        let Position::Peg(position) = setup.start() else { panic!("not a peg puzzle") };
        assert_eq!((position.pegs().len(), setup.puzzle_seed(), setup.is_standard()), (pegs.into(), Some(seed), false));
        assert!(solved(position).in_centre, "{position}");
    }
}

#[test]
fn other_sizes_are_refused() {
    for pegs in [0, 3, 25, 255] {
        assert_eq!(coach::puzzle(1, pegs).unwrap_err().to_string(), "a puzzle has 4 to 24 pegs");
    }
}

#[test]
fn the_daily_puzzle_is_seeded_by_the_date_and_new_each_day() {
    let christmas = "2026-12-25".parse().unwrap();
    assert_eq!(Ok(coach::daily_puzzle(christmas)), coach::puzzle(20_261_225, 14));
    let year: HashSet<_> = christmas.iter_days().take(365).map(|day| coach::daily_puzzle(day).start()).collect();
    assert_eq!(year.len(), 365);
}

/// As the puzzles' seeds, these may never change.
#[test]
fn a_seed_always_gives_the_same_board() {
    for (seed, size, position) in [
        (0, BoardSize::Small, "#######/##o#o##/##o#o##/oo.oooo/##ooo##/##ooo##/#######"),
        (7, BoardSize::Medium, "#######/#o.ooo#/#ooooo#/#oooo.#/#ooooo#/#.oooo#/#######"),
        (u64::MAX, BoardSize::Large, "#######/###o###/o.oo.oo/##ooo##/oo.o.oo/ooooooo/.o.o.oo"),
    ] {
        assert_eq!(coach::board_puzzle(seed, size).start().to_string(), position);
    }
}

#[test]
fn generated_boards_differ_have_their_size_and_can_be_solved() {
    for &size in BoardSize::ALL {
        let mut shapes = HashSet::new();
        for seed in 0..40 {
            let Position::Peg(position) = coach::board_puzzle(seed, size).start() else { panic!("not a peg puzzle") };
            assert_eq!((BoardSize::of(position.board()), solved(position).best), (Some(size), 1), "{position}");
            shapes.insert(position.board());
        }
        assert!(shapes.len() >= 25, "{size:?} has {} shapes", shapes.len());
    }
}

#[test]
fn a_generated_board_keeps_its_seed_in_every_format() {
    for &size in BoardSize::ALL {
        let game = Game::new(coach::board_puzzle(7, size), Name::default());
        assert_eq!(format::save::decode(&format::save::encode(&game)).unwrap(), game);
        for text in [format::pdn::write(&game), format::json::write(&game)] {
            assert_eq!(format::read(text.as_bytes()).next().unwrap().unwrap().setup(), game.setup(), "{text}");
        }
    }
}
