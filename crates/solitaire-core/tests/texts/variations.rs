//! Variations: in every format, at their limits, and in a tree that is changed.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use solitaire_core::format::{self, Cause, Limit, json, pdn, save};
use solitaire_core::strategy::any_annotated_game;
use solitaire_core::tree::{Branch, Fork, MoveTree, Place, TreeError};
use solitaire_core::{Game, Move};

const NESTED: &str = "1. b2-c3 {solid} (1. a2-b3 $1 a6-b5 (1... g6-f5! {fast} 2. g2-f3) 2. b3-a4) \
    ({or else} 1. g2-f3) 1... b6-c5 (1... f6-e5) *";

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

/// The moves of a game's PDN, on one line.
fn moves_of(game: &Game) -> String {
    pdn::write(game).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn passed_over(text: &str) -> (String, Vec<usize>) {
    let mut games = format::read(text.as_bytes());
    (moves_of(&games.next().unwrap().unwrap()), games.passed_over().to_vec())
}

fn play(tree: &mut MoveTree, moves: &str) {
    for written in moves.split(' ') {
        tree.play(written.parse().unwrap()).unwrap();
    }
}

#[track_caller]
fn assert_survives(game: &Game) {
    assert_eq!(save::decode(&save::encode(game)).as_ref(), Ok(game));
    for text in [pdn::write(game), json::write(game)] {
        let mut games = format::read(text.as_bytes());
        assert_eq!(moves_of(&games.next().unwrap().unwrap()), moves_of(game), "{text}");
        assert!(!games.lost_something(), "{text}");
    }
}

#[test]
fn nested_variations_are_kept_as_they_were_written() {
    for tags in ["", "[Event \"?\"]\n"] {
        assert_eq!(passed_over(&format!("{tags}{NESTED}")), (NESTED.to_owned(), vec![]));
    }
    assert_survives(&game(NESTED));
    let state: serde_json::Value = serde_json::from_str(&json::write(&game(NESTED))).unwrap();
    let inner = r#"{"after":1,"moves":["g6-f5","g2-f3"],"notes":[{"after":2,"comment":"fast","marks":"!"}]}"#;
    assert_eq!(state["variations"][0]["variations"][0], inner.parse::<serde_json::Value>().unwrap());
}

#[test]
fn variations_are_read_in_any_spelling() {
    assert_eq!(moves_of(&game("5-17 (15-17 28-16) 8-10")), "1. d6-d4 (1. b4-d4 2. c2-c4) 2. b5-d5 *");
    assert_eq!(moves_of(&game("d2-d4 (d6-d4 (b4-d4))")), "1. d2-d4 (1. d6-d4) (1. b4-d4) *");
    // The bracket's jump could also continue the game.
    let commented = "1. d2-d4 2. d5-d3 3. b4-d4 ({or} 3. d7-d5) *";
    assert_eq!(moves_of(&game(&format!("[Event \"?\"] {commented}"))), commented);
}

#[test]
fn what_a_variation_cannot_keep_is_passed_over_and_reported() {
    for (variation, kept) in [
        ("(1. d6-d4 2. d6-d4 {lost})", " (1. d6-d4)"),
        ("(1. a1-a2)", ""),
        ("(a fine move)", ""),
        ("(1. d6-d4 is better)", " (1. d6-d4)"),
        ("(1. d6-d4 1-0)", " (1. d6-d4)"),
    ] {
        let expected = (format!("1. d2-d4{kept} 2. d5-d3 *"), vec![3]);
        assert_eq!(passed_over(&format!("[Event \"?\"]\n1. d2-d4\n{variation}\n2. d5-d3 *")), expected, "{variation}");
    }
    for variation in [r#"{"after":0,"moves":["d2-d6"]}"#, r#"{"after":1,"moves":["d5-d3"]}"#] {
        let text = format!(r#"{{"game":"peg","moves":["d2-d4"],"variations":[{variation}]}}"#);
        assert_eq!(passed_over(&text), ("1. d2-d4 *".to_owned(), vec![1]));
    }
}

#[test]
fn a_new_move_branches_and_a_branch_is_promoted_commented_and_deleted() {
    let mut tree = MoveTree::new(&game("b2-c3 b6-c5 a2-b3"));
    play(&mut tree, "b2-c3 f6-e5 g2-f3");
    tree.set_comment(" a {sharp}\n line").unwrap();
    assert_eq!(moves_of(&tree.to_game()), "1. b2-c3 b6-c5 (1... f6-e5 2. g2-f3 {a (sharp) line}) 2. a2-b3 *");
    tree.step_to(0);
    tree.step_to(2);
    assert_eq!(tree.place(), Place { forks: vec![Fork { after: 1, index: 0 }], moves: 2 });
    tree.promote().unwrap();
    assert_eq!(moves_of(&tree.to_game()), "1. b2-c3 f6-e5 (1... b6-c5 2. a2-b3) 2. g2-f3 {a (sharp) line} *");
    assert_eq!(tree.moves_to_delete(), 2);
    tree.delete();
    assert_eq!((moves_of(&tree.to_game()).as_str(), tree.place().moves), ("1. b2-c3 b6-c5 2. a2-b3 *", 1));
    assert!(!tree.go_to(&Place { forks: vec![Fork { after: 1, index: 0 }], moves: 2 }));
}

#[test]
fn playing_on_from_a_resignation_keeps_the_result() {
    let mut tree = MoveTree::new(&game("b2-c3 b6-c5 0-1"));
    for onward in ["a2-b3", "g2-f3", "a2-b3"] {
        tree.go_to(&Place { forks: Vec::new(), moves: 2 });
        play(&mut tree, onward);
    }
    let edited = tree.to_game();
    assert_eq!(moves_of(&edited), "1. b2-c3 b6-c5 (1... b6-c5 2. a2-b3 (2. g2-f3)) *");
    assert_eq!(edited.status(), "resigned");
    assert_survives(&edited);
}

/// A game of kings in which each variation has one of its own, so many deep.
fn nested_tree(depth: usize) -> MoveTree {
    let mut tree = MoveTree::new(&game("W:WKa1,Kc1,Ke1:BKc7,Ke7,Kg7"));
    for _ in 0..depth {
        let [first, second] = two_quiet_moves(&tree);
        tree.play(first).unwrap();
        tree.step_to(tree.place().moves - 1);
        tree.play(second).unwrap();
    }
    tree
}

/// Two steps within the home ranks that repeat no position.
fn two_quiet_moves(tree: &MoveTree) -> [Move; 2] {
    let board = tree.board();
    let is_new = |step: &Move| !board.positions().any(|seen| Some(seen) == board.position().play(*step));
    let is_at_home = |step: &Move| step.to().rank().abs_diff(3) >= 2;
    let steps: Vec<Move> = board.legal_moves().into_iter().filter(is_at_home).filter(is_new).collect();
    [steps[0], steps[1]]
}

#[test]
fn the_depth_is_limited_alike_in_the_tree_and_in_every_reader() {
    let mut tree = nested_tree(32);
    assert_survives(&tree.to_game());
    let [first, second] = two_quiet_moves(&tree);
    tree.play(first).unwrap();
    tree.step_to(32);
    assert_eq!(tree.play(second), Err(TreeError::TooDeep));

    let text = json::write(&tree.to_game());
    let deeper = format!(r#""{first}"],"variations":[{{"after":32,"moves":["{second}"]}}]}}"#);
    let (head, tail) = text.rsplit_once(&format!(r#""{first}"]}}"#)).unwrap();
    assert_eq!(format!("{head}{deeper}{tail}").parse::<Game>().unwrap_err().cause, Cause::TooLarge(Limit::Variations));
}

#[test]
fn the_moves_and_comments_are_limited_alike_and_the_largest_game_fits_a_save() {
    let text = |count| format!("[Event \"?\"] 1. d2-d4 {} *", "(1. d6-d4 {twenty-five letters long.})".repeat(count));
    let full = game(&text(10_000));
    assert_eq!((full.variations().count(), passed_over(&text(10_000)).1), (10_000, vec![]));
    assert_eq!(passed_over(&text(10_001)), (moves_of(&full), vec![1]));
    assert_survives(&full);

    let mut tree = MoveTree::new(&full);
    assert_eq!(tree.play("b4-d4".parse().unwrap()), Err(TreeError::TooManyMoves));
    let room = (256 << 10) - 10_000 * 26 - 1;
    assert_eq!(tree.set_comment(&"a".repeat(room + 1)), Err(TreeError::TooManyComments));
    tree.set_comment(&"a".repeat(room)).unwrap();
    assert_survives(&tree.to_game());
}

fn count_moves(line: &Branch) -> usize {
    line.nodes().iter().map(|node| 1 + node.alternatives().iter().map(count_moves).sum::<usize>()).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(28), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_done_to_a_tree_it_survives_and_only_deleting_loses_moves(
        game in any_annotated_game(),
        actions in prop::collection::vec((0..8, any::<Index>()), 0..40),
    ) {
        let count = |tree: &MoveTree| count_moves(tree.main_line());
        let mut tree = MoveTree::new(&game);
        for (action, choice) in actions {
            let mut expected = count(&tree);
            let legal = tree.board().legal_moves();
            let position = tree.board().position();
            match action {
                0 => tree.step_to(choice.index(tree.place().moves + 3)),
                1 => {
                    tree.promote().unwrap();
                    prop_assert_eq!(tree.board().position(), position);
                }
                2 => {
                    expected -= tree.moves_to_delete();
                    tree.delete();
                }
                3 => tree.step_to(tree.place().moves.saturating_sub(2)),
                _ if legal.is_empty() => {}
                _ => {
                    tree.play(*choice.get(&legal)).unwrap();
                    prop_assert!(count(&tree) >= expected);
                    expected = count(&tree);
                }
            }
            prop_assert_eq!(count(&tree), expected);
            prop_assert!(tree.clone().go_to(&tree.place()));
        }
        let edited = tree.to_game();
        prop_assert_eq!(&save::decode(&save::encode(&edited)).unwrap(), &edited);
        prop_assert_eq!(moves_of(&pdn::write(&edited).parse().unwrap()), moves_of(&edited));
    }
}
