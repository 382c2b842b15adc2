//! What the window would sound, on simulated time and with no loudspeaker.

use togyz::internals::*;

use crate::support::simulation::*;

const FRAME_MILLISECONDS: u64 = 16;

fn listen_until(sim: &mut Simulation, is_done: impl Fn(&Simulation) -> bool) -> Vec<Sound> {
    let mut cue_tracker = CueTracker::default();
    let mut heard = Vec::new();
    while !is_done(sim) {
        sim.wait(FRAME_MILLISECONDS);
        heard.extend(cue_tracker.sounds_due(&sim.view().board, sim.now));
    }
    heard
}

fn sounds_of_pit_9(position: &str) -> Vec<Sound> {
    let mut sim = Simulation::in_window(at(position, usual()));
    sim.type_pit(9);
    listen_until(&mut sim, |sim| sim.now.as_secs() >= 8)
}

#[test]
fn a_game_has_all_its_sounds_and_none_clips() {
    // Left alone, turn 21 runs out its move, its die and its cards.
    let mut sim = Simulation::in_window(at("7,2S,1S/7,2S,3S 78 76 S 11", usual()));
    let mut heard = listen_until(&mut sim, |sim| sim.count("turn") == 2);
    let ticks = heard.iter().filter(|&&sound| sound == Sound::Tick).count();
    assert_eq!(ticks, 3 * 10);

    heard.extend(sounds_of_pit_9("7,2S,1S/7,2S,3S 78 76 S 1"));
    heard.extend(sounds_of_pit_9("8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1"));
    for sound in [
        Sound::Pebble(0),
        Sound::Capture,
        Sound::Tuzdyk,
        Sound::Tick,
        Sound::Die,
        Sound::Card,
        Sound::Win,
    ] {
        assert!(heard.contains(&sound), "{sound:?}");
        let samples = synthesise(sound, 44_100);
        let loudest = samples
            .iter()
            .map(|sample| sample.abs())
            .fold(0.0, f32::max);
        assert!((0.05..1.0).contains(&loudest), "{sound:?} {loudest}");
    }
}
