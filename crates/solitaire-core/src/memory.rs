//! Large allocations that fail with an error, where the standard ones would abort the program.

use std::hash::Hash;
use std::hint::black_box;

use rustc_hash::FxHashMap;

/// A web page may be on a phone, which kills the page rather than fail an allocation.
pub const IS_SCARCE: bool = cfg!(target_family = "wasm");

/// Each large allocation must leave this many bytes for the small ones, whose failure would abort the program.
const HEADROOM: usize = 2 << 20;

/// The system did not give the memory.
#[derive(Clone, Copy, Debug)]
pub struct OutOfMemory;

/// Succeeds if a reservation did, and [`HEADROOM`] is still left after it.
fn check_headroom<E>(reservation: Result<(), E>) -> Result<(), OutOfMemory> {
    let mut headroom = Vec::<u8>::new();
    let is_granted = reservation.is_ok() && headroom.try_reserve_exact(HEADROOM).is_ok();
    // The optimiser would remove an allocation that is never used.
    black_box(headroom);
    if is_granted { Ok(()) } else { Err(OutOfMemory) }
}

/// Like [`Vec::with_capacity`].
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut list = Vec::new();
    check_headroom(list.try_reserve_exact(capacity))?;
    Ok(list)
}

/// Like [`Iterator::collect`].
pub fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let mut list = with_capacity(items.len())?;
    list.extend(items);
    Ok(list)
}

/// A list of `length` values, each made by `value`.
pub fn filled<T>(length: usize, mut value: impl FnMut() -> T) -> Result<Vec<T>, OutOfMemory> {
    collected((0..length).map(|_| value()))
}

/// A collection whose growth can fail.
pub trait Reserve {
    /// Like `try_reserve`, but it also leaves [`HEADROOM`].
    fn make_room(&mut self, more: usize) -> Result<(), OutOfMemory>;
}

impl<T> Reserve for Vec<T> {
    fn make_room(&mut self, more: usize) -> Result<(), OutOfMemory> {
        if self.capacity() - self.len() >= more { Ok(()) } else { check_headroom(self.try_reserve(more)) }
    }
}

impl<K: Eq + Hash, V> Reserve for FxHashMap<K, V> {
    fn make_room(&mut self, more: usize) -> Result<(), OutOfMemory> {
        if self.capacity() - self.len() >= more { Ok(()) } else { check_headroom(self.try_reserve(more)) }
    }
}
