//! The ties to a real window: opening it, sleeping and waking, sound, the title, and leaving.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{InstanceFlags, PowerPreference, WgpuSettings};
use bevy::window::{ExitCondition, PrimaryWindow, WindowResizeConstraints};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent};
use solitaire_assets::Sprite;

use crate::app::{self, Frame, Now, Play};
use crate::model::{Model, Options};
use crate::speaker::Speaker;
use crate::workers::{Alarm, Waker};
use crate::{screen_reader, view, visibility};

static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();
static SIGNALLED: AtomicBool = AtomicBool::new(false);

const SIGNAL_GRACE: Duration = Duration::from_secs(10);

#[derive(Resource)]
struct Devices {
    alarm: Alarm,
    speaker: Speaker,
}

pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }
}

/// Opens the window, and returns once the player has left.
pub fn run(options: Options) -> AppExit {
    // Without a handler a signal still ends the program, only without the clock's last seconds.
    ctrlc::set_handler(|| {
        SIGNALLED.store(true, Relaxed);
        wake();
        // Some systems give a minimised window no frame. Its clock stopped, and was saved, when it was hidden.
        std::thread::sleep(SIGNAL_GRACE);
        std::process::exit(0);
    })
    .ok();
    let mut app = App::new();
    app.add_plugins(plugins());
    EVENT_LOOP.get_or_init(|| EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>()));
    let (waker, now): (Waker, _) = (Arc::new(wake), Instant::now());
    // Every frame has a cause: input, a worker's news or the alarm.
    // Waking asks the system for a redraw, which is a window event; reacting to the waking too would draw twice.
    let asleep = UpdateMode::Reactive {
        wait: Duration::from_secs(24 * 3600),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: true,
    };
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Devices { alarm: Alarm::new(waker.clone()), speaker: Speaker::new() })
        .insert_resource(Model::new(options, waker, now))
        .insert_resource(Now(now))
        .add_plugins(app::plugin)
        .add_systems(
            Update,
            (
                (read_clock, visibility::watch).before(Frame),
                (sound_and_sleep, name_window, screen_reader::watch, leave).after(Frame),
            ),
        )
        .run()
}

fn plugins() -> PluginGroupBuilder {
    let window = Window {
        title: view::PRODUCT.to_owned(),
        name: Some("solitaire-game".to_owned()),
        resolution: (1024, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 480.0, ..default() },
        ..default()
    };
    let wgpu = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        instance_flags: InstanceFlags::empty().with_env(),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        // Pipelines that compile in the background would finish while the loop sleeps, and leave the window blank.
        .set(RenderPlugin { render_creation: wgpu.into(), synchronous_pipeline_compilation: true, ..default() })
        // It shows each frame during the next, which may be a long time coming.
        .disable::<PipelinedRenderingPlugin>()
        // `input` hands out the keys, and `run` handles signals.
        .disable::<InputDispatchPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_some() { plugins } else { plugins.disable::<LogPlugin>() }
}

fn read_clock(mut now: ResMut<Now>) {
    now.0 = Instant::now();
}

fn sound_and_sleep(devices: Res<Devices>, model: Res<Model>, mut sounds: MessageReader<Play>) {
    sounds.read().for_each(|Play(sound)| devices.speaker.play(sound.wav()));
    devices.alarm.set(model.next_frame());
}

fn name_window(
    model: Res<Model>,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut has_icon: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let ((entity, mut window), title) = (window.into_inner(), view::title(&model));
    if window.title != title {
        window.title = title;
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(entity).filter(|_| !*has_icon) {
            let icon = Sprite::AppIcon.pixels(1);
            window.set_window_icon(winit::window::Icon::from_rgba(icon.rgba, icon.width, icon.height).ok());
            *has_icon = true;
        }
    });
}

fn leave(mut model: ResMut<Model>, now: Res<Now>, mut exit: MessageWriter<AppExit>) {
    debug!("frame took {} µs", now.0.elapsed().as_micros());
    if model.wants_exit || SIGNALLED.load(Relaxed) {
        model.close();
        exit.write(AppExit::Success);
    }
}
