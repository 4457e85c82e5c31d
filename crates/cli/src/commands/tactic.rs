//! `tactic`.

use clap::Args;
use serde::Serialize;
use solitaire_core::Position;
use solitaire_core::coach::Problem;

use crate::failure::Result;
use crate::output::Output;
use crate::values::now;
use crate::view::{self, STRONG};

/// Checkers: show a problem, in which Red wins material by force
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire tactic\n  solitaire tactic 7 --solution\n  solitaire tactic 7 --json")]
pub struct Tactic {
    /// The problem's number, from 1 [default: today's problem]
    #[arg(value_name = "ID", value_parser = problem)]
    problem: Option<Problem>,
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
}

fn problem(typed: &str) -> std::result::Result<Problem, String> {
    typed.parse().ok().and_then(Problem::new).ok_or_else(|| format!("the problems run from 1 to {}", Problem::COUNT))
}

impl Tactic {
    pub fn run(self, out: &Output) -> Result {
        let problem = self.problem.unwrap_or_else(|| Problem::daily(now().date_naive()));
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
            "{STRONG}Problem {id} of {of}{STRONG:#} · Grade {difficulty} of {}\n\n{}\n\n{position}\n\
             Red moves, and wins material in {} moves.\n{answer}",
            Problem::GRADES,
            view::board(Position::Checkers(position), None),
            problem.solution().len().div_ceil(2),
        );
        let solution = view::names(problem.solution());
        out.result(&Report { id, of, position: position.to_string(), solution, difficulty }, text)
    }
}
