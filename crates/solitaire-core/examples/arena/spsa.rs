//! Tunes the search's constants by simultaneous perturbation stochastic approximation (SPSA).
//!
//! For each pair of games, one player gets every constant a step too high or too low, at random, and the other gets the
//! opposite. The constants then move a little towards the winner's. So every game says something about all of them.

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use solitaire_core::checkers::lab::Tuning;

use crate::game::Game;
use crate::player::Player;
use crate::referee::Referee;

/// One more win than loss moves a constant by this share of its step.
const RATE: f64 = 0.02;

/// The values so far are printed after this many pairs, so that a run can be stopped and taken up again.
const REPORT_INTERVAL: u32 = 200;

/// A field of [`Tuning`] that is being tuned.
#[derive(Clone)]
pub struct Parameter {
    field: String,
    value: f64,
    step: f64,
}

impl FromStr for Parameter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (field, step) = text.split_once('=').context("expected FIELD=STEP")?;
        let value = serde_json::json!(Tuning::BEST)[field].as_f64().context("`Tuning` has no such number")?;
        Ok(Self { field: field.to_owned(), value, step: step.parse::<u16>()?.into() })
    }
}

/// Tunes a player over these openings, and returns it with the new values, as [`Player::parse`] reads it.
pub fn tune(
    player: &str,
    parameters: &[Parameter],
    referee: &mut Referee,
    openings: impl Iterator<Item = Game>,
    seed: u64,
) -> Result<String> {
    let mut parameters = parameters.to_vec();
    for parameter in &mut parameters {
        let is_given = |part: &str| part.strip_prefix(&parameter.field)?.strip_prefix('=')?.parse().ok();
        parameter.value = player.rsplit(',').find_map(is_given).unwrap_or(parameter.value);
    }
    let mut random = Pcg64Mcg::seed_from_u64(seed.rotate_left(32));
    for (pair, opening) in (1..).zip(openings) {
        let signs: Vec<f64> = parameters.iter().map(|_| if random.next_u32() % 2 == 0 { 1.0 } else { -1.0 }).collect();
        let mut ahead = Player::parse(&varied(player, &parameters, |index| signs[index]))?;
        let mut behind = Player::parse(&varied(player, &parameters, |index| -signs[index]))?;
        let [as_red, as_black] = referee.play_pair(&mut ahead, &mut behind, &opening)?;
        learn(&mut parameters, &signs, (as_red + as_black) as f64 - 2.0);
        if pair % REPORT_INTERVAL == 0 {
            eprintln!("after {pair} pairs: {}", varied(player, &parameters, |_| 0.0));
        }
    }
    Ok(varied(player, &parameters, |_| 0.0))
}

/// Moves the constants towards the player that had them varied by `signs`, if its `net_wins` are positive.
fn learn(parameters: &mut [Parameter], signs: &[f64], net_wins: f64) {
    for (parameter, sign) in parameters.iter_mut().zip(signs) {
        parameter.value += RATE * parameter.step * sign * net_wins;
    }
}

/// The player with each constant moved by some of its steps, and rounded. No constant may be negative.
fn varied(player: &str, parameters: &[Parameter], steps: impl Fn(usize) -> f64) -> String {
    let mut text = player.to_owned();
    for (index, Parameter { field, value, step }) in parameters.iter().enumerate() {
        text += &format!(",{field}={}", (value + steps(index) * step).round() as u32);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_constants_move_towards_the_winner() {
        let parameter = |field: &str| Parameter { field: field.to_owned(), value: 100.0, step: 50.0 };
        let mut parameters = [parameter("lmr_base"), parameter("lmp_gap")];
        let signs = [1.0, -1.0];
        assert_eq!(varied("nodes=9", &parameters, |index| signs[index]), "nodes=9,lmr_base=150,lmp_gap=50");
        learn(&mut parameters, &signs, 2.0);
        assert_eq!(varied("nodes=9", &parameters, |_| 0.0), "nodes=9,lmr_base=102,lmp_gap=98");
        learn(&mut parameters, &signs, -1.0);
        assert_eq!(varied("nodes=9", &parameters, |_| 0.0), "nodes=9,lmr_base=101,lmp_gap=99");
    }

    #[test]
    fn tuning_starts_from_the_players_own_values() {
        let parameters = ["lmp_gap=2".parse().unwrap()];
        let tuned = tune("nodes=9,lmp_gap=77", &parameters, &mut Referee::new(1, None, false), std::iter::empty(), 1);
        assert!(tuned.unwrap().ends_with(",lmp_gap=77"));
    }

    #[test]
    fn only_a_number_of_the_tuning_can_be_tuned() {
        assert!("lmr_base=40".parse::<Parameter>().is_ok());
        for text in ["lmr_base", "lmr_base=x", "uses_tablebase=1", "nothing=1"] {
            assert!(text.parse::<Parameter>().is_err(), "{text}");
        }
    }
}
