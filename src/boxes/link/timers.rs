//! When a port last sent what, and what follows from that: the deadlines for silence, and the
//! moments at which input cannot be trusted. The link notes each arrival here.

use std::time::Duration;

use crate::time::Moment;

/// A box is lost after so long with no byte.
const BYTE_TIMEOUT: Duration = Duration::from_millis(1500);
/// A box is lost after so long with no valid message.
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(4);
/// How long a device has to show that it is a box. An Uno restarts when its port opens.
const PROBE_TIMEOUT: Duration = Duration::from_secs(4);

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
    backlog_until: Moment,
    noise_until: Moment,
}

impl Timers {
    pub fn note_opening(&mut self, now: Moment) {
        self.last_byte = None;
        self.last_message = now;
    }

    pub fn note_bytes(&mut self, count: usize, now: Moment) {
        let follows_gap = self.last_byte.is_none_or(|last| now > last + STALE_AFTER);
        let backlog_goes_on = self.may_be_backlog(now) && count >= BACKLOG_BYTES;
        if follows_gap || backlog_goes_on {
            self.backlog_until = now + BACKLOG_WINDOW;
        }
        self.last_byte = Some(now);
    }

    pub fn note_message(&mut self, now: Moment) {
        self.last_message = now;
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
        self.last_message + PROBE_TIMEOUT
    }

    /// When a connected box counts as lost.
    pub fn loss_deadline(&self) -> Moment {
        let no_message = self.last_message + MESSAGE_TIMEOUT;
        match self.last_byte {
            Some(last_byte) => no_message.min(last_byte + BYTE_TIMEOUT),
            None => no_message,
        }
    }

    /// How long ago the last byte came, if one has.
    pub fn since_last_byte(&self, now: Moment) -> Option<Duration> {
        self.last_byte.map(|last| now.saturating_sub(last))
    }
}
