//! The board as a list of figures that follows the model.

mod animation;
mod confetti;
mod markers;
mod motion;
mod picture;

pub use animation::{Animation, Figure};
pub(crate) use markers::markers;
pub use picture::{BoardPicture, SpriteKey};
