//! What a player of Solitario y Damas does and sees, for any frontend. It draws nothing, does no I/O and reads no clock.
//!
//! A frontend turns its events into intents for the [`model::Model`], shows the [`view`] and the [`board`], and runs
//! the model's slow work as its [`task::Host`]. This crate serves this project's frontends, and is no stable interface.

pub mod board;
mod colour;
#[allow(missing_docs)]
pub mod input;
#[allow(missing_docs)]
pub mod model;
pub mod session;
pub mod task;
#[cfg(test)]
mod tests;
#[allow(missing_docs)]
pub mod view;

pub use colour::Colour;
