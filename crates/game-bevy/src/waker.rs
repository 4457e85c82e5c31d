//! Waking the sleeping window from another thread.

use std::sync::Arc;

use bevy::prelude::Resource;
use solitaire_app::task::TaskHandle;
use solitaire_core::Control;

/// Makes the window run a frame.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        self.0();
    }

    /// Does `work` on a thread of its own, and then wakes the window.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Control) -> T + Send + 'static) -> TaskHandle<T> {
        let (handle, sender) = TaskHandle::new();
        let waker = self.clone();
        std::thread::spawn(move || {
            sender.send(work(&sender.control));
            waker.wake();
        });
        handle
    }
}
