//! Chooses the peg challenges by measure. docs/coach.md has the method.

mod candidates;
mod measure;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use rand_pcg::Pcg32;
use solitaire_core::coach::{Challenge, Chapter};
use solitaire_core::peg::{self, HOLES, Position};
use solitaire_core::{Control, Square, Squares};

use candidates::{Candidate, candidate, likeness, long_sweep};
use measure::{Measures, measure};

/// Each challenge is the best of so many candidates that pass every test.
const RIVALS: usize = 6;
/// The search for those gives up after so many tries.
const TRIES: usize = 100_000;
/// The difficulty at which each grade after the first begins.
const GRADE_STEPS: [f64; 4] = [7.0, 11.0, 15.0, 20.0];

/// Chooses the peg challenges by measure, and prints the measures of each
#[derive(Parser)]
struct Arguments {
    /// The file to write
    file: PathBuf,
    /// The same seed gives the same set
    #[arg(long, default_value_t = 1912)]
    seed: u64,
}

/// The starts that are taken, as far as they differ under symmetry.
type Taken = HashSet<Vec<(i8, i8, bool)>>;

fn main() -> Result<()> {
    let Arguments { file, seed } = Arguments::parse();
    let mut bytes = Vec::new();
    let mut taken = Taken::new();
    println!("id\tchapter\tstart\tgoal\tpar\tgrade\tdifficulty\twinning share\tpar share\tfinal sweep");
    for &chapter in Chapter::ALL {
        if chapter == Chapter::WholeBoard {
            for (start, goal, par) in whole_board()? {
                bytes.extend(Challenge::pack(start, goal, par, Challenge::GRADES));
            }
            continue;
        }
        let mut random = Pcg32::new(seed, (*chapter.ids().start()).into());
        let choose = |index| choose(chapter, index, &mut taken, &mut random);
        let mut chosen = (0..chapter.ids().len()).map(choose).collect::<Result<Vec<_>>>()?;
        chosen.sort_by(|(_, a), (_, b)| a.difficulty.total_cmp(&b.difficulty));
        for (id, ((start, goal), measures)) in chapter.ids().zip(chosen) {
            let Measures { par, difficulty, winning_share, par_share, final_sweep, .. } = measures;
            let grade = 1 + GRADE_STEPS.iter().filter(|&&step| difficulty >= step).count() as u8;
            let figures = format!("{par}\t{grade}\t{difficulty:.1}\t{winning_share:.5}\t{par_share:.3}\t{final_sweep}");
            println!("{id}\t{}\t{start}\t{goal}\t{figures}", chapter.name());
            bytes.extend(Challenge::pack(start, goal, par, grade));
        }
    }
    std::fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

/// The jumps of the challenge at this index of a chapter. They rise evenly.
fn length(chapter: Chapter, index: usize) -> usize {
    let (first, last) = match chapter {
        Chapter::MarkedHole => (5, 15),
        Chapter::Shape => (5, 12),
        Chapter::LongSweep => (7, 15),
        Chapter::Triangle => (5, 13),
        Chapter::Home => (13, 20),
        _ => (7, 14),
    };
    first + index * (last + 1 - first) / chapter.ids().len()
}

/// The challenge at this index of a chapter. Every other start is the same in a mirror, which is pleasant to look at,
/// as far as good ones are found. A shape that has no good start of this length gives way to the next.
fn choose(chapter: Chapter, index: usize, taken: &mut Taken, random: &mut Pcg32) -> Result<(Candidate, Measures)> {
    let length = length(chapter, index);
    let wishes = [(index, index.is_multiple_of(2)), (index, false), (index + 1, false), (index + 2, false)];
    for (index, wants_mirror) in wishes {
        let mut seen = HashSet::new();
        let candidates = (0..TRIES).filter_map(|_| candidate(chapter, index, length, random));
        let wanted = candidates.filter(|&(start, _)| !wants_mirror || start == start.mirrored());
        let new = wanted.filter(|&(start, goal)| seen.insert((start, goal)) && !taken.contains(&likeness(start)));
        if let Some(best) = best_of(new, chapter, length) {
            taken.insert(likeness(best.0.0));
            return Ok(best);
        }
    }
    bail!("nothing is good enough for number {} of {}", index + 1, chapter.name())
}

/// Of the first [`RIVALS`] good candidates, the one with the smallest share of winning lines.
fn best_of(
    candidates: impl Iterator<Item = Candidate>,
    chapter: Chapter,
    length: usize,
) -> Option<(Candidate, Measures)> {
    let measured = candidates.filter_map(|(start, goal)| Some(((start, goal), measure(start, goal)?)));
    let good = measured.filter(|(_, measures)| is_good(chapter, length, measures)).take(RIVALS);
    good.min_by(|(_, a), (_, b)| a.winning_share.total_cmp(&b.winning_share))
}

/// Few lines win, a tempting start loses, and par is not had by just any win.
fn is_good(chapter: Chapter, length: usize, measures: &Measures) -> bool {
    let has_its_idea = chapter != Chapter::LongSweep || usize::from(measures.final_sweep) >= long_sweep(length);
    // A full board has only its few first jumps, and seldom loses by one.
    let is_full = chapter == Chapter::Home || chapter == Chapter::Triangle && length >= 12;
    let has_wrong_start = is_full || measures.has_trap && measures.openings >= 3;
    has_its_idea && has_wrong_start && measures.winning_share <= 0.2 && measures.par_share <= 0.5
}

/// For each kind of empty hole, the finish that takes the fewest sweeps, by rising par; then the classic game. These
/// have too many lines to measure.
fn whole_board() -> Result<Vec<(Position, Position, u8)>> {
    let control = Control::new();
    let solve = |start: Position, goal: Option<Squares>| {
        let route = peg::shortest(start, goal, &control)?;
        ensure!(route.exact, "the par of {start} is not proved");
        let end = route.line.iter().try_fold(start, |position, &jump| position.play(jump));
        Ok((start, end.context("an illegal jump")?, route.sweeps().context("no line")? as u8))
    };
    let mut chosen = Vec::new();
    for (empty, goal) in
        [("c3", None), ("c1", None), ("c2", None), ("d2", None), ("d3", None), ("d1", Some("d1")), ("d4", Some("d1"))]
    {
        let start = Position::new(HOLES - empty.parse::<Square>()?.into())?;
        chosen.push(solve(start, goal.map(str::parse::<Square>).transpose()?.map(Squares::from))?);
    }
    chosen.sort_by_key(|&(_, _, par)| par);
    chosen.push(solve(peg::Level::Classic.position(), None)?);
    Ok(chosen)
}
