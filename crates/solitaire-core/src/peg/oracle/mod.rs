//! The best finish, a line to it, the ways to solve a position, and the census of a level.

mod best;
mod census;
mod english;
mod estimate;
mod floor;
mod shelf;
mod symmetry;
mod tally;
mod ways;

pub(crate) use best::{Bounds, Oracle};
pub use best::{Solution, solve};
pub use census::{Census, census};
pub(crate) use shelf::prepare;
pub use ways::count_solutions;
pub(crate) use ways::solutions_along;
