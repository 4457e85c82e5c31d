//! Solitario y Damas in a window: opening it, sleeping and waking, and sound.

// Or Windows would open a console beside the game, and end the game with it.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod alarm;
mod arguments;
mod colour;
mod files;
mod frame;
mod host;
mod leaving;
#[cfg(windows)]
mod logout;
#[cfg(target_os = "linux")]
mod mesa;
#[cfg(target_os = "linux")]
mod portal;
mod resources;
mod screen_reader;
mod sound_device;
mod speaker;
mod sprites;
mod system_theme;
#[cfg(test)]
mod tests;
mod textures;
mod trouble;
mod ui;
mod visibility;
mod waker;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{InstanceFlags, PowerPreference, WgpuSettings};
use bevy::window::ExitCondition;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use clap::Parser;
use solitaire_app::{Device, Frontend, Options};
use solitaire_assets::{Translator, tr};
use solitaire_core::store;

use alarm::Alarm;
use frame::PlaySound;
use leaving::ExitMessage;
use resources::{AppModel, Frame, FrameTime};
use speaker::Speaker;
use textures::Textures;
use waker::Waker;

#[derive(Resource)]
struct Devices {
    alarm: Alarm,
    speaker: Speaker,
}

/// Opens the window, and returns once the player has left.
fn main() -> AppExit {
    let arguments = arguments::Arguments::try_parse().unwrap_or_else(|answer| {
        trouble::attach_console();
        answer.exit()
    });
    #[cfg(target_os = "linux")]
    mesa::hush();
    // A limit on the size of files then fails a write, as a full disk does, in every thread that starts from here.
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block().ok();
    let language = arguments.lang.unwrap_or_else(solitaire_assets::system_language);
    trouble::explain_failed_start(language);
    let exit_message = ExitMessage::default();
    let exit = catch_unwind(AssertUnwindSafe(|| assemble(arguments).insert_resource(exit_message.clone()).run()));
    if let Some(paragraphs) = exit_message.0.get() {
        trouble::tell(paragraphs);
    }
    exit.unwrap_or_else(|_| {
        trouble::tell(&[tr!(Translator::new(language), "stopped-by-fault")]);
        AppExit::from_code(101)
    })
}

fn assemble(arguments: arguments::Arguments) -> App {
    let options = Options {
        game: arguments.game,
        language: arguments.lang,
        system_language: Some(solitaire_assets::system_language()),
        seed: arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        frontend: Frontend::Window,
        device: Device { has_cmd_key: cfg!(target_os = "macos"), ..Device::default() },
    };
    let mut app = App::new();
    app.add_plugins(plugins());
    let event_loop = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    let waker = Waker(Arc::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp)));
    leaving::catch_signals(waker.clone());
    let now = FrameTime::now();
    let mut model = host::open(store::data_dir(arguments.data_dir), options, waker.clone(), now.0);
    if let Some(file) = arguments.file {
        model.open_when_read(waker.spawn(move |_| files::read(&file)));
    }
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
        .insert_resource(waker)
        .insert_resource(Textures::opening_on(&model))
        .insert_resource(AppModel(model))
        .insert_resource(now)
        .add_plugins((frame::plugin, leaving::plugin, system_theme::plugin, visibility::plugin, window::plugin))
        .add_systems(
            Update,
            (read_clock.before(Frame), (sound_and_sleep, screen_reader::watch, log_frame).after(Frame)),
        );
    app
}

fn plugins() -> PluginGroupBuilder {
    let wgpu = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        instance_flags: InstanceFlags::empty().with_env(),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window::unopened()),
            close_when_requested: false,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        // Pipelines that compile in the background would finish while the loop sleeps, and leave the window blank.
        .set(RenderPlugin { render_creation: wgpu.into(), synchronous_pipeline_compilation: true, ..default() })
        // Pipelined rendering shows each frame only during the next, and a sleeping window may draw no next one.
        .disable::<PipelinedRenderingPlugin>()
        // `ui` hands out the keys, and `leaving` has the signals.
        .disable::<InputDispatchPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_some() { plugins } else { plugins.disable::<LogPlugin>() }
}

fn read_clock(mut now: ResMut<FrameTime>) {
    *now = FrameTime::now();
}

fn sound_and_sleep(devices: Res<Devices>, model: Res<AppModel>, mut sounds: MessageReader<PlaySound>) {
    for PlaySound(sound) in sounds.read() {
        devices.speaker.play(sound.wav(), model.gain());
    }
    devices.alarm.set(model.next_frame());
}

fn log_frame(now: Res<FrameTime>) {
    debug!("frame took {} µs", now.instant.elapsed().as_micros());
}
