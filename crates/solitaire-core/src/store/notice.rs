//! What the player should be told about their files.

use std::io;
use std::path::PathBuf;

/// A problem that the store met and worked around.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A file was damaged. A game or the settings start afresh; the records are rebuilt from the ended games, and
    /// the progress from its other file.
    Damaged {
        /// The file.
        file: PathBuf,
        /// Its new name; `None` while the folder cannot be written, and it stays where it is.
        kept_as: Option<PathBuf>,
    },
    /// A file comes from a newer version, and is left untouched.
    NewerVersion {
        /// The file.
        file: PathBuf,
    },
    /// The system would not let a file be read, and it is left untouched.
    Unreadable {
        /// The file.
        file: PathBuf,
        /// What the system said.
        cause: io::ErrorKind,
    },
    /// Another program had moved in the same game's save. Its game was kept before this one took the file.
    Displaced {
        /// Where the other program's game is now.
        kept_as: PathBuf,
    },
    /// Ended games cannot be written to `games/`. They wait beside it, and are moved there once they can be.
    Unfiled {
        /// What the system said.
        cause: io::ErrorKind,
    },
    /// The folder, or a browser's database, was cleared while this program ran. What it still had is stored again.
    Cleared,
    /// The records were rebuilt without some ended games that could not be loaded. Each enters once it can be.
    RecordsIncomplete {
        /// How many; `None` if `games/` itself could not be read.
        games: Option<usize>,
    },
}
