//! Every sound, made of struck notes that die away and puffs of noise.
//!
//! The speaker calls [`synthesise`]. All times are in seconds, and a level of 1 is full scale.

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
    /// A lesson's or a problem's move was the one asked for, or was not.
    Right,
    Wrong,
}

/// The D that a dombra is tuned to.
const KEYNOTE_HERTZ: f32 = 293.66;

/// A plucked string.
struct Tone {
    start: f32,
    /// Above the keynote.
    semitones: u8,
}

const fn note(start: f32, semitones: u8) -> Tone {
    Tone { start, semitones }
}

struct Tune {
    notes: &'static [Tone],
    note_length: f32,
}

const CAPTURE: Tune = Tune {
    notes: &[note(0.0, 7), note(0.09, 12)],
    note_length: 0.7,
};

const TUZDYK: Tune = Tune {
    notes: &[note(0.0, 0), note(0.1, 7), note(0.2, 12), note(0.3, 19)],
    note_length: 1.3,
};

const RIGHT: Tune = Tune {
    notes: &[
        note(0.0, 12),
        note(0.11, 16),
        note(0.22, 19),
        note(0.33, 24),
    ],
    note_length: 1.0,
};

/// Low and falling, but no buzzer.
const WRONG: Tune = Tune {
    notes: &[note(0.0, 3), note(0.22, 0)],
    note_length: 0.6,
};

const WIN: Tune = Tune {
    notes: &[
        note(0.0, 0),
        note(0.14, 5),
        note(0.28, 7),
        note(0.42, 12),
        note(0.7, 9),
        note(0.84, 12),
        note(0.98, 17),
        note(1.0, 5),
    ],
    note_length: 1.8,
};

/// Something hard that strikes wood.
struct Knock {
    start: f32,
    level: f32,
    hertz: f32,
}

const fn knock(start: f32, level: f32, hertz: f32) -> Knock {
    Knock {
        start,
        level,
        hertz,
    }
}

/// The die rattles as it is thrown, and then bounces to rest.
const DIE: [Knock; 6] = [
    knock(0.0, 0.4, 700.0),
    knock(0.07, 0.3, 820.0),
    knock(0.6, 0.7, 390.0),
    knock(1.02, 0.5, 430.0),
    knock(1.25, 0.3, 470.0),
    knock(1.38, 0.2, 450.0),
];

/// One of the tones that a knock is made of.
struct Partial {
    pitch_ratio: f32,
    length: f32,
    share_of_level: f32,
}

/// The overtones of a wooden bar are no whole multiples of its note.
const WOODEN_BAR: [Partial; 3] = [
    Partial {
        pitch_ratio: 1.0,
        length: 0.09,
        share_of_level: 0.55,
    },
    Partial {
        pitch_ratio: 2.76,
        length: 0.05,
        share_of_level: 0.3,
    },
    Partial {
        pitch_ratio: 5.4,
        length: 0.025,
        share_of_level: 0.15,
    },
];

/// Gives the samples of one channel.
pub fn synthesise(sound: Sound, sample_rate: u32) -> Vec<f32> {
    let mut track = Track {
        sample_rate: sample_rate as f32,
        samples: Vec::new(),
    };
    match sound {
        Sound::Pebble(variety) => track.knock(&pebble(variety)),
        Sound::Capture => track.tune(&CAPTURE),
        Sound::Tuzdyk => track.tune(&TUZDYK),
        Sound::Win => track.tune(&WIN),
        Sound::Right => track.tune(&RIGHT),
        Sound::Wrong => track.tune(&WRONG),
        Sound::Tick => track.tick(),
        Sound::Die => {
            for knock in &DIE {
                track.knock(knock);
            }
        }
        Sound::Card => track.deal_cards(),
    }
    track.samples
}

fn pebble(variety: u8) -> Knock {
    const LOWEST_HERTZ: f32 = 520.0;
    const HERTZ_APART: f32 = 23.0;
    const PITCHES: u8 = 9;
    /// Pebbles in a row skip about, where single steps would play a scale.
    const STRIDE: u8 = 5;

    let pitch = variety.wrapping_mul(STRIDE) % PITCHES;
    knock(0.0, 0.55, LOWEST_HERTZ + HERTZ_APART * f32::from(pitch))
}

/// How loud a wave is over time: it swells in a millisecond, and has died away after `length`.
struct Envelope {
    start: f32,
    length: f32,
    level: f32,
}

impl Envelope {
    /// `time` is since its start.
    fn apply(&self, sample: f32, time: f32) -> f32 {
        let attack = (time * 1000.0).min(1.0);
        let decay = (-6.0 * time / self.length).exp();
        // The decay alone never reaches silence, and would end in a click.
        let release = 1.0 - time / self.length;
        self.level * sample * attack * decay * release
    }
}

struct Track {
    sample_rate: f32,
    samples: Vec<f32>,
}

impl Track {
    fn tune(&mut self, tune: &Tune) {
        for note in tune.notes {
            self.pluck(note, tune.note_length);
        }
    }

    /// The higher a string's harmonic, the softer it is and the sooner it dies.
    fn pluck(&mut self, note: &Tone, length: f32) {
        let hertz = KEYNOTE_HERTZ * (f32::from(note.semitones) / 12.0).exp2();
        for harmonic in (1..=5_u8).map(f32::from) {
            let envelope = Envelope {
                start: note.start,
                length: length / harmonic.sqrt(),
                level: 0.2 / harmonic,
            };
            self.tone(envelope, hertz * harmonic);
        }
    }

    fn knock(&mut self, knock: &Knock) {
        const BRIGHTNESS: f32 = 0.6;

        for partial in &WOODEN_BAR {
            let ring = Envelope {
                start: knock.start,
                length: partial.length,
                level: knock.level * partial.share_of_level,
            };
            self.tone(ring, knock.hertz * partial.pitch_ratio);
        }
        let click = Envelope {
            start: knock.start,
            length: 0.012,
            level: 0.4 * knock.level,
        };
        self.noise(click, BRIGHTNESS);
    }

    fn tick(&mut self) {
        const HERTZ: f32 = 1175.0;

        let envelope = Envelope {
            start: 0.0,
            length: 0.12,
            level: 0.4,
        };
        self.tone(envelope, HERTZ);
    }

    fn deal_cards(&mut self) {
        const BRIGHTNESS: f32 = 0.25;

        for start in [0.0, 0.12, 0.24] {
            let swish = Envelope {
                start,
                length: 0.16,
                level: 0.6,
            };
            self.noise(swish, BRIGHTNESS);
        }
    }

    fn tone(&mut self, envelope: Envelope, hertz: f32) {
        self.add(envelope, |time| (TAU * hertz * time).sin());
    }

    /// A lower `brightness`, from 0 to 1, takes off more of the hiss.
    fn noise(&mut self, envelope: Envelope, brightness: f32) {
        let mut white = WhiteNoise::new();
        let mut filtered = 0.0;
        self.add(envelope, |_| {
            filtered += brightness * (white.next_sample() - filtered);
            filtered
        });
    }

    /// `wave` takes the time since the envelope's start.
    fn add(&mut self, envelope: Envelope, mut wave: impl FnMut(f32) -> f32) {
        let first = (envelope.start * self.sample_rate) as usize;
        let end = first + (envelope.length * self.sample_rate) as usize;
        if self.samples.len() < end {
            self.samples.resize(end, 0.0);
        }
        for (index, sample) in self.samples[first..end].iter_mut().enumerate() {
            let time = index as f32 / self.sample_rate;
            *sample += envelope.apply(wave(time), time);
        }
    }
}

/// A linear congruential generator with a fixed seed, so that a sound is the same each time.
struct WhiteNoise {
    state: i32,
}

impl WhiteNoise {
    fn new() -> Self {
        Self { state: 0x2545_f491 }
    }

    /// From -1 to 1.
    fn next_sample(&mut self) -> f32 {
        self.state = self
            .state
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        self.state as f32 / i32::MAX as f32
    }
}
