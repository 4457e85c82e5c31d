//! Moves that the board plays by itself, one at a time: a reply, or the refutation of a wrong move.

use std::collections::VecDeque;
use std::time::Duration;

use solitaire_core::{Game, Move};
use web_time::Instant;

use crate::context::Context;

/// How long the board stands still before each move.
const PAUSE: Duration = Duration::from_millis(350);

/// The moves that are yet to be played.
#[derive(Default)]
pub struct Playback(VecDeque<Move>);

impl Playback {
    pub fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        Self(moves.into_iter().collect())
    }

    pub fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    /// Plays the next move in `game` if it is due. A terminal, which never waits, gets them all at once.
    pub fn update(&mut self, game: &mut Game, cx: &mut Context) {
        while cx.has_been_still_for(PAUSE)
            && let Some(next) = self.0.pop_front()
        {
            game.play(next, cx.now.date).ok();
            cx.still_since = None;
        }
    }

    pub fn next_update(&self, cx: &Context) -> Option<Instant> {
        if self.is_done() { None } else { cx.end_of_pause(PAUSE) }
    }
}
