//! Exact answers: the best finish, a line to it, the ways to the centre, and the census of a level.

mod best;
mod census;
mod search;
mod shelf;
mod ways;

pub(crate) use best::Oracle;
pub use best::{Solution, solve};
pub use census::{Census, census};
pub(crate) use shelf::prepare;
pub use ways::count_solutions;
pub(crate) use ways::solutions_along;
