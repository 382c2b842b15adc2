//! What the window would draw, on simulated time and with no screen.

mod board;
pub mod legibility;
mod tour;

use std::time::Duration;

use ggez::glam::Vec2;
use ggez::graphics::Rect;
use togyz::internals::*;

use crate::support::simulation::*;

const STAGES: [Stage; 2] = [Stage::Landscape, Stage::Portrait];

/// Where the pebbles are.
fn pebbles(picture: &Picture) -> Vec<Vec2> {
    let mut centres = Vec::new();
    for mark in &picture.marks {
        if let Shape::Ball { centre, .. } = mark.shape {
            centres.push(centre);
        }
    }
    centres
}

pub fn texts(picture: &Picture) -> Vec<String> {
    let seen = legibility::seen_texts(picture);
    seen.iter().map(|seen| seen.text.text.clone()).collect()
}

fn frame(artist: &mut Artist, sim: &Simulation) -> Picture {
    artist.draw(&sim.view(), Stage::Landscape, sim.now).picture
}

/// The picture once all has faded in, if nothing else happens.
pub fn settled(view: &View, now: Moment) -> Picture {
    settled_on(Stage::Landscape, view, now)
}

pub fn settled_on(stage: Stage, view: &View, now: Moment) -> Picture {
    let mut artist = Artist::default();
    artist.draw(view, stage, now);
    artist
        .draw(view, stage, now + Duration::from_secs(1))
        .picture
}

#[test]
fn no_pebble_jumps_in_a_whole_game_or_when_the_board_is_set_again() {
    for name in ["bestemshe", "kalah", "togyzkumalak", "oware", "mangala"] {
        let rules = named(name).rules().with_stones(Stones::new(3).unwrap());
        let mut sim = Simulation::in_window(Setup {
            chance: false,
            ..Setup::usual(rules)
        });
        let mut artist = Artist::default();
        let mut before = pebbles(&frame(&mut artist, &sim));
        while sim.table().game_number() < 2 || sim.is_showing() {
            if sim.is_showing() {
                sim.wait(8);
            } else if sim.has_dialog() {
                sim.choose("Rematch");
            } else {
                sim.type_pit(sim.ledger().position().legal().last().unwrap().number());
            }
            let after = pebbles(&frame(&mut artist, &sim));
            assert_eq!(after.len(), usize::from(rules.pebbles()));
            for pebble in &after {
                let was_near = before.iter().any(|old| old.distance(*pebble) < 45.0);
                assert!(was_near, "{name}: {}", sim.ledger().position());
            }
            before = after;
        }
    }
}

#[test]
fn an_animation_goes_by_time_whatever_frames_were_drawn() {
    let after_600_ms_in = |frames: u64| {
        let mut sim = Simulation::in_window(usual());
        let mut artist = Artist::default();
        sim.press(Button::Enter);
        let mut picture = Picture::default();
        for _ in 0..frames {
            sim.wait(600 / frames);
            picture = frame(&mut artist, &sim);
        }
        pebbles(&picture)
    };
    let at_start = pebbles(&settled(
        &Simulation::in_window(usual()).view(),
        Moment::ZERO,
    ));
    assert_eq!(after_600_ms_in(120), after_600_ms_in(1));
    assert_ne!(after_600_ms_in(1), at_start);
}

/// Once all has come to rest.
fn frames_asked_for_in_30_seconds(sim: &Simulation) -> usize {
    let view = sim.view();
    let mut artist = Artist::default();
    artist.draw(&view, Stage::Landscape, sim.now);
    let mut now = sim.now + Duration::from_secs(3);
    let end = now + Duration::from_secs(30);
    let mut frames = 0;
    while let Some(next) = artist.draw(&view, Stage::Landscape, now).next_frame_at
        && next < end
    {
        now = next;
        frames += 1;
        assert!(frames < 1000, "it never rests");
    }
    frames
}

#[test]
fn at_rest_the_window_asks_for_no_frame_but_the_clocks() {
    let mut without_clock = Simulation::in_window(Setup {
        clock: Clock::Off,
        ..usual()
    });
    without_clock.enter(1);
    assert_eq!(frames_asked_for_in_30_seconds(&without_clock), 0);

    let mut with_clock = Simulation::in_window(usual());
    with_clock.enter(1);
    let frames = frames_asked_for_in_30_seconds(&with_clock);
    assert!((15..=30).contains(&frames), "{frames}");
    with_clock.escape();
    assert_eq!(frames_asked_for_in_30_seconds(&with_clock), 0);
}

#[test]
fn the_view_stays_the_same_while_only_time_passes() {
    let mut sim = Simulation::in_window(usual());
    let before = sim.view();
    sim.wait(20_000);
    sim.input(Input::Tick);
    assert_eq!(sim.view(), before);
    assert_eq!(
        before.board.time_left(sim.now),
        Some(Duration::from_secs(40))
    );
}

#[test]
fn with_reduced_motion_no_pebble_crosses_the_board() {
    let settings = Settings {
        reduced_motion: true,
        ..Settings::default()
    };
    let mut sim = Simulation::at_dialog_with(usual(), settings);
    let mut artist = Artist::default();
    sim.enter(1);
    sim.type_pit(7);
    let layout = Layout::of(VARIATIONS[0]);
    let places: Vec<Rect> = sim
        .ledger()
        .position()
        .places()
        .map(|place| layout.place(place))
        .collect();
    assert!(sim.is_showing());
    while sim.is_showing() {
        sim.wait(30);
        for pebble in pebbles(&frame(&mut artist, &sim)) {
            assert!(places.iter().any(|place| place.contains(pebble)));
        }
    }
}
