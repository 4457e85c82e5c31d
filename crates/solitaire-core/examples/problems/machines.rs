//! The miner's machines. They use neither the weights nor the tuning that ship, so a seed always gives the same set.

use std::sync::{Arc, LazyLock};

use solitaire_core::checkers::Machine;
use solitaire_core::checkers::lab::{self, Network, Tuning};

/// Plain alpha-beta: every move is searched to the full depth, and then the captures are played out.
const EXHAUSTIVE: Tuning = Tuning {
    aspiration: 15,
    reverse_futility_depth: 0,
    reverse_futility_margin: 0,
    reverse_futility_slope: 0,
    probcut_depth: 999,
    probcut_margin: 0,
    probcut_slope: 0,
    iir_depth: 999,
    lmr_unreduced_moves: 999,
    lmr_base: 0,
    lmr_growth: 0,
    lmr_gap_weight: 0,
    history_weight: 8,
    lmp_moves: 999,
    lmp_gap: 999,
    lmp_gap_slope: 0,
    mop_up_threshold: i32::MAX,
    one_reply_extension: false,
    threat_evasions: false,
    evasion_gap: 999,
    uses_tablebase: false,
    piece_count_win: 250,
    piece_count_loss: 250,
};

const SELECTIVE: Tuning = Tuning {
    reverse_futility_depth: 3,
    reverse_futility_slope: 25,
    probcut_depth: 5,
    probcut_margin: 20,
    probcut_slope: 3,
    lmr_unreduced_moves: 2,
    lmr_base: 128,
    lmr_growth: 12,
    one_reply_extension: true,
    threat_evasions: true,
    ..EXHAUSTIVE
};

/// A network that begins with these weights, and is zero after them.
fn network(weights: &[u8]) -> Arc<Network> {
    let mut bytes = [0; 2 * Network::WEIGHTS];
    bytes[..weights.len()].copy_from_slice(weights);
    Arc::new(Network::from_bytes(&bytes))
}

/// Counts material, and overlooks nothing within its depth.
pub fn material_only(table_bits: u32) -> Machine {
    lab::machine(0, network(&[]), EXHAUSTIVE, table_bits)
}

/// Judges by the weights that the trainer starts from, and looks far along the likely lines.
pub fn positional(seed: u64, table_bits: u32) -> Machine {
    static FIRST: LazyLock<Arc<Network>> = LazyLock::new(|| network(include_bytes!("../train/start.bin")));
    lab::machine(seed, FIRST.clone(), SELECTIVE, table_bits)
}
