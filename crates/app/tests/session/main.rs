//! The session on a store: nothing that a player has is lost, whatever happens to it.

mod app;
#[path = "../../../solitaire-core/tests/store/folder.rs"]
#[allow(dead_code, reason = "the core's tests use the rest")]
mod folder;
mod games;
mod model;
mod program;
mod progress;
#[path = "../../../solitaire-core/tests/scripted/mod.rs"]
mod scripted;
mod two_tabs;
