//! When a search ends.

/// Bounds on a search. The first that is reached ends it.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    pub(super) depth: u8,
    pub(super) nodes: u64,
    pub(super) is_time_up: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Limit<'a> {
    /// Search until stopped, or until there is nothing more to find.
    pub const NONE: Self = Self { depth: u8::MAX, nodes: u64::MAX, is_time_up: None };

    /// Also end after the pass that looks so many moves ahead.
    pub fn depth(self, depth: u8) -> Self {
        Self { depth, ..self }
    }

    /// Also end after so many positions. The first pass, one move deep, is always finished.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Also end once `is_time_up` says so. It is asked several times a millisecond.
    pub fn until(self, is_time_up: &'a dyn Fn() -> bool) -> Self {
        Self { is_time_up: Some(is_time_up), ..self }
    }
}
