//! One module for each command, or family of commands.

pub mod challenge;
pub mod checkers;
pub mod convert;
pub mod edit;
pub mod manual;
pub mod new;
pub mod oracle;
pub mod play;
pub mod progress;
pub mod records;
pub mod replay;
pub mod show;
pub mod tactic;
pub mod validate;
