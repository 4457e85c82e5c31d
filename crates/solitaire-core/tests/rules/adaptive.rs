//! The adaptive strength, and the score between two people.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use solitaire_core::{Game, Opponent, Settings};

use crate::scripted::*;

fn won_by_red(mut game: Game) -> Game {
    let mut machine = solitaire_core::checkers::Machine::new(1);
    while !game.is_over()
        && let Some(line) = game.line()
    {
        let best = machine.analyse(line, 2000, &solitaire_core::Control::new()).unwrap().best;
        let played = if game.is_machines_turn() { game.legal_moves()[0] } else { best };
        game.play(played, time(0)).unwrap();
    }
    assert!(game.is_won());
    game
}

fn next(settings: &Settings) -> Game {
    settings.new_game_against(Opponent::Adaptive(settings.adaptive_strength()))
}

/// Each strength takes `share` of the points from the one below, which the machine's own are calibrated to do.
#[test]
fn a_player_of_any_fixed_strength_gets_an_even_game_from_the_eighth_on() {
    let win = written(won_by_red(next(&Settings::new(name("Ana")))).moves());
    let mut dice = Pcg32::seed_from_u64(7);
    for (own, share) in (3..=18).flat_map(|own| [(own, 0.6), (own, 0.8)]) {
        let mut expected = Vec::new();
        for _ in 0..40 {
            let mut settings = Settings::new(name("Ana"));
            for number in 1..=12 {
                let odds = f64::powi(share / (1.0 - share), own - i32::from(settings.adaptive_strength().get()));
                let chance = odds / (1.0 + odds);
                let mut game = next(&settings);
                let is_won = f64::from(dice.next_u32()) < chance * f64::from(u32::MAX);
                play_at(&mut game, if is_won { &win } else { "c2-d3" }, time(number));
                settings.count_result(&game);
                expected.extend((number >= 8).then_some(chance));
            }
        }
        let score = expected.iter().sum::<f64>() / expected.len() as f64;
        assert!((0.35..=0.65).contains(&score), "strength {own} scores {score} with steps of {share}");
    }
}

#[test]
fn a_game_counts_once_and_practice_and_untouched_games_never() {
    let mut settings = Settings::new(name("Ana"));
    let left = after(next(&settings), "c2-d3");
    for (game, strength) in [(next(&settings), 8), (practice(left.clone()), 8), (left.clone(), 4), (left, 4)] {
        settings.count_result(&game);
        assert_eq!(settings.adaptive_strength().get(), strength);
    }
    let mut friends = settings.new_game_against(Opponent::Friend);
    play_at(&mut friends, "c2-d3", time(9));
    settings.count_result(&friends);
    friends.resign(time(9)).unwrap();
    for _ in 0..2 {
        settings.count_result(&friends);
    }
    assert_eq!((settings.score(), settings.adaptive_strength().get()), ([1, 0, 0], 4));
}
