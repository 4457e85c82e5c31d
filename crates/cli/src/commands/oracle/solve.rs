//! `solve`: the best finish of a peg position, a line to a goal, or the fewest sweeps.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use solitaire_core::coach::{self, Rating};
use solitaire_core::peg::{self, Board, Route, Solution};
use solitaire_core::{GoalError, Move, Position};

use super::waiting::wait_for;
use super::wording::{self, grouped, pegs};
use crate::failure::{Failure, Result};
use crate::input::Pick;
use crate::output::Output;
use crate::values::peg_level;
use crate::view::{self, counted};

#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire solve --level pyramid --solutions
  solitaire solve --shortest
  solitaire solve --level triangle --goal a5 --shortest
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
    /// Leave exactly these pegs: a cell, cells such as c4,e4, or a position [default: the game's goal, if it has one]
    #[arg(long, value_name = "G", conflicts_with_all = ["jumps", "solutions"])]
    goal: Option<String>,
    /// Find the line with the fewest sweeps, which are runs of jumps by one peg
    #[arg(long)]
    shortest: bool,
    /// Also give the best finish after each legal jump
    #[arg(long)]
    jumps: bool,
    /// Also count the ways to finish in the centre, or on other boards with one peg
    #[arg(long)]
    solutions: bool,
}

impl Solve {
    pub fn run(self, out: &Output) -> Result {
        let (position, goal) = self.question()?;
        let (mut json, mut paragraphs) = match goal {
            Some(goal) => self.to_goal(position, goal, out)?,
            None if self.shortest => shortest_to_best_finish(position, out)?,
            None => to_best_finish(position, out)?,
        };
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
            paragraphs.push(format!("Ways to finish {}: {}", wording::goal(position.board()), grouped(ways)));
        }
        out.result(&json, paragraphs.join("\n\n"))
    }

    /// The position, and the goal if there is one.
    fn question(&self) -> Result<(peg::Position, Option<peg::Position>)> {
        let (position, own_goal) = match (&self.file, &self.position) {
            (Some(file), _) => self.pick.read(file).map(|game| (game.position(), game.setup().goal()))?,
            (_, Some(text)) => (Position::read(text)?, None),
            _ => (Position::Peg(self.level.unwrap_or_default().position()), None),
        };
        let Position::Peg(position) = position else {
            return Err(Failure::usage("`solve` is for peg solitaire; for checkers, try `hint`"));
        };
        let goal = self.goal.as_ref().map(|goal| position.read_goal(goal)).transpose()?.or(own_goal);
        if goal.is_some_and(|goal| goal.board() != position.board()) {
            return Err(GoalError::OtherBoard.into());
        }
        Ok((position, goal))
    }

    fn to_goal(&self, position: peg::Position, goal: peg::Position, out: &Output) -> Result<(Value, Vec<String>)> {
        let route = wait_for(out, "solving", |control| {
            if self.shortest {
                peg::shortest(position, Some(goal.pegs()), control)
            } else {
                peg::reach(position, goal.pegs(), control)
            }
        })?;
        let names = view::names(&route.line);
        let mut json = json!({ "goal": goal.to_string(), "reachable": route.reachable, "line": names });
        if self.shortest {
            json["sweeps"] = route.sweeps().into();
            json["exact"] = route.exact.into();
        }
        let answer = match route.reachable {
            None => "No line to the goal was found, and it is not proved that there is none.".to_owned(),
            Some(false) => "The goal cannot be reached.".to_owned(),
            Some(true) if position == goal => "The goal stands already.".to_owned(),
            Some(true) if self.shortest => describe_shortest(&route),
            Some(true) => format!("The goal can be reached:\n{}", numbered_jumps(&route.line)),
        };
        Ok((json, vec![view::start_and_goal(position, goal), answer]))
    }
}

fn to_best_finish(position: peg::Position, out: &Output) -> Result<(Value, Vec<String>)> {
    let Solution { best, exact, in_centre, line, .. } =
        wait_for(out, "solving", |control| peg::solve(position, control))?;
    let json = json!({ "best": best, "exact": exact, "in_centre": in_centre, "line": view::names(&line) });
    let text = format!("{}\n{}", describe_finish(end_of(position, &line), exact), numbered_jumps(&line));
    Ok((json, vec![view::board(Position::Peg(position), None), text]))
}

fn shortest_to_best_finish(position: peg::Position, out: &Output) -> Result<(Value, Vec<String>)> {
    let route = wait_for(out, "solving", |control| peg::shortest(position, None, control))?;
    let end = end_of(position, &route.line);
    let json = json!({
        "best": end.pegs().len(),
        "exact": route.exact,
        "in_centre": end.is_perfect(),
        "line": view::names(&route.line),
        "sweeps": route.sweeps(),
    });
    let is_best_proved = route.exact || end.pegs().len() == 1 || end.board() == Board::ENGLISH;
    let text = format!("{}\n{}", describe_finish(end, is_best_proved), describe_shortest(&route));
    Ok((json, vec![view::board(Position::Peg(position), None), text]))
}

fn end_of(start: peg::Position, line: &[Move]) -> peg::Position {
    line.iter().try_fold(start, |position, &jump| position.play(jump)).expect("the oracle's jumps are legal")
}

fn describe_finish(end: peg::Position, is_proved: bool) -> String {
    let place = match end.pegs().len() {
        _ if end.is_perfect() => ", in the centre",
        _ if !is_proved => " (the best that was found: fewer may be possible)",
        1 if end.board() == Board::ENGLISH => ", but not in the centre",
        _ => "",
    };
    format!("Best finish: {}{place}", counted(end.pegs().len(), "peg"))
}

fn describe_shortest(route: &Route) -> String {
    let Some(sweeps @ 1..) = route.sweeps() else { return numbered_jumps(&[]) };
    let doubt = if route.exact { "" } else { " (the best that was found: fewer may be possible)" };
    format!("Shortest line: {}{doubt}\n{}", counted(sweeps, "sweep"), view::numbered_sweeps(&route.line))
}

fn numbered_jumps(line: &[Move]) -> String {
    const JUMPS_A_ROW: usize = 6;
    let numbered: Vec<_> = line.iter().zip(1..).map(|(jump, number)| format!("{number:>2}. {jump}")).collect();
    let rows: Vec<_> = numbered.chunks(JUMPS_A_ROW).map(|row| row.join("  ")).collect();
    if rows.is_empty() { "No jump is left.".into() } else { rows.join("\n") }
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
