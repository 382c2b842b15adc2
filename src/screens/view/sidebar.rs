//! What stands beside the board in a lesson, a problem or a replay.

use super::Chart;
use crate::controls::Instrument;
use crate::rules::Place;
use crate::screens::screen::Context;
use crate::screens::table::{Activity, Attempt, AttemptStage, LESSONS, Lesson, Progress, Replay};
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Sidebar {
    Lesson(LessonView),
    Replay(ReplayView),
}

impl Sidebar {
    pub(super) fn new(context: &Context) -> Option<Self> {
        match &context.table.activity {
            Activity::Lesson(lesson) => Some(Self::Lesson(LessonView::new(lesson, context))),
            Activity::Replay(replay) => Some(Self::Replay(ReplayView::new(replay, context.words))),
            Activity::Problem(attempt) => {
                Some(Self::Lesson(LessonView::of_problem(attempt, context)))
            }
            Activity::Preview(_)
            | Activity::Game(_)
            | Activity::Demonstration(_)
            | Activity::Study(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub title: String,
    /// Such as "Lesson 2 of 7".
    pub place: String,
    /// The task, or what came of it.
    pub text: String,
    /// Of the lessons, or of the moves that a problem asks for.
    pub count: usize,
    pub passed: usize,
}

impl LessonView {
    fn new(lesson: &Lesson, context: &Context) -> Self {
        let words = context.words;
        let id = &LESSONS[lesson.index()].id;
        let count = LESSONS.len();
        let number = lesson.index() + 1;
        let progress = lesson.progress();
        Self {
            title: say!(words, format!("lesson-{id}")),
            place: say!(words, "lesson-place", number = number, count = count),
            text: lesson_text(lesson, context),
            count,
            passed: if progress == Progress::Passed {
                number
            } else {
                lesson.index()
            },
        }
    }
}

impl LessonView {
    fn of_problem(attempt: &Attempt, context: &Context) -> Self {
        let words = context.words;
        let problem = attempt.problem();
        let number = attempt.index() + 1;
        Self {
            title: say!(words, "problem-place", number = number),
            place: words.problem_kind(problem),
            text: problem_text(attempt, words),
            count: problem.solvers_moves(),
            passed: attempt.found(),
        }
    }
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

fn lesson_text(lesson: &Lesson, context: &Context) -> String {
    let words = context.words;
    let control = match context.instrument(None) {
        Instrument::Mouse => "mouse",
        Instrument::Controller(_) | Instrument::Keys(_) | Instrument::Arrows => "buttons",
    };
    let id = &LESSONS[lesson.index()].id;
    let mut sentences = match lesson.progress() {
        Progress::Trying => vec![say!(words, format!("lesson-{id}-task"), control = control)],
        Progress::Passed => return say!(words, format!("lesson-{id}-done")),
        Progress::Missed => {
            let mut sentences = vec![say!(words, "lesson-missed")];
            sentences.extend(where_it_fell(lesson, words));
            sentences
        }
    };
    if let Some(answer) = lesson.given_answer() {
        sentences.push(say!(words, "lesson-answer", pit = answer.number()));
    }
    sentences.join(" ")
}

fn where_it_fell(lesson: &Lesson, words: Words) -> Option<String> {
    let played = lesson.live().game().ledger().last_move()?;
    let Place::Hole(hole) = played.last else {
        return None;
    };
    let id = if hole.row == played.from.row {
        "lesson-fell-own"
    } else {
        "lesson-fell-across"
    };
    Some(say!(words, id, pit = hole.pit.number()))
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayView {
    pub title: String,
    /// Such as "12 of 80".
    pub place: String,
    pub stop: usize,
    pub last_stop: usize,
    /// Once a review is asked for.
    pub chart: Option<Chart>,
    pub commentary: Vec<String>,
}

impl ReplayView {
    fn new(replay: &Replay, words: Words) -> Self {
        let stop = replay.stop();
        let last_stop = replay.last_stop();
        let chart = Chart::new(replay.review(), replay.whole(), words);
        Self {
            title: say!(words, if chart.is_some() { "review" } else { "replay" }),
            place: say!(words, "replay-place", done = stop, moves = last_stop),
            stop,
            last_stop,
            chart,
            commentary: if replay.is_resting() {
                commentary(replay, words)
            } else {
                Vec::new()
            },
        }
    }
}

/// What happens at a replay's stop, and what the review makes of it.
fn commentary(replay: &Replay, words: Words) -> Vec<String> {
    let setup = replay.whole().setup();
    let mut lines = Vec::new();
    if let Some(hole) = replay.next_hole() {
        let player = words.player(setup, hole.row);
        lines.push(say!(
            words,
            "replay-next",
            player = player,
            pit = hole.pit.number()
        ));
    } else if let Some(outcome) = replay.whole().outcome() {
        lines.push(words.winner(setup, outcome));
        lines.push(words.reason(setup, outcome));
    } else {
        lines.push(say!(words, "unfinished"));
    }
    if let Some(slip) = replay.slip() {
        lines.extend(words.slip(slip));
    }
    lines
}
