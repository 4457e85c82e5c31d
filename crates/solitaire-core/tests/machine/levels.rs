//! Seeds, strength and the evaluation's symmetry.

use std::collections::HashSet;
use std::sync::Arc;

use solitaire_core::Control;
use solitaire_core::checkers::lab::{self, Network, Tuning};
use solitaire_core::checkers::{Analysis, CaptureRule, Level, Limit, Line, Machine, Side, Winner, winning_chances};

use crate::{analyse, line, play_out, start};

/// How many of ten games `a` wins against `b`, five of them as red.
fn wins(rule: CaptureRule, a: (&mut Machine, Level), b: (&mut Machine, Level)) -> usize {
    let mut players = [a, b];
    let mut wins = 0;
    for (seed, (side, winner)) in (0..10).zip([(Side::Red, Winner::Red), (Side::Black, Winner::Black)].repeat(5)) {
        for (machine, _) in &mut players {
            machine.reset(seed);
        }
        let end = play_out(start().with_rule(rule), |line| {
            let (machine, level) = &mut players[usize::from(line.position().turn() != side)];
            machine.choose(line, *level, &Control::new())
        });
        wins += usize::from(end.winner() == Some(winner));
    }
    wins
}

#[test]
fn each_quick_level_beats_the_one_below() {
    for pair in Level::ALL[..3].windows(2) {
        let won = wins(CaptureRule::Compulsory, (&mut Machine::new(0), pair[1]), (&mut Machine::new(0), pair[0]));
        assert!(won >= 7, "{pair:?}: {won}");
    }
}

#[test]
fn the_learned_evaluation_beats_counting_material_under_both_rules() {
    let mut counter = lab::machine(0, Arc::new(Network::from_bytes(&[0; _])), Tuning::BEST, 16);
    for rule in [CaptureRule::Compulsory, CaptureRule::Optional] {
        let won = wins(rule, (&mut Machine::new(0), Level::Medium), (&mut counter, Level::Medium));
        assert!(won >= 8, "{rule:?}: {won}");
    }
}

#[test]
fn a_seed_fixes_the_whole_game_also_after_a_reset() {
    let game = |machine: &mut Machine| {
        let mut moves = Vec::new();
        play_out(start(), |line| {
            let played = machine.choose(line, Level::Easy, &Control::new())?;
            moves.push(played);
            Some(played)
        });
        moves
    };
    let mut machine = Machine::new(1);
    let first = game(&mut machine);
    machine.reset(2);
    let second = game(&mut machine);
    assert_eq!(second, game(&mut Machine::new(2)));
    assert_ne!(first, second);
}

#[test]
fn every_level_varies_its_opening_with_the_seed() {
    for &level in Level::ALL {
        let opening = |seed| {
            let mut machine = Machine::new(seed);
            let mut line = start();
            for _ in 0..4 {
                // The slow levels are cut short at the same depth for every seed.
                let control = Control::new();
                let cut_short = |found: &Analysis| {
                    if found.depth == 6 {
                        control.stop()
                    }
                };
                let found = machine.consider(&line, level, &control, cut_short).unwrap();
                lab::advance(&mut line, found.best);
            }
            line.position()
        };
        let openings: HashSet<_> = (0..10).map(opening).collect();
        assert!(openings.len() >= 6, "{level:?}: {openings:?}");
    }
}

#[test]
fn both_sides_are_judged_alike() {
    let score =
        |line: &Line| Machine::new(0).search(line, Limit::NONE.depth(1), &Control::new(), |_| ()).unwrap().score;
    assert_eq!(score(&line("W:Wb1,c2,Kf3:Ba7,d7,e6", "")), score(&line("B:Wa1,d1,e2:Bb7,c6,Kf5", "")));
}

#[test]
fn the_start_is_level_and_a_man_is_worth_about_100() {
    assert!(analyse(&start()).score.abs() < 25);
    let a_man_up = "W:Wa1,b1,c1,d1,e1,f1,g1,a2,b2,c2,d2,e2,f2,g2:Ba6,b6,c6,e6,f6,g6,a7,b7,c7,d7,e7,f7,g7";
    let score = analyse(&line(a_man_up, "")).score;
    assert!((60..160).contains(&score), "{score}");
}

#[test]
fn the_two_sides_chances_add_up_and_grow_with_the_score() {
    for score in (-10_000..10_000).step_by(37) {
        assert!((winning_chances(score) + winning_chances(-score) - 1.0).abs() < 1e-6);
        assert!(winning_chances(score) <= winning_chances(score + 37));
    }
}
