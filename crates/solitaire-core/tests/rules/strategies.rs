//! The strategies give what they promise, and shrink well.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestError, TestRunner};
use solitaire_core::strategy::*;
use solitaire_core::{Ending, Game};

use crate::scripted::seeded;

/// The different things that `describe` says of some hundred games.
fn seen(games: impl Strategy<Value = Game>, describe: impl Fn(&Game) -> String) -> Vec<String> {
    let mut runner = TestRunner::deterministic();
    let described: BTreeSet<_> = (0..400).map(|_| describe(&games.new_tree(&mut runner).unwrap().current())).collect();
    described.into_iter().collect()
}

#[test]
fn ended_games_end_in_every_way() {
    let endings: BTreeSet<_> = Ending::ALL.iter().map(Ending::to_string).collect();
    assert_eq!(seen(any_ended_game(), |game| game.state().to_string()), Vec::from_iter(endings));
    let outcome = |game: &Game| format!("{} {}", game.state(), game.winner().unwrap());
    assert_eq!(seen(any_conceded_game(), outcome), ["agreed draw", "resigned black", "resigned red"]);
}

#[test]
fn checkers_is_played_against_every_opponent() {
    let opponents = seen(any_checkers_game(), |game| game.setup().level_name().to_owned());
    assert_eq!(opponents, ["adaptive", "beginner", "easy", "friend", "hard", "master", "medium", "strength"]);
}

#[test]
fn puzzles_have_a_seed_and_annotated_games_have_notes() {
    assert_eq!(seen(any_puzzle_game(), |game| game.setup().puzzle_seed().is_some().to_string()), ["true"]);
    let notes = |game: &Game| {
        let has_marks = (0..=game.moves().len()).any(|after| game.marks_after(after).next().is_some());
        (game.tags().next().is_some() && game.comments().next().is_some() && has_marks).to_string()
    };
    assert_eq!(seen(any_annotated_game(), notes), ["false", "true"]);
}

#[test]
fn a_planted_fault_shrinks_to_a_few_moves() {
    // As if some code failed on a third move, and other code on a jump.
    type Fault = fn(&Game) -> bool;
    let faults: [(Fault, usize); 2] =
        [(|game| game.moves().len() >= 3, 3), (|game| game.moves().iter().any(|played| played.is_jump()), 1)];
    for (is_faulty, most_moves) in faults {
        for seed in 0..10 {
            let mut runner = TestRunner::new(ProptestConfig { rng_seed: RngSeed::Fixed(seed), ..seeded(256) });
            let outcome = runner.run(&any_checkers_game(), |game| {
                prop_assert!(!is_faulty(&game));
                Ok(())
            });
            let Err(TestError::Fail(_, game)) = outcome else { panic!("seed {seed} finds no fault") };
            assert!(game.moves().len() <= most_moves, "seed {seed}: {:?}", game.moves());
        }
    }
}
