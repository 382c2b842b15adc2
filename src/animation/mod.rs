//! What moves when, as a board shows an act. The window and the page only give it its shape.
//!
//! An animation has seconds of its own, at the usual speed. They are mapped to readings of the
//! board's stopwatch when it begins, and again when it is hurried.

mod flight_plan;
mod queue;

use std::sync::Arc;
use std::time::Duration;

pub use flight_plan::{Flight, FlightPlan, Glow, HandStop, Pile};
pub use queue::{AnimationQueue, Playback, Show};

use serde::Serialize;
use ts_rs::TS;

use crate::game::{Card, Happening, Ledger};
use crate::rules::{Move, Player, Position, Step};

/// No move takes longer, however many pebbles it sows.
const LONGEST_MOVE: f32 = 3.8;
/// What is left of an animation when it is hurried.
const HURRIED: f32 = 0.2;
const DIE: f32 = 2.7;
const CARDS: f32 = 3.4;
/// How long the pebbles pause while a remark is shown.
const REMARK_SECONDS: f32 = 0.5;
/// A move's last remark is gone by the next turn, so that waits until it has been read.
const READING_SECONDS: f32 = 1.5;
/// The carries of these overlap, and begin within so many seconds.
const SETTING_SPREAD: f32 = 0.3;
const SWEEP_SPREAD: f32 = 1.0;
/// Between two pebbles of a sowing. It shrinks as the sowing goes on.
const FIRST_GAP: f32 = 0.19;
const GAP_FACTOR: f32 = 0.93;
const SHORTEST_GAP: f32 = 0.035;

/// The seconds of the die's and the cards' animations at which something happens.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChanceTimes {
    pub die_rests: f32,
    /// The die's number travels to the score, which changes as it arrives.
    pub number_leaves: f32,
    pub number_arrives: f32,
    /// The picked card lies face up.
    pub card_seen: f32,
    /// The other two turn after a pause.
    pub others_turn: f32,
    pub others_seen: f32,
    /// These three are counted from the offer of the cards.
    pub first_card_dealt: f32,
    pub between_cards: f32,
    pub card_on_its_way: f32,
}

pub const CHANCE_TIMES: ChanceTimes = ChanceTimes {
    die_rests: 1.4,
    number_leaves: 1.75,
    number_arrives: 2.35,
    card_seen: 0.6,
    others_turn: 1.1,
    others_seen: 1.7,
    first_card_dealt: 0.15,
    between_cards: 0.12,
    card_on_its_way: 0.5,
};

/// A step with its seconds in the animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub step: Step,
    pub start: f32,
    pub end: f32,
}

/// What an animation shows.
#[derive(Debug, PartialEq)]
pub enum Subject {
    Pebbles { before: Position, beats: Vec<Beat> },
    Die { value: i8 },
    Cards { cards: [Card; 3], picked: usize },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    pub subject: Arc<Subject>,
    /// Whose doing it is.
    pub player: Option<Player>,
    /// The turn that it belongs to. The game may be further on.
    pub turn: u32,
    length: f32,
    schedule: Schedule,
}

/// From `start`, when the animation is at `first_second`, it runs evenly to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Schedule {
    pub start: Duration,
    pub first_second: f32,
    pub end: Duration,
}

impl Animation {
    fn new(subject: Subject, player: Option<Player>, turn: u32) -> Self {
        let length = match &subject {
            Subject::Pebbles { beats, .. } => last_end(beats),
            Subject::Die { .. } => DIE,
            Subject::Cards { .. } => CARDS,
        };
        Self {
            subject: Arc::new(subject),
            player,
            turn,
            length,
            schedule: Schedule::default(),
        }
    }

    /// What shows the ledger's last act, which was made in `turn`. They run one after another.
    fn of_act(happening: &Happening, turn: u32, ledger: &Ledger) -> Vec<Self> {
        match *happening {
            Happening::Move(ref played) => {
                let mut animations = vec![Self::sowing(played, turn)];
                animations.extend(Self::final_sweep(ledger, turn));
                animations
            }
            Happening::Die {
                player,
                value: Some(value),
            } => vec![Self::die(player, value, turn)],
            Happening::Cards {
                player,
                cards,
                picked,
            } => vec![Self::cards(player, cards, picked, turn)],
            Happening::Die { value: None, .. } | Happening::End => Vec::new(),
        }
    }

    fn die(player: Player, value: i8, turn: u32) -> Self {
        Self::new(Subject::Die { value }, Some(player), turn)
    }

    fn cards(player: Player, cards: [Card; 3], picked: usize, turn: u32) -> Self {
        Self::new(Subject::Cards { cards, picked }, Some(player), turn)
    }

    pub fn sowing(played: &Move, turn: u32) -> Self {
        let mut beats = one_after_another(&played.steps);
        let is_remark = |beat: &&mut Beat| matches!(beat.step, Step::Remark(_));
        if let Some(last) = beats.iter_mut().rfind(is_remark)
            && !played.keeps_turn()
        {
            last.end = last.start + READING_SECONDS;
        }
        let squeeze = (LONGEST_MOVE / last_end(&beats)).min(1.0);
        for beat in &mut beats {
            beat.start *= squeeze;
            beat.end *= squeeze;
        }
        let before = played.before;
        Self::new(
            Subject::Pebbles { before, beats },
            Some(played.from.row),
            turn,
        )
    }

    /// Putting the pebbles out for another position.
    fn setting(before: Position, steps: &[Step], turn: u32) -> Self {
        let beats = overlapping(steps, SETTING_SPREAD);
        Self::new(Subject::Pebbles { before, beats }, None, turn)
    }

    fn final_sweep(ledger: &Ledger, turn: u32) -> Option<Self> {
        let steps = &ledger.outcome()?.sweep;
        if steps.is_empty() {
            return None;
        }
        let before = *ledger.position();
        let beats = overlapping(steps, SWEEP_SPREAD);
        Some(Self::new(Subject::Pebbles { before, beats }, None, turn))
    }

    fn begin(&mut self, time: Duration, speed: f32) {
        let longest = self.length.max(LONGEST_MOVE);
        let seconds = (self.length / speed).min(longest);
        self.schedule = Schedule {
            start: time,
            first_second: 0.0,
            end: time + Duration::from_secs_f32(seconds),
        };
    }

    fn hurry(&mut self, time: Duration) {
        self.schedule = Schedule {
            start: time,
            first_second: self.second(time),
            end: self.end().min(time + Duration::from_secs_f32(HURRIED)),
        };
    }

    pub fn moves_pebbles(&self) -> bool {
        matches!(*self.subject, Subject::Pebbles { .. })
    }

    /// In its own seconds.
    pub fn length(&self) -> f32 {
        self.length
    }

    pub fn schedule(&self) -> Schedule {
        self.schedule
    }

    pub fn end(&self) -> Duration {
        self.schedule.end
    }

    /// How far the animation has come at a reading of the stopwatch.
    pub fn second(&self, time: Duration) -> f32 {
        let Schedule {
            start,
            first_second,
            end,
        } = self.schedule;
        if time >= end {
            return self.length();
        }
        let share = time.saturating_sub(start).div_duration_f32(end - start);
        first_second + (self.length - first_second) * share
    }
}

/// Pebbles fall while others are still in the air. Any other step waits until all have landed.
fn one_after_another(steps: &[Step]) -> Vec<Beat> {
    let mut beats: Vec<Beat> = Vec::new();
    let mut next_drop = 0.0;
    let mut gap = FIRST_GAP;
    let mut all_landed: f32 = 0.0;
    for &step in steps {
        let start = match step {
            Step::Drop { .. } => next_drop,
            Step::Hop { .. } => beats.last().map_or(0.0, |drop| drop.end),
            Step::Lift { .. } | Step::Remark(_) | Step::Carry { .. } | Step::MakeTuzdyk(_) => {
                all_landed
            }
        };
        let end = start + seconds_of(step);
        beats.push(Beat { step, start, end });
        all_landed = all_landed.max(end);
        match step {
            Step::Drop { .. } => {
                next_drop += gap;
                gap = (gap * GAP_FACTOR).max(SHORTEST_GAP);
            }
            Step::Hop { .. } => {}
            Step::Lift { .. } | Step::Remark(_) | Step::Carry { .. } | Step::MakeTuzdyk(_) => {
                next_drop = all_landed;
            }
        }
    }
    beats
}

fn overlapping(steps: &[Step], spread: f32) -> Vec<Beat> {
    let mut beats = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        let start = spread * index as f32 / steps.len() as f32;
        let end = start + seconds_of(step);
        beats.push(Beat { step, start, end });
    }
    beats
}

fn seconds_of(step: Step) -> f32 {
    match step {
        Step::Lift { .. } | Step::Drop { .. } => 0.3,
        Step::Remark(_) => REMARK_SECONDS,
        Step::Hop { .. } => 0.4,
        Step::MakeTuzdyk(_) => 0.5,
        Step::Carry { count, .. } => (0.5 + 0.025 * f32::from(count)).min(1.1),
    }
}

fn last_end(beats: &[Beat]) -> f32 {
    beats.iter().map(|beat| beat.end).fold(0.0, f32::max)
}
