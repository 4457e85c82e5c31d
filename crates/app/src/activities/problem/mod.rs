//! The checkers problems. Solving one touches no live game.

mod choice;
mod screen;
mod view;

pub use choice::ProblemChoice;
pub use screen::{ProblemBoard, ProblemIntent, ProblemPhase};
