//! Learning on the board: the steps of a course, and the daily puzzle. Neither touches a live game.

mod blocks;
mod daily_puzzle;
mod demonstration;
mod guided;
mod id;
mod wording;

pub use daily_puzzle::DailyPuzzle;
pub use guided::Exercise;
pub use id::ExerciseId;
#[cfg(test)]
pub use {
    daily_puzzle::DailyIntent,
    guided::{ExerciseIntent, Phase},
};
