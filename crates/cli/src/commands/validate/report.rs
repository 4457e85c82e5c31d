//! Printing the verdicts, and counting them.

use std::path::Path;

use indicatif::ProgressBar;
use serde::Serialize;
use solitaire_core::format::json;

use crate::failure::{Failure, Result};
use crate::input::{Loaded, ReadReport};
use crate::output::{Output, safe};
use crate::view::{BAD, GOOD, counted};

/// One write for each line would take longer than the checks.
const BUFFERED_BYTES: usize = 32 << 10;

#[derive(Serialize)]
pub enum Verdict {
    #[serde(rename = "error")]
    Invalid(Failure),
    #[serde(untagged)]
    Valid {
        game: &'static str,
        status: &'static str,
        plies: usize,
        /// As people count them.
        #[serde(skip)]
        move_count: usize,
        #[serde(flatten)]
        report: ReadReport,
    },
}

impl From<Result<Loaded>> for Verdict {
    fn from(read: Result<Loaded>) -> Self {
        match read {
            Ok(Loaded { game, report }) => Self::Valid {
                game: game.kind().name(),
                status: game.status(),
                plies: game.moves().len(),
                move_count: game.move_count(),
                report,
            },
            Err(failure) => Self::Invalid(failure),
        }
    }
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    index: usize,
    valid: bool,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

pub struct Report<'a> {
    out: &'a Output,
    progress: ProgressBar,
    unprinted: String,
    /// For standard error.
    notes: String,
    games: usize,
    invalid: usize,
    status: u8,
}

impl<'a> Report<'a> {
    pub fn new(out: &'a Output, files: usize) -> Self {
        let progress = out.progress(files as u64);
        Self { out, progress, unprinted: String::new(), notes: String::new(), games: 0, invalid: 0, status: 0 }
    }

    /// The worst exit status that a game has earned.
    pub fn status(&self) -> u8 {
        self.status
    }

    pub fn file(&mut self, path: &Path, verdicts: impl IntoIterator<Item = Verdict>) -> Result {
        let file = path.to_string_lossy();
        let mut verdicts = (1..).zip(verdicts).peekable();
        while let Some((index, verdict)) = verdicts.next() {
            self.games += 1;
            if let Verdict::Invalid(failure) = &verdict {
                self.invalid += 1;
                self.status = self.status.max(failure.status());
            }
            let line = Line { file: &file, index, valid: matches!(verdict, Verdict::Valid { .. }), verdict: &verdict };
            if self.out.is_json() {
                self.unprinted += &json::line(&line).map_err(|error| Failure::io("standard output", &error))?;
            } else {
                self.unprinted += &line.text(index > 1 || verdicts.peek().is_some());
                if let Verdict::Valid { report, .. } = &verdict
                    && let Some(note) = report.note(line.name())
                {
                    self.notes += &format!("{note}\n");
                }
            }
            if self.unprinted.len() >= BUFFERED_BYTES {
                self.print()?;
            }
        }
        self.progress.inc(1);
        Ok(())
    }

    /// Prints what is left, and the count.
    pub fn finish(&mut self) -> Result {
        self.print()?;
        self.progress.finish_and_clear();
        let count =
            format!("{}: {} valid, {} invalid", counted(self.games, "game"), self.games - self.invalid, self.invalid);
        if !self.out.is_json() {
            return self.out.text(count);
        }
        self.out.note(count);
        Ok(())
    }

    fn print(&mut self) -> Result {
        let lines = std::mem::take(&mut self.unprinted);
        self.progress.set_message(counted(self.games, "game"));
        self.progress.suspend(|| {
            let printed = match lines.strip_suffix('\n') {
                Some(text) if !self.out.is_json() => self.out.text(text),
                _ => self.out.bytes(lines.as_bytes()),
            };
            if let Some(notes) = std::mem::take(&mut self.notes).strip_suffix('\n') {
                self.out.note(notes);
            }
            printed
        })
    }
}

impl Line<'_> {
    fn name(&self) -> &str {
        if self.file == "-" { "standard input" } else { self.file }
    }

    fn text(&self, is_one_of_several: bool) -> String {
        let number = if is_one_of_several { format!("game {} of ", self.index) } else { String::new() };
        match self.verdict {
            Verdict::Valid { game, status, move_count, .. } => {
                let file = safe(self.name());
                let moves = counted(*move_count, "move");
                format!("{GOOD}ok{GOOD:#}      {number}{file}: {game}, {status}, {moves}\n")
            }
            Verdict::Invalid(failure) => {
                let explanation = failure.to_string();
                let gap = if explanation.contains('\n') { "\n" } else { "" };
                format!("{BAD}invalid{BAD:#} {number}{explanation}\n{gap}")
            }
        }
    }
}
