//! Tables over all 2²⁹ positions of a class, computed 256 positions at a time. docs/peg-oracle.md has the method.

mod block;
mod finishes;
mod index;
mod leads;
mod place;
mod steps;
mod sweep;

pub use finishes::{Finish, Finishes};
pub use index::Index;
pub use leads::Leads;
pub use place::Place;
pub use sweep::Means;
