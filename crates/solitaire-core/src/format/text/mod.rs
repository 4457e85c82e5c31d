//! Reading games as people type them, PDN included.
//!
//! `grammar` cuts a text into tokens, and `notation` and `drawing` know the ways to write a move and a board. A `list`
//! finds the moves among the `words`, and lets the rules of the game settle what spelling leaves open. The `reader`
//! makes a game of each list and its `header`.

mod drawing;
mod foreign;
mod grammar;
mod header;
mod list;
mod notation;
mod outcome;
mod reader;
mod typed;
mod words;

pub(super) use grammar::{fence, is_blank, is_mark, unescaped};
pub(super) use header::is_read;
pub(super) use outcome::Outcome;
pub(super) use reader::Reader;
pub use typed::MoveList;
