//! What the window and the command line both show, embedded so that each binary stands alone.
//!
//! This crate serves those two alone, and is no stable interface.

mod sentences;
mod translator;

pub use sentences::clock_time;
pub use translator::{Argument, Translator, system_language};
