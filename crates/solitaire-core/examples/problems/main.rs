//! Mines the checkers problems from self-play. `docs/coach.md` says what makes a position one.

mod examiner;
mod machines;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use solitaire_core::checkers::lab::{self, Style};
use solitaire_core::checkers::{Line, Position, Side};
use solitaire_core::coach::Problem;
use solitaire_core::{Move, Square, Squares};

use crate::examiner::{Examiner, grade, lead};

/// Mines checkers problems from self-play. The defaults give the set that ships.
#[derive(Parser)]
struct Args {
    /// Where the problems are written, whenever there is another week of them.
    output: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many weeks of problems to mine, at seven a week.
    #[arg(long, default_value_t = 150)]
    weeks: usize,
}

/// The players' root noise varies the games.
const STYLE: Style =
    Style { nodes: 400, max_ply: 120, extra_ply_tenths: 0, root_noise: 30, opening_noise: 60, uses_tablebase: false };
/// After a problem, this many moves of the game are skipped, since their problems would be much the same.
const PAUSE: usize = 8;
/// A game is abandoned once a side is this many pieces ahead.
const DECISIVE_LEAD: i32 = 3;
/// It is also abandoned once there are more kings than this, whose chases make dull problems.
const MOST_KINGS: usize = 3;
/// This many problems may share their first three moves, mirror images included.
const MOST_ALIKE: usize = 3;

/// The problems so far.
#[derive(Default)]
struct Collection {
    by_grade: [Vec<Vec<u8>>; Problem::GRADES as usize],
    examined: HashSet<Position>,
    beginnings: HashMap<Vec<Move>, usize>,
}

impl Collection {
    fn explore(&mut self, mut game: impl Iterator<Item = Position>, examiner: &mut Examiner, weeks: usize) {
        while let Some(position) = game.next() {
            // Any move that the player might have made may be the mistake.
            let mut outcomes = position.legal_moves().into_iter().filter_map(|played| position.play(played));
            if outcomes.any(|outcome| self.consider(with_red_to_move(outcome), examiner, weeks).is_some()) {
                game.nth(PAUSE);
            }
        }
    }

    /// Makes the position a problem, if it is one and its grade has room.
    fn consider(&mut self, position: Position, examiner: &mut Examiner, weeks: usize) -> Option<()> {
        if self.examined.contains(&position.mirrored()) || !self.examined.insert(position) {
            return None;
        }
        let has_room = |grade: u8| self.weeks_of(grade) < weeks;
        let depth = examiner.depth(position)?;
        if !has_room(grade(depth, false)) && !has_room(grade(depth, true)) {
            return None;
        }
        let solution = examiner.solve(position, depth)?;
        let grade = grade(depth, solution.len() > 3);
        if !has_room(grade) {
            return None;
        }
        let packed = Problem::pack(position, &solution)?;
        let beginning = solution[..3].to_vec();
        let is_fresh = self.beginnings.get(&beginning).is_none_or(|&alike| alike < MOST_ALIKE);
        if !is_fresh || !examiner.proves(position, &solution) {
            return None;
        }
        self.by_grade[usize::from(grade - 1)].push(packed.to_vec());
        for moves in [beginning.iter().map(|played| played.mirrored()).collect(), beginning] {
            *self.beginnings.entry(moves).or_default() += 1;
        }
        Some(())
    }

    /// How many weeks the problems of this grade are enough for.
    fn weeks_of(&self, grade: u8) -> usize {
        self.by_grade[usize::from(grade - 1)].len() / Problem::WEEK.iter().filter(|&&day| day == grade).count()
    }

    fn weeks(&self) -> usize {
        Problem::WEEK.into_iter().map(|grade| self.weeks_of(grade)).min().unwrap_or_default()
    }

    fn bytes(&self) -> Vec<u8> {
        let mut unused = self.by_grade.each_ref().map(|problems| problems.iter());
        let grades = Problem::WEEK.repeat(self.weeks()).into_iter();
        grades.filter_map(|grade| unused[usize::from(grade - 1)].next()).flatten().copied().collect()
    }
}

/// The positions of one game, until a side is far ahead.
fn self_play(seed: u32, game: u32) -> impl Iterator<Item = Position> {
    let seed = u64::from(seed) << 32 | u64::from(game);
    let mut machine = machines::positional(seed, 12);
    let mut line = Line::new(Position::START);
    let positions = std::iter::from_fn(move || {
        let played = lab::choose(&mut machine, &line, STYLE)?;
        lab::advance(&mut line, played);
        Some(line.position())
    });
    positions.take_while(|&position| lead(position).abs() < DECISIVE_LEAD && position.kings().len() <= MOST_KINGS)
}

fn with_red_to_move(position: Position) -> Position {
    let turned = |cells: Squares| cells.filter_map(|cell| Square::new(cell.file(), 6 - cell.rank())).collect();
    let [red, black, kings] = [position.pieces(Side::Black), position.pieces(Side::Red), position.kings()].map(turned);
    match position.turn() {
        Side::Red => position,
        Side::Black => Position::new(red, black, kings, Side::Red).expect("a position may be turned round"),
    }
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut collection = Collection::default();
    let mut examiner = Examiner::new();
    let mut games = 0;
    while collection.weeks() < args.weeks {
        let before = collection.weeks();
        collection.explore(self_play(args.seed, games), &mut examiner, args.weeks);
        games += 1;
        if collection.weeks() > before {
            std::fs::write(&args.output, collection.bytes())
                .with_context(|| format!("cannot write {}", args.output.display()))?;
            eprintln!("{games} games: {:?} problems by grade", collection.by_grade.each_ref().map(Vec::len));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, the search or the miner has changed, and the shipped problems can no longer be reproduced: put
    /// the change behind a field of `Tuning`.
    #[test]
    fn a_short_run_gives_the_first_problems_that_ship() {
        let args = Args::parse_from(["problems", "unused"]);
        let mut collection = Collection::default();
        let mut examiner = Examiner::new();
        for game in 0..4 {
            collection.explore(self_play(args.seed, game), &mut examiner, args.weeks);
        }
        assert!(collection.by_grade.iter().flatten().count() >= 3);
        for (grade, mined) in (1..).zip(collection.by_grade) {
            let shipped = (1..).map_while(Problem::new).filter(|problem| problem.grade() == grade).take(mined.len());
            let packed = shipped.map(|problem| Problem::pack(problem.position(), problem.solution()).unwrap());
            assert_eq!(mined, packed.collect::<Vec<_>>());
        }
    }
}
