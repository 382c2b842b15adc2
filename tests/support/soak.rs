//! The compiled firmware and the host's own link code, joined by a cable that may damage bytes,
//! all in simulated time. A [`Rig`] is one such box, and [`soak`] gives two of them a long run.

use std::ops::Range;
use std::time::Duration;

use rand::RngExt;
use togyz::internals::{
    BoxNews, Button, Health, Identities, Identity, Link, PortOrigin, Report, Stroke,
};

use super::chip::{Chip, SentByte};
use super::fingers::Fingers;
use super::seeded;

/// Also the delay of the cable each way, which is that of a slow USB bridge.
const STEP: Duration = Duration::from_millis(10);

/// Up to 15 presses a second.
const MICROSECONDS_BETWEEN_PRESSES: Range<u64> = 66_667..72_000;
const MILLISECONDS_HELD: Range<u64> = 20..45;

/// A touch may count before it is steady, so its line may be sent, and its press dated, early.
const MAX_LINE_LEAD: Duration = Duration::from_millis(5);
const MAX_PRESS_LEAD: Duration = STEP;
/// A line whose end was lost is read late.
const MAX_PRESS_LAG: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
pub struct TimedPress {
    pub button: Button,
    pub at: Duration,
}

struct TimedNews {
    news: BoxNews,
    at: Duration,
}

pub struct Rig {
    pub chip: Chip,
    pub link: Link,
    pub fingers: Fingers,
    /// The share of bytes dropped, changed or followed by another, each way.
    pub damage: f64,
    /// The last that the link reported.
    pub health: Health,
    /// All that the chip has sent, before any damage.
    pub sent: Vec<SentByte>,
    /// Whether the light was on, after each change.
    pub light: Vec<bool>,
    pub buzzer_edges: usize,
    news: Vec<TimedNews>,
}

impl Rig {
    pub fn new(chip: Chip, port: &str, identities: &Identities, seed: u64) -> Self {
        let mut link = Link::new(port.into(), PortOrigin::Discovered, identities.clone());
        link.handle_opened(Duration::ZERO);
        Self {
            chip,
            link,
            fingers: Fingers::with_spikes(seeded(seed)),
            damage: 0.0,
            health: Health::default(),
            sent: Vec::new(),
            light: Vec::new(),
            buzzer_edges: 0,
            news: Vec::new(),
        }
    }

    pub fn run_for_millis(&mut self, milliseconds: u64) {
        let end = self.chip.now + Duration::from_millis(milliseconds);
        while self.chip.now + STEP <= end {
            self.step();
        }
    }

    pub fn step(&mut self) {
        let now = self.chip.now + STEP;
        self.fingers.play(&mut self.chip, now);
        let output = self.chip.run(STEP);

        let to_host = self.through_cable(&output.bytes());
        if !to_host.is_empty() {
            self.link.handle_bytes(&to_host, now);
        }
        self.link.advance(now);

        let reply = self.link.output().to_vec();
        self.link.consume_output(reply.len());
        let to_box = self.through_cable(&reply);
        self.chip.receive(&to_box);

        for report in self.link.take_reports() {
            match report {
                Report::News(news) => self.news.push(TimedNews { news, at: now }),
                Report::Health(health) => self.health = health,
                Report::Heard(_) | Report::Untried(_) | Report::Error(_) | Report::NothingFound => {
                }
            }
        }
        self.sent.extend(output.sent);
        self.light.extend(output.light);
        self.buzzer_edges += output.buzzer_edges;
    }

    fn through_cable(&mut self, bytes: &[u8]) -> Vec<u8> {
        let random = &mut self.fingers.random;
        let mut arrived = Vec::new();
        for &byte in bytes {
            if !random.random_bool(self.damage) {
                arrived.push(byte);
                continue;
            }
            match random.random_range(0..3) {
                0 => {} // Dropped.
                1 => arrived.push(byte ^ random.random_range(1..=u8::MAX)),
                _ => arrived.extend([byte, random.random()]),
            }
        }
        arrived
    }

    /// Plans presses from now on. Gives each with the time of its first steady contact.
    pub fn plan_presses(&mut self, count: usize) -> Vec<TimedPress> {
        let fingers = &mut self.fingers;
        let mut start = self.chip.now;
        let mut planned = Vec::new();
        for _ in 0..count {
            let gap = fingers.random.random_range(MICROSECONDS_BETWEEN_PRESSES);
            start += Duration::from_micros(gap);
            let button = fingers.random_button();
            let hold = Duration::from_millis(fingers.random.random_range(MILLISECONDS_HELD));
            let at = fingers.press(start, button, hold);
            planned.push(TimedPress { button, at });
        }
        planned
    }

    /// Each with the time at which the host believes it was made.
    pub fn reported_presses(&self) -> Vec<TimedPress> {
        let mut presses = Vec::new();
        for timed in &self.news {
            if let BoxNews::Button {
                button,
                stroke: Stroke::Down,
                age,
            } = timed.news
            {
                let at = timed.at - age;
                presses.push(TimedPress { button, at });
            }
        }
        presses
    }

    /// The box's identity at each time that it connected.
    pub fn reported_identities(&self) -> Vec<Identity> {
        let mut identities = Vec::new();
        for timed in &self.news {
            if let BoxNews::Connected { identity, .. } = timed.news {
                identities.extend(identity);
            }
        }
        identities
    }

    fn reported_losses(&self) -> usize {
        let is_loss = |timed: &&TimedNews| timed.news == BoxNews::Lost;
        self.news.iter().filter(is_loss).count()
    }

    /// For each planned press, the time from its first steady contact to the end of its line.
    pub fn latencies(
        &self,
        planned: &[TimedPress],
        is_press: impl Fn(&[u8]) -> bool,
    ) -> Vec<Duration> {
        let mut line_ends = Vec::new();
        for line in self.sent.split_inclusive(|sent| sent.byte == b'\n') {
            let bytes: Vec<u8> = line.iter().map(|sent| sent.byte).collect();
            if is_press(&bytes) {
                line_ends.push(line.last().unwrap().at);
            }
        }
        let mut latencies = Vec::new();
        for press in planned {
            let own_line = line_ends.partition_point(|&end| end + MAX_LINE_LEAD < press.at);
            if let Some(end) = line_ends.get(own_line) {
                latencies.push(end.saturating_sub(press.at));
            }
        }
        latencies
    }
}

#[derive(Debug, Default)]
pub struct Tally {
    pub made: usize,
    pub delivered: usize,
    /// Doubled, invented or out of order.
    pub false_presses: usize,
    pub bad_lines: u64,
    /// How often a box was taken for lost.
    pub losses: usize,
    /// From the first steady contact to the end of the press's line on the wire.
    pub latencies: Vec<Duration>,
}

impl Tally {
    fn add(&mut self, rig: &Rig, planned: &[TimedPress]) {
        let mut unmatched = planned;
        for reported in rig.reported_presses() {
            match find_planned(reported, unmatched) {
                Some(index) => {
                    self.delivered += 1;
                    unmatched = &unmatched[index + 1..];
                }
                None => self.false_presses += 1,
            }
        }
        self.made += planned.len();
        self.bad_lines += rig.health.bad_lines;
        self.losses += rig.reported_losses();
        self.latencies.extend(rig.latencies(planned, is_press_line));
    }
}

/// Which of the planned presses a reported one can be.
fn find_planned(reported: TimedPress, planned: &[TimedPress]) -> Option<usize> {
    planned
        .iter()
        .take_while(|press| press.at < reported.at + MAX_PRESS_LEAD)
        .position(|press| press.button == reported.button && reported.at < press.at + MAX_PRESS_LAG)
}

fn is_press_line(line: &[u8]) -> bool {
    matches!(line, [_bracket, _button, b'+', ..])
}

/// Two boxes at once, so many presses on each, with the firmware's timers wrapping early on.
pub fn soak(presses: usize, damage: f64, seed: u64) -> Tally {
    let identities = Identities::default();
    let mut rigs = [
        Rig::new(Chip::with_firmware(), "one", &identities, seed),
        Rig::new(Chip::with_firmware(), "two", &identities, seed + 1),
    ];
    let mut plans = Vec::new();
    for rig in &mut rigs {
        // The sketch clears its timer as it starts.
        rig.run_for_millis(10);
        rig.chip.set_millis(u32::MAX - 3000);
        // Time to get an identity, on a good cable.
        rig.run_for_millis(700);
        rig.damage = damage;
        plans.push(rig.plan_presses(presses));
    }

    let last_press = plans.iter().flatten().map(|press| press.at).max().unwrap();
    while rigs[0].chip.now < last_press + Duration::from_secs(1) {
        for rig in &mut rigs {
            rig.step();
        }
    }

    let mut tally = Tally::default();
    for (rig, planned) in rigs.iter().zip(&plans) {
        tally.add(rig, planned);
    }
    tally
}
