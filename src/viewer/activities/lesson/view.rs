//! What a view shows of a lesson.

use super::{LESSONS, Lesson, LessonStage};
use crate::controls::Instrument;
use crate::rules::Place;
use crate::viewer::activities::play::{describe_game, describe_pause};
use crate::viewer::activities::prelude::*;
use crate::viewer::{LessonView, Sidebar};
use crate::words::Words;

pub fn describe(lesson: &Lesson, view: &mut View, context: &Context) {
    let words = context.words;
    let count = LESSONS.len();
    let number = lesson.index + 1;
    view.sidebar = Some(Sidebar::Lesson(LessonView {
        title: LESSONS[lesson.index].title(words),
        place: say!(words, "lesson-place", number = number, count = count),
        text: lesson_text(lesson, context),
        count,
        passed: if lesson.stage() == LessonStage::Passed {
            number
        } else {
            lesson.index
        },
    }));
    let enter = match lesson.stage() {
        LessonStage::Trying => return describe_game(view, &lesson.live, context),
        LessonStage::Passed if number == count => "hint-first-game",
        LessonStage::Passed => "hint-go-on",
        LessonStage::Missed => "hint-try-again",
    };
    view.legend.enter = Some(say!(words, enter));
    describe_pause(&mut view.legend, context);
}

fn lesson_text(lesson: &Lesson, context: &Context) -> String {
    let words = context.words;
    let control = match context.instrument(None) {
        Instrument::Mouse => "mouse",
        Instrument::Controller(_) | Instrument::Keys(_) | Instrument::Arrows => "buttons",
    };
    let id = &LESSONS[lesson.index].id;
    let mut sentences = match lesson.stage() {
        LessonStage::Trying => vec![say!(words, format!("lesson-{id}-task"), control = control)],
        LessonStage::Passed => return say!(words, format!("lesson-{id}-done")),
        LessonStage::Missed => {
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
    let played = lesson.live.game().ledger().last_move()?;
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
