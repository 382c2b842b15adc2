//! The compiled firmware and the host's own link code, joined by a cable that may damage bytes,
//! all in simulated time.

use std::time::Duration;

use rand::RngExt;
use togyz::internals::*;

use super::chip::Chip;
use super::fingers::Fingers;
use super::seeded;

/// Also the delay of the cable each way, which is that of a slow USB bridge.
const STEP: Duration = Duration::from_millis(10);

pub struct Rig {
    pub chip: Chip,
    pub link: Link,
    pub fingers: Fingers,
    /// The share of bytes dropped, changed or followed by another, each way.
    pub damage: f64,
    pub news: Vec<(Duration, BoxNews)>,
    pub health: Health,
    pub wire: Vec<(Duration, u8)>,
    pub light: Vec<bool>,
    pub buzzer_edges: usize,
}

impl Rig {
    pub fn new(chip: Chip, port: &str, identities: &Identities, seed: u64) -> Self {
        let mut link = Link::new(port.into(), false, identities.clone());
        link.opened(Duration::ZERO);
        let (fingers, health) = (Fingers::new(seeded(seed), true), Health::default());
        Self {
            chip,
            link,
            fingers,
            damage: 0.0,
            news: Vec::new(),
            health,
            wire: Vec::new(),
            light: Vec::new(),
            buzzer_edges: 0,
        }
    }

    fn through_cable(&mut self, bytes: impl IntoIterator<Item = u8>) -> Vec<u8> {
        let random = &mut self.fingers.random;
        let harm = |byte: u8| match random
            .random_bool(self.damage)
            .then(|| random.random_range(0..3))
        {
            None => vec![byte],
            Some(0) => vec![],
            Some(1) => vec![byte ^ random.random_range(1..=255)],
            Some(_) => vec![byte, random.random()],
        };
        bytes.into_iter().flat_map(harm).collect()
    }

    pub fn step(&mut self) {
        let until = self.chip.now + STEP;
        self.fingers.play(&mut self.chip, until);
        let output = self.chip.run(STEP);
        let bytes = self.through_cable(output.bytes.iter().map(|&(_, byte)| byte));
        if !bytes.is_empty() {
            self.link.receive(&bytes, until);
        }
        self.link.advance(until);
        let reply = std::mem::take(&mut self.link.outbox);
        let reply = self.through_cable(reply);
        self.chip.receive(&reply);
        for report in self.link.reports.drain(..) {
            match report {
                Report::News(news) => self.news.push((until, news)),
                Report::Health(health) => self.health = health,
                _ => {}
            }
        }
        self.wire.extend(output.bytes);
        self.light.extend(output.light);
        self.buzzer_edges += output.buzzer_edges;
    }

    pub fn run(&mut self, milliseconds: u64) {
        (0..milliseconds / 10).for_each(|_| self.step());
    }

    /// Each press with the time at which the host believes it was made.
    pub fn presses(&self) -> Vec<(Duration, Button)> {
        let press = |(time, news): &(Duration, BoxNews)| match *news {
            BoxNews::Button {
                button,
                stroke: Stroke::Down,
                age,
            } => Some((*time - age, button)),
            _ => None,
        };
        self.news.iter().filter_map(press).collect()
    }

    /// Plans presses from now on, at up to 15 a second. Gives each one's first steady contact.
    pub fn plan(&mut self, count: usize) -> Vec<(Duration, Button)> {
        let (mut start, fingers) = (self.chip.now, &mut self.fingers);
        let press = |_| {
            start += Duration::from_micros(fingers.random.random_range(66_667..72_000));
            let (button, hold) = (
                Button::ALL[fingers.random.random_range(0..3)],
                fingers.random.random_range(20..45),
            );
            (
                fingers.press(start, button, Duration::from_millis(hold)),
                button,
            )
        };
        (0..count).map(press).collect()
    }
}

#[derive(Debug, Default)]
pub struct Tally {
    pub made: usize,
    pub delivered: usize,
    /// Doubled, invented or out of order.
    pub false_presses: usize,
    pub bad_lines: u64,
    pub losses: usize,
    /// From the first steady contact to the end of the press's line on the wire.
    pub latencies: Vec<Duration>,
}

/// Two boxes at once, so many presses on each, with the firmware's timers wrapping early on.
pub fn soak(presses: usize, damage: f64, seed: u64) -> Tally {
    let identities = Identities::default();
    let mut rigs = [0, 1].map(|index| {
        Rig::new(
            Chip::with_firmware(),
            &index.to_string(),
            &identities,
            seed + index,
        )
    });
    let plans = rigs.each_mut().map(|rig| {
        rig.run(10);
        rig.chip.set_timer(u32::MAX - 3000);
        rig.run(700);
        rig.damage = damage;
        rig.plan(presses)
    });
    let end = plans.iter().flatten().map(|&(time, _)| time).max().unwrap() + Duration::from_secs(1);
    while rigs[0].chip.now < end {
        rigs.iter_mut().for_each(Rig::step);
    }
    let mut tally = Tally::default();
    for (rig, plan) in rigs.iter().zip(plans) {
        let mut next = 0;
        for (time, button) in rig.presses() {
            // A touch may count before it is steady, and a line whose end was lost is read late.
            let mut possible = plan[next..]
                .iter()
                .take_while(|&&(made, _)| made < time + STEP);
            if let Some(skipped) =
                possible.position(|&(made, planned)| planned == button && time < made + 20 * STEP)
            {
                (next, tally.delivered) = (next + skipped + 1, tally.delivered + 1);
            } else {
                tally.false_presses += 1;
            }
        }
        tally.made += plan.len();
        tally.bad_lines += rig.health.bad_lines;
        tally.losses += rig
            .news
            .iter()
            .filter(|(_, news)| *news == BoxNews::Lost)
            .count();
        tally.latencies.extend(latencies(&rig.wire, &plan, |line| {
            line.get(2) == Some(&b'+')
        }));
    }
    tally
}

pub fn latencies(
    wire: &[(Duration, u8)],
    plan: &[(Duration, Button)],
    is_press: impl Fn(&[u8]) -> bool,
) -> Vec<Duration> {
    let lines = wire.split_inclusive(|&(_, byte)| byte == b'\n');
    let presses =
        lines.filter(|line| is_press(&line.iter().map(|&(_, byte)| byte).collect::<Vec<_>>()));
    let ends: Vec<_> = presses.map(|line| line[line.len() - 1].0).collect();
    // A shorter touch may already have counted, so the line can even come first.
    let latency = |&(steady, _): &(Duration, Button)| {
        Some(
            ends.get(ends.partition_point(|&end| end + Duration::from_millis(5) < steady))?
                .saturating_sub(steady),
        )
    };
    plan.iter().filter_map(latency).collect()
}
