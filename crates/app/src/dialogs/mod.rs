//! The dialogs, each of which owns what it shows.

pub mod challenges;
pub mod credits;
mod filter;
pub mod history;
pub mod install;
pub mod instructions;
pub mod learn;
pub mod levels;
pub mod menu;
mod overview;
pub mod progress;
pub mod records;
pub mod settings;
pub mod share;
