//! Everything that could keep a frame waiting runs on another thread, and wakes the window when it has news.

mod alarm;
mod chooser;
mod disk;
mod export;
mod job;
mod opening;

use std::sync::Arc;

pub use alarm::Alarm;
pub use chooser::{Choice, choose_game_file};
pub use disk::{Disk, Report, Request};
pub use export::export;
pub use job::Job;
pub use opening::{OpenFailure, PastGame, open_game, past_games};

/// Makes the window run a frame.
pub type Waker = Arc<dyn Fn() + Send + Sync>;
