//! What the window has to tell, kept as reasons so that it follows the language.

use std::io;
use std::mem::discriminant;

use solitaire_assets::Translator;
use solitaire_core::{Move, Refusal, Square, Squares, UndoError, format, store};

use super::Intent;
use crate::session::SaveEvent;
use crate::task::Failure;

/// An answer in the status line, which lasts until the next intent.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// The move to this cell is illegal.
    Refused(Refusal, Square),
    /// The chosen piece has no move.
    Stuck,
    /// This empty cell was chosen first, and these pieces can move to it.
    Reach(Square, Squares),
    CannotUndo(UndoError),
    /// The message on why this cannot be done. It lasts only as long as its reason.
    Objection(&'static str, Box<Intent>),
    /// A search has given no answer.
    Failed(Failure),
    /// The game in the viewer is the ranked one in progress, which gets no help.
    StillRanked,
    SavingAgain,
    Copied,
    /// This answer to a quiz is as bad as the move that was played.
    NoBetter(Move),
}

/// A message at the top of the panel.
pub enum Banner {
    Saving(SaveEvent),
    /// The file of this name, or without one the link, gave no game.
    CannotOpen(Option<String>, OpenFailure),
    FirstOfSeveral,
    /// What the reader did not use of a text.
    LeftOut {
        lines: Vec<usize>,
        shortened_a_name: bool,
    },
    Restored,
    CannotRestore(store::Error),
    /// Something that only one platform has to tell.
    Platform {
        key: &'static str,
        is_good_news: bool,
        detail: Detail,
    },
}

/// Puts the variable of a platform's message into words.
pub type Detail = Box<dyn Fn(&Translator) -> String + Send + Sync>;

pub enum OpenFailure {
    Unreadable(io::ErrorKind),
    Invalid(format::Error),
    BadBackup(format::save::Error),
}

impl Banner {
    /// The warning `key`, whose `detail` is this text.
    pub fn warning(key: &'static str, detail: String) -> Self {
        Self::Platform { key, is_good_news: false, detail: Box::new(move |_| detail.clone()) }
    }

    pub(super) fn is_saving_trouble(&self) -> bool {
        matches!(self, Self::Saving(SaveEvent::CannotSave(_)))
    }

    pub(super) fn is_outdated_by(&self, newer: &Self) -> bool {
        match (self, newer) {
            (Self::Saving(SaveEvent::Notice(old)), Self::Saving(SaveEvent::Notice(new))) => old == new,
            (Self::Saving(old), Self::Saving(new)) => discriminant(old) == discriminant(new),
            (Self::Platform { key: old, .. }, Self::Platform { key: new, .. }) => old == new,
            _ => discriminant(self) == discriminant(newer),
        }
    }
}
