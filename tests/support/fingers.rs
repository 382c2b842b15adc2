//! What real contacts do: they bounce, and their wires pick up spikes.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use togyz::internals::Button;

use super::chip::Chip;

const BOUNCE_MICROSECONDS: u64 = 5000;
const SPIKE: Duration = Duration::from_micros(20);
const STEADY: Duration = Duration::from_micros(100);

pub struct Fingers {
    pub random: ChaCha8Rng,
    /// Which contacts flip at each coming time.
    flips: BTreeMap<Duration, u8>,
    contacts: u8,
    next_spike: Duration,
}

impl Fingers {
    pub fn new(random: ChaCha8Rng, spikes: bool) -> Self {
        Self {
            random,
            flips: BTreeMap::new(),
            contacts: 0,
            next_spike: if spikes {
                Duration::ZERO
            } else {
                Duration::MAX
            },
        }
    }

    fn flip(&mut self, time: Duration, button: Button) {
        *self.flips.entry(time).or_default() ^= 1 << button as u8;
    }

    /// Closes or opens a contact with bounce. Gives when it first stays so for 100 microseconds.
    pub fn bounce(&mut self, start: Duration, button: Button) -> Duration {
        let (length, bounces) = (
            self.random.random_range(1..=BOUNCE_MICROSECONDS),
            self.random.random_range(0..12),
        );
        let mut times: Vec<_> = (0..2 * bounces)
            .map(|_| start + Duration::from_micros(self.random.random_range(1..=length)))
            .collect();
        times.push(start);
        times.sort();
        times.iter().for_each(|&time| self.flip(time, button));
        times
            .chunks(2)
            .find(|pair| pair.len() == 1 || pair[1] - pair[0] >= STEADY)
            .unwrap()[0]
    }

    pub fn press(&mut self, start: Duration, button: Button, hold: Duration) -> Duration {
        self.bounce(start + hold, button);
        self.bounce(start, button)
    }

    /// Hands the chip all that happens before a time.
    pub fn play(&mut self, chip: &mut Chip, until: Duration) {
        while self.next_spike < until {
            let (time, button) = (self.next_spike, Button::ALL[self.random.random_range(0..3)]);
            self.flip(time, button);
            self.flip(time + SPIKE, button);
            self.next_spike += Duration::from_micros(self.random.random_range(100..20_000));
        }
        while let Some(entry) = self
            .flips
            .first_entry()
            .filter(|entry| *entry.key() < until)
        {
            let (time, flipped) = entry.remove_entry();
            self.contacts ^= flipped;
            chip.contacts(time, self.contacts);
        }
    }
}
