//! Slow work as values, and the [`Host`] that runs it.

mod engines;
mod host;

pub use engines::{Answer, Engines, Failure, Task};
pub use host::{Completion, Host, StoreTask, TaskHandle, TaskSender, Thinking};
