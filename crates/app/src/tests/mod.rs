//! The whole app with no frontend, on a clock that the tests turn.

mod any_input;
mod boards;
mod checkers;
mod contrast;
mod edges;
mod editor;
mod learn;
mod niceties;
mod opponents;
mod panels;
mod rig;
mod study;
mod viewer;

pub use rig::Rig;
