//! What happens as time passes: answers come in, and the program leaves once that is safe.

use std::time::Duration;

use solitaire_core::Timestamp;
use web_time::Instant;

use super::{Banner, Dialog, Exercise, Model, Question, Remark, TaskHandle};
use crate::session::SaveEvent;

/// Between the player's piece landing and the machine's leaving, so that the eye can follow.
const REPLY_PAUSE: Duration = Duration::from_millis(180);
/// For so long after a question or the announcement appears, a key or a click was meant for what was there before.
const GUARD: Duration = Duration::from_millis(300);
/// How long Exit waits for the store without a word.
const PATIENCE: Duration = Duration::from_secs(2);
const PROGRESS_FRAME: Duration = Duration::from_millis(100);

/// The time, which the frontend reads and passes in.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// On the clock that never jumps.
    pub instant: Instant,
    /// On the wall clock.
    pub date: Timestamp,
}

pub(super) struct Timing {
    pub now: Instant,
    pub date: Timestamp,
    /// Since when no piece has been in the air.
    still_since: Option<Instant>,
    /// It is lifted at the end of a frame, so that input which waited out a slow one is still held back.
    guard_until: Option<Instant>,
    /// When Exit stops waiting for the store.
    leaving_by: Option<Instant>,
}

impl Timing {
    pub fn new(now: Now) -> Self {
        Self { now: now.instant, date: now.date, still_since: None, guard_until: None, leaving_by: None }
    }

    /// A move has been made, so the board's stillness begins anew.
    pub fn stir(&mut self) {
        self.still_since = None;
    }

    pub fn startle(&mut self) {
        self.guard_until = Some(self.now + GUARD);
    }
}

impl Model {
    /// Starts a frame: the time since the last one belongs to the game as it stood then.
    pub fn begin_frame(&mut self, now: Now) {
        self.timing.now = now.instant;
        self.timing.date = now.date;
        self.session.tick(now.instant);
    }

    /// Ends a frame, after its intents. `board_is_still` tells that every move has been seen to land.
    pub(crate) fn end_frame(&mut self, board_is_still: bool) {
        let now = self.timing.now;
        self.timing.still_since = board_is_still.then(|| self.timing.still_since.unwrap_or(now));
        self.timing.guard_until.take_if(|until| now >= *until);
        self.attend_to_store();
        self.attend_to_errands();
        self.attend_to_viewer();
        self.attend_to_branch();
        self.attend_to_editor();
        self.past.read_on(&*self.host);
        let has_paused = self.timing.still_since.is_some_and(|since| now >= since + REPLY_PAUSE);
        self.attend_to_machine(has_paused && self.dialog.is_none());
        self.attend_to_exercise(self.timing.still_since.map(|since| now - since));
        self.attend_to_survey();
        self.attend_to_help();
        self.attend_to_ending(board_is_still);
        self.attend_to_objection();
        self.attend_to_leaving();
        let is_elsewhere = self.errands.is_behind_chooser || self.timing.leaving_by.is_some();
        self.session.watch(self.is_visible && self.is_at_board() && !is_elsewhere);
        if let Some(chore) = self.session.next_save() {
            self.chore = Some(self.host.visit(move |store| chore.clone().run(store)));
        }
    }

    /// Whether a question or the announcement has appeared too recently for input to be meant for it.
    pub(crate) fn is_startling(&self) -> bool {
        self.timing.guard_until.is_some() && (self.is_announcing() || matches!(self.dialog, Some(Dialog::Confirm(_))))
    }

    /// When the next frame is needed if nothing else wakes the window.
    pub fn next_frame(&self) -> Option<Instant> {
        let Timing { now, still_since, guard_until, leaving_by, .. } = self.timing;
        let reply = still_since.map(|since| since + REPLY_PAUSE).filter(|&due| self.reply.is_some() && due > now);
        let pause = self.mode.exercise().and_then(Exercise::pause);
        let scripted = still_since.zip(pause).map(|(since, pause)| since + pause).filter(|&due| due > now);
        let progress = self.progress().map(|_| now + PROGRESS_FRAME);
        let step = self.mode.viewer().and_then(|viewer| viewer.next_step);
        [self.session.next_tick(), reply, scripted, progress, step, guard_until, leaving_by].into_iter().flatten().min()
    }

    /// How far the hint or the review that the player waits for has got.
    pub(crate) fn progress(&self) -> Option<f32> {
        self.mode.viewer().map_or(self.help.hint_progress(), |viewer| viewer.review_progress())
    }

    pub(super) fn leave(&mut self) {
        self.session.save();
        self.timing.leaving_by.get_or_insert(self.timing.now + PATIENCE);
    }

    fn attend_to_store(&mut self) {
        let Some(receipt) = TaskHandle::finish(&mut self.chore) else { return };
        for news in self.session.receive(receipt) {
            match news {
                SaveEvent::SavingAgain => {
                    self.banners.retain(|banner| !banner.is_saving_trouble());
                    self.remark = Some(Remark::SavingAgain);
                    continue;
                }
                SaveEvent::Adopted => self.forget_position(),
                SaveEvent::Notice(_) | SaveEvent::CannotSave(_) => {}
            }
            self.post(Banner::Saving(news));
        }
    }

    /// Leaves once nothing is at stake, even while the question about it is open.
    fn attend_to_leaving(&mut self) {
        let (question, now) = (Dialog::Confirm(Question::Leave), self.timing.now);
        let has_waited = self.timing.leaving_by.take_if(|by| now >= *by || self.session.is_settled()).is_some();
        let is_asking = self.dialog.as_ref() == Some(&question);
        if (has_waited || is_asking) && self.session.at_stake().is_empty() {
            self.has_left = true;
        } else if has_waited && !is_asking {
            self.open(question);
        }
    }
}
