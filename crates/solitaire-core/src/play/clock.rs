//! A game's start, end and duration.

use std::time::Duration;

use super::{Game, Timestamp};

impl Game {
    /// When the first move was played.
    pub fn started(&self) -> Option<Timestamp> {
        self.details.started
    }

    /// When the last move of an ended game was played.
    pub fn ended(&self) -> Option<Timestamp> {
        self.details.ended
    }

    /// The time spent playing.
    pub fn duration(&self) -> Duration {
        Duration::from_millis(self.details.duration_ms)
    }

    /// Whether time before the board counts: from the first move to the last, except on the machine's turn.
    pub fn clock_runs(&self) -> bool {
        self.details.started.is_some() && !self.is_over() && !self.is_machines_turn()
    }

    /// Adds time that the player spent before the board, if the [clock runs](Self::clock_runs).
    pub fn spend(&mut self, time: Duration) {
        if self.clock_runs() {
            let millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
            self.details.duration_ms = self.details.duration_ms.saturating_add(millis);
        }
    }
}
