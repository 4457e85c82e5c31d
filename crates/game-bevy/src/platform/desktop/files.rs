//! The player's own files, and the system's dialogs for choosing one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};
use solitaire_assets::Translator;
use solitaire_core::store;

use crate::model::{Banner, Outcome};

enum Choice {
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

pub fn read(path: &Path) -> Outcome {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(Outcome::MOST_BYTES as u64).read_to_end(&mut bytes));
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    Outcome::read(Some(name.into_owned()), read.map(|_| bytes))
}

pub fn choose(title: &str) -> Outcome {
    let kinds = ["save", "pdn", "json", "txt", "backup"];
    match ask(AsyncFileDialog::new().set_title(title).add_filter(title, &kinds).pick_file()) {
        Choice::File(path) => read(&path),
        Choice::Cancelled => Outcome::Nothing,
        Choice::Unavailable => Outcome::Tell(Banner::warning("open-no-chooser", String::new())),
    }
}

/// Writes a file where the player says; with no dialog to ask, into the folder `exports`.
pub fn save(title: &str, name: &str, bytes: &[u8], exports: &Path) -> Outcome {
    let path = match ask(AsyncFileDialog::new().set_title(title).set_file_name(name).save_file()) {
        Choice::File(path) => Ok(path),
        Choice::Cancelled => return Outcome::Nothing,
        Choice::Unavailable => {
            free_path(exports, name).map_err(|cause| store::Error::Io { path: exports.into(), cause })
        }
    };
    Outcome::Tell(match path.and_then(|path| store::replace(&path, bytes).map(|()| path.display().to_string())) {
        Ok(path) => Banner::Platform { key: "exported", is_good_news: true, detail: Box::new(move |_| path.clone()) },
        Err(error) => {
            let detail = Box::new(move |words: &Translator| words.why_unwritten(&error));
            Banner::Platform { key: "cannot-export", is_good_news: false, detail }
        }
    })
}

fn free_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = std::iter::once(name.to_owned()).chain(numbered).map(|name| folder.join(name));
    paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists.into())
}
