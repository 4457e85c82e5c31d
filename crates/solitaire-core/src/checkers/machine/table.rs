//! The hash table: what earlier searches found out about a position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::DECIDED;
use crate::cpu::prefetch;
use crate::memory::filled;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

/// One finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The best move's place in the generator's order. Unlike a move, a place is harmless when two keys collide.
    pub best: Option<usize>,
}

impl Entry {
    /// Whether the score answers a search with this window.
    pub fn settles(self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// A slot holds, from the top: 32 bits of the key, the score (16), the best move plus one (8), depth (6), bound (2).
///
/// Each is one atomic word, so threads share the table without locks and never see half an entry.
pub struct Table(Vec<AtomicU64>);

impl Table {
    pub const DEEPEST: i32 = 63;
    const SHALLOW: i32 = 2;
    const CORNER: usize = 1 << 16;

    /// The bits of the largest table that fits in so many MiB, which are at least 1.
    pub const fn bits_for(mib: usize) -> u32 {
        mib.ilog2() + 17
    }

    /// A table of `2^bits` entries; `None` if the memory is refused.
    pub fn new(bits: u32) -> Option<Self> {
        filled(1usize.checked_shl(bits)?, AtomicU64::default).map(Self)
    }

    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }

    /// Announces a [`get`](Self::get), which would otherwise wait for memory.
    #[inline]
    pub fn expect(&self, key: u64, depth: i32) {
        prefetch(&self.0[self.index(key, depth)]);
    }

    /// The finding for a position that stands `ply` moves from the root, and is to be searched so deep.
    #[inline]
    pub fn get(&self, key: u64, depth: i32, ply: usize) -> Option<Entry> {
        let slot = self.0[self.index(key, depth)].load(Relaxed);
        let bound = match slot & 3 {
            _ if slot >> 32 != key >> 32 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            3 => Bound::Exact,
            _ => return None,
        };
        Some(Entry {
            score: delayed(i32::from((slot >> 16) as i16), ply as i32),
            bound,
            depth: (slot >> 2) as i32 & Self::DEEPEST,
            best: usize::from((slot >> 8) as u8).checked_sub(1),
        })
    }

    #[inline]
    pub fn put(&self, key: u64, ply: usize, entry: Entry) {
        let score = delayed(entry.score, -(ply as i32)) as u16;
        let best = entry.best.and_then(|place| u8::try_from(place + 1).ok()).unwrap_or(0);
        let data = u64::from(score) << 16 | u64::from(best) << 8 | (entry.depth as u64) << 2 | entry.bound as u64;
        self.0[self.index(key, entry.depth)].store(key >> 32 << 32 | data, Relaxed);
    }

    /// Shallow searches are many and cheap, so they keep to a corner that stays in the processor's cache.
    #[inline]
    fn index(&self, key: u64, depth: i32) -> usize {
        let slots = if depth <= Self::SHALLOW { self.0.len().min(Self::CORNER) } else { self.0.len() };
        key as usize & (slots - 1)
    }
}

/// A forced finish is stored by its distance from the position, and searched by its distance from the root.
#[inline]
fn delayed(score: i32, moves: i32) -> i32 {
    if score.abs() > DECIDED { score - score.signum() * moves } else { score }
}

/// Stirs `value` into `hash`, by folding a wide product.
#[inline]
pub fn mix(hash: u64, value: u64) -> u64 {
    let wide = u128::from(hash ^ value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    wide as u64 ^ (wide >> 64) as u64
}
