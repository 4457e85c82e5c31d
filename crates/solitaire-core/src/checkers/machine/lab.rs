//! The machine's internals, for its trainer and match runner. They may change in any release.

use std::sync::Arc;

pub use super::network::Network;
pub use super::step_features::StepFeatures;
pub use super::style::Style;
pub use super::tuning::Tuning;
use super::{Limit, Machine};
use crate::checkers::Line;
pub use crate::checkers::proof::{Aim, Prover};
pub use crate::cpu::accelerated;
use crate::{Control, Move};

/// The size of a usual machine's hash table.
pub const TABLE_BITS: u32 = Machine::TABLE_BITS;

/// A machine with another evaluation and search, and a hash table of `2^table_bits` entries.
pub fn machine(seed: u64, network: Arc<Network>, tuning: Tuning, table_bits: u32) -> Machine {
    Machine::assemble(seed, network, tuning, table_bits).expect("there is memory for a machine")
}

/// The machine's move in any style.
pub fn choose(machine: &mut Machine, line: &Line, style: Style) -> Option<Move> {
    let limit = Limit { style: Some(style), ..Limit::NONE };
    machine.search(line, limit, &Control::new(), |_| ()).map(|analysis| analysis.best)
}

/// Plays a move that is known to be legal.
pub fn advance(line: &mut Line, played: Move) {
    line.advance(played);
}
