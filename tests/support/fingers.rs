//! What real contacts do: they bounce, and their wires pick up spikes. Presses are planned ahead
//! here, and [`Fingers::play`] hands them to a chip as its time passes.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use togyz::internals::{Button, HeldButtons};

use super::chip::Chip;

const MAX_BOUNCE_MICROSECONDS: u64 = 5000;
const BOUNCES: Range<i32> = 0..12;
const SPIKE_LENGTH: Duration = Duration::from_micros(20);
const MICROSECONDS_BETWEEN_SPIKES: Range<u64> = 100..20_000;
/// A contact that lasts this long is steady.
const STEADY: Duration = Duration::from_micros(100);

pub struct Fingers {
    pub random: ChaCha8Rng,
    /// Which contacts flip at each coming time.
    flips: BTreeMap<Duration, Vec<Button>>,
    closed: HeldButtons,
    next_spike: Option<Duration>,
}

impl Fingers {
    pub fn with_spikes(random: ChaCha8Rng) -> Self {
        Self {
            next_spike: Some(Duration::ZERO),
            ..Self::without_spikes(random)
        }
    }

    pub fn without_spikes(random: ChaCha8Rng) -> Self {
        Self {
            random,
            flips: BTreeMap::new(),
            closed: HeldButtons::NONE,
            next_spike: None,
        }
    }

    /// Closes or opens a contact with bounce. Gives when it is first steady.
    pub fn bounce(&mut self, start: Duration, button: Button) -> Duration {
        let microseconds = self.random.random_range(1..=MAX_BOUNCE_MICROSECONDS);
        let bounces = self.random.random_range(BOUNCES);
        // Each bounce is two more flips, so the contact ends as the first flip left it.
        let mut times = vec![start];
        for _ in 0..2 * bounces {
            let delay = self.random.random_range(1..=microseconds);
            times.push(start + Duration::from_micros(delay));
        }
        times.sort();
        for &time in &times {
            self.plan_flip(time, button);
        }
        first_steady(&times)
    }

    /// Presses a button and lets it go. Gives when the contact is first steady.
    pub fn press(&mut self, start: Duration, button: Button, hold: Duration) -> Duration {
        self.bounce(start + hold, button);
        self.bounce(start, button)
    }

    pub fn random_button(&mut self) -> Button {
        match self.random.random_range(0..3_usize) {
            0 => Button::Left,
            1 => Button::Right,
            _ => Button::Enter,
        }
    }

    /// Hands the chip all that happens before a time.
    pub fn play(&mut self, chip: &mut Chip, until: Duration) {
        self.plan_spikes(until);
        while let Some(next) = self.flips.first_entry()
            && *next.key() < until
        {
            let (time, buttons) = next.remove_entry();
            for button in buttons {
                self.flip(button);
            }
            chip.set_contacts(time, self.closed);
        }
    }

    fn plan_spikes(&mut self, until: Duration) {
        while let Some(time) = self.next_spike
            && time < until
        {
            let button = self.random_button();
            self.plan_flip(time, button);
            self.plan_flip(time + SPIKE_LENGTH, button);
            let gap = self.random.random_range(MICROSECONDS_BETWEEN_SPIKES);
            self.next_spike = Some(time + Duration::from_micros(gap));
        }
    }

    fn plan_flip(&mut self, time: Duration, button: Button) {
        self.flips.entry(time).or_default().push(button);
    }

    fn flip(&mut self, button: Button) {
        if self.closed.contains(button) {
            self.closed.remove(button);
        } else {
            self.closed.insert(button);
        }
    }
}

/// The first of an odd number of flips that is not soon undone.
fn first_steady(flips: &[Duration]) -> Duration {
    for pair in flips.chunks(2) {
        match *pair {
            [made, undone] if undone - made >= STEADY => return made,
            [last] => return last,
            _ => {}
        }
    }
    unreachable!("the last flip is never undone")
}
