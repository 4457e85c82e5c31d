//! Whether the window can be seen at all, which decides whether the clock runs.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowOccluded};
use bevy::winit::WINIT_WINDOWS;

use crate::model::Model;

pub fn watch(
    mut model: ResMut<Model>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_occluded: Local<bool>,
    _main_thread: NonSendMarker,
) {
    *is_occluded = occlusions.read().last().map_or(*is_occluded, |change| change.occluded);
    let is_away =
        |window: &winit::window::Window| window.is_minimized() == Some(true) || is_unmapped(window) == Some(true);
    let is_away =
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window).is_some_and(|window| is_away(window)));
    model.is_visible = !is_away && !*is_occluded;
}

/// On X11 winit knows only what the window manager declares. Many just unmap a window, as on another workspace.
#[cfg(target_os = "linux")]
fn is_unmapped(window: &winit::window::Window) -> Option<bool> {
    use std::sync::LazyLock;

    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::protocol::xproto::{ConnectionExt, MapState};
    use x11rb::rust_connection::RustConnection;

    static SERVER: LazyLock<Option<RustConnection>> = LazyLock::new(|| Some(x11rb::connect(None).ok()?.0));
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let attributes = SERVER.as_ref()?.get_window_attributes(handle.window as u32).ok()?.reply().ok()?;
    Some(attributes.map_state != MapState::VIEWABLE)
}

#[cfg(not(target_os = "linux"))]
fn is_unmapped(window: &winit::window::Window) -> Option<bool> {
    window.is_visible().map(|is_visible| !is_visible)
}
