//! Entering a move one cell at a time.

use proptest::prelude::*;
use solitaire_core::checkers::{self, CaptureRule};
use solitaire_core::strategy::any_position;
use solitaire_core::{Entry, Game, Position, Square};

use crate::scripted::*;

const FORK: &str = "W:Wc1,g1:Bb2,d2,b4,d4,f4";

/// What the last of these clicks gives: a move, the code of a refusal, or the cells that could come next.
fn click(game: &Game, cells: &str) -> String {
    let mut cells = cells.split(' ').map(|cell| cell.parse::<Square>().unwrap());
    let mut entry = Entry::new(cells.next().unwrap());
    match cells.map(|cell| entry.extend(game, cell)).last() {
        Some(Ok(Some(played))) => played.to_string(),
        Some(Err(refusal)) => refusal.code().to_owned(),
        _ => format!("{} {:?}", entry.at(), entry.targets(game)),
    }
}

#[test]
fn a_double_capture_is_entered_hop_by_hop_or_by_an_end_that_fixes_it() {
    let game = game_from(FORK);
    for (cells, outcome) in [
        ("c1", "c1 {a3, e3}"),
        ("g1", "g1 {}"),
        ("c1 e3", "e3 {c5, g5}"),
        ("c1 a3", "a3 {c5}"),
        ("c1 a3 c5", "c1xa3xc5"),
        ("c1 e3 c5", "c1xe3xc5"),
        ("c1 g5", "c1xe3xg5"),
        ("c1 c5", "ambiguous"),
        ("c1 e3 e3", "must-continue"),
        ("c1 e3 e5 g5", "c1xe3xg5"),
        ("g1 f2", "must-capture"),
    ] {
        assert_eq!(click(&game, cells), outcome, "{cells}");
    }
}

#[test]
fn between_two_jumps_the_entry_knows_both_cells() {
    let [from, landing] = ["c1", "e3"].map(|cell| cell.parse::<Square>().unwrap());
    let mut entry = Entry::new(from);
    assert_eq!((entry.landing(), entry.extend(&game_from(FORK), landing)), (None, Ok(None)));
    assert_eq!((entry.from(), entry.landing()), (from, Some(landing)));
}

#[test]
fn with_optional_capture_a_second_click_stops_after_one_jump() {
    let start = FORK.parse::<checkers::Position>().unwrap().with_rule(CaptureRule::Optional);
    let game = game_on(Position::Checkers(start));
    assert_eq!([click(&game, "c1 e3"), click(&game, "c1 e3 e3")], ["e3 {c5, g5}", "c1xe3"]);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_legal_move_can_be_entered(position in any_position()) {
        let game = game_on(position);
        for legal in game.legal_moves() {
            let mut entry = Entry::new(legal.from());
            prop_assert!(entry.targets(&game).contains(legal.first_landing()));
            let mut entered = entry.extend(&game, legal.first_landing())?;
            if entered.is_none() {
                prop_assert_eq!((entry.from(), entry.landing()), (legal.from(), Some(legal.first_landing())));
                entered = entry.extend(&game, legal.to())?;
            }
            prop_assert_eq!(entered, Some(legal));
        }
    }
}
