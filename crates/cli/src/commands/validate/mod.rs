//! `validate`.

mod files;
mod report;

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;

use crate::failure::{Failure, Result};
use crate::output::Output;
use files::Found;
use report::{Report, Verdict};

/// How many files are checked side by side before their verdicts are printed, in order.
const BATCH: usize = 512;
/// A larger file is read on its own and reported as it goes, which bounds the memory.
const LARGEST_IN_BATCH: u64 = 256 << 10;
/// So is one with more games than this.
const MOST_GAMES_IN_BATCH: usize = 200;

/// Check games by replaying them, and go on past bad ones
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire validate solution.txt
  solitaire validate games/ --json")]
pub struct Validate {
    /// Files, or folders to search for .save, .pdn, .json and .txt files; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

impl Validate {
    pub fn run(self, out: &Output) -> Result {
        let files: Vec<Found> = self.paths.iter().flat_map(|path| files::under(path)).collect();
        let mut report = Report::new(out, files.len());
        match check(&files, &mut report).and_then(|()| report.finish()) {
            Err(failure) if failure.status() != 0 => Err(failure),
            // A closed pipe leaves the status that the games so far have earned.
            _ if report.status() != 0 => Err(Failure::told(report.status())),
            _ => Ok(()),
        }
    }
}

fn check(files: &[Found], report: &mut Report) -> Result {
    for batch in files.chunks(BATCH) {
        let checked = match batch {
            [_] => vec![None],
            _ => batch.par_iter().map(check_if_small).collect(),
        };
        for (file, verdicts) in batch.iter().zip(checked) {
            match verdicts {
                Some(verdicts) => report.file(&file.path, verdicts)?,
                None => match file.open() {
                    Ok(source) => report.file(&file.path, source.map(Verdict::from))?,
                    Err(failure) => report.file(&file.path, [Verdict::Invalid(failure)])?,
                },
            }
        }
    }
    Ok(())
}

fn check_if_small(file: &Found) -> Option<Vec<Verdict>> {
    file.size().filter(|&size| size <= LARGEST_IN_BATCH)?;
    let verdicts: Vec<Verdict> = file.open().ok()?.map(Verdict::from).take(MOST_GAMES_IN_BATCH + 1).collect();
    (verdicts.len() <= MOST_GAMES_IN_BATCH).then_some(verdicts)
}
