//! The host's end of one cable: bytes and the time go in, and reports and bytes come out.

mod baud_check;
mod peer;
mod timers;

use std::time::Duration;

use tracing::{info, trace};

use baud_check::BaudCheck;
use peer::ConnectedBox;
pub use timers::READ_SIZE;
use timers::Timers;

use super::decoder::{Decoded, Decoder};
use super::error::PortError;
use super::identities::{Identities, IdentityClaim};
use super::protocol::{ButtonChange, FromBox, HeartbeatMessage, Indicators, Pins, ToBox};
use super::report::{Health, Report};
use crate::basics::time::Moment;
use crate::controls::{self, BoxNews, Button, Identity, Light, Port, Stroke};

/// Lines for a box that does not read are dropped past this. All of them are sent again anyway.
const MAX_OUTPUT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortOrigin {
    /// The user named it, so whatever is on it counts as a box.
    Named,
    /// Discovery found it, so it has to prove that it holds a box.
    Discovered,
}

/// What to do with the port, now that time has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    KeepOpen,
    Close,
}

/// What has come since the port opened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub bytes: usize,
    /// Valid messages and plain presses.
    pub understood_lines: usize,
}

/// What the device speaks. Once that is the protocol, it stays so.
enum Dialect {
    /// A discovered port that has sent no valid message yet.
    Unknown,
    /// A named port that has sent no valid message yet. Lines such as `LEFT` count as presses.
    Plain(BaudCheck),
    Protocol,
}

/// What the rest of the program has been told about the box.
enum BoxConnection {
    Absent,
    /// A named port is open, and no box on it has been granted an identity.
    Anonymous,
    Identified(ConnectedBox),
}

/// A box's claim to an identity, for as long as it is not granted.
struct PendingClaim {
    first_asked: Moment,
    /// The same at every try, as the box may already be storing it.
    replacement: Option<Identity>,
}

/// The state of one port's box. It does no I/O and never reads the time, and it outlives
/// the closing and reopening of its port.
///
/// Tell it what happens with [`handle_opened`](Self::handle_opened),
/// [`handle_bytes`](Self::handle_bytes), [`handle_closed`](Self::handle_closed) and
/// [`set_indicators`](Self::set_indicators). Call [`advance`](Self::advance) no later than the
/// [`deadline`](Self::deadline). After each of these calls, pass on
/// [`take_reports`](Self::take_reports) and write [`output`](Self::output) to the port.
pub struct Link {
    port: Port,
    origin: PortOrigin,
    identities: Identities,
    decoder: Decoder,
    dialect: Dialect,
    connection: BoxConnection,
    pending_claim: Option<PendingClaim>,
    timers: Timers,
    indicators: Indicators,
    health: Health,
    traffic: Traffic,
    output: Vec<u8>,
    reports: Vec<Report>,
    heard: Option<controls::Heartbeat>,
}

impl Link {
    pub fn new(port: Port, origin: PortOrigin, identities: Identities) -> Self {
        let dialect = match origin {
            PortOrigin::Named => Dialect::Plain(BaudCheck::new()),
            PortOrigin::Discovered => Dialect::Unknown,
        };
        Self {
            port,
            origin,
            identities,
            decoder: Decoder::default(),
            dialect,
            connection: BoxConnection::Absent,
            pending_claim: None,
            timers: Timers::default(),
            indicators: Indicators {
                light: Light::Off,
                sound: true,
            },
            health: Health::default(),
            traffic: Traffic::default(),
            output: Vec::new(),
            reports: Vec::new(),
            heard: None,
        }
    }

    pub fn handle_opened(&mut self, now: Moment) {
        self.decoder = Decoder::default();
        self.traffic = Traffic::default();
        self.timers.note_opening(now);
        // A plain sketch never introduces itself.
        if self.takes_plain_lines() {
            self.connection = BoxConnection::Anonymous;
            self.report(BoxNews::Connected {
                identity: None,
                named: true,
            });
        }
    }

    pub fn handle_bytes(&mut self, bytes: &[u8], now: Moment) {
        self.traffic.bytes = self.traffic.bytes.saturating_add(bytes.len());
        if self.takes_plain_lines()
            && let Some(silence) = self.timers.since_last_byte(now)
        {
            self.decoder.note_silence(silence);
        }
        self.timers.note_bytes(bytes.len(), now);
        if let Dialect::Plain(baud_check) = &mut self.dialect {
            baud_check.receive(bytes, now);
        }
        let health_before = self.health;
        for line in self.decoder.feed(bytes) {
            self.handle_line(line, now);
        }
        if self.health != health_before && self.is_connected() {
            self.log_health(health_before);
            self.reports.push(Report::Health(self.health));
        }
    }

    /// This program has stood still, and perhaps the whole machine, so silence proves nothing yet.
    pub fn handle_standstill(&mut self, now: Moment) {
        self.timers.note_standstill(now);
    }

    pub fn handle_closed(&mut self) {
        self.forget_box();
    }

    pub fn set_indicators(&mut self, indicators: Indicators) {
        if indicators == self.indicators {
            return;
        }
        self.indicators = indicators;
        if self.peer().is_some() {
            self.send(ToBox::Show(indicators));
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        if let Dialect::Plain(baud_check) = self.dialect {
            // A plain sketch has no heartbeat, so its silence means nothing.
            baud_check.deadline()
        } else if self.is_connected() {
            Some(self.timers.loss_deadline())
        } else {
            Some(self.timers.probe_deadline())
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Moment) -> NextStep {
        let is_due = self.deadline().is_some_and(|deadline| now >= deadline);
        if !is_due {
            NextStep::KeepOpen
        } else if self.takes_plain_lines() {
            self.report_garbage();
            NextStep::KeepOpen
        } else if self.is_connected() {
            let since_last_byte = self.timers.since_last_byte(now);
            info!(port = ?self.port, ?since_last_byte, "box sends no more valid messages");
            self.forget_box();
            // It may come back by itself, until the probe's deadline.
            NextStep::KeepOpen
        } else {
            self.forget_box();
            NextStep::Close
        }
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Once for all the messages since the last call, if the box is connected.
    pub fn take_heard(&mut self) -> Option<controls::Heartbeat> {
        self.heard.take().filter(|_| self.peer().is_some())
    }

    /// The bytes that wait to be written to the port.
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    /// Drops so many bytes of the output, once they are written.
    pub fn consume_output(&mut self, count: usize) {
        self.output.drain(..count);
    }

    /// Whether the device has ever sent a valid message.
    pub fn speaks_protocol(&self) -> bool {
        matches!(self.dialect, Dialect::Protocol)
    }

    pub fn traffic(&self) -> Traffic {
        self.traffic
    }

    fn handle_line(&mut self, line: Decoded, now: Moment) {
        trace!(port = ?self.port, ?line, "received");
        match line {
            Decoded::Message(message) => self.handle_message(message, now),
            Decoded::Letter(_) if self.timers.may_be_noise(now) => self.handle_stray_text(),
            Decoded::Word(button) | Decoded::Letter(button) => self.handle_plain_press(button),
            Decoded::Text => self.handle_stray_text(),
            Decoded::Noise => self.handle_noise(now),
        }
    }

    fn handle_plain_press(&mut self, button: Button) {
        if !self.takes_plain_lines() {
            self.handle_stray_text();
            return;
        }
        self.count_understood_line();
        self.dialect = Dialect::Plain(BaudCheck::Finished);
        self.report(BoxNews::Button {
            button,
            stroke: Stroke::Tap,
            age: Duration::ZERO,
        });
    }

    /// A plain sketch may print what it likes. From the firmware, text is a damaged message.
    fn handle_stray_text(&mut self) {
        if self.peer().is_some() {
            self.health.bad_lines += 1;
        }
    }

    fn handle_noise(&mut self, now: Moment) {
        self.timers.note_noise(now);
        if self.is_connected() {
            self.health.bad_lines += 1;
        }
    }

    fn handle_message(&mut self, message: FromBox, now: Moment) {
        self.count_understood_line();
        self.dialect = Dialect::Protocol;
        let has_ended_silence = self.peer().is_some() && self.timers.is_silent(now);
        self.heard = self
            .heard
            .max(Some(controls::Heartbeat::after(has_ended_silence)));
        self.timers.note_message(now);
        match message {
            FromBox::Heartbeat(heartbeat) => self.handle_heartbeat(heartbeat, now),
            FromBox::Change(change) => self.handle_change(change, now),
            FromBox::Pins(pins) => self.handle_pins(pins),
            FromBox::Unknown => {}
        }
    }

    fn handle_heartbeat(&mut self, heartbeat: HeartbeatMessage, now: Moment) {
        if let Some(peer) = self.peer()
            && peer.identity() != heartbeat.identity
        {
            self.forget_box();
        }
        match self.claim_identity(heartbeat.identity, now) {
            IdentityClaim::Granted => self.accept_heartbeat(heartbeat),
            IdentityClaim::Wait => {}
            IdentityClaim::NeedsNew => self.send_new_identity(heartbeat),
        }
        self.health.held = heartbeat.held;
        self.health.firmware = match self.connection {
            BoxConnection::Identified(_) => Some(heartbeat.firmware),
            BoxConnection::Absent | BoxConnection::Anonymous => None,
        };
    }

    fn claim_identity(&mut self, identity: Identity, now: Moment) -> IdentityClaim {
        let pending = self.pending_claim.get_or_insert(PendingClaim {
            first_asked: now,
            replacement: None,
        });
        let first_asked = pending.first_asked;
        let claim = self
            .identities
            .claim(identity, &self.port, first_asked, now);
        if claim == IdentityClaim::Granted {
            self.pending_claim = None;
        }
        claim
    }

    fn send_new_identity(&mut self, heartbeat: HeartbeatMessage) {
        let Some(pending) = &mut self.pending_claim else {
            return;
        };
        let identity = match pending.replacement {
            Some(identity) => identity,
            None => {
                let identity = rand::random_range(1..=Identity::MAX);
                pending.replacement = Some(identity);
                info!(
                    port = ?self.port,
                    firmware = heartbeat.firmware,
                    old = format_args!("{:08X}", heartbeat.identity),
                    new = format_args!("{identity:08X}"),
                    "box has no identity of its own; giving it one"
                );
                identity
            }
        };
        self.send(ToBox::Identity(identity));
    }

    fn accept_heartbeat(&mut self, heartbeat: HeartbeatMessage) {
        match &mut self.connection {
            BoxConnection::Absent => {
                self.identify(heartbeat);
                self.report(BoxNews::Connected {
                    identity: Some(heartbeat.identity),
                    named: self.origin == PortOrigin::Named,
                });
            }
            BoxConnection::Anonymous => {
                self.identify(heartbeat);
                self.report(BoxNews::Identified(heartbeat.identity));
            }
            BoxConnection::Identified(peer) => {
                peer.handle_heartbeat(heartbeat, &mut self.health, &mut self.reports);
            }
        }
        // This answer is also how the box knows that the host is still there.
        self.send(ToBox::Show(self.indicators));
        self.ask_for_unknown_pins();
    }

    fn ask_for_unknown_pins(&mut self) {
        if self.health.pins.is_none()
            && let BoxConnection::Identified(peer) = &mut self.connection
            && let Some(question) = peer.ask_for_pins()
        {
            self.send(question);
        }
    }

    fn handle_pins(&mut self, pins: Pins) {
        if self.peer().is_some() && self.health.pins.is_none() {
            info!(port = ?self.port, ?pins, "box told its pins");
            self.health.pins = Some(pins);
        }
    }

    fn identify(&mut self, heartbeat: HeartbeatMessage) {
        info!(
            port = ?self.port,
            firmware = heartbeat.firmware,
            identity = format_args!("{:08X}", heartbeat.identity),
            held = ?heartbeat.held,
            "box answered"
        );
        self.connection = BoxConnection::Identified(ConnectedBox::new(heartbeat));
    }

    fn handle_change(&mut self, change: ButtonChange, now: Moment) {
        // Left unacknowledged, a change that is still fresh comes again.
        if self.timers.may_be_backlog(now) {
            return;
        }
        let BoxConnection::Identified(peer) = &mut self.connection else {
            return;
        };
        if let Some(ack) = peer.handle_change(change, &mut self.health, &mut self.reports) {
            self.send(ack);
        }
    }

    /// The box is gone, though its port may still be open.
    fn forget_box(&mut self) {
        if self.peer().is_some() {
            info!(port = ?self.port, health = ?self.health, "box lost");
        }
        if self.is_connected() {
            self.report(BoxNews::Lost);
        }
        self.connection = BoxConnection::Absent;
        self.pending_claim = None;
        self.health.pins = None;
        self.output.clear();
        self.identities.release(&self.port);
    }

    fn report_garbage(&mut self) {
        info!(port = ?self.port, bytes = self.traffic.bytes, "port sends only garbage");
        self.dialect = Dialect::Plain(BaudCheck::Finished);
        let error = PortError::Garbage(self.port.clone());
        self.reports.push(Report::Error(error));
    }

    fn log_health(&self, before: Health) {
        let Health {
            bad_lines,
            missing_lines,
            restarts,
            ..
        } = self.health;
        if restarts != before.restarts {
            info!(port = ?self.port, restarts, "box restarted");
        }
        // Only as a count passes 1, 2, 4, 8 and so on, or a bad cable would fill the log.
        if bad_lines.checked_ilog2() != before.bad_lines.checked_ilog2()
            || missing_lines.checked_ilog2() != before.missing_lines.checked_ilog2()
        {
            info!(port = ?self.port, bad_lines, missing_lines, "lines are damaged or missing");
        }
    }

    fn count_understood_line(&mut self) {
        self.traffic.understood_lines = self.traffic.understood_lines.saturating_add(1);
    }

    fn takes_plain_lines(&self) -> bool {
        matches!(self.dialect, Dialect::Plain(_))
    }

    fn is_connected(&self) -> bool {
        match self.connection {
            BoxConnection::Absent => false,
            BoxConnection::Anonymous | BoxConnection::Identified(_) => true,
        }
    }

    fn peer(&self) -> Option<&ConnectedBox> {
        match &self.connection {
            BoxConnection::Identified(peer) => Some(peer),
            BoxConnection::Absent | BoxConnection::Anonymous => None,
        }
    }

    fn report(&mut self, news: BoxNews) {
        self.reports.push(Report::News(news));
    }

    fn send(&mut self, message: ToBox) {
        if self.output.len() < MAX_OUTPUT {
            self.output.extend_from_slice(message.line().as_bytes());
        }
    }
}
