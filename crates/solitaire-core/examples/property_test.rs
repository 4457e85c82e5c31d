//! A property test of one's own code, here a count of the pieces, against games that the library makes up.
//!
//! `cargo run --example property_test --features proptest` passes the right count, and shows how a wrong one fails.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use solitaire_core::strategy::any_checkers_game;
use solitaire_core::{Game, format};

/// The code under test: how many pieces are left, from the moves alone.
fn pieces_left(game: &Game) -> usize {
    let removed: usize = game.moves().iter().map(|played| played.removed().len()).sum();
    game.setup().start().occupied().len() - removed
}

/// The same with a fault: it forgets that a double capture takes two.
fn faulty_pieces_left(game: &Game) -> usize {
    game.setup().start().occupied().len() - game.moves().iter().filter(|played| played.is_jump()).count()
}

/// The simplest game that was found in which `count` is wrong, if there is any.
fn counterexample(count: fn(&Game) -> usize, seed: u64) -> Option<Game> {
    let config = Config { rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&any_checkers_game(), |game| {
        prop_assert_eq!(count(&game), game.pieces_left());
        Ok(())
    });
    match outcome {
        Err(TestError::Fail(_, game)) => Some(game),
        _ => None,
    }
}

fn main() {
    for (name, count) in
        [("pieces_left", pieces_left as fn(&Game) -> usize), ("faulty_pieces_left", faulty_pieces_left)]
    {
        match counterexample(count, 1) {
            Some(game) => println!("{name} is wrong in this game:\n\n{}", format::pdn::write(&game)),
            None => println!("{name} holds."),
        }
    }
}

#[test]
fn the_right_count_holds_and_a_planted_fault_shrinks_to_a_few_moves() {
    assert_eq!(counterexample(pieces_left, 1), None);
    for seed in 0..20 {
        let game = counterexample(faulty_pieces_left, seed).unwrap();
        assert!(game.moves().len() <= 2, "seed {seed}:\n{}", format::pdn::write(&game));
    }
}
