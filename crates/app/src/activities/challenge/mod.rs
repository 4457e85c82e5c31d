//! A peg game with a goal: one of the numbered challenges, or one from the editor or a link.

mod attempts;
mod hint;
mod panel;
mod screen;

pub(crate) use attempts::with_par;
pub use screen::{ChallengeIntent, ChallengeScreen};
