//! Stopping, limits, and any position at all.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solitaire_core::checkers::{Level, Limit, Line, Machine, lab};
use solitaire_core::{Control, strategy};

use crate::start;

#[test]
fn a_stopped_machine_gives_a_legal_move_at_once() {
    let control = Control::new();
    control.stop();
    let found = Machine::new(0).consider(&start(), Level::Master, &control, |_| ()).unwrap();
    assert!(found.nodes < 2000 && start().position().legal_moves().contains(&found.best), "{found:?}");
}

#[test]
fn the_time_is_asked_for_every_thousand_nodes() {
    let asked = Cell::new(0);
    let is_time_up = || {
        asked.set(asked.get() + 1);
        asked.get() > 50
    };
    let found = Machine::new(0).search(&start(), Limit::NONE.until(&is_time_up), &Control::new(), |_| ()).unwrap();
    assert!((20_000..53_000).contains(&found.nodes), "{found:?}");
}

#[test]
fn a_node_limit_is_kept() {
    let found = Machine::new(0).analyse(&start(), 12_345, &Control::new()).unwrap();
    assert!((12_345..12_500).contains(&found.nodes), "{found:?}");
}

#[test]
fn every_iteration_up_to_the_depth_is_reported() {
    let mut depths = Vec::new();
    Machine::new(0).search(&start(), Limit::NONE.depth(5), &Control::new(), |found| depths.push(found.depth));
    assert_eq!(depths, [1, 2, 3, 4, 5]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_expected_play_is_legal_in_any_position(position in strategy::any_checkers_position(), nodes in 0..3000u64) {
        let mut line = Line::new(position);
        let found = Machine::new(0).analyse(&line, nodes, &Control::new());
        prop_assert_eq!(found.is_none(), line.ending().is_some());
        if let Some(found) = found {
            prop_assert_eq!(found.variation[0], found.best);
            for played in found.variation {
                prop_assert!(line.ending().is_none() && line.position().legal_moves().contains(&played));
                lab::advance(&mut line, played);
            }
        }
    }

    #[test]
    fn counting_moves_agrees_with_listing_them(position in strategy::any_checkers_position()) {
        let replies = |&played| {
            let mut line = Line::new(position);
            lab::advance(&mut line, played);
            line.position().legal_moves().len() as u64
        };
        prop_assert_eq!(position.perft(2, &Control::new()), Some(position.legal_moves().iter().map(replies).sum()));
    }
}
