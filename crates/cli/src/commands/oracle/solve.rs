//! `solve`: the best finish of a peg position.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use solitaire_core::Position;
use solitaire_core::coach::{self, Rating};
use solitaire_core::peg::{self, Board, Solution};

use super::waiting::wait_for;
use super::wording::{goal, grouped, pegs};
use crate::failure::{Failure, Result};
use crate::input::Pick;
use crate::output::Output;
use crate::values::peg_level;
use crate::view;

#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire solve --level pyramid --solutions
  solitaire solve game.save --jumps
  solitaire solve --position o/oo/o.o/oooo/ooooo --solutions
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
    /// Solve a position: its rows from the top, `o` for a peg, `.` for an empty hole and `#` for no hole
    #[arg(long, group = "source")]
    position: Option<String>,
    /// Also give the best finish after each legal jump
    #[arg(long)]
    jumps: bool,
    /// Also count the ways to finish in the centre, or on other boards with one peg
    #[arg(long)]
    solutions: bool,
}

impl Solve {
    pub fn run(self, out: &Output) -> Result {
        let position = self.position()?;
        let solution = wait_for(out, "solving", |control| peg::solve(position, control))?;
        let names = view::names(&solution.line);
        let mut json =
            json!({ "best": solution.best, "exact": solution.exact, "in_centre": solution.in_centre, "line": names });
        let mut paragraphs = vec![view::board(Position::Peg(position), None), describe(&solution, position.board())];
        if self.jumps {
            let rated = wait_for(out, "rating the jumps", |control| coach::judge_jumps(position, control))?;
            let bests = |exact| -> Value {
                let ratings = rated.iter().filter(|rating| rating.exact == exact);
                ratings.map(|rating| (rating.jump.to_string(), rating.best)).collect()
            };
            json["jumps"] = bests(true);
            if rated.iter().any(|rating| !rating.exact) {
                json["unproved_jumps"] = bests(false);
            }
            if !rated.is_empty() {
                paragraphs.push(list_by_finish(rated));
            }
        }
        if self.solutions {
            let ways = wait_for(out, "counting", |control| peg::count_solutions(position, control))?;
            json["solutions"] = ways.to_string().into();
            paragraphs.push(format!("Ways to finish {}: {}", goal(position.board()), grouped(ways)));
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

fn describe(solution: &Solution, board: Board) -> String {
    const JUMPS_A_ROW: usize = 6;
    let place = match (solution.best, solution.in_centre) {
        (1, true) => ", in the centre",
        _ if !solution.exact => " (the best that was found: fewer may be possible)",
        (1, false) if board == Board::ENGLISH => ", but not in the centre",
        _ => "",
    };
    let numbered: Vec<_> = solution.line.iter().zip(1..).map(|(jump, number)| format!("{number:>2}. {jump}")).collect();
    let rows: Vec<_> = numbered.chunks(JUMPS_A_ROW).map(|row| row.join("  ")).collect();
    let line = if rows.is_empty() { "No jump is left.".into() } else { rows.join("\n") };
    format!("Best finish: {}{place}\n{line}", pegs(solution.best))
}

fn list_by_finish(mut rated: Vec<Rating>) -> String {
    let finish = |rating: &Rating| (rating.best, !rating.exact);
    rated.sort_by_key(|rating| (finish(rating), rating.jump.to_string()));
    let row = |alike: &[Rating]| {
        let jumps: Vec<_> = alike.iter().map(|rating| rating.jump).collect();
        let doubt = if alike[0].exact { "" } else { "  (not proved)" };
        format!("\n  {:<7}  {}{doubt}", pegs(alike[0].best), view::aside(view::list(&jumps)))
    };
    let rows: String = rated.chunk_by(|a, b| finish(a) == finish(b)).map(row).collect();
    format!("Best finish after each jump:{rows}")
}
