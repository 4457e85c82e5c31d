//! Peg solitaire and a checkers variant on a 7 × 7 grid: rules, engines, and games as PDN, JSON and saves.
//!
//! A [`Game`] is one game of either kind. It checks each move, so every `Game` is legal. Its [`Position`] is a small
//! `Copy` value, and a [`Square`], a [`Move`], a position or a [`Level`] prints and parses as people write it.
//!
//! ```
//! use solitaire_core::{Game, Path, Refusal, peg};
//!
//! let mut game = Game::standard(peg::Level::Classic);
//! game.push("d2-d4".parse::<Path>()?)?;
//!
//! assert_eq!(game.position().diagram(), "\
//! 7     o o o
//! 6     o o o
//! 5 o o o o o o o
//! 4 o o o o o o o
//! 3 o o o . o o o
//! 2     o . o
//! 1     o o o
//!   a b c d e f g");
//! assert_eq!(game.push("d6-d4".parse::<Path>()?), Err(Refusal::Occupied));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each of the three jobs below is also a whole program in `examples/`.
//!
//! # Play a bot against the machine
//!
//! The player has red, and a [`checkers::Machine`] plays black at the game's level. The same seed gives the same game.
//!
//! ```
//! use solitaire_core::checkers::{Level, Machine, Side};
//! use solitaire_core::{Control, Game, format};
//!
//! let mut game = Game::standard(Level::Beginner);
//! let mut machine = Machine::new(7);
//! while !game.is_over() {
//!     let chosen = match game.turn() {
//!         Some(Side::Red) => game.legal_moves().into_iter().max_by_key(|candidate| candidate.removed().len()),
//!         _ => game.machine_move(&mut machine, &Control::new()),
//!     };
//!     game.push(chosen.ok_or("no move")?)?;
//! }
//! println!("{}, winner {:?}\n{}", game.state(), game.winner(), format::pdn::write(&game));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Read games
//!
//! One game parses from PDN, JSON or moves as people type them. [`format::read`] gives each game of a collection, and
//! [`format::read_from`] does so from a file. A bad game is an error with its line, and hides no other.
//!
//! ```
//! use solitaire_core::{Ending, Game, Status, format};
//!
//! let game: Game = r#"[Site "Puebla"] 1. b2-c3 {solid} e6-d5 1-0"#.parse()?;
//! assert_eq!(game.tag("Site"), Some("Puebla"));
//! assert_eq!(game.comment_after(1), Some("solid"));
//! assert_eq!(game.state(), Status::Ended(Ending::Resigned));
//!
//! let games = format::read(b"d2-d4 d5-d3 *\nd2-d9 *\nb2-c3 *");
//! let lengths: Vec<_> = games.map(|game| game.map(|game| game.moves().len()).map_err(|error| error.line)).collect();
//! assert_eq!(lengths, [Ok(2), Err(Some(2)), Ok(1)]);
//! # Ok::<(), format::Error>(())
//! ```
//!
//! # Test your own code
//!
//! With the feature `proptest`, the module `strategy` makes up positions and games: ended ones, puzzles, annotated
//! ones. A game that fails shrinks to a few moves.
//!
//! ```
//! use proptest::prelude::*;
//! use solitaire_core::strategy::any_ended_game;
//!
//! proptest!(ProptestConfig::with_cases(32), |(game in any_ended_game())| {
//!     prop_assert!(game.legal_moves().is_empty());
//! });
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `proptest` | The module `strategy` |
//! | `serde` | `Serialize` and `Deserialize`. Squares, moves, positions, levels and the like are their usual text; a checkers position under the house rule ends in ` optional-capture`. A `Game` is the bytes of its save, and [`format::json::State`] is its readable form |

pub mod checkers;
pub mod coach;
mod control;
mod cpu;
pub mod format;
mod grid;
mod memory;
pub mod peg;
mod play;
#[cfg(feature = "serde")]
mod serialization;
pub mod store;
#[cfg(feature = "proptest")]
pub mod strategy;
pub mod tree;

pub use control::Control;
pub use grid::{Ending, Move, NameError, Path, PathError, PositionError, Refusal, RefusalReason, Square, Squares};
#[doc(hidden)]
pub use interactive::*;
pub use play::{
    ConcedeError, Game, GoalError, Kind, Level, Name, NameTooLong, Opponent, Piece, Position, Setup, Status, Timestamp,
    UndoError, printable,
};

/// What only a program with a player before it needs: entering a move by cells, the clock, settings and records.
pub mod interactive {
    pub use crate::play::{
        Approach, Entry, Language, Lesson, Material, Progress, Records, Results, Score, Settings, Stopwatch, Theme,
        WindowSize,
    };
}
