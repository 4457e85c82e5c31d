//! Plays short sounds on a thread of its own.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
    vec,
};

use crate::sound_device;

/// An open device costs CPU even when silent, so it closes this long after the last sound began. No sound is longer.
const LINGER: Duration = Duration::from_secs(5);

/// How long sounds are dropped after no device was found: at first, and at the most.
const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

/// A WAV file, and what its samples are multiplied by.
type Wav = (&'static [u8], f32);

/// The samples that a sound has yet to play.
type Voice = vec::IntoIter<f32>;

/// The way to the sound device. Without one, it is silent.
pub struct Speaker {
    requests: Sender<Wav>,
}

impl Speaker {
    /// Returns at once: the device is not opened before the first sound.
    pub fn new() -> Self {
        let (requests, queue) = mpsc::channel();
        // A game without sound is still a game, so no failure here is worth a word.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || play_all(&queue));
        Self { requests }
    }

    /// Starts a WAV file, over whatever is playing. Never blocks.
    pub fn play(&self, wav: &'static [u8], gain: f32) {
        let _ = self.requests.send((wav, gain));
    }
}

/// Each look for a device that is not there leaks memory, so the pause before the next doubles.
fn play_all(queue: &Receiver<Wav>) {
    let mut pause = FIRST_PAUSE;
    let mut next_look = Instant::now();
    while let Ok(first) = queue.recv() {
        if Instant::now() < next_look {
            continue;
        }
        if play_until_quiet(first, queue).is_some() {
            pause = FIRST_PAUSE;
        } else {
            next_look = Instant::now() + pause;
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }
}

fn play_until_quiet(first: Wav, queue: &Receiver<Wav>) -> Option<()> {
    let (mixer, arrivals) = mpsc::channel();
    let mut voices = Vec::new();
    let _playing = sound_device::start(move |output| {
        voices.extend(arrivals.try_iter());
        mix(&mut voices, output);
    })?;

    let mut next = Some(first);
    while let Some(wav) = next {
        let _ = mixer.send(decode(wav).ok()?);
        next = queue.recv_timeout(LINGER).ok();
    }
    Some(())
}

fn decode((wav, gain): Wav) -> hound::Result<Voice> {
    let samples = hound::WavReader::new(wav)?.into_samples::<i16>();
    let scaled = samples.map(|sample| Ok(gain * f32::from(sample?) / 32_768.0));
    scaled.collect::<hound::Result<Vec<_>>>().map(Vec::into_iter)
}

/// Fills `output` with the sum of the voices, and forgets those that have ended.
fn mix(voices: &mut Vec<Voice>, output: &mut [f32]) {
    for sample in output {
        *sample = voices.iter_mut().filter_map(Iterator::next).sum::<f32>().clamp(-1.0, 1.0);
    }
    voices.retain(|voice| voice.len() > 0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn voices_add_up_within_full_scale_and_then_leave() {
        let mut voices = vec![vec![0.25, 0.75].into_iter(), vec![0.25, 0.75, -0.5].into_iter()];
        let mut output = [9.0; 2];
        mix(&mut voices, &mut output);
        assert_eq!((output, voices.len()), ([0.5, 1.0], 1));
        mix(&mut voices, &mut output);
        assert_eq!((output, voices.len()), ([-0.5, 0.0], 0));
    }

    #[test]
    fn the_longest_sound_ends_before_the_device_closes() {
        let voice = decode((solitaire_assets::Sound::Win.wav(), 1.0)).unwrap();
        let length = Duration::from_secs_f64(voice.len() as f64 / f64::from(sound_device::RATE));
        assert!((Duration::from_secs(1)..LINGER).contains(&length), "{length:?}");
    }
}
