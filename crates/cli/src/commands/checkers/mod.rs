//! `perft` and `engine`.

mod clock;
mod engine;
mod handicap;
mod request;
mod searcher;
mod worker;

use clap::Subcommand;
use serde_json::json;
use solitaire_core::Control;
use solitaire_core::checkers::{CaptureRule, Level, Position, Strength};

use self::handicap::Handicap;
use crate::failure::Result;
use crate::output::Output;
use crate::values::{Seed, one_of, strength};

#[derive(Subcommand)]
pub enum Command {
    /// Count the checkers move sequences of a given length
    ///
    /// It counts on one thread, with no hash table, and ignores the repetition and no-progress endings.
    #[command(after_help = "Examples:
  solitaire perft 5
  solitaire perft 3 --position W:Wc1:Bb2,d2,b4,d4 --optional-capture")]
    Perft {
        /// How many moves each sequence has
        depth: u8,
        /// Count from this FEN, not from the start
        #[arg(long, value_name = "P")]
        position: Option<String>,
        /// Make both jumps a free choice
        #[arg(long)]
        optional_capture: bool,
    },
    /// Run the checkers engine on standard input and output
    ///
    /// It speaks UCI, with this game's moves and FEN:
    ///   uci, isready, ucinewgame, ponderhit, stop, quit
    ///   setoption name CompulsoryCapture|Threads|Hash|MultiPV|Ponder|ScoreMate value VALUE
    ///   position startpos|fen FEN [moves MOVE...]
    ///   go [movetime MS] [depth N] [nodes N] [mate N] [infinite] [searchmoves MOVE...]
    ///      [wtime MS] [btime MS] [winc MS] [binc MS] [movestogo N] [ponder]
    ///   go perft N
    #[command(verbatim_doc_comment)]
    #[command(after_help = "Examples:
  echo go movetime 100 | solitaire engine
  printf 'position startpos moves b2-c3\\ngo\\n' | solitaire engine --level easy --seed 7")]
    Engine {
        /// Play a `go` that has at most a clock at this level [default: hard, and full strength with a clock]
        #[arg(long, value_name = "L", ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
        level: Option<Level>,
        /// The same at a strength from 1 to 20
        #[arg(long, value_name = "N", value_parser = strength, conflicts_with = "level")]
        strength: Option<Strength>,
        #[command(flatten)]
        seed: Seed,
    },
}

impl Command {
    pub fn run(self, out: &Output) -> Result {
        match self {
            Self::Perft { depth, position, optional_capture } => {
                let position = position.map_or(Ok(Position::START), |fen| fen.parse())?;
                let rule = CaptureRule::optional_if(optional_capture);
                let nodes = position.with_rule(rule).perft(depth, &Control::new()).expect("nothing stops the count");
                out.result(&json!({ "nodes": nodes }), nodes)
            }
            Self::Engine { level, strength, seed } => {
                let handicap = level.map(Handicap::Level).or(strength.map(Handicap::Strength));
                engine::serve(handicap, &seed, *out)
            }
        }
    }
}
