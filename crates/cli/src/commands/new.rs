//! `new`.

use std::path::PathBuf;

use clap::Args;
use solitaire_core::checkers::{self, CaptureRule};
use solitaire_core::peg::{self, BoardSize};
use solitaire_core::{Game, Level, Name, Opponent, Position, Setup, coach, store};

use crate::destination::{Destination, Format};
use crate::failure::{Failure, Result};
use crate::input::is_standard;
use crate::output::Output;
use crate::values::{Against, Choice, challenge, one_of};

/// Write a new game
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire new peg game.save --level cross --player Ana
  solitaire new peg puzzle.save --puzzle 7 --pegs 12
  solitaire new peg shape.save --puzzle 7 --board medium
  solitaire new peg challenge.save --challenge 7
  solitaire new peg edge.save --goal d1
  solitaire new checkers friends.save --player Ana --opponent Luis
  solitaire new checkers ending.save --position W:Wc3,Ke5:Bd4,g7 --practice")]
pub struct New {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    against: Against,
    /// The save to write; `-` is standard output
    file: PathBuf,
    /// Start from this position: rows of pegs such as .../.o./..ooo../...o.../...o.../.../..., or a FEN
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// The player's name [default: the account's]
    #[arg(long, value_name = "NAME", value_parser = Name::new)]
    player: Option<Name>,
    /// Allow unlimited undo and redo
    #[arg(long)]
    practice: bool,
    /// Checkers: make both jumps a free choice
    #[arg(long)]
    optional_capture: bool,
    /// Peg: start from the puzzle of this seed, which can be solved
    #[arg(long, value_name = "SEED", conflicts_with_all = ["position", "level"])]
    puzzle: Option<u64>,
    /// The puzzle's pegs, from 4 to 24
    #[arg(long, value_name = "N", requires = "puzzle", default_value_t = 14)]
    pegs: u8,
    /// Put the puzzle on a new shape of holes, of this size
    #[arg(long, value_name = "SIZE", requires = "puzzle", conflicts_with = "pegs", ignore_case = true)]
    #[arg(value_parser = one_of(BoardSize::ALL, BoardSize::name))]
    board: Option<BoardSize>,
    /// Peg: play the challenge of this number
    #[arg(long, value_name = "ID", value_parser = challenge, conflicts_with_all = ["position", "level", "puzzle"])]
    challenge: Option<coach::Challenge>,
    /// Peg: win by leaving exactly these pegs: a cell, cells such as c4,e4, or a position
    #[arg(long, value_name = "G", conflicts_with_all = ["challenge", "puzzle"])]
    goal: Option<String>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl New {
    pub fn run(self, out: &Output) -> Result {
        let mut game = Game::new(self.setup()?, self.player.unwrap_or_else(store::account_name));
        game.set_second_player(self.against.second_player.unwrap_or_default());
        if self.practice {
            game.make_practice();
        }
        if is_standard(&self.file) {
            return if out.is_json() { out.game(&game) } else { Format::Save.print(&game, out) };
        }
        let format = Format::of(&self.file).unwrap_or(Format::Save);
        if format != Format::Save {
            // As it will be when it is read back.
            game.unrank();
        }
        let mut destination = Destination::new(&self.file, format, self.force, out)?;
        destination.add(&format.encode(&game))?;
        destination.finish()?;
        out.game(&game)
    }

    fn setup(&self) -> Result<Setup> {
        let setup = self.setup_without_goal()?;
        match (setup.start(), self.challenge, &self.goal) {
            (_, None, None) => Ok(setup),
            (Position::Checkers(_), ..) => Err(Failure::usage("--challenge and --goal are for peg solitaire only")),
            (_, Some(challenge), _) => Ok(challenge.setup()),
            (Position::Peg(start), _, Some(goal)) => Ok(Setup::peg_with_goal(start, start.read_goal(goal)?)?),
        }
    }

    fn setup_without_goal(&self) -> Result<Setup> {
        let opponent = self.against.opponent(self.choice.kind)?;
        match (self.choice.level_or_default()?, self.puzzle, &self.position) {
            (Level::Checkers(_), Some(_), _) => Err(Failure::usage("--puzzle is for peg solitaire only")),
            (Level::Checkers(level), None, position) => {
                let start = position.as_deref().map_or(Ok(checkers::Position::START), str::parse)?;
                let rule = CaptureRule::optional_if(self.optional_capture);
                Ok(Setup::against(opponent.unwrap_or(Opponent::Level(level)), start.with_rule(rule)))
            }
            _ if self.optional_capture => Err(Failure::usage("--optional-capture is for checkers only")),
            (_, Some(seed), _) => match self.board {
                Some(size) => Ok(coach::board_puzzle(seed, size)),
                None => coach::puzzle(seed, self.pegs).map_err(Failure::usage),
            },
            (_, None, Some(_)) if self.choice.level()?.is_some() => {
                Err(Failure::usage("a peg level is a position: give --level or --position, not both"))
            }
            (_, None, Some(position)) => Ok(Setup::peg(peg::Position::read(position)?)),
            (level, None, None) => Ok(Setup::standard(level)),
        }
    }
}
