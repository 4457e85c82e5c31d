//! Running the network. Positions in a search differ by a few pieces, so only those are added and taken away.

use std::hint::black_box;
use std::sync::Arc;

use super::network::{Network, Row};
use super::ordering::{Candidate, FOLD};
use super::score::{LARGEST_ESTIMATE, MAN};
use super::step::Step;
use crate::checkers::{Position, Side};
use crate::cpu::accelerated;
use crate::grid::{Square, Squares};

/// The pieces, whoever is to move.
#[derive(Clone, Copy, Default)]
struct Pieces {
    red: u64,
    black: u64,
    kings: u64,
}

impl Pieces {
    #[inline(always)]
    fn input(self, square: Square, viewer: Side) -> usize {
        let viewers = if viewer == Side::Red { self.red } else { self.black };
        Network::input(square, viewers & square.bit() != 0, self.kings & square.bit() != 0, viewer)
    }
}

/// A network, and its hidden layer for the last position that it judged.
pub struct Evaluator {
    network: Arc<Network>,
    pieces: Pieces,
    /// Red's view and black's.
    hidden: [Row; 2],
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Self {
        Self { pieces: Pieces::default(), hidden: [network.bias; 2], network }
    }

    /// The score for the side to move, which is taken to have no capture that it wants.
    pub fn evaluate(&mut self, position: Position) -> i32 {
        accelerated(
            #[inline(always)]
            || {
                self.show(position);
                let [for_mover, for_other] = &self.network.heads[Network::head(position)];
                let sum = weigh(&self.hidden[position.turn as usize], for_mover)
                    + weigh(&self.hidden[!position.turn as usize], for_other);
                let one = i32::from(Network::HIDDEN_ONE);
                let learned = sum / one * MAN / (one * i32::from(Network::HEAD_ONE));
                (Network::material(position) + learned).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
            },
        )
    }

    /// Adds the network's instinct to the promise of each step among a position's candidates.
    pub fn rate(&mut self, position: Position, candidates: &mut [Candidate]) {
        accelerated(
            #[inline(always)]
            || {
                self.show(position);
                let mut hidden = self.hidden[position.turn as usize];
                for value in &mut hidden.0 {
                    *value = (*value).clamp(0, Network::HIDDEN_ONE);
                }
                // A compiler that knows the values' range multiplies them in a way that is three times as slow.
                let hidden = black_box(&hidden);
                let mut by_kind = [None; Step::KINDS];
                for candidate in candidates.iter_mut().filter(|candidate| !candidate.played.is_jump()) {
                    let Step { arrival, kind } = Step::of(candidate.played, position);
                    let by_kind = *by_kind[kind].get_or_insert_with(
                        #[inline(always)]
                        || dot(hidden, &self.network.kinds[kind]),
                    );
                    let sum = by_kind + dot(hidden, &self.network.arrivals[arrival]);
                    let instinct = sum / (i32::from(Network::HIDDEN_ONE) * i32::from(Network::HEAD_ONE) / FOLD);
                    candidate.promise += instinct.clamp(-20 * FOLD, 20 * FOLD) as i16;
                }
            },
        );
    }

    #[inline(always)]
    fn show(&mut self, position: Position) {
        let (red, black) = (position.pieces(Side::Red).0, position.pieces(Side::Black).0);
        let (old, new) = (self.pieces, Pieces { red, black, kings: position.kings });
        let changed = (old.red ^ new.red) | (old.black ^ new.black) | (old.kings ^ new.kings);
        for viewer in [Side::Red, Side::Black] {
            let mut hidden = self.hidden[viewer as usize];
            for square in Squares(changed & (old.red | old.black)) {
                combine(&mut hidden, &self.network.inputs[old.input(square, viewer)], i16::wrapping_sub);
            }
            for square in Squares(changed & (new.red | new.black)) {
                combine(&mut hidden, &self.network.inputs[new.input(square, viewer)], i16::wrapping_add);
            }
            self.hidden[viewer as usize] = hidden;
        }
        self.pieces = new;
    }
}

#[inline(always)]
fn combine(hidden: &mut Row, input: &Row, operation: impl Fn(i16, i16) -> i16) {
    for (value, &weight) in hidden.0.iter_mut().zip(&input.0) {
        *value = operation(*value, weight);
    }
}

/// Nothing here overflows; wrapping spares debug builds the checks that would stop vectorisation.
#[inline(always)]
fn weigh(hidden: &Row, head: &Row) -> i32 {
    let mut sum = 0i32;
    for (&value, &weight) in hidden.0.iter().zip(&head.0) {
        let clipped = value.clamp(0, Network::HIDDEN_ONE);
        sum = sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)).wrapping_mul(i32::from(clipped)));
    }
    sum
}

#[inline(always)]
fn dot(values: &Row, weights: &Row) -> i32 {
    let mut sum = 0i32;
    for (&value, &weight) in values.0.iter().zip(&weights.0) {
        sum = sum.wrapping_add(i32::from(value).wrapping_mul(i32::from(weight)));
    }
    sum
}
