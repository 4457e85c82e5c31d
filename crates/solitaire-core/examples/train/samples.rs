//! What the network learns from, and the file that keeps it between runs.

use std::fs::File;
use std::io::{BufReader, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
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

/// The size of a sample in a file.
const SAMPLE_BYTES: u64 = 31;

/// The samples in a file, the oldest first. A file that does not exist yet has none.
pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let read = || -> Result<Vec<Sample>> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let count = file.metadata()?.len() / SAMPLE_BYTES;
        let mut reader = BufReader::new(&file);
        let mut samples = Vec::new();
        for number in 1..=count {
            let sample: Sample = bincode::serde::decode_from_reader(&mut reader, config::legacy())?;
            ensure!(sample.best.is_valid() && sample.value.abs() <= 1.0, "sample {number} is damaged");
            samples.push(sample);
        }
        // A run that was stopped while it wrote has left a part of a sample, which would shift all later ones.
        if count > 0 {
            file.set_len(count * SAMPLE_BYTES)?;
        }
        Ok(samples)
    };
    read().with_context(|| format!("cannot read the samples in {}", path.display()))
}

/// Adds samples to a file that has been [`read`].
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
