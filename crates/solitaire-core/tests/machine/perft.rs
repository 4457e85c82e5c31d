//! Move counts against known answers.

use solitaire_core::Control;
use solitaire_core::checkers::{CaptureRule, Position};

fn check_rows(is_wanted: impl Fn(u64) -> bool) {
    let mut checked = 0;
    for row in include_str!("perft.tsv").lines().skip(1) {
        let [fen, capture, depth, nodes] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
        let rule = CaptureRule::optional_if(capture == "optional");
        let position = fen.parse::<Position>().unwrap().with_rule(rule);
        let nodes = nodes.parse().unwrap();
        if is_wanted(nodes) {
            assert_eq!(position.perft(depth.parse().unwrap(), &Control::new()), Some(nodes), "{row}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

const QUICK: u64 = 100_000_000;

#[test]
fn the_quick_rows_match() {
    check_rows(|nodes| nodes <= QUICK);
}

#[test]
#[ignore = "counts billions of moves"]
fn the_slow_rows_match() {
    check_rows(|nodes| nodes > QUICK);
}

#[test]
fn there_is_one_sequence_of_no_moves() {
    assert_eq!(Position::START.perft(0, &Control::new()), Some(1));
}

#[test]
fn a_stopped_count_has_no_answer() {
    let control = Control::new();
    control.stop();
    assert_eq!(Position::START.perft(30, &control), None);
}
