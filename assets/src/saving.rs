//! What the store has to tell, put into words.

use std::io::ErrorKind;
use std::path::Path;

use solitaire_core::store::{self, Notice};

use crate::message::Message;
use crate::translator::Translator;
use crate::{msg, tr};

/// What the store met and worked around.
pub fn notice(words: &Translator, notice: &Notice) -> String {
    match notice {
        Notice::Damaged { file, kept_as } => {
            let damage = match kept_as {
                Some(kept) => tr!(words, "notice-damaged", file = file_name(file), kept = file_name(kept)),
                None => tr!(words, "notice-damaged-in-place", file = file_name(file)),
            };
            // The files in `kept/` share one sentence.
            let holds = file.parent().filter(|folder| folder.ends_with("kept")).unwrap_or(file);
            let holds = holds.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            format!("{damage} {}", tr!(words, "notice-remedy", holds = holds))
        }
        Notice::NewerVersion { file } => tr!(words, "notice-newer", file = file_name(file)),
        Notice::Unreadable { file, cause } => {
            tr!(words, "notice-unreadable", file = file_name(file), cause = words.text(&io_cause(*cause)))
        }
        Notice::Displaced { kept_as } => tr!(words, "notice-displaced", kept = file_name(kept_as)),
        Notice::Cleared => tr!(words, "notice-cleared"),
        Notice::Unfiled { cause } => tr!(words, "notice-unfiled", cause = words.text(&io_cause(*cause))),
        Notice::RecordsIncomplete { games } => tr!(words, "notice-incomplete", games = games.unwrap_or(0)),
        other => format!("{other:?}"),
    }
}

/// Why a write failed, as a clause.
pub fn why_unwritten(error: &store::Error) -> Message {
    match error {
        store::Error::Io { cause, .. } => io_cause(cause.kind()),
        other if other.code() == "newer-version" => msg!("cause-newer-version"),
        _ => msg!("cause-damaged"),
    }
}

/// What the system said, as a clause.
pub fn io_cause(cause: ErrorKind) -> Message {
    match cause {
        ErrorKind::StorageFull | ErrorKind::FileTooLarge => msg!("cause-full"),
        ErrorKind::QuotaExceeded => msg!("cause-quota"),
        ErrorKind::Unsupported => msg!("cause-refused"),
        ErrorKind::PermissionDenied => msg!("cause-denied"),
        ErrorKind::ReadOnlyFilesystem => msg!("cause-read-only"),
        ErrorKind::NotFound => msg!("cause-missing"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg!("cause-not-a-folder"),
        ErrorKind::IsADirectory => msg!("cause-is-a-folder"),
        ErrorKind::InvalidInput => msg!("cause-not-a-file"),
        ErrorKind::TimedOut => msg!("cause-locked"),
        other => msg!("cause-other", detail = other.to_string()),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
