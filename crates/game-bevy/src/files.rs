//! The player's own files, and the system's dialogs for choosing one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};
use solitaire_app::{Banner, FileResult};
use solitaire_assets::{Translator, msg, tr};
use solitaire_core::store;

enum Choice {
    File(PathBuf),
    Cancelled,
    /// This desktop offers no dialog.
    Unavailable,
}

/// What every dialog starts from, which names the window that it belongs to.
static OVER_THE_WINDOW: OnceLock<AsyncFileDialog> = OnceLock::new();

pub fn show_dialogs_over(window: &winit::window::Window) {
    OVER_THE_WINDOW.set(AsyncFileDialog::new().set_parent(window)).ok();
}

fn dialog(title: &str) -> AsyncFileDialog {
    OVER_THE_WINDOW.get().cloned().unwrap_or_default().set_title(title)
}

fn ask(dialog: impl Future<Output = Option<FileHandle>>) -> Choice {
    match block_on(dialog) {
        Some(file) => Choice::File(file.path().to_owned()),
        None if has_dialogs() => Choice::Cancelled,
        None => Choice::Unavailable,
    }
}

/// rfd asks the desktop's portal and then zenity, and with neither answers as if the player had cancelled.
#[cfg(target_os = "linux")]
fn has_dialogs() -> bool {
    let programs = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&programs).any(|folder| folder.join("zenity").is_file())
        || block_on(crate::portal::file_chooser_version()).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_dialogs() -> bool {
    true
}

pub fn read(path: &Path) -> FileResult {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(FileResult::MOST_BYTES as u64).read_to_end(&mut bytes));
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    FileResult::read(name.into_owned(), read.map(|_| bytes))
}

pub fn choose(words: &Translator) -> FileResult {
    let mut dialog = dialog(&tr!(words, "open-title"));
    // macOS has no list of filters, and would grey out every other file for good.
    if !cfg!(target_os = "macos") {
        dialog = dialog.add_filter(tr!(words, "open-games"), &["save", "pdn", "json", "txt", "backup"]);
        dialog = dialog.add_filter(tr!(words, "open-all-files"), &["*"]);
    }
    match ask(dialog.pick_file()) {
        Choice::File(path) => read(&path),
        Choice::Cancelled => FileResult::Nothing,
        Choice::Unavailable => FileResult::Tell(Banner::Warning(msg!("open-no-chooser"))),
    }
}

/// Writes a file where the player says; with no dialog to ask, into the folder `exports`.
pub fn save(title: &str, name: &str, bytes: &[u8], exports: &Path) -> FileResult {
    // Windows and macOS give the filter's extension to a name that is typed without one.
    let extension = name.rsplit('.').next().unwrap_or_default();
    let dialog = dialog(title).add_filter(format!("*.{extension}"), &[extension]).set_file_name(name);
    let path = match ask(dialog.save_file()) {
        Choice::File(path) => Ok(path),
        Choice::Cancelled => return FileResult::Nothing,
        Choice::Unavailable => {
            free_path(exports, name).map_err(|cause| store::Error::Io { path: exports.into(), cause })
        }
    };
    FileResult::Tell(match path.and_then(|path| store::replace(&path, bytes).map(|()| path.display().to_string())) {
        Ok(path) => Banner::Note(msg!("exported", detail = path)),
        Err(error) => Banner::CannotExport(error),
    })
}

fn free_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = std::iter::once(name.to_owned()).chain(numbered).map(|name| folder.join(name));
    paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists.into())
}
