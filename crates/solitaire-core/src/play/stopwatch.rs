//! Measuring the time that a player spends before the board.

use std::time::Duration;

use web_time::Instant;

/// Measures time for [`Game::spend`](super::Game::spend) on the monotonic clock, which neither the date nor the
/// time zone moves.
///
/// Read it at least every [`TICK`](Self::TICK). Some systems' monotonic clocks run on while the computer sleeps, and
/// all do while the process is stopped, so a much longer gap counts as a suspension, and not as play.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    counted_until: Instant,
}

impl Stopwatch {
    /// How often a frontend reads the stopwatch while a clock runs.
    pub const TICK: Duration = Duration::from_secs(1);
    /// How often a frontend saves a running clock, which bounds what a crash can lose.
    pub const SAVE_EVERY: Duration = Duration::from_secs(5);

    const LONGEST_GAP: Duration = Duration::from_millis(2500);

    /// A stopwatch that counts from `now`.
    pub fn new(now: Instant) -> Self {
        Self { counted_until: now }
    }

    /// The whole milliseconds since the last reading; zero after a suspension.
    pub fn lap(&mut self, now: Instant) -> Duration {
        let gap = now.saturating_duration_since(self.counted_until);
        if gap > Self::LONGEST_GAP {
            self.counted_until = now;
            return Duration::ZERO;
        }
        // The fraction stays on the watch, or frequent readings would lose time.
        let lap = Duration::from_millis(gap.as_millis() as u64);
        self.counted_until += lap;
        lap
    }
}
