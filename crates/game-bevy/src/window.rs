//! The system's window: its size, title and icon.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode, WindowResizeConstraints, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use solitaire_assets::PRODUCT;
use solitaire_assets::Sprite;
use solitaire_core::WindowSize;
use winit::dpi::{LogicalSize, PhysicalPosition};

use crate::files;
use crate::resources::{AppModel, Frame};

const DEFAULT_SIZE: WindowSize = WindowSize { inner: [1024, 720], is_maximised: false };
const LEAST: u16 = 360;
/// What a frame, a title bar and a taskbar take of a screen. winit does not tell.
const DECORATIONS: [u16; 2] = [16, 96];

/// The size at which the window opened, or was last seen.
#[derive(Resource)]
struct LastSize(WindowSize);

/// The window as it is made: hidden, until the size of its screen is known.
pub fn unopened() -> Window {
    let least = LEAST.into();
    Window {
        title: PRODUCT.to_owned(),
        name: Some("solitaire-game".to_owned()),
        resize_constraints: WindowResizeConstraints { min_width: least, min_height: least, ..default() },
        visible: false,
        ..default()
    }
}

pub fn plugin(app: &mut App) {
    let size = app.world().resource::<AppModel>().settings().window.unwrap_or(DEFAULT_SIZE);
    let [width, height] = size.inner.map(|length| length.clamp(LEAST, 4096).into());
    for mut window in app.world_mut().query::<&mut Window>().iter_mut(app.world_mut()) {
        window.resolution.set(width, height);
    }
    let sizing = (open.run_if(not(resource_exists::<LastSize>)), remember.run_if(resource_exists::<LastSize>));
    app.add_systems(Update, (sizing.before(Frame), show_title.after(Frame)));
}

pub fn toggle_full_screen(world: &mut World) {
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

/// Asks winit's own window, for what Bevy does not pass on. Only the main thread finds it.
pub fn with_native<T>(ask: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().next().map(|window| ask(window)))
}

fn open(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    model: Res<AppModel>,
    mut commands: Commands,
    _main_thread: NonSendMarker,
) {
    with_native(|native| {
        let mut size = model.settings().window.unwrap_or(DEFAULT_SIZE);
        // Wayland names no screen yet, and rounds a screen's scale. Compositors that scale bound the window themselves.
        let unscaled = || native.available_monitors().find(|screen| screen.scale_factor() == 1.0);
        if let Some(screen) = native.current_monitor().or_else(unscaled) {
            let LogicalSize::<u16> { width, height } = screen.size().to_logical(screen.scale_factor());
            let room = [width.saturating_sub(DECORATIONS[0]), height.saturating_sub(DECORATIONS[1])];
            size.inner = [0, 1].map(|axis| size.inner[axis].min(room[axis]).max(LEAST));
            _ = native.request_inner_size(LogicalSize::<u16>::from(size.inner));
            // Windows staggers new windows, whatever their size.
            if cfg!(windows) {
                let margin = |axis: usize| f64::from(room[axis].saturating_sub(size.inner[axis])) / 2.0;
                let [x, y] = [0, 1].map(|axis| margin(axis) * screen.scale_factor());
                let corner = screen.position();
                native.set_outer_position(PhysicalPosition::new(corner.x + x as i32, corner.y + y as i32));
            }
        }
        let icon = Sprite::AppIcon.pixels(Default::default(), 128);
        native.set_window_icon(winit::window::Icon::from_rgba(icon.rgba, icon.width, icon.height).ok());
        files::show_dialogs_over(native);
        window.visible = true;
        // Bevy would maximise it before showing it, which X11 ignores.
        if size.is_maximised {
            native.set_visible(true);
            native.set_maximized(true);
        }
        commands.insert_resource(LastSize(size));
    });
}

fn remember(
    mut resizings: MessageReader<WindowResized>,
    (mut last, mut model): (ResMut<LastSize>, ResMut<AppModel>),
    _main_thread: NonSendMarker,
) {
    if resizings.read().count() == 0 {
        return;
    }
    let seen = with_native(|native| {
        let LogicalSize::<u16> { width, height } = native.inner_size().to_logical(native.scale_factor());
        let is_maximised = native.is_maximized();
        // Windows gives a minimised window no size at all.
        (native.fullscreen().is_none() && width.min(height) >= LEAST)
            .then_some(WindowSize { inner: if is_maximised { last.0.inner } else { [width, height] }, is_maximised })
    });
    if let Some(size) = seen.flatten().filter(|&size| size != last.0) {
        last.0 = size;
        model.set_window_size(size);
    }
}

fn show_title(model: Res<AppModel>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let title = model.title();
    if window.title != title {
        window.title = title;
    }
}
