//! Writing a game out as PDN.

use std::io;
use std::path::{Path, PathBuf};

use solitaire_core::{Game, format, store};

use super::chooser::{Choice, choose_pdn_target};

/// Writes `game` as PDN where the player says; with no dialog to ask, into the data folder. `None` if they cancel.
pub fn export(game: &Game, title: &str, data_dir: &Path) -> Result<Option<PathBuf>, io::ErrorKind> {
    let stem = format!("{}-{}", game.kind().name(), game.started().unwrap_or_default().format("%Y%m%d-%H%M%S"));
    let path = match choose_pdn_target(title, &format!("{stem}.pdn")) {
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
