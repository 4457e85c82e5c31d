//! Setting up a position.

mod draft;
mod screen;

pub use screen::Editor;
#[cfg(test)]
pub use {draft::Tool, screen::EditorIntent};
