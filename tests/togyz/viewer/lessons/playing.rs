//! Going through the lessons, as a child does.

use std::collections::BTreeSet;

use ggez::graphics::Color;
use serde_json::json;
use strum::IntoEnumIterator;
use togyz::internals::*;

use super::*;
use crate::window::pictures::legibility::illegible_texts;
use crate::window::pictures::{settled, texts};

fn ticks(sim: &Simulation) -> Vec<bool> {
    let is_ticked = |entry: &DialogEntry| {
        matches!(
            entry.kind,
            EntryKind::Button {
                is_ticked: true,
                ..
            }
        )
    };
    sim.dialog().entries.iter().map(is_ticked).collect()
}

#[test]
fn three_buttons_lead_through_a_games_lessons_to_a_short_untimed_game_against_the_first_level() {
    for game in VARIATIONS.iter().filter(|game| has_lessons(game)) {
        let mut sim = learning(named(game.name), Language::English);
        sim.enter(1);
        let course = LESSONS.iter().filter(|lesson| lesson.game == game.name);
        for (index, lesson) in course.enumerate() {
            let ticks = sidebar(&sim).ticks;
            assert_eq!(ticks.iter().filter(|&&tick| tick).count(), index);
            assert_eq!(sim.ledger().setup().rules().variation(), *game);
            lesson.steps.iter().for_each(|_| pass_step(&mut sim));
            assert!(sim.app.surroundings().has_passed_lesson(&lesson.id));
        }
        assert_eq!(sim.dialog().title, "Your first game");
        sim.enter(1);

        let [start] = &sim.events("start")[..] else {
            panic!("only the game after the lessons has events");
        };
        assert_eq!(start["players"], json!(["human", "1"]));
        let played = sim.ledger().setup().clone();
        assert_eq!(played.start, Rules::new(game).start());
        let goal = match game.name {
            "togyzkumalak" => 40,
            "bestemshe" => 19,
            _ => 18,
        };
        assert_eq!(played.ending_score(), Some(goal));
        assert_eq!((played.clock, played.chance), (Clock::Off, false));
        let next = sim.options().setup;
        assert_eq!(
            Setup {
                seed: next.seed,
                ..played
            },
            next
        );
    }
}

#[test]
fn learn_opens_on_the_first_lesson_that_is_not_passed_and_shows_the_ticks() {
    let mut sim = at_lesson("oware-sow", Language::English);
    (0..3).for_each(|_| pass_step(&mut sim));
    sim.pause_and_choose(&["Skip this lesson"]);
    (0..3).for_each(|_| pass_step(&mut sim));
    sim.pause_and_choose(&["Close", "Learn"]);
    assert_eq!(sim.dialog().title, "Oware: lessons");
    assert_eq!(ticks(&sim)[..4], [true, false, true, false]);
    sim.enter(1);
    assert_eq!(sidebar(&sim).place, "Lesson 2 of 6");
    assert_eq!(sidebar(&sim).ticks[..4], [true, false, true, false]);
}

#[test]
fn the_steps_of_the_highlighted_move_are_counted_up_to_its_ring() {
    let mut sim = at_lesson("togyzkumalak-count", Language::English);
    (0..3).for_each(|_| pass_step(&mut sim));
    sim.wait(1000);
    for pebbles in [3, 5, 3] {
        let view = sim.view();
        let sowing = sidebar(&sim).marks.sowing.unwrap();
        assert_eq!(Some(sowing.from), view.board.highlight);
        assert_eq!(view.board.ring.as_ref().unwrap().place, sowing.last);
        let picture = settled(&view, sim.now);
        let figures = picture.marks.iter().filter_map(|mark| match &mark.shape {
            Shape::Text(text)
                if text.color == Color::from_rgb_u32(paints::INK.0) && text.text.len() == 1 =>
            {
                Some((text.text.parse::<u8>().ok()?, mark.text_bounds()?.center()))
            }
            _ => None,
        });
        let (numbers, points): (Vec<_>, Vec<_>) = figures.unzip();
        assert_eq!(numbers, Vec::from_iter(1..=pebbles));
        let layout = Layout::of(Rules::default().variation());
        for (place, point) in truth::drops(&sowing).into_iter().zip(points) {
            assert!(layout.place(place).contains(point), "{place:?}");
        }
        sim.press(Button::Right);
    }
}

#[test]
fn a_miss_looks_unlike_a_success_and_after_two_only_the_answer_glows() {
    let mut sim = at_lesson("togyzkumalak-count", Language::English);
    let start = *sim.ledger().board();
    let (right, wrong) = right_and_wrong(&sim);
    let seen = |sim: &Simulation| texts(&settled(&sim.view(), sim.now));
    for _ in 0..2 {
        assert_eq!(sim.view().board.playable.unwrap().pits.len(), 3);
        sim = after_playing(&sim, wrong[0]);
        assert!(seen(&sim).contains(&"Not yet".into()));
        assert_eq!(sidebar(&sim).way_on.unwrap(), "Try again");
        sim.enter(1);
        assert_eq!(*sim.ledger().board(), start);
    }
    assert!(sidebar(&sim).text.contains("glows"));
    sim.press(Button::Right);
    sim.type_pit(wrong[0].number());
    assert_eq!(sim.view().board.highlight.unwrap().pit, right[0]);
    sim.enter(1);
    assert!(seen(&sim).contains(&"Well done!".into()));
    assert!(!seen(&sim).contains(&"Not yet".into()));
}

#[test]
fn a_mouse_is_spoken_to_and_gets_through_by_clicks() {
    let mut sim = at_lesson("kalah-sow", Language::English);
    let mut by_keys = sim.clone();
    by_keys.enter(1);
    assert!(sidebar(&by_keys).text.starts_with("Press Enter"));

    let click_what_is_offered = |sim: &mut Simulation| {
        let areas = settled(&sim.view(), sim.now).click_areas;
        let area = areas.iter().find(|area| area.target != Target::Menu);
        sim.wait(LONG_ENTER_REST);
        sim.click(area.unwrap().target);
        sim.watch();
    };
    click_what_is_offered(&mut sim);
    assert!(sidebar(&sim).text.starts_with("Click the glowing cup"));
    click_what_is_offered(&mut sim);
    assert_eq!(sidebar(&sim).feedback, Some(Feedback::Right));
}

#[test]
fn a_game_set_aside_for_a_lesson_can_be_continued() {
    let mut sim = Simulation::in_window(usual());
    sim.enter(2);
    let before = sim.ledger().clone();
    sim.pause_and_choose(&["New game", "Learn", "1. Sowing"]);
    sim.pause_and_choose(&["Close", "Continue"]);
    assert_eq!(sim.ledger(), &before);
    assert_eq!(sim.table().game_number(), 1);
}

#[test]
fn every_step_can_be_read_in_every_language_whatever_is_played() {
    let mut faults = BTreeSet::new();
    for language in Language::iter() {
        let mut seen = BTreeSet::new();
        let mut look = |sim: &Simulation| {
            let shown = sidebar(sim);
            // Lessons of different games share steps.
            let board = sim.ledger().board().width();
            if seen.insert((shown.title, shown.text, board)) {
                faults.extend(illegible_texts(sim));
            }
        };
        for_each_step(language, |sim, _| {
            look(sim);
            let Some(playable) = sim.view().board.playable else {
                return;
            };
            let mut by_mouse = sim.clone();
            by_mouse.click(Target::Nothing);
            look(&by_mouse);
            for pit in playable.pits {
                let mut tried = after_playing(sim, pit);
                look(&tried);
                if sidebar(&tried).feedback == Some(Feedback::Wrong) {
                    tried.enter(1);
                    tried.enter(2);
                    look(&tried);
                }
            }
        });
        for game in VARIATIONS.iter().filter(|game| has_lessons(game)) {
            let mut sim = learning(named(game.name), language);
            faults.extend(illegible_texts(&sim));
            let labels = sim.labels();
            sim.choose(&labels[labels.len() - 4]);
            faults.extend(illegible_texts(&sim));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_miss_and_a_success_each_sound_once_after_the_last_pebble() {
    let lesson = at_lesson("togyzkumalak-count", Language::English);
    for (pit, sound) in [(5, Sound::Wrong), (7, Sound::Right)] {
        let mut sim = lesson.clone();
        let mut cue_tracker = CueTracker::default();
        let mut heard = Vec::new();
        sim.type_pit(pit);
        for _ in 0..200 {
            sim.wait(16);
            heard.extend(cue_tracker.take_due(&sim.view(), sim.now));
        }
        assert_eq!(heard, [Sound::Pebble(0), Sound::Pebble(1), sound]);
        let samples = synthesise(sound, 44_100);
        assert!(samples.iter().all(|sample| sample.abs() < 1.0));
    }
}
