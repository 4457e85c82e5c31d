//! The learned weights: a value that corrects the material count, and a policy that ranks the steps.
//!
//! The hidden layer is computed twice, once from each side's view, and its values are clipped to 0..=1. The value is a
//! weighted sum of their squares, by one of several heads, chosen by the capture rule and the number of pieces. A
//! step's policy is a weighted sum of the mover's hidden values, with one row of weights for each of its two
//! [`StepFeatures`].

use std::sync::{Arc, LazyLock};

use super::score::MAN;
use super::step_features::StepFeatures;
use crate::checkers::{CaptureRule, Position, Side};
use crate::grid::Square;

/// One value for each hidden unit, aligned for vector loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; Network::HIDDEN]);

/// The learned weights, as integers.
pub struct Network {
    /// What each input adds to the hidden layer.
    pub(super) inputs: Vec<Row>,
    pub(super) bias: Row,
    /// For each head, the weights of the mover's view and of the other side's.
    pub(super) heads: Vec<[Row; 2]>,
    pub(super) arrivals: Vec<Row>,
    pub(super) kinds: [Row; StepFeatures::KINDS],
}

impl Network {
    /// A viewer's men and kings and the other side's, on each of the 49 cells.
    pub const INPUTS: usize = 4 * 49;
    /// The width of the hidden layer, for one view.
    pub const HIDDEN: usize = 128;
    /// Four phases of the game under each capture rule.
    pub const HEADS: usize = 8;
    /// The row of the bias. The weights are stored as rows as wide as the hidden layer, those of the inputs first.
    pub const BIAS_ROW: usize = Self::INPUTS;
    /// The first row of the value heads, which have two rows each.
    pub const HEAD_ROWS: usize = Self::BIAS_ROW + 1;
    /// The first policy row for [`StepFeatures::arrival`].
    pub const ARRIVAL_ROWS: usize = Self::HEAD_ROWS + 2 * Self::HEADS;
    /// The first policy row for [`StepFeatures::kind`].
    pub const KIND_ROWS: usize = Self::ARRIVAL_ROWS + StepFeatures::ARRIVALS;
    /// How many weights there are.
    pub const WEIGHTS: usize = (Self::KIND_ROWS + StepFeatures::KINDS) * Self::HIDDEN;
    /// The integer that stands for 1 in the hidden layer.
    pub const HIDDEN_ONE: i16 = 255;
    /// The integer that stands for one man in a value head, and for one logit in the policy. Such weights stay within
    /// ±127.
    pub const HEAD_ONE: i16 = 64;

    /// The weights that ship with the game.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("weights.bin"))));
        EMBEDDED.clone()
    }

    /// Reads little-endian 16-bit weights. If all are zero, the score is material alone and no step is preferred.
    pub fn from_bytes(bytes: &[u8; 2 * Self::WEIGHTS]) -> Self {
        let (weights, _) = bytes.as_chunks();
        let row = |index: usize| Row(std::array::from_fn(|i| i16::from_le_bytes(weights[index * Self::HIDDEN + i])));
        let head = |head: usize| [0, 1].map(|view| row(Self::HEAD_ROWS + 2 * head + view));
        Self {
            inputs: (0..Self::INPUTS).map(row).collect(),
            bias: row(Self::BIAS_ROW),
            heads: (0..Self::HEADS).map(head).collect(),
            arrivals: (Self::ARRIVAL_ROWS..Self::KIND_ROWS).map(row).collect(),
            kinds: std::array::from_fn(|kind| row(Self::KIND_ROWS + kind)),
        }
    }

    /// The input that a piece switches on, for a viewer who sits at the bottom of the board.
    #[inline(always)]
    pub fn input(square: Square, is_viewers: bool, is_king: bool, viewer: Side) -> usize {
        let rank = if viewer == Side::Red { square.rank() } else { 6 - square.rank() };
        49 * (2 * usize::from(is_king) + usize::from(is_viewers)) + usize::from(7 * rank + square.file())
    }

    /// The value head that evaluates a position.
    #[inline(always)]
    pub fn head(position: Position) -> usize {
        let phase = ((position.own | position.foe).count_ones() as usize - 1) / 7;
        phase + if position.rule == CaptureRule::Optional { 4 } else { 0 }
    }

    /// The part of the score that is not learned: a king counts as a man and a half.
    #[inline(always)]
    pub fn material(position: Position) -> i32 {
        let lead = |among: u64| (position.own & among).count_ones() as i32 - (position.foe & among).count_ones() as i32;
        MAN * lead(u64::MAX) + MAN / 2 * lead(position.kings)
    }
}
