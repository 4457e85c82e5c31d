//! Endings of up to four pieces are exact, also with a history and under the house rule.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;
use solitaire_core::checkers::{CaptureRule, Limit, Line, Machine, Position, Side, Winner, lab};
use solitaire_core::{Control, Move, Square, Squares};

use crate::{line, play_out};

/// An ending that another program solved.
struct Known {
    line: Line,
    /// 1, 0 or -1, for the side to move.
    points: i8,
    steps: usize,
    keeps: Vec<&'static str>,
}

fn known() -> impl Iterator<Item = Known> {
    include_str!("endgames.tsv").lines().skip(1).map(|row| {
        let cells: Vec<_> = row.split('\t').collect();
        let points = ["loss", "draw", "win"].iter().position(|&result| result == cells[1]).unwrap() as i8 - 1;
        Known {
            line: line(cells[0], ""),
            points,
            steps: cells[2].parse().unwrap(),
            keeps: cells[3].split(' ').collect(),
        }
    })
}

fn points(winner: Winner, side: Side) -> i8 {
    match (winner, side) {
        (Winner::Draw, _) => 0,
        (Winner::Red, Side::Red) | (Winner::Black, Side::Black) => 1,
        _ => -1,
    }
}

fn after(line: &Line, played: Move) -> Line {
    let mut next = line.clone();
    lab::advance(&mut next, played);
    next
}

#[test]
fn every_known_ending_has_its_result_and_just_its_moves_keep_it() {
    let mut machine = Machine::new(0);
    for Known { line, points: expected, keeps, .. } in known() {
        let all = machine.search_best(&line, 99.try_into().unwrap(), Limit::NONE.depth(1), &Control::new(), |_| ());
        let got = |result: Option<Winner>| points(result.unwrap(), line.position().turn());
        assert_eq!(got(all[0].result), expected, "{line:?}");
        if expected < 0 {
            // In a lost ending every move keeps the result.
            continue;
        }
        for found in &all {
            let is_listed = keeps.contains(&found.best.to_string().as_str());
            assert_eq!(got(found.result) == expected, is_listed, "{line:?} {found:?}");
        }
    }
}

#[test]
fn the_longest_endings_are_played_to_their_result() {
    let mut machine = Machine::new(0);
    for Known { line, points: expected, .. } in known().filter(|known| known.steps >= 30).step_by(4) {
        let turn = line.position().turn();
        let end = play_out(line, |line| machine.analyse(line, 100, &Control::new()).map(|found| found.best));
        assert_eq!(points(end.winner().unwrap(), turn), expected, "{end:?}");
    }
}

#[test]
fn a_move_that_repeats_a_third_time_ends_the_game_on_the_count() {
    let result_of = |line: &Line, played: Move| {
        let only = [played];
        Machine::new(0).search(line, Limit::NONE.depth(1).among(&only), &Control::new(), |_| ()).unwrap().result
    };
    // Red's step onto c3 would give a king away, had the game not ended with it.
    let mut repeated = line("B:WKc3,Ka7:BKd4", "").with_rule(CaptureRule::Optional);
    for step in ["d4-e5", "c3-b2", "e5-d4", "b2-c3", "d4-e5", "c3-b2", "e5-d4"] {
        repeated.play(&step.parse().unwrap()).unwrap();
    }
    let back = repeated.clone().play(&"b2-c3".parse().unwrap()).unwrap();
    assert_eq!(result_of(&repeated, back), Some(Winner::Red));
    assert_eq!(result_of(&Line::new(repeated.position()), back), Some(Winner::Draw));
}

#[test]
fn every_mix_of_four_men_and_kings_is_solved_under_both_rules() {
    // The men are a step from their crowns, so every mix with more kings is reached too.
    for fen in ["W:Wa6,d6,g6:Bd2", "W:Wa6,g6:Ba2,g2", "W:WKd4:Ba2,d2,g2"] {
        for rule in [CaptureRule::Compulsory, CaptureRule::Optional] {
            let start = line(fen, "").with_rule(rule);
            let result = start.exact_result(&Control::new());
            let mut machine = Machine::new(0);
            let end = play_out(start, |line| machine.analyse(line, 100, &Control::new()).map(|found| found.best));
            assert_eq!(end.winner(), result, "{fen} {rule:?}");
        }
    }
}

/// Plain minimax over positions and the king steps that led to them. It knows no repetition.
fn by_minimax(position: Position, quiet: usize, memo: &mut HashMap<(Position, usize), i8>) -> i8 {
    if let Some(&known) = memo.get(&(position, quiet)) {
        return known;
    }
    let [own, other] = [position.turn(), !position.turn()].map(|side| position.pieces(side).len());
    let mut best = None;
    let is_over = other == 0 || quiet >= Line::QUIET_LIMIT;
    let moves = if is_over { Vec::new() } else { position.legal_moves() };
    for played in moves {
        let is_quiet = !played.is_jump() && position.kings().contains(played.from());
        let quiet_after = if is_quiet { quiet + 1 } else { 0 };
        best = best.max(Some(-by_minimax(position.play(played).unwrap(), quiet_after, memo)));
        if best == Some(1) {
            break;
        }
    }
    let points = best.unwrap_or(own.cmp(&other) as i8);
    memo.insert((position, quiet), points);
    points
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn three_kings_late_in_the_count_agree_with_minimax_under_both_rules(
        cells in subsequence(Square::all().collect::<Vec<_>>(), 3).prop_shuffle(),
        is_optional: bool,
        walk in prop::collection::vec(any::<Index>(), 30..40),
    ) {
        let set = |cells: &[Square]| cells.iter().copied().collect::<Squares>();
        let start = Position::new(set(&cells[..2]), set(&cells[2..]), set(&cells), Side::Red).unwrap();
        let mut line = Line::new(start.with_rule(CaptureRule::optional_if(is_optional)));
        for pick in walk {
            let steps = line.position().legal_moves().into_iter().filter(|played| !played.is_jump());
            let fresh: Vec<_> = steps.map(|step| after(&line, step)).filter(|next| next.occurrences() == 1).collect();
            if !fresh.is_empty() {
                line = pick.get(&fresh).clone();
            }
        }
        let expected = by_minimax(line.position(), line.quiet_moves(), &mut HashMap::new());
        prop_assert_eq!(points(line.exact_result(&Control::new()).unwrap(), line.position().turn()), expected);
    }
}
