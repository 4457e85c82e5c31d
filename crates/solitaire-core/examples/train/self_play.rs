//! Games of the machine against itself, turned into positions with the value that they proved to have.

use std::sync::Arc;

use solitaire_core::Control;
use solitaire_core::checkers::lab::{self, Network, Tuning};
use solitaire_core::checkers::{CaptureRule, Line, Machine, Position};

use crate::model::{Sample, squash};
use crate::random::Random;

/// The search that the shipped weights were trained with. Changing it changes the weights.
const TUNING: Tuning = Tuning {
    aspiration: 15,
    reverse_futility_depth: 6,
    reverse_futility_margin: 10,
    reverse_futility_slope: 5,
    probcut_depth: 4,
    probcut_margin: 10,
    probcut_slope: 4,
    iir_depth: 4,
    lmr_unreduced_moves: 1,
    lmr_base: 200,
    lmr_growth: 14,
    lmr_gap_weight: 140,
    history_weight: 3,
    lmp_moves: 7,
    lmp_gap: 16,
    lmp_gap_slope: 15,
    mop_up_threshold: i32::MAX,
    one_reply_extension: true,
    threat_evasions: true,
    evasion_gap: 24,
    uses_tablebase: false,
    piece_count_win: 250,
    piece_count_loss: 250,
};

/// The share of a position's value that comes from the rest of the game, not from its own search: TD(λ).
const LAMBDA: f32 = 0.8;
/// Most games are given up at this score. The rest teach how to finish.
const HOPELESS: i32 = 300;

struct Turn {
    sample: Sample,
    /// The best move is no capture and the kings are not shuffling, so the sample is learned from.
    is_quiet: bool,
    /// A random move was played, so what followed says nothing about this position.
    is_random: bool,
}

/// Plays `games` games, one in six with optional capture.
pub fn play(network: Arc<Network>, games: usize, nodes: u64, random: &mut Random) -> Vec<Sample> {
    let mut machine = lab::machine(0, network, TUNING, 13);
    let mut samples = Vec::new();
    for game in 0..games {
        let rule = CaptureRule::optional_if(game % 6 == 5);
        let mut later: Option<f32> = None;
        for Turn { mut sample, is_quiet, is_random } in play_one(&mut machine, rule, nodes, random).into_iter().rev() {
            if let Some(later) = later
                && !is_random
            {
                sample.value = (1.0 - LAMBDA) * sample.value - LAMBDA * later;
            }
            later = Some(sample.value);
            if is_quiet {
                samples.push(sample);
            }
        }
    }
    samples
}

fn play_one(machine: &mut Machine, rule: CaptureRule, nodes: u64, random: &mut Random) -> Vec<Turn> {
    let mut line = Line::new(Position::START.with_rule(rule));
    let mut turns = Vec::new();
    let opening = 2 + random.below(7);
    let plays_to_the_end = random.below(6) == 0;
    let mut hopeless_turns = 0;
    loop {
        let position = line.position();
        let legal = position.legal_moves();
        let is_random = turns.len() < opening || random.below(50) == 0;
        // The network is not told how long kings have shuffled, so it learns only from before that counts.
        let is_shuffling = line.quiet_moves() >= 12;
        let budget = if legal.len() == 1 || is_shuffling { nodes / 4 } else { nodes };
        let Some(found) = machine.analyse(&line, budget, &Control::new()) else { return turns };
        let is_quiet = !found.best.is_jump() && !is_shuffling;
        let sample = Sample { position, value: squash(found.score as f32 / 100.0), best: found.best };
        turns.push(Turn { sample, is_quiet, is_random });
        hopeless_turns = if found.score.abs() >= HOPELESS { hopeless_turns + 1 } else { 0 };
        if hopeless_turns >= 4 && !plays_to_the_end {
            return turns;
        }
        lab::advance(&mut line, if is_random { legal[random.below(legal.len())] } else { found.best });
    }
}
