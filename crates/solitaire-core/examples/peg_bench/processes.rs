//! Commands, each as a cold process. Every answer is checked.

use std::io::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use solitaire_core::peg::{Board, Position};
use solitaire_core::{Square, Squares};
use wait4::Wait4;

use crate::timing::percentile;

const WINNING: &str = "1679072";

/// The runs of one kind of command.
#[derive(Default)]
struct Runs {
    times: Vec<Duration>,
    peak_bytes: u64,
    unproved: usize,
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
        self.unproved += usize::from(output.contains("\"exact\":false"));
        let is_right = usage.status.success() && output.contains(expected);
        ensure!(is_right, "{} {} did not answer {expected}", program.display(), arguments.join(" "));
        Ok(())
    }

    fn median(&self) -> f64 {
        percentile(&self.times, 50)
    }

    fn summary(&self) -> String {
        let worst = percentile(&self.times, 100);
        let mebibytes = self.peak_bytes >> 20;
        format!("median {:.1} ms, worst {worst:.0} ms, {mebibytes} MiB", self.median())
    }
}

pub fn census(solitaire: &Path, peer: Option<&Path>, runs: u16) -> Result<()> {
    for threads in ["1", "2"] {
        let mut ours = Runs::default();
        let mut theirs = Runs::default();
        for _ in 0..runs {
            ours.add(solitaire, &["census", "--json", "--threads", threads], WINNING)?;
            if let Some(peer) = peer {
                theirs.add(peer, &["--threads", threads, "calculate-all"], WINNING)?;
            }
        }
        println!("census --threads {threads}: {}", ours.summary());
        if peer.is_some() {
            let time = ours.median() / theirs.median();
            let memory = ours.peak_bytes as f64 / theirs.peak_bytes as f64;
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
        for _ in 0..3 {
            runs.add(solitaire, &[&["solve", "--json", "--jumps"], arguments].concat(), expected)?;
        }
        println!("solve, {what}: {}", runs.summary());
    }
    Ok(())
}

/// The other boards: the listed positions, each European start, and seeded positions of few pegs and of many.
pub fn boards(solitaire: &Path) -> Result<()> {
    let time = |what: &str, positions: Vec<(String, String)>| -> Result<()> {
        let mut runs = Runs::default();
        for (position, expected) in &positions {
            runs.add(solitaire, &["solve", "--json", "--position", position], expected)?;
        }
        println!("solve, {} {what}: {}; {} unproved", positions.len(), runs.summary(), runs.unproved);
        Ok(())
    };
    let listed = include_str!("../../tests/oracle/data/boards.tsv").lines().skip(1).map(|row| {
        let fields: Vec<_> = row.split('\t').collect();
        (fields[1].to_owned(), format!("\"best\":{},", fields[3]))
    });
    time("listed positions of other boards", listed.collect())?;

    let any_answer = |board, pegs| Ok((Position::on(board, pegs)?.to_string(), "\"best\":".to_owned()));
    let holes = Board::EUROPEAN.holes();
    time("European starts", holes.map(|gap| any_answer(Board::EUROPEAN, holes - gap.into())).collect::<Result<_>>()?)?;

    let mut random = Pcg32::new(1, 1);
    let mut some_of = |cells: Squares, count: usize| -> Squares {
        let mut cells: Vec<_> = cells.collect();
        cells.sort_by_cached_key(|_| random.next_u32());
        cells.into_iter().take(count).collect()
    };
    for (holes, pegs) in [(37, 22), (49, 22), (43, 22), (37, 27), (49, 27), (43, 36)] {
        let position = |_| {
            let board = if holes == 37 { Board::EUROPEAN } else { Board::new(some_of(Square::all(), holes))? };
            any_answer(board, some_of(board.holes(), pegs))
        };
        time(&format!("positions of {pegs} pegs in {holes} holes"), (0..100).map(position).collect::<Result<_>>()?)?;
    }
    Ok(())
}
