//! Hashes for the machine's tables and its random choices.

use crate::checkers::Position;

/// Mixes `value` into `hash`. It needs no product wider than 64 bits, which WebAssembly lacks.
#[inline(always)]
pub fn mix(hash: u64, value: u64) -> u64 {
    let once = (fold(hash ^ value) ^ 0x243f_6a88_85a3_08d3).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    fold(fold(once).wrapping_mul(0xd6e8_feb8_6659_fd93))
}

/// A position's hash. Its three products are independent, so the processor computes them side by side.
#[inline(always)]
pub fn position_hash(position: Position) -> u64 {
    let Position { own, foe, kings, turn, rule } = position;
    // The top byte of a bitboard has no cells.
    let own = fold(own | (turn as u64) << 56 | (rule as u64) << 57).wrapping_mul(0xa409_3822_299f_31d1);
    let foe = fold(foe).wrapping_mul(0x082e_fa98_ec4e_6c89);
    let kings = fold(kings).wrapping_mul(0x4528_21e6_38d0_1377);
    fold(fold(own ^ foe.rotate_left(21) ^ kings.rotate_left(42)).wrapping_mul(0xd6e8_feb8_6659_fd93))
}

/// A product carries bits only upwards, so this brings the high ones down.
#[inline(always)]
fn fold(bits: u64) -> u64 {
    bits ^ bits >> 31
}
