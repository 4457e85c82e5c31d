//! Who can play a match.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::SeedableRng;
use solitaire_core::Move;
use solitaire_core::checkers::lab::{self, Network, Style, Tuning};
use solitaire_core::checkers::{CaptureRule, Level, Limit, Machine, Strength};

use crate::external::External;
use crate::game::Game;

pub const HELP: &str = "A player is one of:
  random                        any legal move
  run=COMMAND,go=LIMIT          an engine process, such as 'run=solitaire engine,go=movetime 20'
  level=L, strength=N, nodes=N, micros=N or style=NODES/PLY_TENTHS/NOISE
                                this build's machine, where micros= is its time for a move,
                                with any of these after commas:
      baseline                  plain alpha-beta that counts material only
      weights=FILE              another evaluation
      FIELD=VALUE               another value for a field of `Tuning`, such as lmr_base=20";

pub enum Player {
    Random(Pcg64Mcg),
    Machine { machine: Box<Machine>, style: Style, time: Duration },
    External(External),
}

/// Nothing is pruned, reduced or extended.
const PLAIN: Tuning = Tuning {
    reverse_futility_depth: 0,
    futility_depth: 0,
    probcut_depth: i32::MAX,
    iir_depth: i32::MAX,
    lmr_unreduced_moves: 1000,
    lmp_moves: 1000,
    lmp_gap: 1000,
    uses_tablebase: false,
    one_reply_extension: false,
    capture_extension: 0,
    threat_evasions: false,
    ..Tuning::BEST
};

impl Player {
    pub fn parse(text: &str) -> Result<Self> {
        if text == "random" {
            Ok(Self::Random(Pcg64Mcg::seed_from_u64(0)))
        } else if let Some(rest) = text.strip_prefix("run=") {
            let (command, limit) = rest.split_once(",go=").unwrap_or((rest, ""));
            External::start(command, limit).map(Self::External)
        } else {
            Self::machine(text).with_context(|| format!("{text:?} is no player; see --help"))
        }
    }

    fn machine(text: &str) -> Result<Self> {
        let mut network = Network::embedded();
        let mut tuning = serde_json::json!(Tuning::BEST);
        let mut style = None;
        let mut time = Duration::MAX;
        for part in text.split(',') {
            match part.split_once('=') {
                None if part == "baseline" => {
                    network = Arc::new(Network::from_bytes(&[0; _]));
                    tuning = serde_json::json!(PLAIN);
                }
                None => bail!("{part:?} has no value"),
                Some(("nodes", nodes)) => style = Some(Style { nodes: nodes.parse()?, ..Style::FULL_STRENGTH }),
                Some(("micros", micros)) => {
                    style = Some(Style::FULL_STRENGTH);
                    time = Duration::from_micros(micros.parse()?);
                }
                Some(("strength", number)) => {
                    style = Some(Style::at(Strength::new(number.parse()?).context("no such strength")?));
                }
                Some(("style", numbers)) => {
                    let numbers: Vec<u32> = numbers.split('/').map(str::parse).collect::<Result<_, _>>()?;
                    let [nodes, ply_tenths @ 10..=1200, noise @ ..=1000] = numbers[..] else {
                        bail!("expected NODES/PLY_TENTHS/NOISE")
                    };
                    style = Some(Style::short_sighted(nodes.into(), ply_tenths.into(), noise as i32));
                }
                Some(("level", name)) => {
                    let level = Level::ALL.iter().find(|level| level.name() == name).context("no such level")?;
                    style = Some(Style::of(*level));
                }
                Some(("weights", path)) => {
                    let bytes = std::fs::read(path)?;
                    let bytes = bytes.as_array().with_context(|| format!("{path} has the wrong size"))?;
                    network = Arc::new(Network::from_bytes(bytes));
                }
                Some((field, value)) => tuning[field] = value.parse()?,
            }
        }
        let style = style.context("it needs level=, strength=, nodes=, micros= or style=")?;
        // Clearing a big table would take longer than a quick game.
        let table_bits = if style.nodes <= 20_000 || time <= Duration::from_millis(5) { 16 } else { lab::TABLE_BITS };
        let machine = Box::new(lab::machine(0, network, serde_json::from_value(tuning)?, table_bits));
        Ok(Self::Machine { machine, style, time })
    }

    pub fn begin(&mut self, seed: u64, rule: CaptureRule) -> Result<()> {
        match self {
            Self::Random(random) => *random = Pcg64Mcg::seed_from_u64(seed),
            Self::Machine { machine, .. } => machine.reset(seed),
            Self::External(engine) => engine.begin(rule)?,
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        match self {
            Self::Random(random) => Ok(game.random_move(random)),
            Self::Machine { machine, style, time } => {
                let began = Instant::now();
                let is_time_up = || began.elapsed() >= *time;
                lab::choose(machine, &game.line, *style, Limit::NONE.until(&is_time_up)).context("the game is over")
            }
            Self::External(engine) => engine.choose(game),
        }
    }
}
