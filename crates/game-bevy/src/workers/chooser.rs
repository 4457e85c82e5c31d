//! The system's dialogs for opening and saving a file.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};

pub enum Choice {
    File(PathBuf),
    Cancelled,
    /// This desktop offers no dialog.
    Unavailable,
}

/// A dialog that is missing answers as one that was cancelled, only sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

fn ask(dialog: impl Future<Output = Option<FileHandle>>) -> Choice {
    let began = Instant::now();
    match block_on(dialog) {
        Some(file) => Choice::File(file.path().to_owned()),
        None if began.elapsed() < QUICKEST_CANCEL => Choice::Unavailable,
        None => Choice::Cancelled,
    }
}

pub fn choose_game_file(title: &str) -> Choice {
    ask(AsyncFileDialog::new().set_title(title).add_filter(title, &["save", "pdn", "json", "txt"]).pick_file())
}

pub(super) fn choose_pdn_target(title: &str, name: &str) -> Choice {
    ask(AsyncFileDialog::new().set_title(title).set_file_name(name).add_filter("PDN", &["pdn"]).save_file())
}
