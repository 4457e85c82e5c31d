//! Never lose a game: the real binary under kills, signals, bad files, bad disks, rivals and a clock that jumps.
//!
//! The long forms are ignored here, and run by `cargo xtask durability`.
#![cfg(unix)]

mod bad_disks;
mod bad_files;
mod clock;
mod kills;
mod player;
mod records;
mod sandbox;
mod sharing;
