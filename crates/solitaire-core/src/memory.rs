//! Taking memory that the system may refuse.

use std::hash::Hash;
use std::hint::black_box;

use rustc_hash::FxHashMap;

use crate::peg::Unanswered;

/// A web page may be on a phone, which ends it rather than refuse it memory.
pub const IS_SCARCE: bool = cfg!(target_family = "wasm");

/// Each large allocation leaves so much for the small ones, whose failure would end the program.
const SPARE: usize = 2 << 20;

fn granted<E>(outcome: Result<(), E>) -> Result<(), Unanswered> {
    let mut spare = Vec::<u8>::new();
    let is_granted = outcome.is_ok() && spare.try_reserve_exact(SPARE).is_ok();
    black_box(spare);
    if is_granted { Ok(()) } else { Err(Unanswered::TooLarge) }
}

/// An empty list with room for so many items.
pub fn room_for<T>(items: usize) -> Result<Vec<T>, Unanswered> {
    let mut list = Vec::new();
    granted(list.try_reserve_exact(items)).map(|()| list)
}

pub fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Unanswered> {
    let mut list = room_for(items.len())?;
    list.extend(items);
    Ok(list)
}

/// A list of `length` values; `None` if there is no room.
pub fn filled<T>(length: usize, mut value: impl FnMut() -> T) -> Option<Vec<T>> {
    collected((0..length).map(|_| value())).ok()
}

/// A collection that can be asked for room.
pub trait Room {
    fn make_room(&mut self, more: usize) -> Result<(), Unanswered>;
}

impl<T> Room for Vec<T> {
    fn make_room(&mut self, more: usize) -> Result<(), Unanswered> {
        if self.capacity() - self.len() >= more { Ok(()) } else { granted(self.try_reserve(more)) }
    }
}

impl<K: Eq + Hash, V> Room for FxHashMap<K, V> {
    fn make_room(&mut self, more: usize) -> Result<(), Unanswered> {
        if self.capacity() - self.len() >= more { Ok(()) } else { granted(self.try_reserve(more)) }
    }
}
