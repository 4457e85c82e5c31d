//! One game of a match.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use solitaire_core::Move;
use solitaire_core::checkers::{CaptureRule, Line, Position, lab};

/// A game from the start.
#[derive(Clone)]
pub struct Game {
    pub line: Line,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(rule: CaptureRule) -> Self {
        Self { line: Line::new(Position::START.with_rule(rule)), moves: Vec::new() }
    }

    pub fn play(&mut self, played: Move) {
        lab::advance(&mut self.line, played);
        self.moves.push(played);
    }

    pub fn random_move(&self, random: &mut Pcg64Mcg) -> Move {
        let legal = self.line.position().legal_moves();
        legal[random.next_u32() as usize % legal.len()]
    }

    pub fn notation(&self) -> String {
        self.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}
