//! The two live games, their clock, their saving and the machine's turn.
//!
//! The [`Session`] does no I/O and reads no clock. It hands out its slow work as values, a [`SaveTask`] for the store and a
//! [`Task`](crate::task::Task) for the engines, and the frontend runs each where it likes and brings back the result.
//!
//! ```
//! use solitaire_app::session::Session;
//! use solitaire_core::store::{Memory, Store};
//!
//! let mut store = Store::in_memory(&Memory::default());
//! let mut session = Session::open(&mut store, 7, std::time::Instant::now());
//! session.play(session.game().legal_moves()[0], "2026-12-25T09:30:00Z".parse()?)?;
//! assert!(!session.at_stake().is_empty());
//! while let Some(chore) = session.next_save() {
//!     session.receive(chore.run(&mut store));
//! }
//! assert!(session.at_stake().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backup;
mod live;
mod save_task;
mod saving;
mod study;

pub use backup::complete_backup;
pub use live::Session;
pub use save_task::{SaveReport, SaveTask};
pub use saving::{Loss, SaveEvent};
pub use study::Findings;
