//! The hash table: what earlier searches found out about a position.

use super::score::DECIDED;
use crate::checkers::cpu::prefetch;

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
pub struct Table(Vec<u64>);

impl Table {
    pub const DEEPEST: i32 = 63;

    pub fn new(bits: u32) -> Self {
        Self(vec![0; 1 << bits])
    }

    /// `None` if the memory is refused.
    pub fn try_new(bits: u32) -> Option<Self> {
        let mut slots = Vec::new();
        slots.try_reserve_exact(1 << bits).ok()?;
        slots.resize(1 << bits, 0);
        Some(Self(slots))
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Announces a [`get`](Self::get), which would otherwise wait for memory.
    #[inline]
    pub fn expect(&self, key: u64) {
        prefetch(&self.0[self.index(key)]);
    }

    /// The finding for a position that stands `ply` moves from the root.
    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let slot = self.0[self.index(key)];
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
    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let score = delayed(entry.score, -(ply as i32)) as u16;
        let best = entry.best.and_then(|place| u8::try_from(place + 1).ok()).unwrap_or(0);
        let data = u64::from(score) << 16 | u64::from(best) << 8 | (entry.depth as u64) << 2 | entry.bound as u64;
        let index = self.index(key);
        self.0[index] = key >> 32 << 32 | data;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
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
