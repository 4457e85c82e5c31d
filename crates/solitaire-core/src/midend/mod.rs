//! What stands between a frontend and everything else: the two live games, their clock, their saving and the
//! machine's turn. It serves this project's frontends, and may change in any release.
//!
//! The [`Midend`] does no I/O and reads no clock. It hands out its slow work as values, a [`Chore`] for the store and a
//! [`Task`] for the engines, and the frontend runs each where it likes and brings back the result.
//!
//! ```
//! use solitaire_core::midend::Midend;
//! use solitaire_core::store::{Memory, Store};
//!
//! let mut store = Store::in_memory(&Memory::default());
//! let mut midend = Midend::open(&mut store, 7, std::time::Instant::now());
//! midend.play(midend.game().legal_moves()[0], "2026-12-25T09:30:00Z".parse()?)?;
//! assert!(!midend.at_stake().is_empty());
//! while let Some(chore) = midend.next_chore() {
//!     midend.receive(chore.run(&mut store));
//! }
//! assert!(midend.at_stake().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backup;
mod chore;
mod live;
mod saving;
mod study;
mod task;

pub use chore::{Chore, Receipt};
pub use live::Midend;
pub use saving::{Loss, News};
pub use study::Findings;
pub use task::{Answer, Failure, Task, Thinker};
