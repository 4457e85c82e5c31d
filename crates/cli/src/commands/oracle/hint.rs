//! `hint`: the best move, in either game.

use std::io::{IsTerminal, stderr};
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use serde_json::json;
use solitaire_assets::coaching;
use solitaire_core::checkers::{self, CaptureRule, Side, Winner};
use solitaire_core::peg::{self, Board};
use solitaire_core::{Game, Move, Name, Position, Refusal, Setup, coach};

use super::waiting::wait_for;
use crate::failure::{Failure, Result};
use crate::input::Pick;
use crate::output::Output;
use crate::view::ENGLISH;

#[derive(Args)]
#[command(group(ArgGroup::new("source").required(true).args(["file", "position"])))]
#[command(after_help = "\
Examples:
  solitaire hint game.save
  solitaire hint --position W:Wa1,e3:Bb2,d4
  solitaire hint --position .../.o./..ooo../...o.../...o.../.../... --json")]
pub struct Hint {
    /// A game, which stays as it is; - is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    pick: Pick,
    /// A peg position by its rows, or a checkers position as a FEN
    #[arg(long)]
    position: Option<String>,
    /// With a checkers --position: capturing is a free choice
    #[arg(long, conflicts_with = "file")]
    optional_capture: bool,
    /// Accepted as by the commands that play; a hint is the same for every seed
    #[arg(long = "seed", value_name = "N")]
    _seed: Option<u64>,
}

impl Hint {
    pub fn run(self, out: &Output) -> Result {
        let game = match &self.file {
            Some(file) => self.pick.read(file)?,
            None => Game::new(self.setup()?, Name::default()),
        };
        let (advice, is_proved) = match game.position() {
            _ if game.setup().goal().is_some() && !game.is_over() => {
                let route = wait_for(out, "thinking", |control| coach::shortest_finish(&game, control))?;
                let (best, is_proved) = first_jump(route)?;
                (Some((best, None)), is_proved)
            }
            Position::Peg(position) if position.board() != Board::ENGLISH => {
                let solution = wait_for(out, "thinking", |control| peg::solve(position, control))?;
                (solution.line.first().map(|&best| (best, None)), solution.exact)
            }
            _ => (
                wait_for(out, "thinking", |control| coach::advise(&game, control))?.map(|it| (it.best, it.result)),
                true,
            ),
        };
        let Some((best, result)) = advice else {
            return Err(Failure::invalid(Refusal::GameOver.code(), "the game is over, so there is no move to suggest"));
        };
        let mut json = json!({ "move": best.to_string() });
        if !is_proved {
            out.note("This jump begins the best line that was found, which is not proved to be the best.");
            json["exact"] = false.into();
        }
        if let Some((result, turn)) = result.zip(game.turn()) {
            json["result"] = match (result, turn) {
                (Winner::Draw, _) => "draw",
                (Winner::Red, Side::Red) | (Winner::Black, Side::Black) => "win",
                _ => "loss",
            }
            .into();
        }
        out.result(&json, best)?;
        // Standard output stays the move alone, which scripts pass on.
        if let Some(result) = result
            && !out.is_json()
            && stderr().is_terminal()
        {
            out.note(ENGLISH.text(&coaching::certain_result(result)));
        }
        Ok(())
    }

    fn setup(&self) -> Result<Setup> {
        let rule = CaptureRule::optional_if(self.optional_capture);
        match Position::read(self.position.as_deref().unwrap_or_default())? {
            Position::Peg(_) if self.optional_capture => Err(Failure::usage("--optional-capture is for checkers")),
            Position::Peg(start) => Ok(Setup::peg(start)),
            Position::Checkers(start) => Ok(Setup::checkers(checkers::Level::default(), start.with_rule(rule))),
        }
    }
}

/// How a route to a goal begins, and whether it is proved to be the shortest.
fn first_jump(route: Option<peg::Route>) -> Result<(Move, bool)> {
    match route {
        Some(peg::Route { line, exact, .. }) if !line.is_empty() => Ok((line[0], exact)),
        Some(peg::Route { reachable: None, .. }) => Err(Failure::invalid("no-line", "no way to the goal was found")),
        _ => Err(Failure::invalid("no-line", "the goal cannot be reached from here; try `undo`")),
    }
}
