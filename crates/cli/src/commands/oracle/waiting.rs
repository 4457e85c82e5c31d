//! A progress bar while the core works.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use solitaire_core::Control;
use solitaire_core::coach::Unanswered;

use crate::failure::Result;
use crate::output::Output;

/// An answer that comes sooner than this shows no bar.
const TICK: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

/// Does `work`, and on a terminal shows how far it is.
pub fn wait_for<T>(
    out: &Output,
    message: &'static str,
    work: impl FnOnce(&Control) -> std::result::Result<T, Unanswered>,
) -> Result<T> {
    let control = &Control::new();
    let answer = thread::scope(|scope| {
        // Dropping the sender, when the work is done, ends the drawing.
        let (_working, done) = mpsc::channel::<()>();
        let draw = move || {
            let bar = out.progress(STEPS).with_message(message);
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((control.progress() * STEPS as f32) as u64);
            }
        };
        if stderr().is_terminal() {
            thread::Builder::new().spawn_scoped(scope, draw).ok();
        }
        work(control)
    });
    Ok(answer?)
}
