//! The checkers variant: all 49 cells, double jumps but no triples, and kings that move in eight directions.

mod cells;
mod fen;
mod level;
mod line;
mod machine;
mod movegen;
mod perft;
mod position;
mod proof;
mod resolve;
mod side;
mod tablebase;

pub use level::{Level, Strength};
pub use line::Line;
#[cfg(feature = "lab")]
pub use machine::lab;
pub use machine::{Analysis, Limit, Machine, winning_chances};
pub use position::{CaptureRule, Position};
pub(crate) use proof::{Aim, Prover};
pub use side::{Side, Winner};
