//! The live game. The game itself is the session's, so that it is saved with every move.

mod announcement;
mod intent;
mod live_game;
mod panel;
mod status;

pub use announcement::what_it_counted_for;
pub use intent::PlayIntent;
pub use live_game::LiveGame;
