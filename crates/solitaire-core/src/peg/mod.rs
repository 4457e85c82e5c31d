//! Peg solitaire on any board of the grid or on the triangle, and an oracle that finds the best finish, a line to
//! a goal, and the fewest sweeps.
//!
//! ```
//! use solitaire_core::{Control, peg};
//!
//! let cross = peg::Level::Cross.position();
//! let solution = peg::solve(cross, &Control::new())?;
//! assert_eq!((solution.best, solution.in_centre, solution.line.len()), (1, true, 5));
//! assert_eq!(peg::count_solutions(cross, &Control::new())?, 2);
//! # Ok::<(), peg::Unanswered>(())
//! ```

mod board;
mod geometry;
mod level;
mod monitor;
mod oracle;
mod position;
mod puzzle;
mod rows;
mod sweeps;
mod table;

pub use board::{Board, HOLES};
pub use level::Level;
pub(crate) use monitor::ProgressMonitor;
pub use monitor::Unanswered;
pub(crate) use oracle::{Bounds, Oracle, prepare, solutions_along};
pub use oracle::{Census, Route, Solution, census, count_solutions, reach, shortest, shortest_after, solve};
pub use position::Position;
pub use puzzle::{BoardSize, PUZZLE_PEGS};
pub(crate) use puzzle::{generate, scramble};
pub use sweeps::{sweep_text, sweeps};
