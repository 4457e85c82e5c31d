//! Waking the sleeping window at a set time.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crate::waker::Waker;

/// Wakes the window once, at the time that was last set.
pub struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    pub fn new(waker: Waker) -> Self {
        let (sender, settings) = mpsc::channel();
        std::thread::spawn(move || {
            let mut due: Option<Instant> = None;
            loop {
                let wait = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
                match settings.recv_timeout(wait) {
                    Ok(new) => due = new,
                    Err(RecvTimeoutError::Timeout) => {
                        due = None;
                        waker.wake();
                    }
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        });
        Self(sender)
    }

    pub fn set(&self, due: Option<Instant>) {
        self.0.send(due).ok();
    }
}
