//! The lessons, the rules in pictures, and the game that they lead to.

mod playing;
mod rules_pages;
mod truth;

use togyz::internals::*;

use crate::support::simulation::*;

/// On what Learn opens for a game.
fn learning(setup: Setup, language: Language) -> Simulation {
    let mut sim = Simulation::at_dialog_with(setup, speaking(language));
    let entries = sim.dialog().entries;
    let learn = entries
        .iter()
        .find(|entry| entry.key.to_string().contains("learn"));
    sim.choose(&learn.unwrap().label);
    sim
}

/// At the first step of a lesson.
fn at_lesson(id: &str, language: Language) -> Simulation {
    let game = &LESSONS.iter().find(|lesson| lesson.id == id).unwrap().game;
    let mut course = LESSONS.iter().filter(|lesson| lesson.game == *game);
    let index = course.position(|lesson| lesson.id == id).unwrap();
    let mut sim = learning(named(game), language);
    sim.choose(&sim.labels()[index]);
    sim.watch();
    sim
}

fn sidebar(sim: &Simulation) -> LessonView {
    match sim.view().sidebar {
        Some(Sidebar::Lesson(lesson)) => lesson,
        other => panic!("no lesson, but {other:?}"),
    }
}

fn after_playing(sim: &Simulation, pit: Pit) -> Simulation {
    let mut sim = sim.clone();
    sim.type_pit(pit.number());
    sim.watch();
    sim
}

/// The pits that the lesson accepts, and those that it does not.
fn right_and_wrong(sim: &Simulation) -> (Vec<Pit>, Vec<Pit>) {
    let is_right = |&pit: &Pit| sidebar(&after_playing(sim, pit)).feedback == Some(Feedback::Right);
    sim.view().board.playable.unwrap().pits.partition(is_right)
}

/// Does the present step with three buttons, and goes on to the next.
fn pass_step(sim: &mut Simulation) {
    if sim.view().board.playable.is_some() {
        let answer = right_and_wrong(sim).0[0];
        while sim.view().board.highlight.unwrap().pit != answer {
            sim.press(Button::Right);
        }
        sim.enter(1);
    }
    sim.enter(1);
}

fn for_each_step(language: Language, mut look: impl FnMut(&Simulation, &LessonStep)) {
    for lesson in LESSONS.iter() {
        let mut sim = at_lesson(&lesson.id, language);
        for step in &lesson.steps {
            look(&sim, step);
            pass_step(&mut sim);
        }
    }
}
