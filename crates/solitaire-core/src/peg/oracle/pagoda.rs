//! Pagoda functions, which prove without a search that a position cannot be played down to one peg.
//!
//! A pagoda function gives each hole a weight, such that no jump raises the sum over the pegs. A position that weighs
//! less than a hole can therefore never end as one peg in that hole. Which weights prove most depends on the board and
//! the position, so they are found by linear programming, as the search goes.

use std::array;

use crate::grid::{Square, Squares};
use crate::peg::Position;
use crate::peg::geometry::{Class, Jump};

/// How many functions are kept. They are summed side by side, which the compiler vectorises.
const KEPT: usize = 64;
/// The largest weight, with which the sum over 49 holes fits 16 bits.
const LARGEST_WEIGHT: f64 = 600.0;
/// Functions are chosen by how much they prove of this many positions of a layer.
const SAMPLE_SIZE: usize = 512;
/// For each layer, functions are sought for this many positions.
const ATTEMPTS: usize = 24;

/// A weight for each hole, by its bit.
struct Pagoda([i16; 64]);

impl Pagoda {
    fn weigh(&self, pegs: u64) -> i16 {
        Squares(pegs).map(|peg| self.0[usize::from(peg.index())]).sum()
    }

    fn rules_out(&self, pegs: u64, finish: Square) -> bool {
        self.weigh(pegs) < self.weigh(finish.bit())
    }

    /// A function that rules out `finish` for these pegs, if the linear program finds one.
    fn find(holes: Squares, jumps: &[Jump], pegs: u64, finish: Square) -> Option<Self> {
        // The simplex method takes no negative variables, so each weight is the difference of two.
        let row = |added: u64, subtracted: u64, bound: f64| -> Vec<f64> {
            let has = |cells: u64, hole: Square| f64::from(u8::from(cells & hole.bit() != 0));
            let factors = holes.map(|hole| has(added, hole) - has(subtracted, hole));
            factors.flat_map(|factor| [factor, -factor]).chain([bound]).collect()
        };
        // Each bound is a little more than zero, and different, so that the method does not stall.
        let slack = |index: usize| 1e-7 + 1e-9 * index as f64;
        let mut constraints: Vec<_> =
            jumps.iter().enumerate().map(|(index, jump)| row(jump.fills, jump.empties, slack(index))).collect();
        // Any multiple of a function proves the same, so the weights' sizes may add up to one.
        constraints.push(vec![1.0; 2 * holes.len() + 1]);
        let solution = minimise(row(pegs, finish.bit(), 0.0), constraints);

        let weights: Vec<f64> = solution.chunks(2).map(|pair| pair[0] - pair[1]).collect();
        let largest = weights.iter().fold(1e-3, |largest, weight| weight.abs().max(largest));
        let mut pagoda = Self([0; 64]);
        for (hole, weight) in holes.zip(weights) {
            // Adding one to every weight makes each jump lower the sum by one more, which makes up for the rounding.
            pagoda.0[usize::from(hole.index())] = (weight / largest * LARGEST_WEIGHT).round() as i16 + 1;
        }
        // The proof rests on this check in whole numbers, and not on the floating point above.
        let is_valid = jumps.iter().all(|jump| pagoda.weigh(jump.fills) <= pagoda.weigh(jump.empties));
        (is_valid && pagoda.rules_out(pegs, finish)).then_some(pagoda)
    }
}

/// The simplex method: the variables, none negative, that make `objective` least. A row is a factor for each variable,
/// and then the upper bound of that sum, which is not negative.
fn minimise(mut objective: Vec<f64>, mut constraints: Vec<Vec<f64>>) -> Vec<f64> {
    const EPSILON: f64 = 1e-9;
    const MOST_PIVOTS: usize = 1000;
    let count = objective.len() - 1;
    // The variable that each column and each row stands for. Those from `count` on are the constraints' slack.
    let mut in_column: Vec<usize> = (0..count).collect();
    let mut in_row: Vec<usize> = (count..count + constraints.len()).collect();
    for _ in 0..MOST_PIVOTS {
        let improving = (0..count).filter(|&column| objective[column] < -EPSILON);
        let Some(column) = improving.min_by(|&one, &other| objective[one].total_cmp(&objective[other])) else { break };
        let room = |row: usize| constraints[row][count] / constraints[row][column];
        let limiting = (0..constraints.len()).filter(|&row| constraints[row][column] > EPSILON);
        let Some(row) = limiting.min_by(|&one, &other| room(one).total_cmp(&room(other))) else { break };

        let pivot = std::mem::replace(&mut constraints[row][column], 1.0);
        let pivot_row: Vec<f64> = constraints[row].iter().map(|factor| factor / pivot).collect();
        for other in constraints.iter_mut().chain([&mut objective]) {
            let multiple = std::mem::take(&mut other[column]);
            if multiple != 0.0 {
                for (factor, pivot_factor) in other.iter_mut().zip(&pivot_row) {
                    *factor -= multiple * pivot_factor;
                }
            }
        }
        constraints[row] = pivot_row;
        std::mem::swap(&mut in_row[row], &mut in_column[column]);
    }
    let value = |variable| in_row.iter().position(|&it| it == variable).map_or(0.0, |row| constraints[row][count]);
    (0..count).map(value).collect()
}

/// Tells which positions of one search may still be played down to one peg. It does not serve the triangle.
pub struct Pagodas {
    holes: Squares,
    jumps: Vec<Jump>,
    /// The holes in which the position's class lets the last peg stand.
    finishes: Squares,
    functions: Vec<Pagoda>,
    /// For each rank and each set of pegs on it, what they weigh by each function.
    rank_weights: Vec<[[i16; KEPT]; 128]>,
    /// What each finish weighs by each function.
    finish_weights: Vec<[i16; KEPT]>,
}

impl Pagodas {
    /// Knows no function yet.
    pub fn new(start: Position) -> Self {
        let holes = start.board().holes();
        let class = Class::of(start.pegs().0);
        let finishes: Squares = holes.filter(|hole| Class::of(hole.bit()) == class).collect();
        let jumps = start.board().all_jumps().map(Jump::from).collect();
        let mut pagodas = Self {
            holes,
            jumps,
            finishes,
            functions: Vec::new(),
            rank_weights: Vec::new(),
            finish_weights: Vec::new(),
        };
        pagodas.fill_tables();
        pagodas
    }

    /// Whether there is a finish that no function rules out.
    #[inline]
    pub fn may_finish(&self, pegs: u64) -> bool {
        let mut sums = [0i16; KEPT];
        for (weights, rank) in self.rank_weights.iter().zip(pegs.to_le_bytes()) {
            for (sum, weight) in sums.iter_mut().zip(&weights[usize::from(rank % 128)]) {
                // It cannot overflow, and a check for that would keep a debug build from vectorising.
                *sum = sum.wrapping_add(*weight);
            }
        }
        let outweighs = |finish: &[i16; KEPT]| sums.iter().zip(finish).fold(true, |all, (sum, it)| all & (sum >= it));
        self.finish_weights.iter().any(outweighs)
    }

    /// Seeks new functions for some positions of `layer`, and keeps those that rule out most of it.
    pub fn learn(&mut self, layer: &[u64]) {
        let sample: Vec<u64> = layer.iter().copied().step_by(layer.len().div_ceil(SAMPLE_SIZE)).collect();
        for &pegs in sample.iter().step_by(sample.len().div_ceil(ATTEMPTS)) {
            for finish in self.finishes {
                if self.functions.iter().any(|known| known.rules_out(pegs, finish)) {
                    continue;
                }
                let Some(function) = Pagoda::find(self.holes, &self.jumps, pegs, finish) else { break };
                self.functions.push(function);
            }
        }
        self.keep_most_useful(&sample);
        self.fill_tables();
    }

    /// Each function is chosen for ruling out the most that those before it do not.
    fn keep_most_useful(&mut self, sample: &[u64]) {
        let ruled_out = |function: &Pagoda| -> Vec<Squares> {
            let of_position = |&pegs: &u64| self.finishes.filter(|&finish| function.rules_out(pegs, finish)).collect();
            sample.iter().map(of_position).collect()
        };
        let proofs: Vec<_> = self.functions.iter().map(ruled_out).collect();
        let mut candidates: Vec<_> = self.functions.drain(..).zip(proofs).collect();
        let mut open = vec![self.finishes; sample.len()];
        while self.functions.len() < KEPT {
            let gain = |proof: &[Squares]| proof.iter().zip(&open).map(|(&it, &open)| (it & open).len()).sum::<usize>();
            let Some(best) = (0..candidates.len()).max_by_key(|&index| gain(&candidates[index].1)) else { break };
            let (function, proof) = candidates.remove(best);
            for (open, closed) in open.iter_mut().zip(proof) {
                *open = *open - closed;
            }
            self.functions.push(function);
        }
    }

    fn fill_tables(&mut self) {
        let weights = |pegs: u64| array::from_fn(|index| self.functions.get(index).map_or(0, |it| it.weigh(pegs)));
        self.rank_weights =
            (0..Square::SIDE).map(|rank| array::from_fn(|pegs| weights((pegs as u64) << (8 * rank)))).collect();
        self.finish_weights = self.finishes.map(|finish| weights(finish.bit())).collect();
    }
}
