//! What the board and the panels show of a game.

#[path = "board_heaps.rs"]
mod heaps;
#[path = "board_in_view.rs"]
mod in_view;

use std::time::Duration;

use ggez::glam::Vec2;
use ggez::graphics::Rect;
use togyz::internals::*;

use super::legibility::seen_texts;
use super::{STAGES, frame, pebbles, settled, settled_on, texts};
use crate::support::simulation::*;
use crate::viewer::facing::lying_flat;

const AMBER: [u8; 3] = [0xff, 0xb3, 0x40];
const SKY: [u8; 3] = [0x72, 0xc8, 0xf7];

fn usual_layout() -> Layout {
    Layout::of(VARIATIONS[0])
}

fn hole(row: Player, number: u8) -> Hole {
    Hole {
        row,
        pit: pit(number),
    }
}

/// A picture for every 20 ms of the running animations, and one after them.
fn film(sim: &mut Simulation) -> Vec<Picture> {
    let mut artist = Artist::default();
    let mut frames = vec![frame(&mut artist, sim)];
    while sim.is_showing() {
        sim.wait(20);
        frames.push(frame(&mut artist, sim));
    }
    frames
}

fn shows(frames: &[Picture], start_of_text: &str) -> bool {
    frames
        .iter()
        .flat_map(texts)
        .any(|text| text.starts_with(start_of_text))
}

fn place_of_text(picture: &Picture, wanted: &str) -> Option<Vec2> {
    let seen = seen_texts(picture);
    let found = seen.iter().rfind(|seen| seen.text.text == wanted)?;
    Some(found.bounds.center().into())
}

fn has_shape(picture: &Picture, place: Rect, wanted: [u8; 3]) -> bool {
    picture.marks.iter().any(|mark| match mark.shape {
        Shape::Outline { rect, gradient, .. } | Shape::RoundedRect { rect, gradient, .. } => {
            rect == place && <[u8; 3]>::from(gradient.top.to_rgb()) == wanted
        }
        _ => false,
    })
}

#[test]
fn each_kazan_lies_along_the_opponents_row_in_its_owners_colour() {
    for near in Player::BOTH {
        let layout = Layout {
            near,
            ..usual_layout()
        };
        for (owner, color) in [(Player::South, AMBER), (Player::North, SKY)] {
            let kazan = layout.store(owner);
            let distance_to = |row| (layout.hole(hole(row, 5)).center().y - kazan.center().y).abs();
            assert!(distance_to(owner.opponent()) < distance_to(owner));
            assert!(has_shape(&backdrop(layout), kazan, color));
        }
    }
}

#[test]
fn the_rings_label_hides_no_pebble_of_the_first_board() {
    let sim = Simulation::in_window(usual());
    let picture = settled(&sim.view(), sim.now);
    let label = place_of_text(&picture, "+10").unwrap();
    for mark in picture.marks {
        if let Shape::Ball { centre, radius, .. } = mark.shape {
            let half_of_label = 18.0;
            assert!(centre.distance(label) > radius + half_of_label);
        }
    }
}

#[test]
fn each_score_is_shown_against_the_score_that_wins() {
    for (setup, wanted) in [
        (quick(), "/ 60"),
        (without_chance(), "/ 82"),
        (named("oware"), "/ 25"),
        (named("trysse"), "/ 21"),
    ] {
        let sim = Simulation::in_window(setup);
        let texts = texts(&settled(&sim.view(), sim.now));
        assert_eq!(texts.iter().filter(|text| *text == wanted).count(), 2);
    }
}

#[test]
fn a_game_opens_with_its_goal_and_counts_down_to_the_die() {
    let mut sim = Simulation::in_window(quick());
    assert_eq!(sim.view().board.caption.unwrap(), "First to 60 wins");
    for wanted in [
        "Die roll in 3 turns",
        "Die roll in 2 turns",
        "Die roll after this turn",
        "Turn 3",
    ] {
        assert_eq!(sim.view().board.turn_text, wanted);
        sim.enter(1);
        assert_eq!(sim.view().board.caption, None);
    }
}

#[test]
fn a_captured_pit_is_lit_before_its_pebbles_leave_and_the_move_stays_marked() {
    let mut sim = Simulation::in_window(usual());
    sim.type_pit(7);
    let captured = hole(Player::North, 6);
    let rect = usual_layout().hole(captured);
    let is_lit_and_full = |picture: &&Picture| {
        let inside = pebbles(picture)
            .into_iter()
            .filter(|&pebble| rect.contains(pebble));
        has_shape(picture, rect, AMBER) && inside.count() == 10
    };
    assert!(film(&mut sim).iter().filter(is_lit_and_full).count() >= 15);

    let last = sim.view().board.last_move.unwrap();
    assert_eq!(
        (last.from, last.to),
        (hole(Player::South, 7), Place::Hole(captured))
    );
    let mark = place_of_text(&settled(&sim.view(), sim.now), "7").unwrap();
    assert!(mark.distance(usual_layout().pit_label_at(last.from)) < 1.0);
}

#[test]
fn the_dies_number_travels_to_the_score_which_changes_when_it_arrives() {
    let mut sim =
        Simulation::in_window(at("9S,9S,9S,9S,9S,9S,9S,9S,9S/2S,2S,7 50 27 S 11", usual()));
    sim.type_pit(1);
    sim.watch();
    sim.press(Button::Enter);
    assert_eq!(sim.events("die")[0]["value"], 3);
    let frames = film(&mut sim);
    let score_at = place_of_text(&frames[0], "50").unwrap();
    let has_arrived = |picture: &Picture| {
        place_of_text(picture, "+3").is_some_and(|at| at.distance(score_at) < 60.0)
    };
    let arrival = frames.iter().position(has_arrived).unwrap();
    let change = frames
        .iter()
        .position(|picture| texts(picture).contains(&"53".into()));
    assert!(change.unwrap() > arrival);
}

#[test]
fn a_tuzdyk_a_time_out_and_atsyrau_have_captions() {
    let mut tuzdyk = Simulation::in_window(at(
        "4S,6S,4S,6S,4S,6S,2S,4S,4S/3S,2S,5S,3S,2S,3S,2S,5S,1S 48 48 S 1",
        usual(),
    ));
    tuzdyk.type_pit(8);
    assert!(shows(&film(&mut tuzdyk), "South — Three: a tuzdyk!"));

    let mut late = Simulation::in_window(usual());
    late.wait(60_000);
    assert!(shows(
        &film(&mut late),
        "South — Time is up: pit 5 is played"
    ));
    late.wait(ENTER_REST);
    late.press(Button::Enter);
    assert!(!shows(&film(&mut late), "South — Time is up"));

    let mut atsyrau = Simulation::in_window(at("8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1", usual()));
    atsyrau.type_pit(9);
    assert!(shows(
        &film(&mut atsyrau),
        "North — Atsyrau: no pebbles to move"
    ));
}

#[test]
fn a_press_out_of_turn_stirs_its_own_panel_and_nothing_else() {
    let mut sim = Simulation::in_window(Setup {
        clock: Clock::Off,
        ..usual()
    });
    sim.plug_and_seat("south", 1);
    let north = sim.plug_and_seat("north", 2);
    let mut artist = Artist::default();
    frame(&mut artist, &sim);
    sim.wait(2000);
    let before = frame(&mut artist, &sim);
    sim.tap(&north, Button::Left);
    frame(&mut artist, &sim);
    sim.wait(50);
    let stirred = frame(&mut artist, &sim);
    assert_ne!(
        place_of_text(&stirred, "North"),
        place_of_text(&before, "North")
    );
    assert_eq!(
        place_of_text(&stirred, "South"),
        place_of_text(&before, "South")
    );
    sim.wait(2000);
    assert_eq!(frame(&mut artist, &sim).marks, before.marks);
}

#[test]
fn a_long_name_is_shown_whole() {
    let name = "Абвгдежзик Лмнопрстуф-Хцчшщыэюя";
    let sim = Simulation::in_window(Setup {
        names: Both([name.into(), String::new()]),
        ..usual()
    });
    for stage in STAGES {
        let all = texts(&settled_on(stage, &sim.view(), sim.now)).concat();
        assert!(all.replace(' ', "").contains(&name.replace(' ', "")));
    }
}

fn confetti(sim: &Simulation, seconds: f32) -> (Vec<Rect>, Picture) {
    let mut artist = Artist::default();
    artist.draw(
        &Simulation::in_window(usual()).view(),
        Stage::Landscape,
        Moment::ZERO,
    );
    frame(&mut artist, sim);
    let later = sim.now + Duration::from_secs_f32(seconds);
    let picture = artist.draw(&sim.view(), Stage::Landscape, later).picture;
    (pieces_in(&picture.marks), picture)
}

fn pieces_in(marks: &[Mark]) -> Vec<Rect> {
    let pieces = marks.iter().filter_map(|mark| match mark.shape {
        Shape::RoundedRect { rect, .. } if (rect.w, rect.h) == (16.0, 10.0) => {
            Some(bounds(rect, mark.transform))
        }
        _ => None,
    });
    pieces.collect()
}

#[test]
fn confetti_keeps_clear_of_text_and_is_not_for_a_defeat() {
    let mut won = Simulation::in_window(against(Level::EASY, at(ONE_CAPTURE_FROM_60, quick())));
    let mut lost = won.clone();
    won.type_pit(6);
    won.watch();
    lost.pause_and_choose(&["Resign", "Yes"]);
    for seconds in [1.0, 1.7, 2.4, 3.1] {
        let (pieces, picture) = confetti(&won, seconds);
        assert!(pieces.len() > 20);
        let is_result_sheet =
            |mark: &Mark| matches!(mark.shape, Shape::Outline { rect, .. } if rect.h > 600.0);
        let sheet = picture.marks.iter().position(is_result_sheet).unwrap();
        let (behind, on_sheet) = picture.marks.split_at(sheet);
        assert_eq!(pieces_in(on_sheet), []);
        for text in behind.iter().filter_map(Mark::text_bounds) {
            assert!(!pieces.iter().any(|piece| piece.overlaps(&text)));
        }
        assert_eq!(confetti(&lost, seconds).0, []);
    }
}

#[test]
fn the_line_at_the_foot_speaks_of_what_was_used_last() {
    let mut sim = Simulation::in_window(usual());
    let only_box = sim.plug_and_seat("box", 1);
    assert_eq!(
        sim.view().legend.instrument,
        Instrument::Controller(Controller::Box)
    );
    sim.tap(&SOUTH_KEYS, Button::Left);
    assert_eq!(
        sim.view().legend.instrument,
        Instrument::Keys(Player::South)
    );
    sim.press(Button::Left);
    assert!(texts(&settled(&sim.view(), sim.now)).contains(&"Esc".into()));

    sim.input(Input::Point(Target::Hole(hole(Player::South, 1))));
    let legend = sim.view().legend;
    assert_eq!(
        (legend.instrument, legend.sides, legend.pause),
        (Instrument::Mouse, None, None)
    );
    sim.tap(&only_box, Button::Left);
    assert_eq!(sim.hinted_controller(), Controller::Box);
}

#[test]
fn what_a_move_wins_on_its_way_is_written_on_the_home_and_a_capture_at_its_pit() {
    let cups = Layout::of(named("mmp").rules().variation());
    let mut mmp = Simulation::in_window(named("mmp"));
    mmp.press(Button::Right);
    assert!(matches!(
        mmp.view().board.ring.unwrap().place,
        Place::Hole(_)
    ));
    let label = place_of_text(&settled(&mmp.view(), mmp.now), "+1").unwrap();
    assert!(cups.store(Player::South).contains(label));

    let sim = Simulation::in_window(usual());
    let label = place_of_text(&settled(&sim.view(), sim.now), "+10").unwrap();
    let number = usual_layout().pit_label_at(hole(Player::North, 4));
    assert!(number.distance(label) < 10.0);
}

#[test]
fn on_a_flat_screen_sixes_and_nines_have_a_line_at_their_foot() {
    let lines = |sim: &Simulation| {
        let is_line =
            |mark: &&Mark| matches!(mark.shape, Shape::RoundedRect { rect, .. } if rect.h < 4.0);
        settled(&sim.view(), sim.now)
            .marks
            .iter()
            .filter(is_line)
            .count()
    };
    let setup = at("6S,9S,8S,6/16S,7S,7 58 58 S 1", usual());
    let (mut flat, _) = lying_flat(setup.clone(), false);
    flat.enter(1);
    assert_eq!(lines(&flat), 3);
    assert_eq!(lines(&Simulation::in_window(setup)), 0);
}

#[test]
fn a_portrait_screen_is_filled() {
    let viewport = Viewport::new((1080.0, 1920.0));
    let sim = Simulation::in_window(usual());
    let picture = settled_on(viewport.stage, &sim.view(), sim.now);
    let in_pixels = |text| bounds(text, viewport.to_pixels);
    let all_text = picture
        .marks
        .iter()
        .filter_map(Mark::text_bounds)
        .map(in_pixels);
    let used = all_text.reduce(Rect::combine_with).unwrap();
    assert!(used.w > 0.9 * 1080.0 && used.h > 0.9 * 1920.0, "{used:?}");
}

#[test]
fn a_capture_is_told_with_its_players_name_long_enough_to_read_and_not_in_the_next_turn() {
    let mut sim = Simulation::in_window(without_chance());
    sim.type_pit(7);
    let caption = "South — Even: 10 captured".to_owned();
    let mut artist = Artist::default();
    let mut milliseconds = 0;
    while sim.is_showing() {
        milliseconds += 20 * usize::from(texts(&frame(&mut artist, &sim)).contains(&caption));
        sim.wait(20);
    }
    assert!(milliseconds >= 1200, "{milliseconds}");
    frame(&mut artist, &sim);
    sim.wait(100);
    assert!(!texts(&frame(&mut artist, &sim)).contains(&caption));
}

#[test]
fn zeros_that_tell_nothing_are_left_out() {
    let sim = Simulation::in_window(usual());
    let mut zeros = texts(&settled(&sim.view(), sim.now));
    zeros.retain(|text| text.starts_with('0') || text.starts_with("+0"));
    // The two scores, and the clock that has run for a second.
    zeros.sort();
    assert_eq!(zeros, ["0", "0", "0:59"]);
}

#[test]
fn only_the_kazakh_games_have_horns_and_oware_has_a_board_of_its_own() {
    let is_horn =
        |mark: &Mark| matches!(&mark.shape, Shape::Line { points, .. } if points.len() == 50);
    for variation in VARIATIONS {
        let sim = Simulation::in_window(Setup {
            clock: Clock::Off,
            ..named(variation.name)
        });
        let mut marks = backdrop(Layout::of(variation)).marks;
        marks.extend(settled(&sim.view(), sim.now).marks);
        let is_kazakh = ["togyzkumalak", "bestemshe"].contains(&variation.name);
        assert_eq!(marks.iter().any(is_horn), is_kazakh, "{variation:?}");
    }
    let board_of = |name| backdrop(Layout::of(named(name).rules().variation()));
    assert_ne!(board_of("oware"), board_of("kalah"));
}

#[test]
fn the_computers_panel_names_its_level_and_a_shared_screen_calls_nobody_you() {
    let alone = Simulation::in_window(against(Level::EASY, usual()));
    let seen = texts(&settled(&alone.view(), alone.now));
    assert!(seen.contains(&Words(Language::English).level(Level::EASY)));
    assert!(seen.contains(&"Your move".into()));

    let shared = Simulation::in_window(usual());
    let seen = texts(&settled(&shared.view(), shared.now));
    assert!(seen.contains(&"To move".into()) && !seen.concat().contains("You"));
}
