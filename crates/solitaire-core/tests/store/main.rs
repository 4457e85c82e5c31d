//! The data folder: nothing that a player has is lost, whatever happens to it.

mod bad_files;
mod failed_writes;
mod filing;
mod folder;
mod overview;
mod released;
#[path = "../scripted/mod.rs"]
mod scripted;
mod sharing;
mod single_files;
