//! Finding the files to check.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::destination::Format;
use crate::failure::{Failure, Result};
use crate::input::{Source, is_standard};

/// A file to check, or a folder that could not be searched.
pub struct Found {
    pub path: PathBuf,
    unsearchable: Option<io::Error>,
}

impl Found {
    /// The size of an ordinary file. A pipe has none, and can be read only once.
    pub fn size(&self) -> Option<u64> {
        let metadata = self.path.metadata().ok().filter(|found| found.is_file() && !is_standard(&self.path));
        metadata.map(|found| found.len())
    }

    pub fn open(&self) -> Result<Source<'static>> {
        match &self.unsearchable {
            Some(error) => Err(Failure::io(self.path.display(), error)),
            None => Source::open(&self.path),
        }
    }
}

/// The path itself; or, of a folder, the games in and under it in the order of their names.
pub fn under(path: &Path) -> Vec<Found> {
    if is_standard(path) || !path.is_dir() {
        return vec![Found { path: path.to_owned(), unsearchable: None }];
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
    let found = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
        Ok(entry) if entry.file_type().is_file() && is_game(entry.path()) => {
            Some(Found { path: entry.into_path(), unsearchable: None })
        }
        Ok(_) => None,
        // A link back to a folder above has no I/O error, and hides nothing. Nor does a dead link with another name.
        Err(error) => {
            let path = error.path().unwrap_or(path).to_owned();
            let cause = error.into_io_error()?;
            (path.is_dir() || is_game(&path)).then_some(Found { path, unsearchable: Some(cause) })
        }
    };
    walk.into_iter().filter_map(found).collect()
}

fn is_game(path: &Path) -> bool {
    Format::of(path).is_some() || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
}
