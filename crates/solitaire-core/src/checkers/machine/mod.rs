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
mod step;
mod style;
mod table;
mod think;
mod tuning;

use std::num::NonZeroUsize;
use std::sync::Arc;

pub use limit::Limit;
pub use score::winning_chances;

use self::evaluator::Evaluator;
use self::network::Network;
use self::ordering::History;
use self::table::Table;
use self::tuning::Tuning;
use super::endings::Endings;
use super::{Level, Line, Strength, Winner};
use crate::{Control, Move};

/// The machine's internals, for its trainer and match runner. They may change in any release.
#[cfg(feature = "lab")]
pub mod lab {
    pub use super::network::Network;
    pub use super::step::Step;
    pub use super::style::Style;
    pub use super::tuning::Tuning;
    use super::{Arc, Control, Limit, Line, Machine, Move};
    pub use crate::cpu::accelerated;

    /// The size of a usual machine's hash table.
    pub const TABLE_BITS: u32 = Machine::TABLE_BITS;

    /// A machine with another evaluation and search, and a hash table of `2^table_bits` entries.
    pub fn machine(seed: u64, network: Arc<Network>, tuning: Tuning, table_bits: u32) -> Machine {
        Machine::assemble(seed, network, tuning, table_bits).expect("there is memory for a machine")
    }

    /// The machine's move in any style.
    pub fn choose(machine: &mut Machine, line: &Line, style: Style) -> Option<Move> {
        machine
            .search(line, Limit { style: Some(style), ..Limit::NONE }, &Control::new(), |_| ())
            .map(|analysis| analysis.best)
    }

    /// Plays a move that is known to be legal.
    pub fn advance(line: &mut Line, played: Move) {
        line.advance(played);
    }
}

/// A checkers player. It remembers what it has searched, so keep one for a whole game.
///
/// The same seed and the same calls give the same moves on every computer, unless it is given more threads.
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
    network: Arc<Network>,
    table: Table,
    endings: Endings,
    /// The calling thread's, then one for each helper.
    minds: Vec<Mind>,
}

/// What a searching thread keeps to itself.
struct Mind {
    evaluator: Evaluator,
    history: History,
}

impl Mind {
    fn new(network: &Arc<Network>) -> Option<Self> {
        Some(Self { evaluator: Evaluator::new(network.clone()), history: History::new()? })
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// Who wins after `best` if both sides play perfectly, where that is known: see [`Line::exact_result`].
    pub result: Option<Winner>,
}

impl Analysis {
    /// The score of a game that is won on the board.
    pub const WIN: i32 = score::WIN;
    /// A score beyond this, either way, is a forced finish and not an estimate.
    pub const DECIDED: i32 = score::DECIDED;
}

impl Machine {
    /// The size of a new machine's hash table, in MiB.
    pub const HASH_MIB: usize = 16;
    const TABLE_BITS: u32 = Table::bits_for(Self::HASH_MIB);

    /// A machine whose choices among nearly equal moves follow from `seed`.
    ///
    /// # Panics
    ///
    /// If its memory is refused.
    pub fn new(seed: u64) -> Self {
        Self::try_new(seed).expect("there is memory for a machine")
    }

    /// Like [`new`](Self::new), but `None` if the machine's memory is refused.
    pub fn try_new(seed: u64) -> Option<Self> {
        Self::assemble(seed, Network::embedded(), Tuning::BEST, Self::TABLE_BITS)
    }

    fn assemble(seed: u64, network: Arc<Network>, tuning: Tuning, table_bits: u32) -> Option<Self> {
        let (minds, table) = (vec![Mind::new(&network)?], Table::new(table_bits)?);
        Some(Self { seed, tuning, network, table, endings: Endings::default(), minds })
    }

    /// Forgets all earlier searches, and goes on like a new machine with this seed. Its threads and table size stay.
    pub fn reset(&mut self, seed: u64) {
        self.seed = seed;
        self.table.clear();
        self.minds.iter_mut().for_each(|mind| mind.history.clear());
    }

    /// Takes an empty hash table of at most so many MiB. `false`, and no change, if the memory is refused.
    #[must_use]
    pub fn set_hash(&mut self, mib: NonZeroUsize) -> bool {
        Table::new(Table::bits_for(mib.get())).map(|table| self.table = table).is_some()
    }

    /// Lets [`search`](Self::search) and [`search_best`](Self::search_best) use so many threads, as far as the system
    /// grants them. Levels, strengths and [`analyse`](Self::analyse) keep to one. `false` if the memory is refused.
    #[must_use]
    pub fn set_threads(&mut self, threads: NonZeroUsize) -> bool {
        self.minds.truncate(threads.get());
        let more: Option<Vec<_>> = (self.minds.len()..threads.get()).map(|_| Mind::new(&self.network)).collect();
        more.map(|more| self.minds.extend(more)).is_some()
    }

    /// The machine's move at a level; `None` only in an ended game. Once stopped, it gives its best move so far.
    pub fn choose(&mut self, line: &Line, level: Level, control: &Control) -> Option<Move> {
        self.consider(line, level, control, |_| ()).map(|analysis| analysis.best)
    }

    /// Like [`choose`](Self::choose), at one of the twenty strengths.
    pub fn choose_at(&mut self, line: &Line, strength: Strength, control: &Control) -> Option<Move> {
        self.search(line, Limit::NONE.strength(strength), control, |_| ()).map(|analysis| analysis.best)
    }

    /// Like [`choose`](Self::choose), with the reasons. `report` hears of each whole pass.
    pub fn consider(
        &mut self,
        line: &Line,
        level: Level,
        control: &Control,
        report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.search(line, Limit::NONE.level(level), control, report)
    }

    /// Searches at full strength for about so many nodes; `None` only in an ended game.
    pub fn analyse(&mut self, line: &Line, nodes: u64, control: &Control) -> Option<Analysis> {
        self.think(line, 1, Limit::NONE.nodes(nodes), control, &mut |_| ()).pop()
    }

    /// Searches up to a limit; `None` only in an ended game. `report` hears of each whole pass.
    pub fn search(
        &mut self,
        line: &Line,
        limit: Limit,
        control: &Control,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.search_best(line, NonZeroUsize::MIN, limit, control, |pass| report(&pass[0])).pop()
    }

    /// Like [`search`](Self::search), for up to `count` moves, the best first. It is empty only in an ended game.
    ///
    /// ```
    /// use solitaire_core::Control;
    /// use solitaire_core::checkers::{Limit, Line, Machine, Position};
    ///
    /// let (line, limit) = (Line::new(Position::START), Limit::NONE.depth(6));
    /// let best = Machine::new(0).search_best(&line, 3.try_into()?, limit, &Control::new(), |_| ());
    /// assert!(best.len() == 3 && best[0].score >= best[2].score);
    /// # Ok::<(), std::num::TryFromIntError>(())
    /// ```
    pub fn search_best(
        &mut self,
        line: &Line,
        count: NonZeroUsize,
        limit: Limit,
        control: &Control,
        mut report: impl FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let threads = if limit.style.is_some() { 1 } else { self.minds.len() };
        self.think(line, threads, Limit { wanted: count.get(), ..limit }, control, &mut report)
    }
}
