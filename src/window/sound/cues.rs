//! Which sounds have become due since the last frame, and whether more are to be expected.

use std::time::Duration;

use super::synth::Sound;
use crate::animation::{Beat, Subject};
use crate::basics::time::Moment;
use crate::game::{Due, LAST_SECONDS};
use crate::rules::{Hole, Step};
use crate::viewer::{BoardPhase, BoardView, Feedback, PhaseId, Sidebar, View};

/// A hurried animation would otherwise sound all its pebbles at once.
const MOST_AT_ONCE: usize = 3;
/// Of the pebbles of one carry.
const MOST_HEARD_LANDING: u8 = 6;
/// When the cards that were not picked turn over.
const OTHER_CARDS_SECOND: f32 = 1.1;
/// Time to think about a move. After that, moving the highlight gives notice of the next sound.
const SOUNDS_EXPECTED_FOR: Duration = Duration::from_secs(120);

/// A sound with its second in a phase.
struct Cue {
    second: f32,
    sound: Sound,
}

/// Follows the board from frame to frame, so that each sound is given once.
#[derive(Default)]
pub struct CueTracker {
    phase: PhaseId,
    /// How far that phase had come when it was last heard.
    heard_until: f32,
    /// None while nobody can play, or nothing would be heard.
    last_play: Option<Play>,
}

/// What changes whenever somebody does something on the board.
#[derive(PartialEq)]
struct Play {
    phase: PhaseId,
    highlight: Option<Hole>,
}

impl CueTracker {
    /// For how long from now sounds are to be expected, or None if that has not changed.
    pub fn sounds_expected_for(&mut self, view: &View) -> Option<Duration> {
        let is_played = view.dialog.is_none() && view.demonstration.is_none();
        let play = (is_played && view.loudness > 0.0).then_some(Play {
            phase: view.board.phase_id,
            highlight: view.board.highlight,
        });
        if play == self.last_play {
            return None;
        }
        self.last_play = play;
        Some(match self.last_play {
            Some(_) => SOUNDS_EXPECTED_FOR,
            None => Duration::ZERO,
        })
    }

    pub fn take_due(&mut self, view: &View, now: Moment) -> Vec<Sound> {
        let board = &view.board;
        let second = second_of(board, now);
        if self.phase != board.phase_id {
            self.phase = board.phase_id;
            self.heard_until = f32::NEG_INFINITY;
            if let Some(choice) = board.choice() {
                // A short clock does not make up for the ticks that it never had.
                self.heard_until = second;
                if choice.due == Due::Cards {
                    return vec![Sound::Card];
                }
            }
        }
        let mut due = cues_of(board);
        due.extend(feedback_cue(view));
        due.retain(|cue| self.heard_until < cue.second && cue.second <= second);
        self.heard_until = second;
        let latest = due.iter().rev().take(MOST_AT_ONCE);
        latest.map(|cue| cue.sound).collect()
    }
}

/// How far the phase has come. A choice counts up to 0, where its clock runs out.
fn second_of(board: &BoardView, now: Moment) -> f32 {
    match &board.phase {
        BoardPhase::Animating(animation) => animation.second(board.stopwatch.read(now)),
        BoardPhase::Choice(_) => match board.time_left(now) {
            Some(left) => -left.as_secs_f32(),
            None => f32::MIN,
        },
        BoardPhase::Still | BoardPhase::Over => 0.0,
    }
}

fn cue(second: f32, sound: Sound) -> Cue {
    Cue { second, sound }
}

fn cues_of(board: &BoardView) -> Vec<Cue> {
    match &board.phase {
        BoardPhase::Animating(animation) => match &*animation.subject {
            Subject::Pebbles { beats, .. } => pebble_cues(beats),
            Subject::Die { .. } => vec![cue(0.0, Sound::Die)],
            Subject::Cards { .. } => {
                vec![cue(0.0, Sound::Card), cue(OTHER_CARDS_SECOND, Sound::Card)]
            }
        },
        BoardPhase::Choice(_) => (1..=LAST_SECONDS.as_secs())
            .map(|left| cue(-(left as f32), Sound::Tick))
            .collect(),
        BoardPhase::Over if board.celebrated_winner().is_some() => vec![cue(0.0, Sound::Win)],
        BoardPhase::Over | BoardPhase::Still => Vec::new(),
    }
}

fn feedback_cue(view: &View) -> Option<Cue> {
    let Some(Sidebar::Lesson(lesson)) = &view.sidebar else {
        return None;
    };
    let sound = match lesson.feedback? {
        Feedback::Right => Sound::Right,
        Feedback::Wrong => Sound::Wrong,
    };
    Some(cue(0.0, sound))
}

fn pebble_cues(beats: &[Beat]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for beat in beats {
        let at_share = |share: f32| beat.start + share * (beat.end - beat.start);
        match beat.step {
            Step::Drop { .. } | Step::Hop { .. } => add_landing(&mut cues, at_share(0.75)),
            Step::Carry { count, .. } => {
                for pebble in 0..count.min(MOST_HEARD_LANDING) {
                    add_landing(&mut cues, at_share(0.55 + 0.08 * f32::from(pebble)));
                }
            }
            Step::Remark(remark) if remark.is_capture() => {
                cues.push(cue(beat.start, Sound::Capture))
            }
            Step::MakeTuzdyk(_) => cues.push(cue(beat.start, Sound::Tuzdyk)),
            Step::Lift { .. } | Step::Remark(_) => {}
        }
    }
    cues
}

/// Each pebble sounds a little different from the one before.
fn add_landing(cues: &mut Vec<Cue>, second: f32) {
    let variant = cues.len() as u8;
    cues.push(cue(second, Sound::Pebble(variant)));
}
