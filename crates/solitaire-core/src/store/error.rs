//! Why a file was not read or written.

use std::io;
use std::path::{Path, PathBuf};

use crate::format::save;

/// Why a file was not read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system refused.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file's bytes are not usable.
    #[error("{}: {cause}", path.display())]
    Content {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: save::Error,
    },
}

impl Error {
    /// The error's stable name: `io`, or that of the [`save::Error`].
    pub fn code(&self) -> &'static str {
        match self {
            Self::Io { .. } => "io",
            Self::Content { cause, .. } => cause.code(),
        }
    }

    /// For `map_err`: blames `path` for an I/O error.
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { path: path.to_owned(), cause }
    }
}
