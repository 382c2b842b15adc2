//! The host's end of one cable. Like the engine, it does no I/O and is handed the time.

use std::time::Duration;

use super::PortError;
use super::decoder::{Decoder, Heard, is_text};
use super::identities::{Claim, Identities};
use super::protocol::{FromBox, Sequence, ToBox};
use crate::controls::{BoxNews, Button, Identity, Light, Port, Stroke};
use crate::time::Moment;

/// A box is lost after so long with no byte, or with no sound line.
const SILENCE: Duration = Duration::from_millis(1500);
const BABBLE: Duration = Duration::from_secs(4);
/// How long a device has to show that it is a box. An Uno restarts when its port opens.
const PROBE: Duration = Duration::from_secs(4);
const STALE: Duration = Duration::from_millis(500);
/// After a gap in the bytes, what comes at once may have lain in a buffer for all that time.
const BACKLOG: Duration = Duration::from_millis(20);
const BACKLOG_BYTES: usize = 64;
/// Noise holds a lone letter between two line breaks now and then.
const NOISE_SHADOW: Duration = Duration::from_millis(100);
const GARBAGE_BYTES: usize = 16;
const GARBAGE_PATIENCE: Duration = Duration::from_secs(1);
/// Lines for a box that does not read are dropped past this. All of them are sent again anyway.
const MAX_OUTBOX: usize = 256;
/// The most changes that a box keeps.
const WINDOW: u8 = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    News(BoxNews),
    Health(Health),
    Error(PortError),
    /// No port is in use or being tried.
    NothingFound,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub firmware: Option<u32>,
    /// As the last heartbeat had them, so a button stuck from the start is here too.
    pub held: [bool; 3],
    pub bad_lines: u64,
    /// Changes that the box gave up on.
    pub missing_lines: u64,
    pub restarts: u64,
}

/// A box that has answered.
struct Peer {
    identity: Identity,
    run: u8,
    expected: u8,
    /// Buttons whose press was passed on and whose release was not.
    down: [bool; 3],
}

pub struct Link {
    port: Port,
    named: bool,
    identities: Identities,
    decoder: Decoder,
    /// The engine believes that a box is here.
    connected: bool,
    peer: Option<Peer>,
    /// The port has spoken the protocol, so plain lines no longer count.
    spoke: bool,
    /// When the box first asked for an identity that it has not got, and the one that it would be given.
    asking: Option<(Moment, Identity)>,
    /// The last byte, if any came; and the last sound line or the opening.
    last_byte: Option<Moment>,
    last_line: Moment,
    backlog_until: Moment,
    noise_until: Moment,
    /// Unreadable bytes so far, until something is understood or the hint is given.
    garbage: Option<usize>,
    hint_at: Option<Moment>,
    show: (Light, bool),
    health: Health,
    pub outbox: Vec<u8>,
    pub reports: Vec<Report>,
}

impl Link {
    pub fn new(port: Port, named: bool, identities: Identities) -> Self {
        Self {
            port,
            named,
            identities,
            decoder: Decoder::default(),
            connected: false,
            peer: None,
            spoke: false,
            asking: None,
            last_byte: None,
            last_line: Moment::ZERO,
            backlog_until: Moment::ZERO,
            noise_until: Moment::ZERO,
            garbage: named.then_some(0),
            hint_at: None,
            show: (Light::Off, true),
            health: Health::default(),
            outbox: Vec::new(),
            reports: Vec::new(),
        }
    }

    pub fn has_spoken(&self) -> bool {
        self.spoke
    }

    pub fn opened(&mut self, now: Moment) {
        (self.decoder, self.last_byte, self.last_line) = (Decoder::default(), None, now);
        if self.takes_plain_lines() {
            self.connected = true;
            self.tell(BoxNews::Connected {
                identity: None,
                named: true,
            });
        }
    }

    /// The box is gone, though its port may still be open.
    pub fn lose(&mut self) {
        (self.peer, self.asking) = (None, None);
        self.outbox.clear();
        self.identities.release(&self.port);
        if std::mem::take(&mut self.connected) {
            self.tell(BoxNews::Lost);
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        if self.takes_plain_lines() {
            return self.hint_at;
        }
        let silence = self
            .last_byte
            .filter(|_| self.connected)
            .map(|last| last + SILENCE);
        Some(
            silence
                .unwrap_or(Moment::MAX)
                .min(self.last_line + if self.connected { BABBLE } else { PROBE }),
        )
    }

    /// Lets time pass, and tells whether the port is still worth keeping open.
    pub fn advance(&mut self, now: Moment) -> bool {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return true;
        }
        if self.takes_plain_lines() {
            (self.garbage, self.hint_at) = (None, None);
            self.reports
                .push(Report::Error(PortError::Garbage(self.port.clone())));
            return true;
        }
        let was_connected = self.connected;
        self.lose();
        was_connected
    }

    pub fn show(&mut self, light: Light, sound: bool) {
        if std::mem::replace(&mut self.show, (light, sound)) != (light, sound)
            && self.peer.is_some()
        {
            self.send(ToBox::Show { light, sound });
        }
    }

    pub fn receive(&mut self, bytes: &[u8], now: Moment) {
        let after_gap = self
            .last_byte
            .replace(now)
            .is_none_or(|last| now > last + STALE);
        if after_gap || (now < self.backlog_until && bytes.len() >= BACKLOG_BYTES) {
            self.backlog_until = now + BACKLOG;
        }
        if let Some(count) = &mut self.garbage {
            *count += bytes.iter().filter(|&&byte| !is_text(byte)).count();
            self.hint_at = self
                .hint_at
                .or((*count >= GARBAGE_BYTES).then(|| now + GARBAGE_PATIENCE));
        }
        let before = self.health;
        for heard in self.decoder.feed(bytes) {
            self.hear(heard, now);
        }
        if self.health != before && self.connected {
            self.reports.push(Report::Health(self.health));
        }
    }

    fn takes_plain_lines(&self) -> bool {
        self.named && !self.spoke
    }

    fn hear(&mut self, heard: Heard, now: Moment) {
        match heard {
            Heard::Message(message) => {
                (self.spoke, self.last_line, self.garbage, self.hint_at) = (true, now, None, None);
                match message {
                    FromBox::Heartbeat {
                        firmware,
                        identity,
                        sequence,
                        held,
                    } => {
                        self.heartbeat(identity, sequence, held, now);
                        (self.health.firmware, self.health.held) =
                            (self.peer.as_ref().and(Some(firmware)), held);
                    }
                    // Left unacknowledged, a change that is still fresh comes again.
                    FromBox::Change { .. } if now < self.backlog_until => {}
                    FromBox::Change {
                        button,
                        down,
                        sequence,
                        age,
                    } => self.change(button, down, sequence, age),
                    FromBox::Unknown => {}
                }
            }
            Heard::Plain { button, one_letter }
                if self.takes_plain_lines() && !(one_letter && now < self.noise_until) =>
            {
                (self.garbage, self.hint_at) = (None, None);
                self.tell(BoxNews::Button {
                    button,
                    stroke: Stroke::Tap,
                    age: Duration::ZERO,
                });
            }
            Heard::Plain { .. } | Heard::Text => {
                self.health.bad_lines += u64::from(self.peer.is_some())
            }
            Heard::Noise => {
                self.noise_until = now + NOISE_SHADOW;
                self.health.bad_lines += u64::from(self.connected);
            }
        }
    }

    fn heartbeat(&mut self, identity: Identity, sequence: Sequence, held: [bool; 3], now: Moment) {
        if self
            .peer
            .as_ref()
            .is_some_and(|peer| peer.identity != identity)
        {
            self.lose();
        }
        let (since, fresh) = *self
            .asking
            .get_or_insert_with(|| (now, rand::random_range(1..=Identity::MAX)));
        match self.identities.claim(identity, &self.port, since, now) {
            Claim::Granted => self.asking = None,
            Claim::Wait => return,
            Claim::NeedsNew => return self.send(ToBox::Identity(fresh)),
        }
        let newcomer = Peer {
            identity,
            run: sequence.run,
            expected: sequence.oldest(),
            down: [false; 3],
        };
        match &self.peer {
            None => {
                self.peer = Some(newcomer);
                let known = std::mem::replace(&mut self.connected, true);
                self.tell(if known {
                    BoxNews::Identified(identity)
                } else {
                    BoxNews::Connected {
                        identity: Some(identity),
                        named: self.named,
                    }
                });
            }
            Some(peer) if peer.run != sequence.run || is_behind(sequence.number, peer.expected) => {
                self.health.restarts += 1;
                self.release_all_but([false; 3]);
                self.peer = Some(newcomer);
            }
            Some(_) => {
                self.skip_abandoned(sequence);
                self.release_all_but(held);
            }
        }
        self.send(ToBox::Show {
            light: self.show.0,
            sound: self.show.1,
        });
    }

    fn change(&mut self, button: Button, down: bool, sequence: Sequence, age: Duration) {
        // After a restart, only a heartbeat says which box this is.
        if self
            .peer
            .as_ref()
            .is_none_or(|peer| peer.run != sequence.run)
        {
            return;
        }
        self.skip_abandoned(sequence);
        let Some(peer) = &mut self.peer else { return };
        let is_next = sequence.number == peer.expected;
        peer.expected = peer.expected.wrapping_add(is_next.into());
        let ack = ToBox::Ack {
            run: peer.run,
            number: peer.expected.wrapping_sub(1),
        };
        let was_down = &mut peer.down[button as usize];
        if is_next && if down { age < STALE } else { *was_down } {
            *was_down = down;
            self.tell(BoxNews::Button {
                button,
                stroke: if down { Stroke::Down } else { Stroke::Up },
                age,
            });
        }
        self.send(ack);
    }

    /// Stops waiting for changes that the box no longer has. One of them may have been a release.
    fn skip_abandoned(&mut self, sequence: Sequence) {
        let Some(peer) = &mut self.peer else { return };
        let oldest = sequence.oldest();
        if oldest != peer.expected && !is_behind(oldest, peer.expected) {
            self.health.missing_lines += u64::from(oldest.wrapping_sub(peer.expected));
            peer.expected = oldest;
            self.release_all_but([false; 3]);
        }
    }

    fn release_all_but(&mut self, held: [bool; 3]) {
        for button in Button::ALL
            .into_iter()
            .filter(|&button| !held[button as usize])
        {
            if self
                .peer
                .as_mut()
                .is_some_and(|peer| std::mem::take(&mut peer.down[button as usize]))
            {
                self.tell(BoxNews::Button {
                    button,
                    stroke: Stroke::Up,
                    age: Duration::ZERO,
                });
            }
        }
    }

    fn tell(&mut self, news: BoxNews) {
        self.reports.push(Report::News(news));
    }

    fn send(&mut self, message: ToBox) {
        if self.outbox.len() < MAX_OUTBOX {
            self.outbox.extend(message.line().bytes());
        }
    }
}

fn is_behind(number: u8, expected: u8) -> bool {
    (1..=WINDOW).contains(&expected.wrapping_sub(number))
}
