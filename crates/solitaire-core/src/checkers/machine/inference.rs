//! Runs the network. Successive positions of a search differ by a few pieces, so the sum of the pieces' rows is updated
//! incrementally, as in NNUE.

use std::sync::Arc;

use super::network::{Network, Row};
use super::patterns::PatternCache;
use super::score::{LARGEST_ESTIMATE, MAN};
use super::step_features::{StepFeatures, Threats};
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::wasm_simd::{dot, weigh};
use crate::checkers::{Position, Side};
use crate::grid::{Move, Square, Squares};

const HIDDEN_ONE: i32 = Network::HIDDEN_ONE as i32;
const HEAD_ONE: i32 = Network::HEAD_ONE as i32;

/// The pieces, whoever is to move.
#[derive(Clone, Copy, Default)]
struct Pieces {
    red: u64,
    black: u64,
    kings: u64,
}

impl Pieces {
    #[inline(always)]
    fn row(self, bucket: usize, square: Square, viewer: Side) -> usize {
        let viewers = if viewer == Side::Red { self.red } else { self.black };
        Network::piece_row(bucket, square, viewers & square.bit() != 0, self.kings & square.bit() != 0, viewer)
    }
}

/// The sum of a bucket's bias and its rows for some pieces.
struct Accumulator {
    pieces: Pieces,
    /// Red's view and black's.
    sums: [Row; 2],
}

/// A network, and its hidden layer for the last position that it saw.
pub struct Inference {
    network: Arc<Network>,
    accumulators: [Accumulator; Network::BUCKETS],
    patterns: PatternCache,
    position: Option<Position>,
    /// Red's view and black's, clipped.
    hidden: [Row; 2],
}

impl Inference {
    /// `None` if the memory cannot be allocated.
    pub fn new(network: Arc<Network>) -> Option<Self> {
        let empty_board =
            |bucket| Accumulator { pieces: Pieces::default(), sums: [network[Network::bias_row(bucket)]; 2] };
        let accumulators = std::array::from_fn(empty_board);
        let patterns = PatternCache::new(&network)?;
        Some(Self { network, accumulators, patterns, position: None, hidden: [Row::ZERO; 2] })
    }

    /// The score for the side to move.
    #[inline(always)]
    pub fn evaluate(&mut self, position: Position) -> i16 {
        self.set_position(position);
        let [for_mover, for_other] = Network::head_rows(position);
        let movers = &self.hidden[position.turn as usize];
        let others = &self.hidden[!position.turn as usize];
        let sum = weigh(movers, &self.network[for_mover]) + weigh(others, &self.network[for_other]);
        let score = Network::material(position) + sum / HIDDEN_ONE * MAN / (HIDDEN_ONE * HEAD_ONE);
        score.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) as i16
    }

    /// The policy for the steps of a position.
    #[inline(always)]
    pub fn policy(&mut self, position: Position) -> Policy<'_> {
        self.set_position(position);
        Policy { network: &self.network, hidden: &self.hidden[position.turn as usize], threats: Threats::new(position) }
    }

    #[inline(always)]
    fn set_position(&mut self, position: Position) {
        if self.position != Some(position) {
            self.position = Some(position);
            self.update_hidden_layer(position);
        }
    }

    /// Subtracts the pieces that have left their squares since the bucket's last position, adds those that have arrived,
    /// and then the patterns.
    #[inline(always)]
    fn update_hidden_layer(&mut self, position: Position) {
        let network = &*self.network;
        let patterns = self.patterns.get(network, position);
        let bucket = Network::bucket(position);
        let accumulator = &mut self.accumulators[bucket];
        let old = accumulator.pieces;
        let new =
            Pieces { red: position.pieces(Side::Red).0, black: position.pieces(Side::Black).0, kings: position.kings };
        accumulator.pieces = new;
        let changed = (old.red ^ new.red) | (old.black ^ new.black) | (old.kings ^ new.kings);
        for viewer in [Side::Red, Side::Black] {
            let mut sum = accumulator.sums[viewer as usize];
            for square in Squares(changed & (old.red | old.black)) {
                sum.subtract(&network[old.row(bucket, square, viewer)]);
            }
            for square in Squares(changed & (new.red | new.black)) {
                sum.add(&network[new.row(bucket, square, viewer)]);
            }
            accumulator.sums[viewer as usize] = sum;
            for of_colour in patterns {
                sum.add(&of_colour[viewer as usize]);
            }
            for (clipped, value) in self.hidden[viewer as usize].0.iter_mut().zip(sum.0) {
                *clipped = value.clamp(0, Network::HIDDEN_ONE);
            }
        }
    }
}

/// How likely each step of a position is to be the best.
pub struct Policy<'a> {
    network: &'a Network,
    hidden: &'a Row,
    threats: Threats,
}

impl Policy<'_> {
    /// A step's logit, in eighths.
    #[inline(always)]
    pub fn of(&self, step: Move) -> i8 {
        let StepFeatures { kind, arrival, departure } = self.threats.features(step);
        let mut weights = self.network[Network::POLICY_ROWS + kind];
        weights.add(&self.network[Network::POLICY_ROWS + arrival]);
        if let Some(departure) = departure {
            weights.add(&self.network[Network::POLICY_ROWS + departure]);
        }
        (dot(self.hidden, &weights) / (HIDDEN_ONE * HEAD_ONE / 8)).clamp(i8::MIN.into(), i8::MAX.into()) as i8
    }
}

/// The sum of the squared hidden values, each times its weight in `head`. Such weights stay within ±127.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn weigh(hidden: &Row, head: &Row) -> i32 {
    let mut sum = 0i32;
    for (&value, &weight) in hidden.0.iter().zip(&head.0) {
        sum = sum.wrapping_add(i32::from(value.wrapping_mul(weight)).wrapping_mul(i32::from(value)));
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
