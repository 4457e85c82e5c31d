//! Games of the machine against itself, turned into positions with the value that they proved to have.

use std::sync::Arc;

use solitaire_core::checkers::lab::{self, Network, Outcome, PackedStep, Tuning};
use solitaire_core::checkers::{CaptureRule, Line, Machine, Position};
use solitaire_core::{Control, Move};

use crate::model::squash;
use crate::random::Random;
use crate::samples::Sample;

/// The machine's search, without what would bend its scores: the mop-up bonus and the dread of losing on the count.
/// Solving each ending with its history would take too long, so [`Player::exact_score`] uses the solver in another way.
const TUNING: Tuning = Tuning {
    mop_up_threshold: i32::MAX,
    piece_count_loss: Tuning::BEST.piece_count_win,
    uses_tablebase: false,
    ..Tuning::BEST
};

/// The share of a position's value that comes from the rest of the game, not from its own search: TD(λ).
const LAMBDA: f32 = 0.8;
/// A sample leans this much further towards its own search, since the blunders of so quick a game make the rest noisy.
const OWN_SHARE: f32 = 0.3;
/// Most games are given up after four moves at this score. The rest teach how to finish.
const HOPELESS: i32 = 170;
/// A game is given up after this many positions whose result is known.
const SOLVED_TURNS: usize = 6;
/// Games begin alike, so only a few of them give samples from before this move.
const COMMON_TURNS: usize = 4;

/// A position of a game, and what was found there.
struct Turn {
    position: Position,
    best: Move,
    score: i32,
    is_sample: bool,
    /// The score is exact, or a random move was played: what followed says nothing about this position.
    ignores_later: bool,
}

/// One thread's machine. It lives for the whole run, so that each ending is solved once.
pub struct Player {
    machine: Machine,
    random: Random,
}

impl Player {
    pub fn new(random: Random) -> Self {
        Self { machine: lab::machine(0, Network::embedded(), TUNING, 13), random }
    }

    /// Plays `games` games, one in eight with optional capture.
    pub fn play(&mut self, network: Arc<Network>, games: usize, nodes: u64) -> Vec<Sample> {
        lab::set_network(&mut self.machine, network);
        let mut samples = Vec::new();
        for game in 0..games {
            let turns = self.play_one(CaptureRule::optional_if(game % 8 == 7), nodes);
            let mut later: Option<f32> = None;
            for Turn { position, best, score, is_sample, ignores_later } in turns.into_iter().rev() {
                let own = squash(score as f32 / 100.0);
                let value = match later {
                    Some(later) if !ignores_later => (1.0 - LAMBDA) * own - LAMBDA * later,
                    _ => own,
                };
                later = Some(value);
                if is_sample {
                    let value = OWN_SHARE * own + (1.0 - OWN_SHARE) * value;
                    samples.push(Sample { best: PackedStep::new(position, best), value });
                }
            }
        }
        samples
    }

    fn play_one(&mut self, rule: CaptureRule, nodes: u64) -> Vec<Turn> {
        let mut line = Line::new(Position::START.with_rule(rule));
        let mut turns = Vec::new();
        let opening = 2 + self.random.below(6);
        let plays_to_the_end = self.random.below(12) == 0;
        let mut hopeless_turns = 0;
        let mut solved_turns = 0;
        while solved_turns < SOLVED_TURNS && (hopeless_turns < 4 || plays_to_the_end) {
            let position = line.position();
            let legal = position.legal_moves();
            let is_random = turns.len() < opening || self.random.below(70) == 0;
            // The network is not told how long kings have shuffled, so it learns only from before that counts.
            let is_shuffling = line.quiet_moves() >= 12;
            let is_wanted = !is_shuffling && (turns.len() >= COMMON_TURNS || self.random.below(8) == 0);
            let budget = if is_wanted && legal.len() > 1 && hopeless_turns == 0 { nodes } else { nodes / 4 };
            let Some(found) = self.machine.analyse(&line, budget, &Control::new()) else { break };

            let exact = self.exact_score(position, found.score);
            let score = exact.unwrap_or(found.score);
            let is_sample = is_wanted && !found.best.is_jump();
            turns.push(Turn {
                position,
                best: found.best,
                score,
                is_sample,
                ignores_later: is_random || exact.is_some(),
            });
            hopeless_turns = if score.abs() >= HOPELESS { hopeless_turns + 1 } else { 0 };
            solved_turns += usize::from(exact.is_some());
            lab::advance(&mut line, if is_random { legal[self.random.below(legal.len())] } else { found.best });
        }
        turns
    }

    /// The search's score, corrected by the exact solver, if the position is an ending that it covers.
    fn exact_score(&mut self, position: Position, searched: i32) -> Option<i32> {
        Some(match lab::exact_outcome(&mut self.machine, position)? {
            Outcome::Win => searched.max(TUNING.piece_count_win),
            Outcome::Draw => 0,
            Outcome::Loss => searched.min(-TUNING.piece_count_win),
        })
    }
}
