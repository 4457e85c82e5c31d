//! What scores mean. All are hundredths of a man, for the side to move.

/// The value of a man.
pub const MAN: i32 = 100;
/// A game won by taking the last piece or by a block, less one for each move that it takes.
pub const WIN: i32 = 10_000;
/// Scores beyond this are forced finishes, not estimates.
pub const DECIDED: i32 = WIN - 500;
/// The evaluation stays within this, either way.
pub const LARGEST_ESTIMATE: i32 = DECIDED / 2;
/// Beyond every score.
pub const INFINITE: i32 = WIN + 500;

/// The score at which the odds are e to 1, as the `calibrate` example fits it.
const CHANCES_SCALE: f32 = 74.0;

/// The share of the points, from 0 to 1, that a side with this score can expect. A draw counts as half.
///
/// ```
/// use solitaire_core::checkers::winning_chances;
///
/// assert_eq!(winning_chances(0), 0.5);
/// assert!(winning_chances(300) > 0.9);
/// ```
pub fn winning_chances(score: i32) -> f32 {
    1.0 / (1.0 + (-(score as f32) / CHANCES_SCALE).exp())
}
