//! What the window and the command line both show, embedded so that each binary stands alone.
//!
//! This crate serves those two alone, and is no stable interface.

mod coaching;
mod geometry;
mod pixels;
mod reading;
pub mod scene;
mod sentences;
mod sound;
mod sprite;
mod translator;

pub use geometry::{BoardGeometry, Groove, Placed};
pub use pixels::Pixels;
pub use sentences::{clock_time, prose};
pub use sound::Sound;
pub use sprite::Sprite;
pub use translator::{Argument, Translator, system_language};

/// Inter Regular, as an OpenType file.
pub const REGULAR_FONT: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
/// Inter SemiBold, as an OpenType file.
pub const BOLD_FONT: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");
