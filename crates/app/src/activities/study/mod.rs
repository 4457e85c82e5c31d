//! Studying a game: its replay and review, the analysis board, and the quiz on its mistakes. None changes any game.

mod analysis;
mod best_moves;
mod chart;
mod evaluation;
mod kept_tree;
mod quiz;
mod rebuttal;
mod replay;
mod replay_view;
mod timeline;
mod tree_view;

pub use analysis::{AnalysisBoard, AnalysisIntent};
pub use evaluation::Evaluation;
pub use quiz::{Quiz, QuizIntent, QuizState};
pub use rebuttal::Rebuttal;
pub use replay::Replay;
pub use timeline::{ReplayIntent, Timeline};
