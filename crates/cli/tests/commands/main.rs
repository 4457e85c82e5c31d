//! The commands that make, play, show, convert and check games, run as a script would run them.

mod challenges;
mod collections;
mod conventions;
mod desk;
mod editing;
mod learning;
mod pictures;
mod playing;
mod reading;
#[cfg(unix)]
mod scripting;
#[cfg(unix)]
mod terminal;
mod validating;

/// The cross level, solved to the centre.
const CROSS: &str = "d5-b5 d3-d5 e5-c5 b5-d5 d6-d4";
