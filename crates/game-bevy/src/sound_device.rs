//! The system's sound output, in one channel. This is the only module that knows a sound library.

/// Samples a second, as in the game's sound files.
pub const RATE: u32 = 44_100;

/// Has `fill` supply the samples, for as long as what it returns is kept.
#[cfg(windows)]
pub fn start(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let format = cpal::StreamConfig { channels: 1, sample_rate: RATE, buffer_size: cpal::BufferSize::Default };
    let device = cpal::default_host().default_output_device()?;
    let stream = device.build_output_stream(format, move |output, _| fill(output), drop, None).ok()?;
    stream.play().ok().map(|()| stream)
}

/// Has `fill` supply the samples, for as long as what it returns is kept.
#[cfg(unix)]
pub fn start(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    use std::cell::Cell;

    use maudio::backend::Backend;
    use maudio::context::{Context, ContextBuilder};
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    thread_local! {
        /// It is kept for as long as it works, since each new one loads PulseAudio's library afresh, which leaks 20 KB.
        static CONTEXT: Cell<Option<Context>> = const { Cell::new(None) };
    }

    // JACK, and ALSA without a card, complain on the terminal when they fail.
    let backends =
        [Backend::CoreAudio, Backend::PulseAudio].into_iter().chain(has_alsa_card().then_some(Backend::Alsa));
    let context = CONTEXT.take().or_else(|| ContextBuilder::new().preferred_backends(backends).build().ok())?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(RATE.try_into().ok()?)
        .with_callback(move |_, output| fill(output))
        .ok()?;
    device.device_start().ok()?;
    CONTEXT.set(Some(context));
    Some(device)
}

/// Whether there is a sound card that this user may open.
#[cfg(unix)]
fn has_alsa_card() -> bool {
    use std::fs::{self, File};

    let mut nodes = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().to_string_lossy().starts_with("controlC") && File::open(node.path()).is_ok())
}
