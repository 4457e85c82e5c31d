//! Reading games as people type them, PDN included.
//!
//! `grammar` cuts a text into tokens, and a `list` sorts one game's tokens into its `header`, its moves and other
//! `words`. An `attempt` makes a game of a list. Where a text leaves something open, `drawing` and `starts` form the
//! `candidate` readings, and `choice` lets the rules test them. The `reader` does that for one game after another,
//! and then reads each game's `variations`.

mod attempt;
mod candidate;
mod choice;
mod drawing;
mod foreign;
mod grammar;
mod header;
mod list;
mod outcome;
mod picture;
mod reader;
mod starts;
mod typed;
mod variations;
mod words;

pub(super) use grammar::begins_tag;
pub(super) use reader::Reader;
pub use typed::MoveList;
