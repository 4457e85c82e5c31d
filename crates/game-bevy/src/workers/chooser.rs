//! The system's dialogs for opening and saving a file.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};
use solitaire_core::{Game, format, store};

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

/// Writes `game` as PDN where the player says; with no dialog to ask, into the data folder. `None` if they cancel.
pub fn export(game: &Game, title: &str, data_dir: &Path) -> Result<Option<PathBuf>, io::ErrorKind> {
    let stem = format!("{}-{}", game.kind().name(), game.started().unwrap_or_default().format("%Y%m%d-%H%M%S"));
    let dialog = AsyncFileDialog::new().set_title(title).set_file_name(format!("{stem}.pdn"));
    let path = match ask(dialog.add_filter("PDN", &["pdn"]).save_file()) {
        Choice::File(path) => path,
        Choice::Cancelled => return Ok(None),
        Choice::Unavailable => {
            let folder = data_dir.join("exports");
            std::fs::create_dir_all(&folder).map_err(|error| error.kind())?;
            let numbered = (2..).map(|number| format!("{stem}-{number}.pdn"));
            let names = std::iter::once(format!("{stem}.pdn")).chain(numbered);
            names.map(|name| folder.join(name)).find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?
        }
    };
    match store::replace(&path, format::pdn::write(game).as_bytes()) {
        Ok(()) => Ok(Some(path)),
        Err(store::Error::Io { cause, .. }) => Err(cause.kind()),
        Err(_) => Err(io::ErrorKind::Other),
    }
}
