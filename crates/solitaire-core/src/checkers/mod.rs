//! The checkers variant: all 49 cells, double jumps but no triples, and kings that move in eight directions.

mod fen;
mod level;
mod line;
mod movegen;
mod position;
mod resolve;
mod side;

pub use level::Level;
pub use line::Line;
pub use position::{CaptureRule, Position};
pub use side::{Side, Winner};
