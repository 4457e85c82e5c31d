//! Reading games from files and from standard input.

use std::num::NonZeroUsize;
use std::path::Path;

use clap::Args;
use solitaire_core::{Game, store};

use crate::failure::Result;

/// The `--index` of every command that reads one game.
#[derive(Args)]
pub struct Pick {
    /// Which game, from 1, of a file that holds several
    #[arg(long, value_name = "N")]
    index: Option<NonZeroUsize>,
}

impl Pick {
    /// The chosen game of a save, text or JSON. The path `-` is standard input.
    pub fn read(&self, path: &Path) -> Result<Game> {
        Ok(store::load(path)?)
    }
}
