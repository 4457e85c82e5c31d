//! The machine's internals, for its trainer and match runner. They may change in any release.

use std::sync::Arc;

pub use super::network::Network;
pub use super::patterns::units_where;
pub use super::step_features::{StepFeatures, Threats};
pub use super::style::Style;
use super::thread_data::ThreadData;
pub use super::tuning::Tuning;
use super::{Limit, Machine};
use crate::checkers::cells::seen_by;
pub use crate::checkers::proof::{Aim, Prover};
pub use crate::checkers::tablebase::Outcome;
use crate::checkers::tablebase::Tablebase;
use crate::checkers::{CaptureRule, Line, Position, Side};
pub use crate::cpu::accelerated;
use crate::grid::{Square, Squares};
use crate::{Control, Move};

/// The size of a usual machine's hash table.
pub const TABLE_BITS: u32 = Machine::TABLE_BITS;

/// A machine with another evaluation and search, and a hash table of `2^table_bits` entries.
pub fn machine(seed: u64, network: Arc<Network>, tuning: Tuning, table_bits: u32) -> Machine {
    Machine::assemble(seed, network, tuning, table_bits).expect("there is memory for a machine")
}

/// The machine's move in any style, within a limit.
pub fn choose(machine: &mut Machine, line: &Line, style: Style, limit: Limit) -> Option<Move> {
    let limit = Limit { style: Some(style), ..limit };
    machine.search(line, limit, &Control::new(), |_| ()).map(|analysis| analysis.best)
}

/// Plays a move that is known to be legal.
pub fn advance(line: &mut Line, played: Move) {
    line.advance(played);
}

/// The network's score for the side to move.
pub fn evaluate(machine: &mut Machine, position: Position) -> i32 {
    machine.threads[0].evaluator.evaluate(position)
}

/// What the side to move gets with perfect play, if few pieces are left, and the no-progress counter is taken as zero.
pub fn exact_outcome(machine: &mut Machine, position: Position) -> Option<Outcome> {
    Tablebase::covers(position).then(|| machine.tablebase.outcome(position, &|| false).ok())?
}

/// Gives a machine another network. It keeps the endings that it has solved.
pub fn set_network(machine: &mut Machine, network: Arc<Network>) {
    machine.threads = vec![ThreadData::new(&network).expect("there is memory for a machine")];
    machine.network = network;
    machine.table.clear();
}

/// A position and one of its steps as plain numbers, turned so that red is to move.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct PackedStep {
    bitboards: [u64; 3],
    cells: [u8; 2],
    is_capture_optional: bool,
}

impl PackedStep {
    /// Packs a step that is legal in `position`.
    pub fn new(position: Position, step: Move) -> Self {
        let for_red = if position.turn == Side::Red { position } else { position.with_sides_swapped() };
        Self {
            bitboards: [for_red.own, for_red.foe, for_red.kings],
            cells: [step.from(), step.to()].map(|cell| seen_by(position.turn, cell).index()),
            is_capture_optional: position.rule == CaptureRule::Optional,
        }
    }

    /// Whether this is a position and one of its steps, as a damaged file's may not be.
    pub fn is_valid(self) -> bool {
        let [own, foe, kings] = self.bitboards.map(Squares);
        let is_on_board = ((own | foe | kings) - Square::all()).is_empty();
        let mut has_step = false;
        if is_on_board && let Ok(position) = Position::new(own, foe, kings, Side::Red) {
            position.each_step(|step| has_step |= [step.from().index(), step.to().index()] == self.cells);
        }
        has_step
    }

    /// The position and the step.
    pub fn unpack(self) -> (Position, Move) {
        let [own, foe, kings] = self.bitboards;
        let [from, to] = self.cells.map(Square::from_index);
        let rule = CaptureRule::optional_if(self.is_capture_optional);
        (Position { own, foe, kings, turn: Side::Red, rule }, Move::step(from, to))
    }
}

/// Visits every step of a position, without the allocation of [`Position::legal_moves`].
#[inline(always)]
pub fn each_step(position: Position, visit: impl FnMut(Move)) {
    position.each_step(visit);
}
