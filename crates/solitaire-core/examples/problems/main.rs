//! Finds and solves the checkers problems. `docs/coach.md` says what makes a position one.

mod miner;
mod positions;

use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use solitaire_core::checkers::{Line, Machine};
use solitaire_core::coach::{Problem, ProblemGoal, Solver};
use solitaire_core::{Control, Move};

use crate::miner::{Found, mine};

/// The solutions' moves are searched for this many nodes.
const NODES: u64 = 600_000;
const PROOF_NODES: u32 = 2_000_000;
/// A problem that ships needs at most this many steps after its first move.
const MOST_STEPS: u8 = 5;

/// Writes the problems that ship, and new ones after them.
#[derive(Parser)]
struct Args {
    /// Where the problems are written.
    output: PathBuf,
    /// Also solve the problems that ship again, with today's machine. They keep their positions and first moves.
    #[arg(long)]
    solve_again: bool,
    /// How many weeks of problems to add, at seven a week.
    #[arg(long, default_value_t = 0)]
    weeks: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The problem's first move, and the strongest play after it.
fn solve_again(problem: &Problem, solver: &mut Solver) -> Option<Vec<Move>> {
    let first = problem.solution()[0];
    let line = Line::new(problem.position().play(first)?);
    let rest = match solver.prover(problem.goal(), problem.position()) {
        Some(mut prover) => solver.attack(&mut prover, line, MOST_STEPS)?,
        None => solver.hold(line, problem.solution().len() - 1)?,
    };
    Some([vec![first], rest].concat())
}

/// New problems for the next `count` ids. Each goal's easiest go to the ids of the lowest grade.
fn new_problems(count: u16, seed: u64, solver: &mut Solver) -> Vec<Found> {
    let mut problems = Vec::new();
    for goal in ProblemGoal::ALL {
        let mut ids: Vec<u16> = (Problem::COUNT + 1..).take(count.into()).collect();
        ids.retain(|&id| Problem::goal_of(id) == goal);
        ids.sort_by_key(|&id| Problem::WEEK[usize::from(id - 1) % 7]);
        let mut found = mine(goal, ids.len(), seed, solver);
        found.sort_by_key(|problem| problem.difficulty);
        problems.extend(ids.into_iter().zip(found));
    }
    problems.sort_by_key(|&(id, _)| id);
    problems.into_iter().map(|(_, problem)| problem).collect()
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut machine = Machine::new(0);
    let mut solver = Solver { machine: &mut machine, nodes: NODES, proof_nodes: PROOF_NODES, control: &Control::new() };
    let mut bytes = Vec::new();
    for problem in (1..).map_while(Problem::new) {
        let pack = |solution: &[Move]| Problem::pack(problem.position(), solution);
        let mut packed = pack(problem.solution());
        if args.solve_again {
            match solve_again(&problem, &mut solver).and_then(|solution| pack(&solution)) {
                Some(solved) => packed = Some(solved),
                None => eprintln!("problem {} keeps its solution", problem.id()),
            }
        }
        bytes.extend(packed.context("a problem that ships can be packed")?);
    }
    for Found { position, solution, .. } in new_problems(7 * args.weeks, args.seed, &mut solver) {
        bytes.extend(Problem::pack(position, &solution).context("a new problem can be packed")?);
    }
    std::fs::write(&args.output, bytes).with_context(|| format!("cannot write {}", args.output.display()))
}
