//! The rules of both games, and of playing them: undo, practice, the clock and the records.

mod adaptive;
mod agreement;
mod clock;
mod entry;
mod lessons;
mod model;
mod names;
mod notation;
mod offers;
mod opponents;
mod records;
#[path = "../scripted/mod.rs"]
mod scripted;
mod settings;
mod strategies;
mod tables;
mod undo;
