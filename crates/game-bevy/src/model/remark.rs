//! What the window has to tell, kept as reasons so that it follows the language.

use std::io;
use std::path::PathBuf;

use solitaire_core::store::{self, Notice};
use solitaire_core::{Refusal, Square, UndoError};

use crate::workers::OpenFailure;

/// An answer in the status line, which lasts until the next intent.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// The move to this cell is illegal.
    Refused(Refusal, Square),
    /// The chosen piece has no move.
    Stuck,
    CannotUndo(UndoError),
    /// The position is past the oracle's memory limit.
    TooHard,
    /// The game in the viewer is the ranked one in progress, which gets no help.
    StillRanked,
    SavingAgain,
}

/// A message above the board, which stays until it is dismissed.
pub enum Banner {
    Store(Notice),
    CannotSave(store::Error),
    Adopted,
    CannotOpen(PathBuf, OpenFailure),
    FirstOfSeveral,
    NoChooser,
    Exported(PathBuf),
    CannotExport(io::ErrorKind),
}
