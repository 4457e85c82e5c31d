//! The transposition table: what earlier searches found out about a position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::DECIDED;
use crate::cpu::prefetch;
use crate::memory::filled;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

/// The result of searching one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The best move's index in the generator's order. Unlike a move, an index is harmless when two keys collide.
    pub best: Option<usize>,
}

impl TableEntry {
    /// Whether the score answers a search with this window.
    pub fn is_cutoff(self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// A slot holds, from the top: 32 bits of the key, the score (16), the best move plus one (8), depth (6), bound (2).
///
/// Each is one atomic word, so threads share the table without locks and never see half an entry.
pub struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    /// The largest depth that a slot has room for.
    pub const MAX_DEPTH: i32 = 63;
    /// Entries up to this depth use only the first [`SHALLOW_SLOTS`](Self::SHALLOW_SLOTS) slots.
    const SHALLOW_DEPTH: i32 = 2;
    const SHALLOW_SLOTS: usize = 1 << 16;

    /// The bits of the largest table that fits in `mib` MiB, which must be at least 1.
    pub const fn bits_for(mib: usize) -> u32 {
        mib.ilog2() + 17
    }

    /// A table of `2^bits` entries; `None` if the memory cannot be allocated.
    pub fn new(bits: u32) -> Option<Self> {
        filled(1usize.checked_shl(bits)?, AtomicU64::default).ok().map(Self)
    }

    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }

    /// Starts to load a slot into the cache, so that a later [`get`](Self::get) need not wait for memory.
    #[inline]
    pub fn prefetch(&self, key: u64, depth: i32) {
        prefetch(&self.0[self.index(key, depth)]);
    }

    /// The entry for a position that stands `ply` moves from the root, and is to be searched to `depth`.
    #[inline]
    pub fn get(&self, key: u64, depth: i32, ply: usize) -> Option<TableEntry> {
        let slot = self.0[self.index(key, depth)].load(Relaxed);
        if slot >> 32 != key >> 32 {
            return None;
        }
        let bound = match slot & 3 {
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            _ => return None,
        };
        Some(TableEntry {
            score: add_distance(i32::from((slot >> 16) as i16), ply as i32),
            bound,
            depth: (slot >> 2) as i32 & Self::MAX_DEPTH,
            best: usize::from((slot >> 8) as u8).checked_sub(1),
        })
    }

    #[inline]
    pub fn put(&self, key: u64, ply: usize, entry: TableEntry) {
        let score = add_distance(entry.score, -(ply as i32)) as u16;
        let best = entry.best.and_then(|index| u8::try_from(index + 1).ok()).unwrap_or(0);
        let data = u64::from(score) << 16 | u64::from(best) << 8 | (entry.depth as u64) << 2 | entry.bound as u64;
        self.0[self.index(key, entry.depth)].store(key >> 32 << 32 | data, Relaxed);
    }

    /// Shallow searches are many and cheap, so they use a part of the table that stays in the processor's cache.
    #[inline]
    fn index(&self, key: u64, depth: i32) -> usize {
        let slots = if depth <= Self::SHALLOW_DEPTH { self.0.len().min(Self::SHALLOW_SLOTS) } else { self.0.len() };
        key as usize & (slots - 1)
    }
}

/// Moves a forced finish further away by `moves`, and leaves any other score alone. The table counts a finish's
/// distance from its own position, and the search from the root.
#[inline]
fn add_distance(score: i32, moves: i32) -> i32 {
    if score.abs() > DECIDED { score - score.signum() * moves } else { score }
}
