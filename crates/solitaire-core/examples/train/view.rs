//! The network's layers below the heads, forwards and backwards.

use arrayvec::ArrayVec;
use solitaire_core::checkers::lab::{self, Network};
use solitaire_core::checkers::{Position, Side};

use crate::model::{Model, Row};

/// A pattern unit that is above zero.
struct Pattern {
    colour: usize,
    group: usize,
    unit: usize,
    /// Clipped.
    factors: [f32; 2],
}

impl Pattern {
    #[inline(always)]
    fn row(&self) -> usize {
        Network::pattern_row(self.colour, self.group * Network::HIDDEN + self.unit)
    }
}

/// The layers for one side's view of a position.
pub struct View {
    /// Clipped.
    pub hidden: Row,
    /// The loss's gradient with respect to `hidden`.
    pub slopes: Row,
    piece_rows: ArrayVec<usize, 29>,
    /// For each colour, the first row of each input of the pattern layer.
    factor_rows: [ArrayVec<usize, 29>; 2],
    patterns: Vec<Pattern>,
}

impl View {
    pub fn new() -> Self {
        Self {
            hidden: Row::ZERO,
            slopes: Row::ZERO,
            piece_rows: ArrayVec::new(),
            factor_rows: Default::default(),
            patterns: Vec::new(),
        }
    }

    /// Computes the layers, as the machine's evaluator does in integers.
    #[inline(always)]
    pub fn forward(&mut self, model: &Model, position: Position, viewer: Side) {
        self.find_inputs(position, viewer);
        self.find_patterns(model);
        let mut hidden = Row::ZERO;
        for &row in &self.piece_rows {
            hidden.add(&model[row]);
        }
        for pattern in &self.patterns {
            hidden.add_scaled(&model[pattern.row()], pattern.factors[0] * pattern.factors[1]);
        }
        hidden.clip();
        self.hidden = hidden;
        self.slopes = Row::ZERO;
    }

    #[inline(always)]
    fn find_inputs(&mut self, position: Position, viewer: Side) {
        let bucket = Network::bucket(position);
        self.piece_rows.clear();
        self.piece_rows.push(Network::bias_row(bucket));
        for (colour, rows) in self.factor_rows.iter_mut().enumerate() {
            rows.clear();
            rows.push(Network::factor_bias_row(colour));
        }
        for square in position.pieces(viewer) | position.pieces(!viewer) {
            let is_viewers = position.pieces(viewer).contains(square);
            let is_king = position.kings().contains(square);
            self.piece_rows.push(Network::piece_row(bucket, square, is_viewers, is_king, viewer));
            if !is_king {
                let colour = usize::from(Network::COLOURS[1].contains(square));
                self.factor_rows[colour].push(Network::factor_row(square, is_viewers, viewer));
            }
        }
    }

    #[inline(always)]
    fn find_patterns(&mut self, model: &Model) {
        self.patterns.clear();
        for (colour, rows) in self.factor_rows.iter().enumerate() {
            for group in 0..Network::PATTERN_GROUPS {
                let mut factors = [Row::ZERO; 2];
                for (offset, factor) in factors.iter_mut().enumerate() {
                    let mut sum = Row::ZERO;
                    for &row in rows {
                        sum.add(&model[row + 2 * group + offset]);
                    }
                    *factor = sum;
                }
                let [left, right] = &factors;
                for unit in lab::units_where(|unit| (left.0[unit] > 0.0) & (right.0[unit] > 0.0)) {
                    let factors = [left.0[unit].min(1.0), right.0[unit].min(1.0)];
                    self.patterns.push(Pattern { colour, group, unit, factors });
                }
            }
        }
    }

    /// Passes `slopes` back to the weights of the layers.
    #[inline(always)]
    pub fn backward(&mut self, model: &Model, gradient: &mut Model) {
        for (slope, &value) in self.slopes.0.iter_mut().zip(&self.hidden.0) {
            *slope = if (0.0 < value) & (value < 1.0) { *slope } else { 0.0 };
        }
        for &row in &self.piece_rows {
            gradient[row].add(&self.slopes);
        }
        for pattern in &self.patterns {
            let [left, right] = pattern.factors;
            gradient[pattern.row()].add_scaled(&self.slopes, left * right);
            let slope = self.slopes.dot(&model[pattern.row()]);
            let left_slope = if left < 1.0 { slope * right } else { 0.0 };
            let right_slope = if right < 1.0 { slope * left } else { 0.0 };
            for &row in &self.factor_rows[pattern.colour] {
                gradient[row + 2 * pattern.group].0[pattern.unit] += left_slope;
                gradient[row + 2 * pattern.group + 1].0[pattern.unit] += right_slope;
            }
        }
    }
}
