//! What happens as time passes: the clock, answers from other threads, and the announcement.

use std::time::{Duration, Instant};

use solitaire_assets::Sound;
use solitaire_core::{Stopwatch, Timestamp};

use super::{EndingStage, Intent, Model};

/// Between the player's piece landing and the machine's leaving, so that the eye can follow.
const REPLY_PAUSE: Duration = Duration::from_millis(180);
/// For so long after the announcement appears, a key or a click was meant for the board.
const ANNOUNCEMENT_GUARD: Duration = Duration::from_millis(200);
const PROGRESS_FRAME: Duration = Duration::from_millis(100);

pub(super) fn wall_clock() -> Timestamp {
    chrono::Local::now().fixed_offset()
}

pub(super) struct Clock {
    pub now: Instant,
    stopwatch: Stopwatch,
    /// Whether the game's clock ran when the last frame ended.
    was_running: bool,
    unsaved: Duration,
    /// Since when no piece has been in the air.
    still_since: Option<Instant>,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { now, stopwatch: Stopwatch::new(now), was_running: false, unsaved: Duration::ZERO, still_since: None }
    }

    pub fn note_saved(&mut self) {
        self.unsaved = Duration::ZERO;
    }
}

impl Model {
    /// Starts a frame: the time since the last one belongs to the game as it stood then.
    pub fn begin_frame(&mut self, now: Instant) {
        self.clock.now = now;
        let lap = self.clock.stopwatch.lap(now);
        if self.clock.was_running {
            self.games[self.settings.game as usize].spend(lap);
            self.clock.unsaved += lap;
        }
    }

    /// Ends a frame, after its intents. `board_is_still` tells that every move has been seen to land.
    pub fn end_frame(&mut self, board_is_still: bool) {
        let now = self.clock.now;
        self.clock.still_since = board_is_still.then(|| self.clock.still_since.unwrap_or(now));
        self.attend_to_disk();
        self.attend_to_errand();
        self.attend_to_viewer();
        self.past.poll();
        let has_paused = self.clock.still_since.is_some_and(|since| now >= since + REPLY_PAUSE);
        self.attend_to_machine(has_paused && self.dialog.is_none());
        self.attend_to_help();

        let index = self.settings.game as usize;
        if self.endings[index] == EndingStage::Stored && board_is_still && self.is_at_board() {
            self.endings[index] = EndingStage::Announced(now);
            self.focus.take_if(|focus| *focus != Intent::EditName);
            self.sounds.push(Sound::End);
        }
        self.clock.was_running =
            self.is_visible && self.is_at_board() && !self.is_behind_chooser && self.game().clock_runs();
        let due = if self.clock.was_running { Stopwatch::SAVE_EVERY } else { Duration::from_millis(1) };
        if self.clock.unsaved >= due {
            self.save(self.settings.game);
        }
    }

    /// Whether the announcement has appeared too recently for input to be meant for it.
    pub fn is_startling(&self) -> bool {
        matches!(self.endings[self.settings.game as usize], EndingStage::Announced(at) if self.clock.now < at + ANNOUNCEMENT_GUARD)
    }

    /// When the next frame is needed if nothing else wakes the window.
    pub fn next_frame(&self) -> Option<Instant> {
        let now = self.clock.now;
        let into_second = Duration::from_millis(self.game().duration().subsec_millis().into());
        let tick = self.clock.was_running.then(|| now + Stopwatch::TICK - into_second + Duration::from_millis(2));
        let reply =
            self.clock.still_since.map(|since| since + REPLY_PAUSE).filter(|&due| self.reply.is_some() && due > now);
        let progress = self.progress().map(|_| now + PROGRESS_FRAME);
        [tick, reply, progress, self.viewer.as_ref().and_then(|viewer| viewer.next_step)].into_iter().flatten().min()
    }

    /// How far the hint or the review that the player waits for has got.
    pub fn progress(&self) -> Option<f32> {
        self.viewer.as_ref().map_or(self.help.hint_progress(), |viewer| viewer.review_progress())
    }
}
