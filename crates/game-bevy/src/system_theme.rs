//! Whether the system prefers a light look, which the theme "System" follows.

use bevy::prelude::*;

use crate::resources::{AppModel, Frame};

/// A change of theme is an event of the window, and so brings a frame.
#[cfg(not(target_os = "linux"))]
pub fn plugin(app: &mut App) {
    let follow = |mut model: ResMut<AppModel>, _main_thread: bevy::ecs::system::NonSendMarker| {
        let theme = crate::window::with_native(winit::window::Window::theme).flatten();
        model.set_system_is_light(theme == Some(winit::window::Theme::Light));
    };
    app.add_systems(Update, follow.before(Frame));
}

/// Only the desktop's portal knows, and a thread listens to it.
#[cfg(target_os = "linux")]
pub fn plugin(app: &mut App) {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    static IS_LIGHT: AtomicBool = AtomicBool::new(false);
    let waker = app.world().resource::<crate::waker::Waker>().clone();
    std::thread::spawn(move || {
        bevy::tasks::block_on(crate::portal::follow_colour_scheme(|is_light| {
            if IS_LIGHT.swap(is_light, Relaxed) != is_light {
                waker.wake();
            }
        }))
    });
    let follow = |mut model: ResMut<AppModel>| model.set_system_is_light(IS_LIGHT.load(Relaxed));
    app.add_systems(Update, follow.before(Frame));
}
