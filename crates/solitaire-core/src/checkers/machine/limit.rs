//! When a search ends.

use super::style::Style;
use crate::checkers::{Level, Strength};
use crate::{Control, Move};

/// Bounds on a search. The first that is reached ends it.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    pub(super) depth: u8,
    pub(super) nodes: u64,
    pub(super) is_time_up: Option<&'a dyn Fn() -> bool>,
    pub(super) among: &'a [Move],
    /// How many of the best moves get an exact score, as UCI's `MultiPV`.
    pub(super) multi_pv: usize,
    /// `None` is full strength.
    pub(super) style: Option<Style>,
}

impl<'a> Limit<'a> {
    /// Search until stopped, or until there is nothing more to find.
    pub const NONE: Self =
        Self { depth: u8::MAX, nodes: u64::MAX, is_time_up: None, among: &[], multi_pv: 1, style: None };

    /// Also end after the iteration that looks `depth` moves ahead.
    pub fn depth(self, depth: u8) -> Self {
        Self { depth, ..self }
    }

    /// Also end after visiting `nodes` positions. The first iteration, one move deep, is always finished.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Also end once `is_time_up` says so. It is asked several times a millisecond.
    pub fn until(self, is_time_up: &'a dyn Fn() -> bool) -> Self {
        Self { is_time_up: Some(is_time_up), ..self }
    }

    /// Choose only among these moves. If none of them is legal, all legal moves are searched.
    pub fn among(self, among: &'a [Move]) -> Self {
        Self { among, ..self }
    }

    /// Search and choose as this level does, on one thread.
    pub fn level(self, level: Level) -> Self {
        Self { style: Some(Style::of(level)), ..self }
    }

    /// Like [`level`](Self::level), for one of the twenty strengths.
    pub fn strength(self, strength: Strength) -> Self {
        Self { style: Some(Style::at(strength)), ..self }
    }

    /// Whether the search has been stopped or has run out of time.
    pub(super) fn is_interrupted(self, control: &Control) -> bool {
        control.is_stopped() || self.is_time_up.is_some_and(|is_time_up| is_time_up())
    }
}
