//! What a view shows of an attempt.

use super::{Attempt, AttemptStage};
use crate::viewer::activities::prelude::*;
use crate::viewer::{LessonView, Sidebar};
use crate::words::Words;

pub fn describe(attempt: &Attempt, view: &mut View, context: &Context) {
    let words = context.words;
    let problem = attempt.problem();
    view.sidebar = Some(Sidebar::Lesson(LessonView {
        title: say!(words, "problem-place", number = attempt.index + 1),
        place: words.problem_kind(problem),
        text: problem_text(attempt, words),
        count: problem.solvers_moves(),
        passed: attempt.found(),
    }));
    view.legend.pause = view.legend.unless_mouse(say!(words, "action-menu"));
    let enter = match attempt.stage() {
        AttemptStage::Choosing(pit) => {
            let position = context.ledger().position();
            view.board
                .offer(position.mover(), position.legal(), Some(pit));
            view.legend.sides = view.legend.unless_mouse(say!(words, "hint-choose"));
            "hint-play"
        }
        AttemptStage::Watching => "hint-hurry",
        AttemptStage::Missed(_) => "hint-try-again",
        AttemptStage::Solved => "hint-go-on",
    };
    view.legend.enter = Some(say!(words, enter));
}

fn problem_text(attempt: &Attempt, words: Words) -> String {
    let problem = attempt.problem();
    let mut sentences = match attempt.stage() {
        AttemptStage::Choosing(_) if attempt.found() == 0 => vec![
            format!("{}.", words.to_move(attempt.solver())),
            say!(words, format!("theme-{}-task", problem.theme.name())),
        ],
        AttemptStage::Choosing(_) => vec![say!(words, "problem-go-on")],
        AttemptStage::Watching => return String::new(),
        AttemptStage::Missed(_) => vec![say!(words, "lesson-missed")],
        AttemptStage::Solved => {
            let id = if attempt.counts_as_solved() {
                "problem-solved"
            } else {
                "problem-shown"
            };
            vec![
                say!(words, id),
                problem.position.line_text(&problem.solution),
            ]
        }
    };
    if let Some(answer) = attempt.given_answer() {
        sentences.push(say!(words, "lesson-answer", pit = answer.number()));
    }
    sentences.join(" ")
}
