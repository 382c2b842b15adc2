//! Every sound, made of struck notes that die away and puffs of noise.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A pebble on wood. The number varies its pitch.
    Pebble(u8),
    Capture,
    Tuzdyk,
    Tick,
    Die,
    Card,
    Win,
}

struct Track {
    rate: f32,
    samples: Vec<f32>,
}

impl Track {
    /// `wave` takes the seconds since `start`. It swells in a millisecond and dies away in `length`.
    fn add(&mut self, start: f32, length: f32, level: f32, mut wave: impl FnMut(f32) -> f32) {
        let (first, count) = ((start * self.rate) as usize, (length * self.rate) as usize);
        self.samples
            .resize(self.samples.len().max(first + count), 0.0);
        for (index, sample) in self.samples[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / self.rate;
            *sample += level
                * wave(time)
                * (time * 1000.0).min(1.0)
                * (-6.0 * time / length).exp()
                * (1.0 - time / length);
        }
    }

    fn tone(&mut self, start: f32, length: f32, level: f32, hertz: f32) {
        self.add(start, length, level, |time| (TAU * hertz * time).sin());
    }

    /// A lower `brightness` takes off more of the hiss.
    fn noise(&mut self, start: f32, length: f32, level: f32, brightness: f32) {
        let (mut state, mut smooth) = (0x2545_f491_u32, 0.0);
        self.add(start, length, level, |_| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            smooth += brightness * (state as i32 as f32 / i32::MAX as f32 - smooth);
            smooth
        });
    }

    /// The overtones of a wooden bar are no whole multiples of its note.
    fn knock(&mut self, start: f32, level: f32, hertz: f32) {
        for (ratio, length, share) in [(1.0, 0.09, 0.55), (2.76, 0.05, 0.3), (5.4, 0.025, 0.15)] {
            self.tone(start, length, level * share, hertz * ratio);
        }
        self.noise(start, 0.012, 0.4 * level, 0.6);
    }

    /// A plucked string, so many semitones above the D that a dombra is tuned to.
    fn pluck(&mut self, start: f32, length: f32, semitones: u8) {
        let hertz = 293.66 * (f32::from(semitones) / 12.0).exp2();
        for overtone in [1.0_f32, 2.0, 3.0, 4.0, 5.0] {
            self.tone(
                start,
                length / overtone.sqrt(),
                0.2 / overtone,
                hertz * overtone,
            );
        }
    }
}

pub fn synthesise(sound: Sound, rate: u32) -> Vec<f32> {
    let mut track = Track {
        rate: rate as f32,
        samples: Vec::new(),
    };
    let mut tune = |notes: &[(f32, u8)], length| {
        notes
            .iter()
            .for_each(|&(start, note)| track.pluck(start, length, note))
    };
    match sound {
        Sound::Capture => tune(&[(0.0, 7), (0.09, 12)], 0.7),
        Sound::Tuzdyk => tune(&[(0.0, 0), (0.1, 7), (0.2, 12), (0.3, 19)], 1.3),
        Sound::Win => tune(
            &[
                (0.0, 0),
                (0.14, 5),
                (0.28, 7),
                (0.42, 12),
                (0.7, 9),
                (0.84, 12),
                (0.98, 17),
                (1.0, 5),
            ],
            1.8,
        ),
        Sound::Pebble(variety) => track.knock(
            0.0,
            0.55,
            520.0 + 23.0 * f32::from(variety.wrapping_mul(5) % 9),
        ),
        Sound::Tick => track.tone(0.0, 0.12, 0.4, 1175.0),
        Sound::Die => {
            for (start, level, hertz) in [
                (0.0, 0.4, 700.0),
                (0.07, 0.3, 820.0),
                (0.6, 0.7, 390.0),
                (1.02, 0.5, 430.0),
                (1.25, 0.3, 470.0),
                (1.38, 0.2, 450.0),
            ] {
                track.knock(start, level, hertz);
            }
        }
        Sound::Card => [0.0, 0.12, 0.24]
            .into_iter()
            .for_each(|start| track.noise(start, 0.16, 0.6, 0.25)),
    }
    track.samples
}
