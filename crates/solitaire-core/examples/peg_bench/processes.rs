//! Commands, each as a cold process. Every answer is checked.

use std::io::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::percentile;

const WINNING: &str = "1679072";

/// The runs of one kind of command.
#[derive(Default)]
struct Runs {
    times: Vec<Duration>,
    peak_bytes: u64,
}

impl Runs {
    /// Runs a program whose output must hold `expected`.
    fn add(&mut self, program: &Path, arguments: &[&str], expected: &str) -> Result<()> {
        let begun = Instant::now();
        let child = Command::new(program).args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut child = child.with_context(|| format!("cannot run {}", program.display()))?;
        let output = read_to_string(child.stdout.take().context("no output")?)?;
        let usage = child.wait4()?;
        self.times.push(begun.elapsed());
        self.peak_bytes = self.peak_bytes.max(usage.rusage.maxrss);
        let is_right = usage.status.success() && output.contains(expected);
        ensure!(is_right, "{} {} did not answer {expected}", program.display(), arguments.join(" "));
        Ok(())
    }

    fn median(&self) -> f64 {
        percentile(&self.times, 50)
    }

    fn summary(&self) -> String {
        let (worst, mebibytes) = (percentile(&self.times, 100), self.peak_bytes >> 20);
        format!("median {:.1} ms, worst {worst:.0} ms, {mebibytes} MiB", self.median())
    }
}

pub fn census(solitaire: &Path, peer: Option<&Path>, runs: u16) -> Result<()> {
    for threads in ["1", "2"] {
        let (mut ours, mut theirs) = (Runs::default(), Runs::default());
        for _ in 0..runs {
            ours.add(solitaire, &["census", "--json", "--threads", threads], WINNING)?;
            peer.map(|peer| theirs.add(peer, &["--threads", threads, "calculate-all"], WINNING)).transpose()?;
        }
        println!("census --threads {threads}: {}", ours.summary());
        if peer.is_some() {
            let (time, memory) = (ours.median() / theirs.median(), ours.peak_bytes as f64 / theirs.peak_bytes as f64);
            println!("  peer: {}; ours takes {time:.2} of its time and {memory:.2} of its memory", theirs.summary());
        }
    }
    Ok(())
}

pub fn solve(solitaire: &Path) -> Result<()> {
    let mut listed = Runs::default();
    for row in include_str!("../../tests/oracle/data/peg-best-finish.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        listed.add(solitaire, &["solve", "--json", "--position", fields[0]], &format!("\"best\":{},", fields[2]))?;
    }
    println!("solve, {} listed positions: {}", listed.times.len(), listed.summary());

    for (what, arguments, expected) in [
        (
            "a class with the largest table",
            &["--position", "ooo/ooo/ooooooo/ooooooo/oo.oooo/ooo/ooo"][..],
            "\"best\":1,",
        ),
        ("the classic game's solutions", &["--solutions"], "40861647040079968"),
    ] {
        let mut runs = Runs::default();
        (0..3)
            .try_for_each(|_| runs.add(solitaire, &[&["solve", "--json", "--jumps"], arguments].concat(), expected))?;
        println!("solve, {what}: {}", runs.summary());
    }
    Ok(())
}
