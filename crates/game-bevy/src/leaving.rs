//! The ways in which the program ends. Each goes through [`Intent::Exit`], so that the game is saved first.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::window::RequestRedraw;
use solitaire_app::Intent;
use solitaire_assets::tr;

use crate::frame;
use crate::resources::{AppModel, Frame};
use crate::waker::Waker;

static SIGNALLED: AtomicBool = AtomicBool::new(false);

const SIGNAL_GRACE: Duration = Duration::from_secs(10);

/// The paragraphs to show once the window has gone, if it did not go by the player's wish.
#[derive(Resource, Clone, Default)]
pub struct ExitMessage(pub Arc<OnceLock<Vec<String>>>);

/// Why nothing can be drawn any more, in the driver's words.
#[derive(Resource)]
struct LostGraphics(String);

pub fn plugin(app: &mut App) {
    app.init_resource::<ExitMessage>().insert_resource(RenderErrorHandler(give_up_drawing));
    app.add_systems(Update, (begin_unasked.after(frame::begin_frame).before(frame::advance), leave.after(Frame)));
    #[cfg(target_os = "macos")]
    app.add_systems(Update, route_quit.after(Frame));
}

/// Logging out of Windows counts as a signal. Without a handler either still ends the program, only without the
/// clock's last seconds.
pub fn catch_signals(waker: Waker) {
    let handler = move || {
        SIGNALLED.store(true, Relaxed);
        waker.wake();
        // Some systems give a minimised window no frame, and its clock stands.
        std::thread::sleep(SIGNAL_GRACE);
        std::process::exit(0);
    };
    #[cfg(windows)]
    crate::logout::set_handler(handler.clone());
    ctrlc::set_handler(handler).ok();
}

/// Bevy asks again in every frame that follows.
fn give_up_drawing(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    if !world.contains_resource::<LostGraphics>() {
        world.insert_resource(LostGraphics(format!("{:?} {}", error.ty, error.description)));
        world.write_message(RequestRedraw);
    }
    RenderErrorPolicy::StopRendering
}

fn begin_unasked(mut model: ResMut<AppModel>, lost: Option<Res<LostGraphics>>, mut has_begun: Local<bool>) {
    if (SIGNALLED.load(Relaxed) || lost.is_some()) && !*has_begun {
        *has_begun = true;
        model.apply(Intent::Exit);
    }
}

fn leave(
    model: Res<AppModel>,
    lost: Option<Res<LostGraphics>>,
    message: Res<ExitMessage>,
    mut exit: MessageWriter<AppExit>,
) {
    // Nobody can answer the question about what is unsaved, and the store has had its try.
    let is_forced = model.is_asking_to_leave() && (SIGNALLED.load(Relaxed) || lost.is_some());
    if !model.has_left() && !is_forced {
        return;
    }
    exit.write(lost.map_or(AppExit::Success, |lost| {
        let words = model.words();
        let saving =
            if model.unsaved().is_empty() { tr!(words, "stopped-saved") } else { tr!(words, "stopped-unsaved") };
        let detail = tr!(words, "stopped-detail", detail = lost.0.trim());
        message.0.set(vec![tr!(words, "stopped-drawing"), saving, detail]).ok();
        AppExit::error()
    }));
}

/// The menu's Quit, with its Cmd+Q, ends the process on the spot, so it is made to close the window instead. A window
/// that is out of sight cannot be closed so, but was saved as it went.
#[cfg(target_os = "macos")]
fn route_quit(model: Res<AppModel>, mut routed: Local<bool>, _main_thread: bevy::ecs::system::NonSendMarker) {
    use objc2::{MainThreadMarker, sel};
    use objc2_app_kit::NSApplication;

    if std::mem::replace(&mut *routed, model.is_visible()) == model.is_visible() {
        return;
    }
    let close = sel!(performClose:);
    let terminate = sel!(terminate:);
    let (from, to) = if model.is_visible() { (terminate, close) } else { (close, terminate) };
    let bar = MainThreadMarker::new().and_then(|main| NSApplication::sharedApplication(main).mainMenu());
    let Some(menu) = bar.and_then(|bar| bar.itemArray().firstObject()?.submenu()) else { return };
    for item in menu.itemArray().to_vec().into_iter().filter(|item| item.action() == Some(from)) {
        #[expect(unsafe_code, reason = "winit and Bevy offer no way to change the menu")]
        // SAFETY: both selectors are AppKit's own actions, which take the sender and nothing else.
        unsafe {
            item.setAction(Some(to));
        }
    }
}
