//! Tables over all 2²⁹ positions of a class, computed 256 positions at a time. docs/peg-oracle.md has the method.

mod block;
mod fill;
mod finishes;
mod index;
mod jumps;
mod place;
mod reachability;

pub use fill::Workers;
pub use finishes::{Finish, FinishTable};
pub use index::BlockIndex;
pub use place::Place;
pub use reachability::ReachabilityTable;
