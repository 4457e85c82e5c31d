//! `solve`: the best finish of a peg position.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use solitaire_core::peg::{self, Solution};
use solitaire_core::{Move, Position, coach};

use super::waiting::wait_for;
use super::{grouped, peg_level, pegs};
use crate::failure::{Failure, Result};
use crate::input::Pick;
use crate::output::Output;
use crate::view;

#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire solve --level pyramid --solutions
  solitaire solve game.save --jumps
  solitaire solve --position .../.o./..ooo../...o.../...o.../.../... --json")]
pub struct Solve {
    /// A game to solve from where it stands; - is standard input
    #[arg(group = "source")]
    file: Option<PathBuf>,
    #[command(flatten)]
    pick: Pick,
    /// Solve a level from its start [default: classic]
    #[arg(long, group = "source", value_parser = peg_level(), ignore_case = true)]
    level: Option<peg::Level>,
    /// Solve a position: its rows from the top, `o` for a peg and `.` for an empty hole
    #[arg(long, group = "source")]
    position: Option<String>,
    /// Also give the best finish after each legal jump
    #[arg(long)]
    jumps: bool,
    /// Also count the ways to finish in the centre
    #[arg(long)]
    solutions: bool,
}

impl Solve {
    pub fn run(self, out: &Output) -> Result {
        let position = self.position()?;
        let solution = wait_for(out, "solving", |control| peg::solve(position, control))?;
        let names: Vec<String> = solution.line.iter().map(Move::to_string).collect();
        let mut json = json!({ "best": solution.best, "in_centre": solution.in_centre, "line": names });
        let mut paragraphs = vec![view::board(Position::Peg(position), None), describe(&solution)];
        if self.jumps {
            let rated = wait_for(out, "rating the jumps", |control| coach::rate_jumps(position, control))?;
            json["jumps"] = rated.iter().map(|&(jump, best)| (jump.to_string(), best)).collect();
            paragraphs.extend((!rated.is_empty()).then(|| list_by_finish(rated)));
        }
        if self.solutions {
            let ways = wait_for(out, "counting", |control| peg::count_solutions(position, control))?;
            json["solutions"] = ways.to_string().into();
            paragraphs.push(format!("Ways to finish in the centre: {}", grouped(ways)));
        }
        out.result(&json, paragraphs.join("\n\n"))
    }

    fn position(&self) -> Result<peg::Position> {
        let position = match (&self.file, &self.position) {
            (Some(file), _) => self.pick.read(file)?.position(),
            (_, Some(text)) => Position::read(text)?,
            _ => Position::Peg(self.level.unwrap_or_default().position()),
        };
        match position {
            Position::Peg(position) => Ok(position),
            Position::Checkers(_) => Err(Failure::usage("`solve` is for peg solitaire; for checkers, try `hint`")),
        }
    }
}

fn describe(solution: &Solution) -> String {
    const JUMPS_A_ROW: usize = 6;
    let place = match (solution.best, solution.in_centre) {
        (1, true) => ", in the centre",
        (1, false) => ", but not in the centre",
        _ => "",
    };
    let numbered: Vec<_> = solution.line.iter().zip(1..).map(|(jump, number)| format!("{number:>2}. {jump}")).collect();
    let rows: Vec<_> = numbered.chunks(JUMPS_A_ROW).map(|row| row.join("  ")).collect();
    let line = if rows.is_empty() { "No jump is left.".into() } else { rows.join("\n") };
    format!("Best finish: {}{place}\n{line}", pegs(solution.best))
}

fn list_by_finish(mut rated: Vec<(Move, u8)>) -> String {
    rated.sort_by_key(|&(jump, best)| (best, jump.to_string()));
    let row = |alike: &[(Move, u8)]| {
        let jumps: Vec<_> = alike.iter().map(|&(jump, _)| jump).collect();
        format!("\n  {:<7}  {}", pegs(alike[0].1), view::list(&jumps))
    };
    "Best finish after each jump:".to_owned() + &rated.chunk_by(|a, b| a.1 == b.1).map(row).collect::<String>()
}
