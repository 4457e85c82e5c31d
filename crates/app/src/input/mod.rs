//! From keys and the pointer to intents, on any platform.

mod drag;
mod key;
mod keyboard;

pub use drag::Drag;
pub use key::{Key, KeyPress, Modifiers};
pub use keyboard::{Effect, Keyboard};
