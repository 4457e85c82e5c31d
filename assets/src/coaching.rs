//! What the checkers coach found, put into words.

use solitaire_core::checkers::{Side, Winner};
use solitaire_core::coach::{Fault, Reason};

use crate::Translator;

impl Translator {
    /// Why a move was marked, as a sentence.
    pub fn why_marked(&self, fault: &Fault) -> String {
        let (key, more, fewer) = match fault.reason {
            Reason::LosesPieces { lost, taken } => ("reason-loses-pieces", lost, taken),
            Reason::MissesPieces { taken, lost } => ("reason-misses-pieces", taken, lost),
            Reason::AllowsKing => ("reason-allows-king", 0, 0),
            Reason::MissesKing => ("reason-misses-king", 0, 0),
            Reason::ThrowsWin => ("reason-throws-win", 0, 0),
            Reason::ThrowsDraw => ("reason-throws-draw", 0, 0),
            Reason::Weakens => ("reason-weakens", 0, 0),
        };
        let other = self.text(if fault.side == Side::Red { "coach-black" } else { "coach-red" });
        let [pieces, price] = [("coach-pieces", more), ("coach-price", fewer)]
            .map(|(key, count)| self.with(key, &[("count", count.into())]));
        self.with(key, &[("other", other.into()), ("pieces", pieces.into()), ("price", price.into())])
    }

    /// How an ending comes out with perfect play, as a sentence.
    pub fn certain_result(&self, result: Winner) -> String {
        self.text(&format!("certain-{}", result.name()))
    }
}
