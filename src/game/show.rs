//! The timing of animations. The engine holds the clock while one runs; the window gives it a shape.

use std::sync::Arc;
use std::time::Duration;

use super::Card;
use crate::rules::{Player, Position, Step};

/// No move takes longer, however many pebbles it sows.
const LONGEST_MOVE: f32 = 3.8;
/// What is left of a show when it is hurried.
const HURRIED: f32 = 0.2;

/// A step with its seconds in the show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub step: Step,
    pub start: f32,
    pub end: f32,
}

#[derive(Debug, PartialEq)]
pub enum Scene {
    Pebbles { before: Position, beats: Vec<Beat> },
    Die { value: i8 },
    Cards { cards: [Card; 3], picked: usize },
}

#[derive(Clone, Debug)]
pub struct Show {
    pub scene: Arc<Scene>,
    /// Whose doing it is.
    pub player: Option<Player>,
    /// Seconds, at the usual speed.
    pub length: f32,
    /// From this game time and this second of the show, it runs evenly to its end.
    anchor: (Duration, f32),
    end: Duration,
}

impl Show {
    fn new(scene: Scene, player: Option<Player>, length: f32) -> Self {
        Self {
            scene: Arc::new(scene),
            player,
            length,
            anchor: (Duration::ZERO, 0.0),
            end: Duration::ZERO,
        }
    }

    pub fn die(player: Player, value: i8) -> Self {
        Self::new(Scene::Die { value }, Some(player), 2.4)
    }

    pub fn cards(player: Player, cards: [Card; 3], picked: usize) -> Self {
        Self::new(Scene::Cards { cards, picked }, Some(player), 3.4)
    }

    /// A move, one step after another and faster as it goes on.
    pub fn sowing(player: Player, before: Position, steps: &[Step]) -> Self {
        let mut beats: Vec<Beat> = Vec::new();
        let (mut next, mut gap, mut settled) = (0.0, 0.19_f32, 0.0_f32);
        for &step in steps {
            let (start, length) = match step {
                Step::Drop { .. } => (next, 0.3),
                Step::Hop { .. } => (beats.last().map_or(0.0, |drop| drop.end), 0.4),
                Step::Lift { .. } => (settled, 0.3),
                Step::Remark(_) => (settled, 0.35),
                Step::Carry { count, .. } => (settled, carry_time(count)),
                Step::Claim(_) => (settled, 0.5),
            };
            settled = settled.max(start + length);
            match step {
                Step::Drop { .. } => (next, gap) = (next + gap, (gap * 0.93).max(0.035)),
                Step::Hop { .. } => {}
                _ => next = settled,
            }
            beats.push(Beat {
                step,
                start,
                end: start + length,
            });
        }
        let squeeze = (LONGEST_MOVE / settled).min(1.0);
        for beat in &mut beats {
            (beat.start, beat.end) = (beat.start * squeeze, beat.end * squeeze);
        }
        Self::new(
            Scene::Pebbles { before, beats },
            Some(player),
            settled * squeeze,
        )
    }

    /// Carries that overlap, spread over `spread` seconds: the final sweep, or setting the board.
    pub fn gathering(before: Position, steps: &[Step], spread: f32) -> Self {
        let beat = |(index, &step): (usize, &Step)| {
            let start = spread * index as f32 / steps.len() as f32;
            Beat {
                step,
                start,
                end: start
                    + if let Step::Carry { count, .. } = step {
                        carry_time(count)
                    } else {
                        0.0
                    },
            }
        };
        let beats: Vec<_> = steps.iter().enumerate().map(beat).collect();
        let length = beats.iter().fold(0.0, |length, beat| beat.end.max(length));
        Self::new(Scene::Pebbles { before, beats }, None, length)
    }

    pub(super) fn begin(&mut self, time: Duration, speed: f32) {
        self.anchor = (time, 0.0);
        self.end = time
            + Duration::from_secs_f32((self.length / speed).min(self.length.max(LONGEST_MOVE)));
    }

    pub(super) fn hurry(&mut self, time: Duration) {
        self.anchor = (time, self.second(time));
        self.end = self.end.min(time + Duration::from_secs_f32(HURRIED));
    }

    pub(super) fn end(&self) -> Duration {
        self.end
    }

    /// How far the show has come at a game time.
    pub fn second(&self, time: Duration) -> f32 {
        let (since, second) = self.anchor;
        if time >= self.end {
            return self.length;
        }
        second
            + (self.length - second)
                * time
                    .saturating_sub(since)
                    .div_duration_f32(self.end - since)
    }
}

fn carry_time(count: u8) -> f32 {
    (0.5 + 0.025 * f32::from(count)).min(1.1)
}
