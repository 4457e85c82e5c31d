//! Writing games to files and to standard output.

use std::fs;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::Path;

use clap::ValueEnum;
use solitaire_core::format::Limit;
use solitaire_core::{Game, format, store};
use tempfile::SpooledTempFile;

use crate::collection::Tracker;
use crate::failure::{Failure, Result};
use crate::input::is_standard;
use crate::output::{Output, safe};

/// More output than this waits in a temporary file, and not in memory.
const MOST_IN_MEMORY: usize = 256 << 10;

/// A way to write a game. Its name is its extension.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// The game's own binary file
    Save,
    /// Text, as PDN 3.0
    Pdn,
    /// The state that --json prints
    Json,
}

impl Format {
    /// The format that a file's extension names, in either letter case.
    pub fn of(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    pub fn encode(self, game: &Game) -> Vec<u8> {
        match self {
            Self::Save => format::save::encode(game),
            Self::Pdn => format::pdn::write(game).into_bytes(),
            Self::Json => format::json::write(game).into_bytes(),
        }
    }

    /// Writes the game to standard output.
    pub fn print(self, game: &Game, out: &Output) -> Result {
        if self == Self::Save { print_binary(&self.encode(game), out) } else { out.bytes(&self.encode(game)) }
    }
}

/// Standard output, or a file that appears only once all of its games are there.
pub struct Destination<'a> {
    path: &'a Path,
    format: Format,
    force: bool,
    out: Output,
    /// What is going to be the file.
    pending: BufWriter<SpooledTempFile>,
    size: usize,
}

impl<'a> Destination<'a> {
    /// The path `-` is standard output. Only with `force` is a file replaced.
    pub fn new(path: &'a Path, format: Format, force: bool, out: &Output) -> Result<Self> {
        // Writing would find this out too, but after all the work.
        if !force && !is_standard(path) && path.is_file() {
            return Err(Failure::io(
                path.display(),
                &io::Error::new(io::ErrorKind::AlreadyExists, "the file already exists"),
            ));
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let pending = BufWriter::new(tempfile::spooled_tempfile_in(MOST_IN_MEMORY, folder));
        Ok(Self { path, format, force, out: *out, pending, size: 0 })
    }

    /// Adds a game, which is already in the destination's format.
    pub fn add(&mut self, game: &[u8]) -> Result {
        let gap: &[u8] = if self.format == Format::Pdn && self.size > 0 { b"\n" } else { b"" };
        let bytes = [gap, game].concat();
        self.size += bytes.len();
        match self.format {
            _ if !is_standard(self.path) => {
                self.pending.write_all(&bytes).map_err(|error| Failure::io(self.path.display(), &error))
            }
            Format::Save => print_binary(&bytes, &self.out),
            _ => self.out.bytes(&bytes),
        }
    }

    /// Writes the file.
    pub fn finish(self) -> Result {
        if is_standard(self.path) {
            return Ok(());
        }
        let unwritable = |error: &io::Error| Failure::io(self.path.display(), error);
        let mut content = self.pending.into_inner().map_err(|error| unwritable(error.error()))?;
        content.rewind().map_err(|error| unwritable(&error))?;
        if self.force {
            store::replace_from(self.path, content)?;
        } else {
            store::create_from(self.path, content)?;
        }
        if self.size > Limit::TEXT {
            let name = safe(self.path.display());
            self.out.note(format_args!("note: {name} is larger than 64 MiB, so `solitaire` can read it only in parts"));
        }
        Ok(())
    }

    /// Writes the file with the good games of `input`, unless there are none, or that would lose the bad ones.
    pub fn finish_collection(self, input: &Path, tracker: Tracker) -> Result {
        let is_input =
            matches!((fs::canonicalize(input), fs::canonicalize(self.path)), (Ok(one), Ok(other)) if one == other);
        if tracker.bad_games() > 0 && is_input {
            let name = safe(self.path.display());
            self.out.note(format_args!("note: {name} is left as it was, since it would lose its bad games"));
        } else if tracker.good_games() > 0 {
            self.finish()?;
        }
        tracker.finish()
    }
}

/// Prints bytes that would garble a terminal, unless standard output is one.
pub fn print_binary(bytes: &[u8], out: &Output) -> Result {
    if io::stdout().is_terminal() {
        return Err(Failure::usage("this output is not text: name a file, or redirect standard output"));
    }
    out.bytes(bytes)
}
