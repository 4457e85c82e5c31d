//! What the window and the command line both show, embedded so that each binary stands alone.
//!
//! This crate serves those two alone, and is no stable interface.

pub mod challenges;
pub mod coaching;
mod geometry;
mod inlay;
mod languages;
mod message;
mod pixels;
pub mod reading;
pub mod saving;
pub mod scene;
pub mod sentences;
mod sound;
mod sprite;
mod translator;

pub use geometry::{BoardGeometry, Groove, Placed};
pub use languages::{find_language, languages, system_language};
pub use message::{Argument, Message};
pub use pixels::Pixels;
pub use sound::Sound;
pub use sprite::Sprite;
pub use translator::Translator;

/// The game's name, in every language.
pub const PRODUCT: &str = "Solitario y Damas";

/// Inter Regular, as an OpenType file.
pub const REGULAR_FONT: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
/// Inter SemiBold, as an OpenType file.
pub const BOLD_FONT: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");
