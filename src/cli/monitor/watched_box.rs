//! What the monitor has to say about one port's box.

use std::collections::HashMap;
use std::fmt::Display;
use std::time::Duration;

use super::lamp_test::LampTest;
use crate::basics::time::{Moment, earliest};
use crate::boxes::Health;
use crate::controls::{BoxNews, Button, Identity, Light, Stroke};

/// A button is stuck once it has been down at so many looks, which take three seconds.
/// Time in which this program stood still, and heard no release, thus makes only one.
const LOOKS_UNTIL_STUCK: u32 = 12;
const LOOK_EVERY: Duration = Duration::from_millis(250);
const STUCK_ADVICE: &str = "is stuck, unless you are holding it: look for wires that touch, or turn a four-legged button a quarter turn";
/// It does not tell its pins, and runs only on boards that have the Uno's.
const FIRST_FIRMWARE: u32 = 1;

/// A button that is down.
#[derive(Clone, Copy)]
enum HeldButton {
    Watched { looks: u32, next_look: Moment },
    ReportedAsStuck,
}

impl HeldButton {
    fn after(looks: u32, now: Moment) -> Self {
        let next_look = now + LOOK_EVERY;
        Self::Watched { looks, next_look }
    }
}

/// Hand it the port's reports, call [`advance`](Self::advance) at the
/// [`deadline`](Self::deadline), and after each print [`take_lines`](Self::take_lines).
#[derive(Default)]
pub struct WatchedBox {
    /// Since the box was connected.
    health: Option<Health>,
    /// Only changes are reported, so a box that comes back just as it went reports none.
    health_when_lost: Option<Health>,
    holds: HashMap<Button, HeldButton>,
    lamp_test: LampTest,
    lines: Vec<String>,
}

impl WatchedBox {
    pub fn handle_news(&mut self, news: BoxNews, now: Moment) {
        match news {
            BoxNews::Connected { identity: None, .. } => self.lines.push("open".into()),
            BoxNews::Connected {
                identity: Some(identity),
                ..
            }
            | BoxNews::Identified(identity) => self.connect(identity, now),
            BoxNews::Lost => self.lose(),
            BoxNews::Button { button, stroke, .. } => self.handle_stroke(button, stroke, now),
        }
    }

    pub fn handle_health(&mut self, health: Health, now: Moment) {
        let before = self.health.replace(health).unwrap_or_default();
        for button in health.held.difference(before.held) {
            self.start_hold(button, now);
        }
        for button in before.held.difference(health.held) {
            self.holds.remove(&button);
        }
        let line = describe_health(health);
        if line != describe_health(before) {
            self.lines.push(line);
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        let next_looks = self.holds.values().map(|hold| match *hold {
            HeldButton::Watched { next_look, .. } => Some(next_look),
            HeldButton::ReportedAsStuck => None,
        });
        earliest(next_looks.chain([self.lamp_test.deadline()]))
    }

    pub fn advance(&mut self, now: Moment) {
        self.report_stuck_buttons(now);
        if self.lamp_test.deadline().is_some_and(|due| due <= now) {
            self.repeat_unchanged_health(now);
            self.lamp_test = self.lamp_test.next(now);
            self.lines.push(self.describe_light());
        }
    }

    pub fn light(&self) -> Light {
        self.lamp_test.light()
    }

    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }

    fn connect(&mut self, identity: Identity, now: Moment) {
        self.lines.push(format!("box {identity:08X} is connected"));
        self.lamp_test = LampTest::after_connecting(now);
    }

    fn lose(&mut self) {
        self.lines.push("lost: check the cable".into());
        self.holds.clear();
        self.lamp_test = LampTest::Idle;
        if let Some(health) = self.health.take() {
            self.health_when_lost = Some(health);
        }
    }

    fn repeat_unchanged_health(&mut self, now: Moment) {
        if self.health.is_none()
            && let Some(health) = self.health_when_lost
        {
            self.handle_health(health, now);
        }
    }

    fn handle_stroke(&mut self, button: Button, stroke: Stroke, now: Moment) {
        let verb = match stroke {
            Stroke::Down => {
                self.start_hold(button, now);
                "pressed"
            }
            Stroke::Tap => "pressed",
            Stroke::Up => {
                self.holds.remove(&button);
                "released"
            }
        };
        self.lines.push(format!("{} {verb}", self.name(button)));
        // A plain sketch sends only taps, and takes no orders.
        if button == Button::Enter && stroke == Stroke::Down && self.lamp_test == LampTest::Idle {
            self.lamp_test = LampTest::Due(now);
        }
    }

    /// Both the press and the next heartbeat tell of a hold. It counts from the first.
    fn start_hold(&mut self, button: Button, now: Moment) {
        self.holds
            .entry(button)
            .or_insert(HeldButton::after(0, now));
    }

    fn report_stuck_buttons(&mut self, now: Moment) {
        for (button, hold) in self.holds.clone() {
            let looks = match hold {
                HeldButton::Watched { looks, next_look } if next_look <= now => looks + 1,
                HeldButton::Watched { .. } | HeldButton::ReportedAsStuck => continue,
            };
            if looks < LOOKS_UNTIL_STUCK {
                self.holds.insert(button, HeldButton::after(looks, now));
            } else {
                self.holds.insert(button, HeldButton::ReportedAsStuck);
                let line = format!("{} {STUCK_ADVICE}", self.name(button));
                self.lines.push(line);
            }
        }
    }

    fn describe_light(&self) -> String {
        let pins = self.health.and_then(|health| health.pins);
        let lamp = self.with_pin("lamp", pins.map(|pins| pins.lamp), "D13");
        let buzzer = self.with_pin("buzzer", pins.map(|pins| pins.buzzer), "D8");
        match self.light() {
            Light::Turn => format!("{lamp} should be on, and {buzzer} beep once"),
            Light::Hurry => format!("{lamp} should blink, and {buzzer} tick"),
            Light::Off => format!("{lamp} should be off; press enter to test it again"),
        }
    }

    fn name(&self, button: Button) -> String {
        let pins = self.health.and_then(|health| health.pins);
        match button {
            Button::Left => self.with_pin("left", pins.map(|pins| pins.left), "D2"),
            Button::Right => self.with_pin("right", pins.map(|pins| pins.right), "D3"),
            Button::Enter => self.with_pin("enter", pins.map(|pins| pins.enter), "D4"),
        }
    }

    /// A pin that is not known is left out.
    fn with_pin(&self, part: &str, told: Option<impl Display>, on_first_firmware: &str) -> String {
        let firmware = self.health.and_then(|health| health.firmware);
        match told {
            Some(pin) => format!("{part} ({pin})"),
            None if firmware == Some(FIRST_FIRMWARE) => format!("{part} ({on_first_firmware})"),
            None => part.into(),
        }
    }
}

fn describe_health(health: Health) -> String {
    let firmware = match health.firmware {
        Some(version) => format!("firmware {version}"),
        None => "a plain sketch".into(),
    };
    format!(
        "{firmware}, {} bad lines, {} missing lines, {} restarts",
        health.bad_lines, health.missing_lines, health.restarts
    )
}
