//! `tactic`.

use clap::Args;
use serde::Serialize;
use solitaire_assets::coaching;
use solitaire_core::Position;
use solitaire_core::coach::{Problem, ProblemGoal};

use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::values::now;
use crate::view::{self, ENGLISH, STRONG};

/// Checkers: show a problem, in which Red wins material, crowns first, blocks Black or holds a draw
#[derive(Args)]
#[command(
    after_help = "Examples:\n  solitaire tactic\n  solitaire tactic 7 --solution\n  solitaire tactic --goal crown\n  solitaire tactic 7 --json"
)]
pub struct Tactic {
    /// The problem's number, from 1 [default: today's problem]
    #[arg(value_name = "ID", value_parser = problem)]
    problem: Option<Problem>,
    /// Show the next daily problem that has this goal: material, crown, block or hold
    #[arg(long, conflicts_with = "problem")]
    goal: Option<ProblemGoal>,
    /// Show the solution, which --json always has
    #[arg(long)]
    solution: bool,
}

#[derive(Serialize)]
struct Report {
    id: u16,
    of: u16,
    position: String,
    solution: Vec<String>,
    difficulty: u8,
    goal: &'static str,
}

fn problem(typed: &str) -> std::result::Result<Problem, String> {
    typed.parse().ok().and_then(Problem::new).ok_or_else(|| format!("the problems run from 1 to {}", Problem::COUNT))
}

impl Tactic {
    pub fn run(self, out: &Output) -> Result {
        let mut dailies = now().date_naive().iter_days().map(Problem::daily);
        let daily = || dailies.find(|daily| self.goal.is_none_or(|goal| daily.goal() == goal));
        let problem = self.problem.or_else(daily).ok_or_else(|| Failure::usage("no day to come has such a problem"))?;
        let id = problem.id();
        let of = Problem::COUNT;
        let difficulty = problem.grade();
        let position = problem.position();
        let answer = if self.solution {
            format!("Solution: {}", view::list(problem.solution()))
        } else {
            format!("`solitaire tactic {id} --solution` shows how.")
        };
        let text = format!(
            "{STRONG}Problem {id} of {of}{STRONG:#} · Grade {difficulty} of {}\n\n{}\n\n{position}\n{}\n{answer}",
            Problem::GRADES,
            view::board(Position::Checkers(position), None),
            ENGLISH.text(&coaching::problem_task(&problem)),
        );
        let solution = view::names(problem.solution());
        out.result(
            &Report { id, of, position: position.to_string(), solution, difficulty, goal: problem.goal().name() },
            text,
        )
    }
}
