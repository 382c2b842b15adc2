//! What a view shows of an attempt.

use super::{Attempt, AttemptStage};
use crate::rules::{Hole, Place};
use crate::viewer::activities::prelude::*;
use crate::viewer::{BoardMarks, Feedback, LessonView, Sidebar};
use crate::words::Words;

pub fn describe(attempt: &Attempt, view: &mut View, context: &Context) {
    let words = context.words;
    let problem = attempt.problem();
    let (feedback, enter) = match attempt.stage() {
        AttemptStage::Choosing(pit) => {
            let position = context.ledger().position();
            view.board
                .offer(position.mover(), position.legal(), Some(pit));
            view.legend.sides = view.legend.unless_mouse(say!(words, "hint-choose"));
            (None, "hint-play")
        }
        AttemptStage::Watching => (None, "hint-hurry"),
        AttemptStage::Missed(_) => (Some(Feedback::Wrong), "action-try-again"),
        AttemptStage::Solved => (Some(Feedback::Right), "action-go-on"),
    };
    view.legend.enter = Some(say!(words, enter));
    view.legend.pause = view.legend.unless_mouse(say!(words, "action-menu"));
    let row = attempt.solver();
    let given = attempt.given_answer().filter(|_| feedback.is_none());
    view.sidebar = Some(Sidebar::Lesson(LessonView {
        title: say!(words, "problem-place", number = attempt.index + 1),
        place: words.problem_kind(problem),
        text: problem_text(attempt, words),
        feedback,
        way_on: feedback.map(|_| say!(words, enter)),
        ticks: (0..problem.solvers_moves())
            .map(|index| index < attempt.found())
            .collect(),
        present: attempt.found(),
        marks: BoardMarks {
            lit: Vec::from_iter(given.map(|pit| Place::Hole(Hole { row, pit }))),
            ..BoardMarks::default()
        },
    }));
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
        AttemptStage::Missed(_) => vec![say!(words, "missed-problem")],
        AttemptStage::Solved if attempt.counts_as_solved() => vec![say!(words, "problem-solved")],
        AttemptStage::Solved => vec![say!(words, "problem-shown")],
    };
    if let Some(answer) = attempt.given_answer() {
        sentences.push(say!(words, "problem-answer", pit = answer.number()));
    }
    sentences.join(" ")
}
