//! Reading games as people type them, PDN included.
//!
//! A game is a heading (`tags` and `title` lines), then a list of `moves` with `gaps` between them, then perhaps an
//! `outcome`. `notation` knows the ways to write one move, and `opening` what the first one reveals.

mod gaps;
mod moves;
mod notation;
mod opening;
mod outcome;
mod reader;
mod tags;
mod title;

pub use moves::MoveList;
pub(super) use outcome::Outcome;
pub(super) use reader::Reader;
