//! Synthesises the game's sounds as struck objects: a few sine modes that each ring and die away.

use std::{f64::consts::TAU, io::Cursor};

use anyhow::Result;

const RATE: u32 = 44_100;

/// One way in which an object rings: its pitch relative to the note, its strength, and how long it lasts relative
/// to the strike.
type Mode = (f64, f64, f64);

const WOOD: &[Mode] =
    &[(0.52, 0.5, 1.0), (1.0, 1.0, 0.8), (1.59, 0.6, 0.55), (2.43, 0.4, 0.35), (3.71, 0.25, 0.2), (5.9, 0.12, 0.1)];
const GLASS: &[Mode] = &[(1.0, 1.0, 1.0), (1.47, 0.45, 0.6), (2.32, 0.2, 0.35)];
const MARIMBA: &[Mode] = &[(1.0, 1.0, 1.0), (2.0, 0.1, 0.5), (3.98, 0.16, 0.22), (9.2, 0.02, 0.07)];
const CHIME: &[Mode] = &[(1.0, 1.0, 1.0), (2.0, 0.25, 0.6), (3.01, 0.08, 0.4), (4.2, 0.04, 0.2)];

/// One blow. Times are in seconds; `ring` is how long it takes to fall by 60 dB.
struct Strike {
    object: &'static [Mode],
    at: f64,
    hertz: f64,
    ring: f64,
    force: f64,
}

impl Strike {
    fn sample(&self, time: f64) -> f64 {
        let age = (time - self.at).max(0.0);
        // Rising over about one cycle keeps the blow crisp without a click.
        let attack = 1.0 - (-(age * self.hertz * 2.0).powi(2)).exp();
        let mode = |&(pitch, strength, life): &Mode| {
            strength * (TAU * self.hertz * pitch * age).sin() * 0.001_f64.powf(age / (self.ring * life))
        };
        self.force * attack * self.object.iter().map(mode).sum::<f64>()
    }
}

/// A named sound, whose loudest sample is `peak` of full scale.
pub struct Sound {
    pub name: &'static str,
    peak: f64,
    strikes: Vec<Strike>,
}

/// Every sound. The pitched ones are in G major, so that they agree when they overlap.
pub fn all() -> [Sound; 7] {
    let strike = |object, at, hertz, ring, force| Strike { object, at, hertz, ring, force };
    let sound = |name, peak, strikes| Sound { name, peak, strikes };
    let tune = |object, step: f64, ring, notes: &[f64]| -> Vec<Strike> {
        (0..).zip(notes).map(|(beat, &hertz)| strike(object, f64::from(beat) * step, hertz, ring, 1.0)).collect()
    };
    [
        sound("pick", 0.16, vec![strike(WOOD, 0.0, 880.0, 0.06, 1.0), strike(GLASS, 0.004, 1976.0, 0.05, 0.25)]),
        sound("land", 0.34, vec![strike(WOOD, 0.0, 392.0, 0.13, 1.0), strike(WOOD, 0.032, 440.0, 0.07, 0.18)]),
        sound(
            "capture",
            0.3,
            vec![
                strike(WOOD, 0.0, 587.0, 0.1, 1.0),
                strike(GLASS, 0.0, 1568.0, 0.16, 0.5),
                strike(GLASS, 0.075, 1976.0, 0.16, 0.45),
                strike(GLASS, 0.125, 2349.0, 0.12, 0.15),
            ],
        ),
        sound("crown", 0.26, tune(CHIME, 0.075, 0.75, &[784.0, 1174.7, 1568.0])),
        sound("refusal", 0.22, tune(MARIMBA, 0.095, 0.2, &[246.9, 196.0])),
        sound("end", 0.24, tune(MARIMBA, 0.17, 0.9, &[493.9, 392.0])),
        sound("win", 0.3, tune(MARIMBA, 0.11, 1.2, &[392.0, 493.9, 587.3, 784.0, 987.8, 1174.7])),
    ]
}

impl Sound {
    fn samples(&self) -> Vec<i16> {
        const FADE: f64 = 0.01;
        let length = self.strikes.iter().map(|strike| strike.at + strike.ring).fold(0.0, f64::max);
        let wave: Vec<f64> = (0..=(length * f64::from(RATE)) as u32)
            .map(|index| f64::from(index) / f64::from(RATE))
            .map(|time| {
                let fade = ((length - time) / FADE).min(1.0);
                fade * self.strikes.iter().map(|strike| strike.sample(time)).sum::<f64>()
            })
            .collect();
        let loudest = wave.iter().map(|sample| sample.abs()).fold(0.0, f64::max);
        wave.iter().map(|sample| (sample / loudest * self.peak * f64::from(i16::MAX)).round() as i16).collect()
    }

    /// The sound as a mono, 16-bit WAV file.
    pub fn wav(&self) -> Result<Vec<u8>> {
        let format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec)?;
        for sample in self.samples() {
            writer.write_sample(sample)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
