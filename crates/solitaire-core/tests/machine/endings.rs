//! The search knows how this variant ends, and plays to finish.

use solitaire_core::checkers::{Analysis, CaptureRule, Level, Line, Machine, Winner, lab};
use solitaire_core::{Control, Ending, Move};

use crate::{analyse, line, play_out};

/// After these moves black's `g6-g7` brings the first position a third time.
const SHUFFLE: &str = "a1-a2 g7-g6 a2-a1 g6-g7 a1-a2 g7-g6 a2-a1";

#[test]
fn an_ended_game_has_no_move() {
    let repeated = line("W:WKa1:BKg7", &format!("{SHUFFLE} g6-g7"));
    for ended in [line("W:Wc3:Bd4", "c3xe5"), line("W:Wb1:Ba2,c2,d3", ""), line("W:Wb1:B", ""), repeated] {
        assert_eq!(Machine::new(0).choose(&ended, Level::Hard, &Control::new()), None);
    }
}

#[test]
fn every_level_takes_the_last_piece_even_when_it_need_not() {
    let position = line("W:WKc3,a1,g1:Bd4", "").with_rule(CaptureRule::Optional);
    for (&level, seed) in Level::ALL.iter().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert_eq!(Machine::new(seed).choose(&position, level, &Control::new()).unwrap().to_string(), "c3xe5");
    }
    assert_eq!(analyse(&position).score, Analysis::WIN - 1);
}

#[test]
fn it_blocks_to_win() {
    let position = line("W:Wb1,g1:Ba2", "");
    let found = analyse(&position);
    assert_eq!((found.best.to_string().as_str(), found.score), ("g1-f2", Analysis::WIN - 1));
}

#[test]
fn it_does_not_block_a_side_that_is_ahead() {
    let behind = line("B:Wa6,b5,c6:BKb7,Ke7", "").with_rule(CaptureRule::Optional);
    let mut blocked = behind.clone();
    blocked.play(&"e7-d7".parse().unwrap()).unwrap();
    assert_eq!((blocked.ending(), blocked.winner()), (Some(Ending::Blocked), Some(Winner::Red)));
    assert_ne!(analyse(&behind).best.to_string(), "e7-d7");
}

#[test]
fn behind_it_avoids_the_third_repetition() {
    let before = line("W:WKa1,d1:BKg7", SHUFFLE);
    for (&level, seed) in Level::ALL[..3].iter().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        assert_ne!(Machine::new(seed).choose(&before, level, &Control::new()).unwrap().to_string(), "g6-g7");
    }
}

#[test]
fn a_narrow_lead_is_cashed_by_repetition() {
    // Black has one piece more, but two men against two kings.
    let before = line("W:WKa1,Kc3:BKg7,b7,d7", SHUFFLE);
    assert_eq!(analyse(&before).best.to_string(), "g6-g7");
}

#[test]
fn a_big_lead_is_not_cashed_by_repetition() {
    let before = line("W:WKa1:BKg7,Kf5,Ke5,Kd5,Kc5", SHUFFLE);
    assert_ne!(analyse(&before).best.to_string(), "g6-g7");
}

#[test]
fn behind_it_moves_a_man_before_no_progress_ends_the_game() {
    let mut game = line("B:WKa1,d1:BKg7,Kf7,Ke7", "");
    while game.quiet_moves() < Line::QUIET_LIMIT - 1 {
        let goes_on = |next: &Line| {
            let is_calm = next.position().capturers().is_empty();
            is_calm && next.occurrences() == 1 && next.quiet_moves() > game.quiet_moves()
        };
        let after = |played: Move| {
            let mut next = game.clone();
            lab::advance(&mut next, played);
            next
        };
        let keeps_apart = |played: &Move| played.to().rank().abs_diff(3) >= 2;
        game = game.position().legal_moves().into_iter().filter(keeps_apart).map(after).find(goes_on).unwrap();
    }
    assert!(!game.position().kings().contains(analyse(&game).best.from()), "{game:?}");
}

#[test]
fn four_kings_hunt_down_one() {
    let mut machine = Machine::new(0);
    let choose = |line: &Line| machine.analyse(line, 60_000, &Control::new()).map(|found| found.best);
    let end = play_out(line("W:WKa1,Kc1,Ke1,Kg1:BKd6", ""), choose);
    assert_eq!(end.winner(), Some(Winner::Red));
    assert!(matches!(end.ending(), Some(Ending::NoPieces | Ending::Blocked)), "{end:?}");
}
