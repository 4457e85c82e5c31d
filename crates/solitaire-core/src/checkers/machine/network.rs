//! The learned weights, and which of them a position uses. `docs/checkers-engine.md` has a picture of the network.
//!
//! All weights are rows as wide as the hidden layer. The trainer keeps its own in the same order, so it finds them with
//! the same functions.

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use super::score::MAN;
use super::step_features::StepFeatures;
use crate::checkers::cells::{dense_index, seen_by};
use crate::checkers::{CaptureRule, Position, Side};
use crate::grid::{BOARD, Square, Squares};

/// One value for each hidden unit, aligned for vector loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; Network::HIDDEN]);

impl Row {
    pub const ZERO: Self = Self([0; _]);

    /// Wrapping, here and in all sums over a row, spares debug builds the checks that would stop vectorisation.
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (value, &added) in self.0.iter_mut().zip(&other.0) {
            *value = value.wrapping_add(added);
        }
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        for (value, &subtracted) in self.0.iter_mut().zip(&other.0) {
            *value = value.wrapping_sub(subtracted);
        }
    }
}

/// The learned weights, as integers.
pub struct Network(Box<[Row; Network::ROWS]>);

impl Network {
    /// The width of the hidden layer, for one side's view.
    pub const HIDDEN: usize = 128;
    /// How many sets of weights the pieces have. [`bucket`](Self::bucket) chooses among them.
    pub const BUCKETS: usize = 4;
    /// The cells of each colour, were the board chequered. A man never leaves its colour.
    pub const COLOURS: [Squares; 2] = [Squares(0x55_2a55_2a55_2a55), Squares(BOARD & !0x55_2a55_2a55_2a55)];
    /// The pattern units of one colour fill this many rows.
    pub const PATTERN_GROUPS: usize = 2;
    /// How many pattern units one colour has.
    pub const PATTERNS: usize = Self::PATTERN_GROUPS * Self::HIDDEN;
    /// An input of the pattern layer has this many rows: two factors for each group.
    pub const FACTORS: usize = 2 * Self::PATTERN_GROUPS;

    /// A viewer's men and kings and the other side's, on each of the 49 cells, and a bias.
    const BUCKET_INPUTS: usize = 4 * 49 + 1;
    /// A viewer's men and the other side's, on each of the 49 cells, and a bias for each colour.
    const PATTERN_INPUTS: usize = 2 * 49 + 2;
    /// Each bucket has a head for each phase of the game.
    const PHASES: usize = 4;

    /// The first row of the pattern layer's inputs. The buckets come before it.
    pub const FACTOR_ROWS: usize = Self::BUCKETS * Self::BUCKET_INPUTS;
    /// The first row of what the pattern units add to the hidden layer.
    pub const PATTERN_ROWS: usize = Self::FACTOR_ROWS + Self::PATTERN_INPUTS * Self::FACTORS;
    /// The first row of the heads.
    pub const HEAD_ROWS: usize = Self::PATTERN_ROWS + Self::COLOURS.len() * Self::PATTERNS;
    /// The first row of the policy, which has one for each of the [`StepFeatures`].
    pub const POLICY_ROWS: usize = Self::HEAD_ROWS + Self::BUCKETS * Self::PHASES * 2;
    /// How many rows there are.
    pub const ROWS: usize = Self::POLICY_ROWS + StepFeatures::COUNT;
    /// The size of a file of weights.
    pub const BYTES: usize = 2 * Self::ROWS * Self::HIDDEN;

    /// The integer that stands for 1 in the hidden layer, and in all rows before the heads.
    pub const HIDDEN_ONE: i16 = 256;
    /// Once loaded, the pattern units' rows have this many more bits, so that rounding many products loses little.
    pub const PATTERN_EXTRA_BITS: u32 = 3;
    /// The integer that stands for one man in a head, and for one logit in the policy.
    pub const HEAD_ONE: i16 = 64;

    /// The weights that ship with the game, as [`from_bytes`](Self::from_bytes) reads them.
    pub const SHIPPED: &[u8; Self::BYTES] = include_bytes!("weights.bin");

    /// The network that ships with the game.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| Arc::new(Network::from_bytes(Network::SHIPPED)));
        EMBEDDED.clone()
    }

    /// Reads little-endian 16-bit weights. If all are zero, the score is material alone and no step is preferred.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let (weights, _) = bytes.as_chunks();
        let (rows, _) = weights.as_chunks();
        let mut rows: Vec<Row> = rows.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect();
        for row in &mut rows[Self::PATTERN_ROWS..Self::HEAD_ROWS] {
            row.0 = row.0.map(|weight| weight << Self::PATTERN_EXTRA_BITS);
        }
        Self(rows.try_into().ok().expect("the bytes fill every row"))
    }

    /// The set of weights for a position's pieces: men alone, kings among more than ten pieces, kings among fewer, or
    /// optional capture.
    #[inline(always)]
    pub fn bucket(position: Position) -> usize {
        if position.rule == CaptureRule::Optional {
            3
        } else if position.kings == 0 {
            0
        } else if (position.own | position.foe).count_ones() > 10 {
            1
        } else {
            2
        }
    }

    /// The row with which a bucket's hidden layer starts.
    #[inline(always)]
    pub fn bias_row(bucket: usize) -> usize {
        (bucket + 1) * Self::BUCKET_INPUTS - 1
    }

    /// The row that a piece adds to the hidden layer.
    #[inline(always)]
    pub fn piece_row(bucket: usize, square: Square, is_viewers: bool, is_king: bool, viewer: Side) -> usize {
        bucket * Self::BUCKET_INPUTS + input(square, is_viewers, is_king, viewer)
    }

    /// The first of the [`FACTORS`](Self::FACTORS) rows with which a colour's pattern layer starts.
    #[inline(always)]
    pub fn factor_bias_row(colour: usize) -> usize {
        Self::PATTERN_ROWS - (colour + 1) * Self::FACTORS
    }

    /// The first of the [`FACTORS`](Self::FACTORS) rows that a man adds to its colour's pattern layer.
    #[inline(always)]
    pub fn factor_row(square: Square, is_viewers: bool, viewer: Side) -> usize {
        Self::FACTOR_ROWS + input(square, is_viewers, false, viewer) * Self::FACTORS
    }

    /// The row that a pattern unit, at its full value, adds to the hidden layer.
    #[inline(always)]
    pub fn pattern_row(colour: usize, pattern: usize) -> usize {
        Self::PATTERN_ROWS + colour * Self::PATTERNS + pattern
    }

    /// The rows of a position's head: for the mover's view and for the other side's.
    #[inline(always)]
    pub fn head_rows(position: Position) -> [usize; 2] {
        let phase = ((position.own | position.foe).count_ones() as usize - 1) / 7;
        let first = Self::HEAD_ROWS + (Self::bucket(position) * Self::PHASES + phase) * 2;
        [first, first + 1]
    }

    /// The part of the score that is not learned: a king counts as a man and a half.
    #[inline(always)]
    pub fn material(position: Position) -> i32 {
        let lead = |among: u64| (position.own & among).count_ones() as i32 - (position.foe & among).count_ones() as i32;
        MAN * lead(u64::MAX) + MAN / 2 * lead(position.kings)
    }
}

impl Index<usize> for Network {
    type Output = Row;

    #[inline(always)]
    fn index(&self, row: usize) -> &Row {
        &self.0[row]
    }
}

/// Numbers the kinds of piece on the cells, the men first, for a viewer who sits at the bottom of the board.
#[inline(always)]
fn input(square: Square, is_viewers: bool, is_king: bool, viewer: Side) -> usize {
    49 * (2 * usize::from(is_king) + usize::from(is_viewers)) + dense_index(seen_by(viewer, square))
}
