//! Sweeps, by which the books count a solution.

use crate::grid::Move;

/// Splits a line of jumps into sweeps: unbroken runs of jumps by one peg.
///
/// ```
/// use solitaire_core::{Move, peg};
///
/// let line: Vec<Move> = ["d2-d4", "d5-d3", "d3-f3"].map(|jump| jump.parse().unwrap()).into();
/// assert_eq!(peg::sweeps(&line).map(<[Move]>::len).collect::<Vec<_>>(), [1, 2]);
/// ```
pub fn sweeps(jumps: &[Move]) -> impl DoubleEndedIterator<Item = &[Move]> {
    jumps.chunk_by(|jump, next| jump.to() == next.from())
}

/// A sweep as it is written: its start and every landing, as in `d5-d3-f3`.
pub fn sweep_text(sweep: &[Move]) -> String {
    let start = sweep.first().map(|jump| jump.from());
    let cells = start.into_iter().chain(sweep.iter().map(|jump| jump.to()));
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join("-")
}
