//! Runs the network. Successive positions of a search differ by a few pieces, so the hidden layer is updated
//! incrementally, as in NNUE.

use std::hint::black_box;
use std::sync::Arc;

use super::network::{Network, Row};
use super::ordering::{ONE_LOGIT, ScoredMove};
use super::score::{LARGEST_ESTIMATE, MAN};
use super::step_features::StepFeatures;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::wasm_simd::{dot, weigh};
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

/// A network, and its hidden layer for the last position that it evaluated.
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

    /// The static evaluation for the side to move. It ignores pending captures, which quiescence search plays out.
    pub fn evaluate(&mut self, position: Position) -> i32 {
        accelerated(
            #[inline(always)]
            || {
                self.update_hidden_layer(position);
                let [for_mover, for_other] = &self.network.heads[Network::head(position)];
                let sum = weigh(&self.hidden[position.turn as usize], for_mover)
                    + weigh(&self.hidden[!position.turn as usize], for_other);
                let one = i32::from(Network::HIDDEN_ONE);
                let learned = sum / one * MAN / (one * i32::from(Network::HEAD_ONE));
                (Network::material(position) + learned).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
            },
        )
    }

    /// Adds the network's policy to the priority of each step among `moves`. Returns the highest priority of a step,
    /// or 0 if there is none.
    #[inline(always)]
    pub fn score_steps(&mut self, position: Position, moves: &mut [ScoredMove]) -> i32 {
        if moves.iter().any(ScoredMove::is_step) {
            self.add_policy(position, moves);
        }
        moves.iter().filter(|scored| scored.is_step()).map(|step| step.priority).max().unwrap_or(0).into()
    }

    fn add_policy(&mut self, position: Position, moves: &mut [ScoredMove]) {
        accelerated(
            #[inline(always)]
            || {
                self.update_hidden_layer(position);
                let mut hidden = self.hidden[position.turn as usize];
                for value in &mut hidden.0 {
                    *value = (*value).clamp(0, Network::HIDDEN_ONE);
                }
                // A compiler that knows the values' range multiplies them in a way that is three times as slow.
                let hidden = black_box(&hidden);
                let mut by_kind = [None; StepFeatures::KINDS];
                for step in moves.iter_mut().filter(|scored| scored.is_step()) {
                    let StepFeatures { arrival, kind } = StepFeatures::of(step.played, position);
                    let by_kind = *by_kind[kind].get_or_insert_with(
                        #[inline(always)]
                        || dot(hidden, &self.network.kinds[kind]),
                    );
                    let sum = by_kind + dot(hidden, &self.network.arrivals[arrival]);
                    let policy = sum / (i32::from(Network::HIDDEN_ONE) * i32::from(Network::HEAD_ONE) / ONE_LOGIT);
                    step.priority += policy.clamp(-20 * ONE_LOGIT, 20 * ONE_LOGIT) as i16;
                }
            },
        );
    }

    /// Subtracts the pieces that have left their squares since the last position, and adds those that have arrived.
    #[inline(always)]
    fn update_hidden_layer(&mut self, position: Position) {
        let old = self.pieces;
        let new =
            Pieces { red: position.pieces(Side::Red).0, black: position.pieces(Side::Black).0, kings: position.kings };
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

/// The sum of the squared, clipped hidden values, each times its weight in `head`.
///
/// Nothing here overflows; wrapping spares debug builds the checks that would stop vectorisation.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn weigh(hidden: &Row, head: &Row) -> i32 {
    let mut sum = 0i32;
    for (&value, &weight) in hidden.0.iter().zip(&head.0) {
        let clipped = value.clamp(0, Network::HIDDEN_ONE);
        sum = sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)).wrapping_mul(i32::from(clipped)));
    }
    sum
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn dot(values: &Row, weights: &Row) -> i32 {
    let mut sum = 0i32;
    for (&value, &weight) in values.0.iter().zip(&weights.0) {
        sum = sum.wrapping_add(i32::from(value).wrapping_mul(i32::from(weight)));
    }
    sum
}
