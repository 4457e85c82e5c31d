//! From keys and the pointer to intents, on any platform.

mod hand;
mod keyboard;
mod shortcuts;

pub use hand::Hand;
pub use keyboard::{Effect, Keyboard, Modifiers, Stroke};
