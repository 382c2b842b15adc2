//! The lessons.

use serde_json::json;
use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::support::simulation::*;
use crate::window::pictures::{settled, texts};

fn lesson_view(sim: &Simulation) -> LessonView {
    match sim.view().sidebar {
        Some(Sidebar::Lesson(lesson)) => lesson,
        other => panic!("no lesson, but {other:?}"),
    }
}

/// Whether a lesson's position and answer show what its words say.
fn teaches_its_point(id: &str, ledger: &Ledger, answer: Pit) -> bool {
    let start = ledger.position();
    let played = start.play(answer).unwrap();
    let moves: Vec<Move> = start.legal().map(|pit| start.play(pit).unwrap()).collect();
    let only_the_answer =
        |does_it: fn(&Move) -> bool| moves.iter().filter(|other| does_it(other)).eq([&played]);
    let some_move_is_told = |remark| {
        moves
            .iter()
            .any(|other| other.steps.contains(&Step::Remark(remark)))
    };
    match id {
        // A lift, and a drop for each pebble.
        "sow" => played.steps.len() == 1 + 4,
        "lone" => played.steps.len() == 1 + 1,
        "capture" => only_the_answer(Move::captures) && played.gain() == 10,
        "tuzdyk" => only_the_answer(Move::makes_tuzdyk),
        "bans" => {
            only_the_answer(Move::makes_tuzdyk)
                && some_move_is_told(Remark::LastPitBarred)
                && some_move_is_told(Remark::TuzdykBanned)
        }
        "goal" => {
            only_the_answer(|played| played.after.store(Player::South) >= 82)
                && start.store(Player::South) == 74
                && moves.iter().filter(|other| other.captures()).count() == 3
        }
        "end" => only_the_answer(|played| played.after.occupied(Player::North).is_empty()),
        "chance" => ledger.chances_after(start.turn()).count() == 2,
        _ => panic!("say what the lesson {id:?} has to show"),
    }
}

#[test]
fn each_lesson_shows_what_it_says() {
    let mut sim = Simulation::at_dialog(usual());
    sim.choose("Learn to play");
    sim.enter(1);
    for (index, lesson) in LESSONS.iter().enumerate() {
        sim.watch();
        assert_gives_nothing_away(&sim, lesson.pit, index);
        assert_eq!(lesson_view(&sim).passed, index);
        let answer = lesson.pit.unwrap_or(pit(5));
        assert!(
            teaches_its_point(&lesson.id, sim.ledger(), answer),
            "{lesson:?}"
        );

        if lesson.pit.is_some() {
            let wrong = sim
                .ledger()
                .position()
                .legal()
                .find(|&other| other != answer);
            let answer_text = format!("Try pit {answer}.");
            for is_told in [false, true] {
                sim.type_pit(wrong.unwrap().number());
                sim.watch();
                assert!(
                    lesson_view(&sim)
                        .text
                        .contains("Your last pebble fell in pit")
                );
                sim.enter(1);
                assert_eq!(lesson_view(&sim).text.ends_with(&answer_text), is_told);
            }
        }
        while sim.cursor() != answer.number() {
            sim.press(Button::Right);
        }
        while sim.view().board.phase != BoardPhase::Still {
            sim.enter(1);
        }
        assert_eq!(lesson_view(&sim).passed, index + 1);
        sim.enter(1);
    }
    let [start] = &sim.events("start")[..] else {
        panic!("only the game after the lessons has events");
    };
    assert_eq!(start["players"], json!(["human", "beginner"]));
    assert_eq!(start["goal"], 60);
}

/// Only the first lesson begins on its answer, since its words say so.
fn assert_gives_nothing_away(sim: &Simulation, answer: Option<Pit>, index: usize) {
    assert_eq!(answer == Some(pit(sim.cursor())), index == 0);
    let mut walker = sim.clone();
    for _ in 0..9 {
        let view = walker.view();
        assert_eq!(view.board.ring, None);
        assert_eq!(
            view.legend.enter.unwrap(),
            format!("sow pit {}", walker.cursor())
        );
        walker.press(Button::Right);
    }
}

#[test]
fn the_first_lesson_names_the_goal_and_the_pit_that_glows_in_every_language() {
    for language in Language::iter() {
        let mut sim = Simulation::kiosk_speaking(quick(), language);
        sim.press(Button::Enter);
        sim.enter(2);
        let text = lesson_view(&sim).text;
        assert!(
            text.contains("82") && text.contains(&sim.cursor().to_string()),
            "{text}"
        );
    }
}

#[test]
fn the_first_lesson_speaks_of_the_control_in_use() {
    let mut sim = Simulation::at_dialog(usual());
    sim.choose("Learn to play");
    let mut by_mouse = sim.clone();
    sim.enter(1);
    assert!(lesson_view(&sim).text.contains("press Enter to sow"));

    by_mouse.click(by_mouse.target("1. Sowing", EntryPart::Whole));
    assert!(lesson_view(&by_mouse).text.contains("click it to sow"));
}

#[test]
fn the_last_lessons_die_waits_and_changes_the_score() {
    let mut sim = Simulation::at_dialog(usual());
    sim.choose("Learn to play");
    sim.choose("8. Die and cards");
    sim.watch();
    assert!(lesson_view(&sim).text.contains("This program adds"));
    sim.enter(1);
    let before = sim.view().players[Player::South].score;
    sim.wait(3_600_000);
    assert_eq!(sim.game().choice().unwrap().due, Due::Die);

    sim.enter(1);
    let after = sim.view().players[Player::South].score;
    assert_ne!(after, before);
    assert!(texts(&settled(&sim.view(), sim.now)).contains(&after.to_string()));
}

#[test]
fn a_game_set_aside_for_a_lesson_can_be_continued() {
    let mut sim = Simulation::in_window(usual());
    sim.enter(2);
    let before = sim.ledger().clone();
    sim.pause_and_choose(&["New game", "Learn to play", "1. Sowing"]);
    sim.pause_and_choose(&["Close", "Continue"]);
    assert_eq!(sim.ledger(), &before);
    assert_eq!(sim.table().game_number(), 1);
}
