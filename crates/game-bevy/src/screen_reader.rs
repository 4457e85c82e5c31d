//! Waking the sleeping window for a screen reader.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::waker::Waker;

const WITH_READER: Duration = Duration::from_millis(80);
const WITHOUT_READER: Duration = Duration::from_secs(1);

/// Bevy only queues a reader's arrival and its requests, so a thread watches for both. That draws no frame.
pub fn watch(
    queues: Res<WinitActionRequestHandlers>,
    reader: Res<AccessibilityRequested>,
    waker: Res<Waker>,
    mut is_watched: Local<bool>,
) {
    if *is_watched {
        return;
    }
    let Some(queue) = queues.values().next().cloned() else { return };
    *is_watched = true;
    let reader = reader.clone();
    let waker = waker.clone();
    let mut was_there = false;
    std::thread::spawn(move || {
        loop {
            let is_there = reader.get();
            if is_there != was_there || queue.lock().is_ok_and(|queue| !queue.is_empty()) {
                waker.wake();
            }
            was_there = is_there;
            std::thread::sleep(if is_there { WITH_READER } else { WITHOUT_READER });
        }
    });
}
