//! Commands, each as a cold process. Every answer is checked.

use std::io::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use solitaire_core::coach::{Challenge, Par};
use solitaire_core::peg::{Board, HOLES, Level, Position};
use solitaire_core::{Setup, Square, Squares};
use wait4::Wait4;

use crate::timing::percentile;

const WINNING: &str = "1679072";

/// The runs of one kind of command.
#[derive(Default)]
struct Runs {
    /// Whether they are timed by the clock, as threads must be. Processor time depends less on what else is running.
    uses_clock: bool,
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
        self.times.push(if self.uses_clock { begun.elapsed() } else { usage.rusage.utime + usage.rusage.stime });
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
        let mut ours = Runs { uses_clock: true, ..Runs::default() };
        let mut theirs = Runs { uses_clock: true, ..Runs::default() };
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
    for (holes, pegs) in [(37, 22), (49, 22), (43, 22), (37, 27), (49, 27), (43, 36)] {
        let position = |_| {
            let board =
                if holes == 37 { Board::EUROPEAN } else { Board::new(some_of(Square::all(), holes, &mut random))? };
            any_answer(board, some_of(board.holes(), pegs, &mut random))
        };
        time(&format!("positions of {pegs} pegs in {holes} holes"), (0..100).map(position).collect::<Result<_>>()?)?;
    }
    Ok(())
}

/// The fewest sweeps: the classic game, every other full start, the listed goals, the challenges and seeded positions.
pub fn shortest(solitaire: &Path) -> Result<()> {
    let time = |what: &str, questions: Vec<(Position, Option<String>, Option<usize>)>| -> Result<()> {
        let mut runs = Runs::default();
        for (start, goal, sweeps) in &questions {
            let start = start.to_string();
            let mut arguments = vec!["solve", "--json", "--shortest", "--position", &start];
            arguments.extend(goal.iter().flat_map(|goal| ["--goal", goal]));
            let expected = sweeps.map_or("\"exact\":true".to_owned(), |sweeps| format!("\"sweeps\":{sweeps}}}"));
            runs.add(solitaire, &arguments, &expected)?;
        }
        println!("solve --shortest, {} {what}: {}; {} unproved", questions.len(), runs.summary(), runs.unproved);
        Ok(())
    };
    let level =
        |level: Level| (level.position(), None, Par::known(Setup::standard(level.into())).map(|par| par.sweeps));
    time("runs of the classic game", vec![level(Level::Classic); 5])?;
    time("run of the European level", vec![level(Level::European)])?;

    // A peg can end only a multiple of three holes from where the game began. A mirror image is the same question.
    let mut full_starts = Vec::new();
    for (empty, goals) in [
        ("d4", "d1"),
        ("d1", "d1 d4 d7 a4"),
        ("d2", "d2 d5 a5"),
        ("d3", "d3 d6 a3"),
        ("c1", "c1 c4 c7 f4"),
        ("c2", "c2 c5 f5"),
        ("c3", "c3 c6"),
    ] {
        let start = Position::new(HOLES - empty.parse::<Square>()?.into())?;
        full_starts.extend(goals.split(' ').map(|goal| (start, Some(goal.to_owned()), None)));
    }
    time("other full starts, each to one cell", full_starts)?;

    let challenges = Challenge::all().map(|it| (it.position(), Some(it.goal().to_string()), Some(it.par().into())));
    time("challenges", challenges.collect())?;

    let mut random = Pcg32::new(2, 2);
    let mut seeded = |pegs| Ok((Position::new(some_of(HOLES, pegs, &mut random))?, None, None));
    time("positions of 6 to 24 pegs", (6..=24).cycle().take(190).map(&mut seeded).collect::<Result<_>>()?)?;
    time("positions of 24 pegs", (0..40).map(|_| seeded(24)).collect::<Result<_>>()?)
}

fn some_of(cells: Squares, count: usize, random: &mut Pcg32) -> Squares {
    let mut cells: Vec<_> = cells.collect();
    cells.sort_by_cached_key(|_| random.next_u32());
    cells.into_iter().take(count).collect()
}
