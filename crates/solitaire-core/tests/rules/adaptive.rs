//! The adaptive strength, and the score between two people.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use solitaire_core::{Game, Opponent, Results, Score, Settings};

use crate::scripted::*;

fn won_by_red(mut game: Game) -> Game {
    let mut machine = solitaire_core::checkers::Machine::new(1);
    while let Some(line) = game.line().filter(|_| !game.is_over()) {
        let best = machine.analyse(line, 2000, &solitaire_core::Control::new()).unwrap().best;
        let played = if game.is_machines_turn() { game.legal_moves()[0] } else { best };
        game.play(played, time(0)).unwrap();
    }
    assert!(game.is_won());
    game
}

fn next(results: &Results) -> Game {
    Settings::new(name("Ana")).new_game_against(Opponent::Adaptive(results.adaptive_strength()))
}

/// `game` after these moves at `time(start)`, resigned by the side to move unless they end it.
fn ended(mut game: Game, moves: &str, start: i64) -> Game {
    play_at(&mut game, moves, time(start));
    if !game.is_over() {
        game.resign(time(start)).unwrap();
    }
    game
}

fn between(red: &str, black: &str) -> Game {
    let mut game = Settings::new(name(red)).new_game_against(Opponent::Friend);
    game.set_second_player(name(black));
    game
}

fn results_of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Results {
    let mut results = Results::default();
    for game in games {
        results.add(game);
    }
    results
}

/// Each strength takes `share` of the points from the one below, which the machine's own are calibrated to do.
#[test]
fn a_player_of_any_fixed_strength_gets_an_even_game_from_the_eighth_on() {
    let win = written(won_by_red(next(&Results::default())).moves());
    let mut dice = Pcg32::seed_from_u64(7);
    for (own, share) in (3..=18).flat_map(|own| [(own, 0.6), (own, 0.8)]) {
        let mut expected = Vec::new();
        for _ in 0..40 {
            let mut results = Results::default();
            for number in 1..=12 {
                let odds = f64::powi(share / (1.0 - share), own - i32::from(results.adaptive_strength().get()));
                let chance = odds / (1.0 + odds);
                let is_won = f64::from(dice.next_u32()) < chance * f64::from(u32::MAX);
                results.add(&ended(next(&results), if is_won { &win } else { "c2-d3" }, number));
                expected.extend((number >= 8).then_some(chance));
            }
        }
        let score = expected.iter().sum::<f64>() / expected.len() as f64;
        assert!((0.35..=0.65).contains(&score), "strength {own} scores {score} with steps of {share}");
    }
}

#[test]
fn a_game_counts_once_and_practice_and_unfinished_games_never() {
    let fresh = next(&Results::default());
    let lost = ended(fresh.clone(), "c2-d3", 0);
    let strength = |games: &[&Game]| results_of(games.iter().copied()).adaptive_strength().get();
    assert_eq!(strength(&[&fresh, &after(fresh.clone(), "c2-d3"), &practice(lost.clone())]), 8);
    assert_eq!(strength(&[&lost, &lost]), 4);
}

#[test]
fn the_order_of_adding_does_not_matter_and_the_first_ending_of_a_game_stands() {
    let begun = after(between("Ana", "Luis"), "c2-d3");
    let [mut won, mut drawn] = [begun.clone(), begun];
    won.resign(time(5)).unwrap();
    drawn.agree_draw(time(9)).unwrap();
    let fresh = next(&Results::default());
    let games = [won, drawn, ended(fresh.clone(), "c2-d3", 20), won_by_red(fresh)];
    let results = results_of(&games);
    assert_eq!(results_of(games.iter().rev()), results);
    assert_eq!(results.score(&name("Ana"), &name("Luis")), Score { red: 1, black: 0, drawn: 0 });
    assert_eq!(results.adaptive_strength().get(), 8 + 4 - 3);
}

#[test]
fn a_score_belongs_to_two_names_whichever_has_red() {
    let pairs = [("Ana", "Luis"), ("Ana", "Luis"), ("Luis", "Ana"), ("Ana", "Marta"), ("", "")];
    let games: Vec<Game> =
        pairs.iter().zip(0..).map(|(&(red, black), at)| ended(between(red, black), "c2-d3", at)).collect();
    let results = results_of(&games);
    let wins = |(red, black)| {
        let score = results.score(&name(red), &name(black));
        [score.red, score.black]
    };
    assert_eq!(pairs.map(wins), [[2, 1], [2, 1], [1, 2], [1, 0], [1, 0]]);
}
