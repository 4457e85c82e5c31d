//! The best finish, a line to a goal, the fewest sweeps, the ways to solve a position, and the census of a level.

mod best;
mod cache;
mod census;
mod english;
mod estimate;
mod layer_counts;
mod lower_bound;
mod pagoda;
mod route;
mod solutions;
mod sweep_search;
mod symmetry;
mod target;

pub(crate) use best::{Bounds, Oracle};
pub use best::{Solution, solve};
pub(crate) use cache::prepare;
pub use census::{Census, census};
pub use route::{Route, reach, shortest, shortest_after};
pub use solutions::count_solutions;
pub(crate) use solutions::solutions_along;
