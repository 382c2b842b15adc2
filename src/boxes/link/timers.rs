//! When a port last sent what, and what follows from that: the deadlines for silence, and the
//! moments at which input cannot be trusted. The link notes each arrival here.

use std::time::Duration;

use crate::basics::time::Moment;

/// A box is lost after so long with no byte.
const BYTE_TIMEOUT: Duration = Duration::from_millis(1500);
/// A box is lost after so long with no valid message.
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(4);
/// How long a device has to show that it is a box. An Uno restarts when its port opens.
const PROBE_TIMEOUT: Duration = Duration::from_secs(4);
/// After this program has stood still, a box has so long to be heard. It is more than a heartbeat.
const TIME_AFTER_STANDSTILL: Duration = Duration::from_millis(500);

/// After so long, two heartbeats in a row have failed to come.
const SILENCE: Duration = Duration::from_millis(700);

/// The most bytes that are read at once. After so many, more may be waiting.
pub const READ_SIZE: usize = 256;

/// A press of this age no longer counts.
pub const STALE_AFTER: Duration = Duration::from_millis(500);
/// After a gap in the bytes, what comes within this time may have lain in a buffer all along.
const BACKLOG_WINDOW: Duration = Duration::from_millis(20);
/// A read of this size within that window means that the buffer is still emptying.
const BACKLOG_BYTES: usize = 64;
/// Noise holds a lone letter between two line breaks now and then.
const NOISE_WINDOW: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Timers {
    /// Since the port opened.
    last_byte: Option<Moment>,
    /// Or the opening of the port, if that came later.
    last_message: Moment,
    /// No deadline falls before it. It is given once for each silence, so a dead box is still found.
    excused_until: Option<Moment>,
    backlog_until: Moment,
    /// The rest of it is old too, however late this program comes to read it.
    has_unread_backlog: bool,
    noise_until: Moment,
}

impl Timers {
    pub fn note_opening(&mut self, now: Moment) {
        self.last_byte = None;
        self.note_message(now);
    }

    pub fn note_bytes(&mut self, count: usize, now: Moment) {
        let follows_gap = self.last_byte.is_none_or(|last| now > last + STALE_AFTER);
        let backlog_goes_on = self.may_be_backlog(now) && count >= BACKLOG_BYTES;
        if follows_gap || backlog_goes_on || self.has_unread_backlog {
            self.backlog_until = now + BACKLOG_WINDOW;
        }
        self.has_unread_backlog = self.may_be_backlog(now) && count == READ_SIZE;
        self.last_byte = Some(now);
    }

    pub fn note_message(&mut self, now: Moment) {
        self.last_message = now;
        self.excused_until = None;
    }

    /// Whether a message that comes now ends a silence.
    pub fn is_silent(&self, now: Moment) -> bool {
        now > self.last_message + SILENCE
    }

    pub fn note_standstill(&mut self, now: Moment) {
        self.excused_until
            .get_or_insert(now + TIME_AFTER_STANDSTILL);
    }

    pub fn note_noise(&mut self, now: Moment) {
        self.noise_until = now + NOISE_WINDOW;
    }

    pub fn may_be_backlog(&self, now: Moment) -> bool {
        now < self.backlog_until
    }

    pub fn may_be_noise(&self, now: Moment) -> bool {
        now < self.noise_until
    }

    /// When a port with no connected box is given up.
    pub fn probe_deadline(&self) -> Moment {
        self.unless_excused(self.last_message + PROBE_TIMEOUT)
    }

    /// When a connected box counts as lost.
    pub fn loss_deadline(&self) -> Moment {
        let no_message = self.last_message + MESSAGE_TIMEOUT;
        self.unless_excused(match self.last_byte {
            Some(last_byte) => no_message.min(last_byte + BYTE_TIMEOUT),
            None => no_message,
        })
    }

    fn unless_excused(&self, deadline: Moment) -> Moment {
        deadline.max(self.excused_until.unwrap_or_default())
    }

    /// How long ago the last byte came, if one has.
    pub fn since_last_byte(&self, now: Moment) -> Option<Duration> {
        self.last_byte.map(|last| now.saturating_sub(last))
    }
}
