//! The machine: an alpha-beta search over a learned evaluation. `docs/checkers-engine.md` describes both.

mod analysis;
mod evaluator;
mod hash;
mod inference;
#[cfg(feature = "lab")]
pub mod lab;
mod limit;
mod network;
mod node;
mod ordering;
mod parallel;
mod patterns;
mod pruning;
mod root;
mod score;
mod search;
mod step_features;
mod style;
mod thread_data;
mod transposition;
mod tuning;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm_simd;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

pub use analysis::Analysis;
pub use limit::Limit;
pub use score::winning_chances;

use self::network::Network;
use self::search::Shared;
use self::style::Style;
use self::thread_data::ThreadData;
use self::transposition::TranspositionTable;
use self::tuning::Tuning;
use super::tablebase::{Tablebase, Unsolved};
use super::{Level, Line, Strength};
use crate::{Control, Move, memory};

/// Before an endgame is solved, a search of this many nodes finds a move to play if the solving is interrupted.
const FALLBACK_NODES: u64 = 20_000;

/// How many positions are searched before the machine answers an offer of a draw, or offers to resign.
const ASSESSMENT_NODES: u64 = 50_000;

/// A checkers player. It remembers what it has searched, so keep one for a whole game.
///
/// The same seed and the same calls give the same moves on every computer, unless it is given more threads.
///
/// ```
/// use solitaire_core::Control;
/// use solitaire_core::checkers::{Level, Line, Machine};
///
/// let line = Line::new("W:Wc1,g1:Bb2,d2,b4".parse()?);
/// let reply = Machine::new(7).choose(&line, Level::Medium, &Control::new());
/// assert_eq!(reply.unwrap().to_string(), "c1xa3xc5");
/// # Ok::<(), solitaire_core::PositionError>(())
/// ```
pub struct Machine {
    seed: u64,
    tuning: Tuning,
    network: Arc<Network>,
    table: TranspositionTable,
    tablebase: Tablebase,
    /// The calling thread's data, then that of each helper thread.
    threads: Vec<ThreadData>,
}

impl Machine {
    /// The size of a new machine's hash table, in MiB.
    pub const HASH_MIB: usize = 16;
    const TABLE_BITS: u32 = TranspositionTable::bits_for(Self::HASH_MIB);

    /// A machine whose choices among nearly equal moves follow from `seed`.
    ///
    /// # Panics
    ///
    /// If its memory cannot be allocated.
    pub fn new(seed: u64) -> Self {
        Self::try_new(seed).expect("there is memory for a machine")
    }

    /// Like [`new`](Self::new), but `None` if the machine's memory cannot be allocated.
    pub fn try_new(seed: u64) -> Option<Self> {
        // The first machine decodes the network, which would abort if there were no room.
        memory::with_capacity::<u8>(Network::BYTES).ok()?;
        Self::assemble(seed, Network::embedded(), Tuning::BEST, Self::TABLE_BITS)
    }

    fn assemble(seed: u64, network: Arc<Network>, tuning: Tuning, table_bits: u32) -> Option<Self> {
        let threads = vec![ThreadData::new(&network)?];
        let table = TranspositionTable::new(table_bits)?;
        Some(Self { seed, tuning, network, table, tablebase: Tablebase::default(), threads })
    }

    /// Forgets all earlier searches, and goes on like a new machine with this seed. Its threads and table size stay.
    pub fn reset(&mut self, seed: u64) {
        self.seed = seed;
        self.table.clear();
        for thread in &mut self.threads {
            thread.history.clear();
        }
    }

    /// Replaces the hash table by an empty one of at most `mib` MiB. Returns `false`, and changes nothing, if the memory
    /// cannot be allocated.
    #[must_use]
    pub fn set_hash(&mut self, mib: NonZeroUsize) -> bool {
        let Some(table) = TranspositionTable::new(TranspositionTable::bits_for(mib.get())) else { return false };
        self.table = table;
        true
    }

    /// Lets [`search`](Self::search) and [`search_best`](Self::search_best) use this many threads, as far as the system
    /// grants them. Levels, strengths and [`analyse`](Self::analyse) always use one. Returns `false` if the memory
    /// cannot be allocated.
    #[must_use]
    pub fn set_threads(&mut self, threads: NonZeroUsize) -> bool {
        self.threads.truncate(threads.get());
        let missing = self.threads.len()..threads.get();
        let Some(added) = missing.map(|_| ThreadData::new(&self.network)).collect::<Option<Vec<_>>>() else {
            return false;
        };
        self.threads.extend(added);
        true
    }

    /// The machine's move at a level; `None` only in an ended game. Once stopped, it gives its best move so far.
    pub fn choose(&mut self, line: &Line, level: Level, control: &Control) -> Option<Move> {
        self.consider(line, level, control, |_| ()).map(|analysis| analysis.best)
    }

    /// Like [`choose`](Self::choose), at one of the twenty strengths.
    pub fn choose_at(&mut self, line: &Line, strength: Strength, control: &Control) -> Option<Move> {
        self.search(line, Limit::NONE.strength(strength), control, |_| ()).map(|analysis| analysis.best)
    }

    /// Like [`choose`](Self::choose), with the whole analysis. `report` is called after each iteration.
    pub fn consider(
        &mut self,
        line: &Line,
        level: Level,
        control: &Control,
        report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.search(line, Limit::NONE.level(level), control, report)
    }

    /// Searches at full strength for about `nodes` positions; `None` only in an ended game.
    pub fn analyse(&mut self, line: &Line, nodes: u64, control: &Control) -> Option<Analysis> {
        self.think(line, 1, Limit::NONE.nodes(nodes), control, &mut |_| ()).pop()
    }

    /// A short search that neither depends on this machine's earlier ones nor changes its later ones. Only the solved
    /// endings are shared. `None` in an ended game, without the memory for it, or once it is stopped.
    pub(crate) fn assess(&mut self, line: &Line, control: &Control) -> Option<Analysis> {
        let mut fresh = Self::assemble(0, self.network.clone(), self.tuning, TranspositionTable::bits_for(1))?;
        fresh.tablebase = std::mem::take(&mut self.tablebase);
        let analysis = fresh.analyse(line, ASSESSMENT_NODES, control);
        self.tablebase = fresh.tablebase;
        if control.is_stopped() { None } else { analysis }
    }

    /// Searches up to a limit; `None` only in an ended game. `report` is called after each iteration.
    pub fn search(
        &mut self,
        line: &Line,
        limit: Limit,
        control: &Control,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.search_best(line, NonZeroUsize::MIN, limit, control, |best| report(&best[0])).pop()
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
        let thread_count = if limit.style.is_some() { 1 } else { self.threads.len() };
        self.think(line, thread_count, Limit { multi_pv: count.get(), ..limit }, control, &mut report)
    }

    /// Consults the tablebase, then searches. Returns the best moves, or none in an ended game.
    fn think(
        &mut self,
        line: &Line,
        thread_count: usize,
        mut limit: Limit,
        control: &Control,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        if line.ending().is_some() {
            return Vec::new();
        }
        let style = limit.style.unwrap_or(Style::FULL_STRENGTH).for_position(line.position, self.seed);
        limit.nodes = limit.nodes.min(style.nodes);
        // A level plays a forced move at once.
        if limit.style.is_some() && line.position.count_moves() == 1 {
            limit.depth = 1;
        }

        let shared = Shared {
            line,
            solved_moves: &[],
            style,
            seed: self.seed,
            tuning: self.tuning,
            table: &self.table,
            helper_nodes: &AtomicU64::new(0),
        };
        let mut solved_moves = Vec::new();
        if style.uses_tablebase && self.tuning.uses_tablebase && Tablebase::covers(line.position) {
            let quick = limit.nodes(limit.nodes.min(FALLBACK_NODES));
            let fallback = parallel::search(shared, &mut self.threads[..1], quick, control, &mut |_| ());
            match line.solve_moves(&mut self.tablebase, &|| limit.is_interrupted(control)) {
                Ok(solved) => solved_moves = solved,
                Err(Unsolved::Stopped) => return fallback,
                // The search goes on without the tablebase, and needs some of its memory.
                Err(Unsolved::OutOfMemory) => self.tablebase = Tablebase::default(),
            }
        }
        let shared = Shared { solved_moves: &solved_moves, ..shared };
        parallel::search(shared, &mut self.threads[..thread_count], limit, control, report)
    }
}
