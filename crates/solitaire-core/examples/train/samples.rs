//! What the network learns from, and the file that keeps it between runs.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use bincode::config;
use serde::{Deserialize, Serialize};
use solitaire_core::checkers::lab::PackedStep;

/// A quiet position, and what self-play found out about it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sample {
    /// The position, and the step that the search chose.
    pub best: PackedStep,
    /// The value from -1 to 1 that the position proved to have for the side to move.
    pub value: f32,
}

/// The samples in a file, the oldest first. A file that does not exist yet has none.
pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let read = || -> Result<Vec<Sample>> {
        let mut file = BufReader::new(File::options().read(true).append(true).create(true).open(path)?);
        let mut samples = Vec::new();
        while !file.fill_buf()?.is_empty() {
            samples.push(bincode::serde::decode_from_reader(&mut file, config::legacy())?);
        }
        Ok(samples)
    };
    read().with_context(|| format!("cannot read the samples in {}", path.display()))
}

pub fn append(path: &Path, samples: &[Sample]) -> Result<()> {
    let append = || -> Result<()> {
        let mut file = BufWriter::new(File::options().append(true).open(path)?);
        for sample in samples {
            bincode::serde::encode_into_std_write(sample, &mut file, config::legacy())?;
        }
        Ok(file.flush()?)
    };
    append().with_context(|| format!("cannot write the samples to {}", path.display()))
}
