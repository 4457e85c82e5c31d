//! Background work: searches, and visits to the store and to the player's files.

mod handle;
mod host;
mod search;

pub(crate) use handle::SearchHandle;
pub use handle::{TaskHandle, TaskSender};
pub use host::{Completion, Host, StoreTask};
pub use search::{
    Advise, BestLines, Engines, Failure, JudgeAttempt, JudgeProblemMove, LastSolvable, MachineMove, OfferDraw,
    PrepareOracle, RateJumps, Reply, Request, ReviewGame, ReviewProgress, Shortest, Solve, Task,
};
