//! From keys and the pointer to intents, on any platform.

mod drag;
mod key;
mod keyboard;
mod shortcuts;

pub use drag::Drag;
pub use key::Key;
pub use keyboard::{Effect, KeyPress, Keyboard, Modifiers};
