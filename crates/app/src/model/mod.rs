//! The app as a whole: the stack of screens, and what is the same on all of them.

mod app;
mod file_tasks;
mod header;
mod phone;
mod saved_stack;
mod shell;
mod stack;

pub use app::{Model, ScreenId};
