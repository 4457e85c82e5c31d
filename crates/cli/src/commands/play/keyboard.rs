//! Waiting for a line, a signal or the clock's next tick, whichever comes first.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use solitaire_core::{Control, Stopwatch};

use crate::failure::{Failure, Result};
use crate::input::read_line;

/// In bytes: more than the longest game takes.
const LONGEST_LINE: u64 = 64 << 10;

pub enum Event {
    Line(String),
    Tick,
    /// The input has ended, or a signal has come.
    End,
}

pub struct Keyboard {
    events: Receiver<Event>,
    /// Stopped by Ctrl+C, SIGTERM and a closed terminal.
    pub control: Arc<Control>,
    /// Whether a person types, and not a script.
    pub is_live: bool,
}

impl Keyboard {
    pub fn listen() -> Result<Self> {
        // The channel has no buffer, so endless input waits in its pipe and does not fill the memory.
        let (lines, events) = mpsc::sync_channel(0);
        let control = Arc::new(Control::new());
        let (signals, stopper) = (lines.clone(), Arc::clone(&control));
        let on_signal = move || {
            stopper.stop();
            signals.send(Event::End).ok();
        };
        ctrlc::set_handler(on_signal).map_err(|error| Failure::io("signals", &io::Error::other(error)))?;
        thread::spawn(move || {
            while let Ok(Some(line)) = read_line(&mut io::stdin().lock(), LONGEST_LINE) {
                // A line that is too long is replaced by a text that cannot be read as a move.
                for part in line.as_deref().unwrap_or("[…]").trim_start_matches('\u{feff}').trim().split('\r') {
                    lines.send(Event::Line(part.trim().to_owned())).ok();
                }
            }
            lines.send(Event::End).ok();
        });
        Ok(Self { events, control, is_live: io::stdin().is_terminal() })
    }

    pub fn wait(&self) -> Event {
        if self.control.is_stopped() {
            return Event::End;
        }
        match self.events.recv_timeout(Stopwatch::TICK) {
            Ok(event) => event,
            Err(RecvTimeoutError::Timeout) => Event::Tick,
            Err(RecvTimeoutError::Disconnected) => Event::End,
        }
    }
}
