//! The evaluator's sums for WebAssembly, where the compiler does not find the instruction that multiplies and adds.

use std::arch::wasm32::{i16x8, i16x8_mul, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_splat, v128};

use super::network::Row;

/// The sum of the squared hidden values, each times its weight in `head`.
#[inline(always)]
pub fn weigh(hidden: &Row, head: &Row) -> i32 {
    sum_of(hidden, head, |values, weights| i32x4_dot_i16x8(i16x8_mul(values, weights), values))
}

#[inline(always)]
pub fn dot(values: &Row, weights: &Row) -> i32 {
    sum_of(values, weights, |values, weights| i32x4_dot_i16x8(values, weights))
}

/// Adds up the four numbers that `term` makes of each eight values and their weights.
#[inline(always)]
fn sum_of(values: &Row, weights: &Row, term: impl Fn(v128, v128) -> v128) -> i32 {
    let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let mut sums = i32x4_splat(0);
    for (values, weights) in values.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
        sums = i32x4_add(sums, term(vector(values), vector(weights)));
    }
    let lanes = [
        i32x4_extract_lane::<0>(sums),
        i32x4_extract_lane::<1>(sums),
        i32x4_extract_lane::<2>(sums),
        i32x4_extract_lane::<3>(sums),
    ];
    lanes.into_iter().fold(0, i32::wrapping_add)
}
