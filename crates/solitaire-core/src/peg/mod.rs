//! Peg solitaire on the 33-hole board.

mod level;
mod position;

pub use level::Level;
pub use position::{HOLES, Position};
