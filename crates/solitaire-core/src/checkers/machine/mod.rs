//! The machine: an alpha-beta search over a learned evaluation. `docs/checkers-engine.md` describes both.

mod evaluator;
mod limit;
mod network;
mod node;
mod ordering;
mod quiescence;
mod root;
mod score;
mod search;
mod style;
mod table;
mod tuning;

use std::sync::Arc;

pub use limit::Limit;
pub use score::winning_chances;

use self::evaluator::Evaluator;
use self::network::Network;
use self::ordering::History;
use self::search::Search;
use self::style::Style;
use self::table::Table;
use self::tuning::Tuning;
use super::{Level, Line, Strength};
use crate::{Control, Move};

/// The machine's internals, for its trainer and match runner. They may change in any release.
#[cfg(feature = "lab")]
pub mod lab {
    pub use super::network::Network;
    pub use super::tuning::Tuning;
    pub use crate::checkers::cpu::accelerated;

    /// The size of a usual machine's hash table.
    pub const TABLE_BITS: u32 = super::Machine::TABLE_BITS;

    /// A machine with another evaluation and search, and a hash table of `2^table_bits` entries.
    pub fn machine(seed: u64, network: std::sync::Arc<Network>, tuning: Tuning, table_bits: u32) -> super::Machine {
        super::Machine::assemble(seed, network, tuning, super::Table::new(table_bits))
    }

    /// Plays a move that is known to be legal.
    pub fn advance(line: &mut super::Line, played: super::Move) {
        line.advance(played);
    }
}

/// A checkers player. It remembers what it has searched, so keep one for a whole game.
///
/// The same seed and the same calls give the same moves on every computer.
///
/// ```
/// use solitaire_core::Control;
/// use solitaire_core::checkers::{Level, Line, Machine};
///
/// let line = Line::new("W:Wa1,g1:Bb2,d4,f2".parse()?);
/// let reply = Machine::new(7).choose(&line, Level::Medium, &Control::new());
/// assert_eq!(reply.unwrap().to_string(), "a1xc3xe5");
/// # Ok::<(), solitaire_core::PositionError>(())
/// ```
pub struct Machine {
    seed: u64,
    tuning: Tuning,
    evaluator: Evaluator,
    table: Table,
    history: History,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// Hundredths of a man, for the side to move. A forced finish is ±[`WIN`](Self::WIN), less the moves it takes.
    pub score: i32,
    /// How many moves ahead the last whole pass looked, before extensions and reductions.
    pub depth: u8,
    /// How many positions were visited.
    pub nodes: u64,
    /// The play that the machine expects, starting with `best`.
    pub variation: Vec<Move>,
}

impl Analysis {
    /// The score of a game that is won on the board.
    pub const WIN: i32 = score::WIN;
    /// A score beyond this, either way, is a forced finish and not an estimate.
    pub const DECIDED: i32 = score::DECIDED;
}

impl Machine {
    /// A table of 16 MiB, which takes up memory only as it fills.
    const TABLE_BITS: u32 = 21;

    /// A machine whose choices among nearly equal moves follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::assemble(seed, Network::embedded(), Tuning::BEST, Table::new(Self::TABLE_BITS))
    }

    /// Like [`new`](Self::new), but `None` if the machine's memory is refused.
    pub fn try_new(seed: u64) -> Option<Self> {
        Some(Self::assemble(seed, Network::embedded(), Tuning::BEST, Table::try_new(Self::TABLE_BITS)?))
    }

    fn assemble(seed: u64, network: Arc<Network>, tuning: Tuning, table: Table) -> Self {
        Self { seed, tuning, evaluator: Evaluator::new(network), table, history: History::new() }
    }

    /// Forgets all earlier searches, and goes on like a new machine with this seed.
    pub fn reset(&mut self, seed: u64) {
        self.seed = seed;
        self.table.clear();
        self.history = History::new();
    }

    /// The machine's move at a level; `None` only in an ended game. Once stopped, it gives its best move so far.
    pub fn choose(&mut self, line: &Line, level: Level, control: &Control) -> Option<Move> {
        self.consider(line, level, control, |_| ()).map(|analysis| analysis.best)
    }

    /// Like [`choose`](Self::choose), with the reasons. `report` hears of each whole pass.
    pub fn consider(
        &mut self,
        line: &Line,
        level: Level,
        control: &Control,
        report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.play(line, Style::of(level), control, report)
    }

    /// Like [`choose`](Self::choose), at one of the twenty strengths.
    pub fn choose_at(&mut self, line: &Line, strength: Strength, control: &Control) -> Option<Move> {
        self.play(line, Style::at(strength), control, |_| ()).map(|analysis| analysis.best)
    }

    fn play(
        &mut self,
        line: &Line,
        style: Style,
        control: &Control,
        report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let is_forced = line.position().count_moves() == 1;
        let limit = if is_forced { Limit::NONE.depth(1) } else { Limit::NONE.nodes(style.nodes) };
        Search::new(self, line, style, limit, control).run(report)
    }

    /// Searches at full strength for about so many nodes; `None` only in an ended game.
    pub fn analyse(&mut self, line: &Line, nodes: u64, control: &Control) -> Option<Analysis> {
        self.search(line, Limit::NONE.nodes(nodes), control, |_| ())
    }

    /// Searches at full strength up to a limit; `None` only in an ended game. `report` hears of each whole pass.
    pub fn search(
        &mut self,
        line: &Line,
        limit: Limit,
        control: &Control,
        report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        Search::new(self, line, Style::FULL_STRENGTH, limit, control).run(report)
    }
}
