//! Whether the window can be seen at all, which decides whether the clock runs.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::view::ExtractedWindows;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::WindowOccluded;

use crate::resources::{AppModel, Frame};
use crate::window::with_native;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch.before(Frame));
    let announce = announce_frame.after(RenderSystems::PrepareViews).before(RenderSystems::Render);
    app.sub_app_mut(RenderApp).add_systems(Render, announce);
}

fn watch(
    mut model: ResMut<AppModel>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_occluded: Local<bool>,
    _main_thread: NonSendMarker,
) {
    *is_occluded = occlusions.read().last().map_or(*is_occluded, |change| change.occluded);
    let is_away = with_native(|window| window.is_minimized() == Some(true) || is_unmapped(window) == Some(true));
    model.set_visible(is_away != Some(true) && !*is_occluded);
}

/// Wayland never says that a window is hidden; it only stops asking for frames. If winit is notified of each frame, it
/// waits for that request, and the game's clock treats the gap as a suspension. Notifying it of a frame that is then
/// not shown would make it wait for ever.
fn announce_frame(windows: Res<ExtractedWindows>, _main_thread: NonSendMarker) {
    if windows.values().any(|window| window.swap_chain_texture.is_some()) {
        with_native(winit::window::Window::pre_present_notify);
    }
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
