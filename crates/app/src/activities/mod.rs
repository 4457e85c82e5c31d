//! The screens that have the board.
//!
//! Each activity is a folder. To add one, write its folder, open it from wherever the player finds it, and give it a
//! line in `model/saved_stack.rs` so that it comes back after a reload.

pub mod challenge;
mod daily_attempts;
pub(crate) mod editor;
pub(crate) mod exercise;
mod hints;
mod par_search;
pub mod play;
mod playback;
pub mod problem;
mod selection;
pub mod study;
