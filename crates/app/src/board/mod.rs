//! The board as a list of figures. It is given a plain value, and knows no activity.

mod animation;
mod confetti;
mod figure;
mod marks;
mod motion;
mod picture;
mod state;

pub(crate) use animation::Animation;
pub use figure::Figure;
pub(crate) use figure::arrow;
pub use picture::{BoardPicture, SpriteKey};
pub(crate) use state::{Board, Mark, Pieces};
