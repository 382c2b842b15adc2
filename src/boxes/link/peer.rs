//! A box that has answered. It sees to it that each change counts once and in order, and that
//! every press is followed by a release. The link hands it the box's heartbeats and changes.

use std::time::Duration;

use super::timers::STALE_AFTER;
use crate::boxes::held_buttons::HeldButtons;
use crate::boxes::protocol::{ButtonChange, ButtonEdge, HeartbeatMessage, Sequence, ToBox};
use crate::boxes::report::{Health, Report};
use crate::controls::{BoxNews, Identity, Stroke};

/// The most changes that a box keeps.
const QUEUE_LENGTH: u8 = 15;
/// Enough for a bad cable. A box that has not answered by then does not know the question.
const MAX_QUESTIONS_FOR_PINS: u8 = 5;

pub struct ConnectedBox {
    identity: Identity,
    run: u8,
    /// The number of the next change to take.
    expected: u8,
    /// Buttons whose press was reported and whose release was not.
    held: HeldButtons,
    questions_for_pins: u8,
}

impl ConnectedBox {
    pub fn new(heartbeat: HeartbeatMessage) -> Self {
        Self {
            identity: heartbeat.identity,
            run: heartbeat.sequence.run,
            expected: heartbeat.sequence.oldest(),
            held: HeldButtons::NONE,
            questions_for_pins: 0,
        }
    }

    pub fn identity(&self) -> Identity {
        self.identity
    }

    /// Gives the question to send, unless it has been asked often enough.
    pub fn ask_for_pins(&mut self) -> Option<ToBox> {
        if self.questions_for_pins == MAX_QUESTIONS_FOR_PINS {
            return None;
        }
        self.questions_for_pins += 1;
        Some(ToBox::AskForPins)
    }

    pub fn handle_heartbeat(
        &mut self,
        heartbeat: HeartbeatMessage,
        health: &mut Health,
        reports: &mut Vec<Report>,
    ) {
        let sequence = heartbeat.sequence;
        let has_restarted = sequence.run != self.run || self.has_passed(sequence.number);
        if has_restarted {
            health.restarts += 1;
            // It may have been given another sketch.
            health.pins = None;
            self.release_all_but(HeldButtons::NONE, reports);
            *self = Self::new(heartbeat);
        } else {
            self.skip_abandoned(sequence, health, reports);
            self.release_all_but(heartbeat.held, reports);
        }
    }

    /// Gives the acknowledgement to send, if one is due.
    pub fn handle_change(
        &mut self,
        change: ButtonChange,
        health: &mut Health,
        reports: &mut Vec<Report>,
    ) -> Option<ToBox> {
        // After a restart, only a heartbeat says which box this is.
        if change.sequence.run != self.run {
            return None;
        }
        self.skip_abandoned(change.sequence, health, reports);
        if change.sequence.number == self.expected {
            self.expected = self.expected.wrapping_add(1);
            self.take(change, reports);
        }
        Some(ToBox::Ack {
            run: self.run,
            number: self.expected.wrapping_sub(1),
        })
    }

    /// A stale press is dropped, and so is the release that follows it.
    fn take(&mut self, change: ButtonChange, reports: &mut Vec<Report>) {
        let ButtonChange { button, age, .. } = change;
        let stroke = match change.edge {
            ButtonEdge::Press if age < STALE_AFTER => {
                self.held.insert(button);
                Stroke::Down
            }
            ButtonEdge::Release if self.held.contains(button) => {
                self.held.remove(button);
                Stroke::Up
            }
            ButtonEdge::Press | ButtonEdge::Release => return,
        };
        reports.push(Report::News(BoxNews::Button {
            button,
            stroke,
            age,
        }));
    }

    /// Stops waiting for changes that the box no longer has. One of them may have been a release.
    fn skip_abandoned(
        &mut self,
        sequence: Sequence,
        health: &mut Health,
        reports: &mut Vec<Report>,
    ) {
        let oldest = sequence.oldest();
        if oldest == self.expected || self.has_passed(oldest) {
            return;
        }
        health.missing_lines += u64::from(oldest.wrapping_sub(self.expected));
        self.expected = oldest;
        self.release_all_but(HeldButtons::NONE, reports);
    }

    fn release_all_but(&mut self, still_held: HeldButtons, reports: &mut Vec<Report>) {
        for button in self.held.difference(still_held) {
            self.held.remove(button);
            reports.push(Report::News(BoxNews::Button {
                button,
                stroke: Stroke::Up,
                age: Duration::ZERO,
            }));
        }
    }

    /// Whether this number is just behind the expected one. Numbers wrap, so any other is ahead.
    fn has_passed(&self, number: u8) -> bool {
        let distance = self.expected.wrapping_sub(number);
        (1..=QUEUE_LENGTH).contains(&distance)
    }
}
