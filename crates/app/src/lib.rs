//! What a player of Solitario y Damas does and sees, for any frontend. It draws nothing, does no I/O and reads no clock.
//!
//! A frontend turns its events into [`Intent`]s for the [`Model`], shows the model's [`view`] and [`board`], and runs
//! its slow work as its [`task::Host`]. This crate serves this project's frontends, and is no stable interface.

pub mod activities;
mod banner;
pub mod board;
mod colour;
mod context;
mod dialogs;
mod files;
pub mod input;
mod intent;
mod model;
mod question;
mod screen;
pub mod session;
mod shortcuts;
pub mod task;
#[cfg(test)]
mod tests;
pub mod view;

pub use banner::{Banner, OpenFailure, Safeguard};
pub use colour::Colour;
pub use context::{Device, Frontend, Now, Options};
pub use files::{ClipboardRequest, ClipboardResult, FileResult, LONGEST_LINK};
pub use intent::{AnyIntent, Copied, Intent, NameField, Page, TextField};
pub use model::{Model, ScreenId};
pub use question::Answer;
