//! Why a move cannot be taken back, or played again.

/// Why an undo or a redo is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UndoError {
    /// The player has made no move.
    #[error("there is no move to undo")]
    NoMove,
    /// Outside practice and puzzles an ended game stays ended.
    #[error("an ended game cannot be undone")]
    GameOver,
    /// Outside practice and puzzles only the last jump can be taken back, once.
    #[error("only the last move can be undone")]
    AlreadyUndone,
    /// Redo, and undo against the machine, exist only in practice.
    #[error("that is allowed only in practice")]
    PracticeOnly,
    /// No move has been taken back.
    #[error("there is no move to redo")]
    NothingToRedo,
}
