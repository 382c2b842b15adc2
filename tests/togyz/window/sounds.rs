//! What the window would sound, and when its device is open, with no loudspeaker.

use std::fs;
use std::time::Duration;

use tempfile::tempdir;
use togyz::internals::*;

use crate::support::program::await_line;
use crate::support::simulation::*;
use crate::support::virtual_screen::VirtualScreen;

const FRAME_MILLISECONDS: u64 = 16;

fn listen_until(sim: &mut Simulation, is_done: impl Fn(&Simulation) -> bool) -> Vec<Sound> {
    let mut cue_tracker = CueTracker::default();
    let mut heard = Vec::new();
    while !is_done(sim) {
        sim.wait(FRAME_MILLISECONDS);
        heard.extend(cue_tracker.take_due(&sim.view(), sim.now));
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

#[test]
fn sounds_are_expected_after_each_press_in_a_game_and_not_in_a_pause() {
    let mut sim = Simulation::in_window(without_chance());
    let mut cue_tracker = CueTracker::default();
    let mut expected = |sim: &Simulation| cue_tracker.sounds_expected_for(&sim.view());
    let long = expected(&sim).unwrap();
    assert!(long.as_secs_f64() > sim.seconds_left());

    sim.wait(5_000);
    assert_eq!(expected(&sim), None);
    sim.press(Button::Right);
    assert_eq!(expected(&sim), Some(long));
    sim.escape();
    assert_eq!(expected(&sim), Some(Duration::ZERO));
    sim.choose("Resume");
    assert_eq!(expected(&sim), Some(long));

    sim.wait(3_600_000);
    assert_eq!(expected(&sim), Some(Duration::ZERO), "everybody has left");
}

#[test]
fn none_are_expected_on_the_first_screen_in_a_demonstration_or_with_no_volume() {
    let mut kiosk = Simulation::kiosk(quick());
    kiosk.wait(150_000);
    assert!(kiosk.view().demonstration.is_some());
    let silent = View {
        loudness: 0.0,
        ..Simulation::in_window(usual()).view()
    };
    for view in [Simulation::at_dialog(usual()).view(), kiosk.view(), silent] {
        assert_eq!(CueTracker::default().sounds_expected_for(&view), None);
    }
}

#[test]
fn the_device_is_open_before_a_games_first_sound_and_closes_in_a_pause() {
    let folder = tempdir().unwrap();
    let config = folder.path().join("alsa.conf");
    fs::write(&config, "pcm.default { type null }").unwrap();
    let screen = VirtualScreen::new(640, 360);
    let game = screen.open_with(
        &["--keyboard", "--start", "--turn-time=off", "--verbose"],
        &[("ALSA_CONFIG_PATH", config.to_str().unwrap())],
    );
    await_line(&game.stderr, "the sound device is open");
    screen.keys("Escape");
    await_line(&game.stderr, "the sound device is closed");
}
