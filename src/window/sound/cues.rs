//! Which sounds have become due since the last frame.

use super::synth::Sound;
use crate::game::{Due, Engine, LAST_SECONDS, Phase, Scene};
use crate::rules::Step;
use crate::time::Moment;

/// A hurried show would otherwise sound all its pebbles at once.
const MOST_AT_ONCE: usize = 3;

#[derive(Default)]
pub struct Listener {
    phase: u64,
    /// How far the phase had come when it was last heard.
    second: f32,
}

impl Listener {
    pub fn hear(&mut self, engine: &Engine, now: Moment) -> Vec<Sound> {
        let game = engine.game();
        let is_new = std::mem::replace(&mut self.phase, engine.phase_id()) != self.phase;
        let (second, cues) = match game.phase() {
            Phase::Show(show) => (show.second(game.time_at(now)), cues(&show.scene)),
            Phase::Choice(choice) => {
                // Counted so that the clock runs out at second 0.
                let ticks = (1..=LAST_SECONDS.as_secs()).map(|left| (-(left as f32), Sound::Tick));
                let second = game
                    .time_left(now)
                    .map_or(f32::MIN, |left| -left.as_secs_f32());
                if is_new {
                    self.second = second;
                    return (choice.due == Due::Cards)
                        .then_some(Sound::Card)
                        .into_iter()
                        .collect();
                }
                (second, ticks.collect())
            }
            Phase::Over
                if game
                    .ledger()
                    .outcome()
                    .is_some_and(|outcome| outcome.winner.is_some()) =>
            {
                (0.0, vec![(0.0, Sound::Win)])
            }
            _ => (0.0, Vec::new()),
        };
        let since = std::mem::replace(&mut self.second, second);
        let due = cues
            .into_iter()
            .filter(|&(when, _)| (is_new || since < when) && when <= second);
        due.map(|(_, sound)| sound)
            .rev()
            .take(MOST_AT_ONCE)
            .collect()
    }
}

fn cues(scene: &Scene) -> Vec<(f32, Sound)> {
    let beats = match scene {
        Scene::Die { .. } => return vec![(0.0, Sound::Die)],
        Scene::Cards { .. } => return vec![(0.0, Sound::Card), (1.1, Sound::Card)],
        Scene::Pebbles { beats, .. } => beats,
    };
    let mut cues = Vec::new();
    for beat in beats {
        let mut sound = |share: f32, sound: Option<Sound>| {
            cues.push((
                beat.start + share * (beat.end - beat.start),
                sound.unwrap_or(Sound::Pebble(cues.len() as u8)),
            ));
        };
        match beat.step {
            Step::Drop { .. } | Step::Hop { .. } => sound(0.75, None),
            Step::Carry { count, .. } => {
                (0..count.min(6)).for_each(|pebble| sound(0.55 + 0.08 * f32::from(pebble), None))
            }
            Step::Remark(remark) if remark.is_capture() => {
                sound(0.0, Some(Sound::Capture));
            }
            Step::Claim(_) => sound(0.0, Some(Sound::Tuzdyk)),
            Step::Lift { .. } | Step::Remark(_) => {}
        }
    }
    cues
}
