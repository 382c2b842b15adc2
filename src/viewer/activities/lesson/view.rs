//! What a view shows of a lesson: one sentence, and marks on what it speaks of.

use super::course::{LessonStep, Lit, course};
use super::example::way_round;
use super::{Lesson, LessonStage};
use crate::controls::Instrument;
use crate::rules::{BoardKind, Hole, Move, Place, Player, Position, Remark, Step};
use crate::viewer::activities::prelude::*;
use crate::viewer::{BoardMarks, Feedback, LessonView, Ring, Sidebar};
use crate::words::Words;

pub fn describe(lesson: &Lesson, view: &mut View, context: &Context) {
    let words = context.words;
    let lessons = course(lesson.rules.variation());
    let is_sowing = is_sowing(lesson);
    let marks = marks(lesson);

    view.board.last_move = None;
    view.board.result = None;
    let missed = context
        .ledger()
        .last_move()
        .filter(|_| matches!(lesson.stage, LessonStage::Missed(_)));
    view.board.ring = marks
        .sowing
        .as_ref()
        .or(missed.as_ref())
        .map(|played| Ring {
            player: Player::South,
            place: played.last,
            label: None,
            label_place: played.last,
        });
    view.legend.pause = view.legend.unless_mouse(say!(words, "action-menu"));
    let way_on = way_on(lesson).filter(|_| !is_sowing);
    view.legend.enter = Some(say!(words, way_on.unwrap_or("hint-hurry")));
    if let LessonStage::Choosing(pit) = lesson.stage {
        let playable = lesson.playable();
        view.board.offer(Player::South, playable, Some(pit));
        view.legend.enter = Some(say!(words, "hint-sow"));
        if playable.len() > 1 {
            view.legend.sides = view.legend.unless_mouse(say!(words, "hint-choose"));
        }
    }

    view.sidebar = Some(Sidebar::Lesson(LessonView {
        title: lesson.plan().title(words),
        place: say!(
            words,
            "lesson-place",
            number = lesson.index + 1,
            count = lessons.len()
        ),
        text: sentence(lesson, context),
        feedback: match lesson.stage {
            LessonStage::Done if !is_sowing => Some(Feedback::Right),
            LessonStage::Missed(_) if !is_sowing => Some(Feedback::Wrong),
            LessonStage::Reading
            | LessonStage::Choosing(_)
            | LessonStage::Missed(_)
            | LessonStage::Done => None,
        },
        way_on: way_on.map(|id| say!(words, id)),
        ticks: lessons
            .iter()
            .map(|lesson| context.has_passed_lesson(&lesson.id))
            .collect(),
        present: lesson.index,
        marks,
    }));
}

/// Whether the learner's move is still being shown.
fn is_sowing(lesson: &Lesson) -> bool {
    let has_moved = matches!(lesson.stage, LessonStage::Missed(_) | LessonStage::Done);
    has_moved && !lesson.shown.is_resting()
}

fn way_on(lesson: &Lesson) -> Option<&'static str> {
    match lesson.stage {
        LessonStage::Choosing(_) => None,
        LessonStage::Missed(_) => Some("action-try-again"),
        LessonStage::Reading | LessonStage::Done => Some("action-go-on"),
    }
}

fn marks(lesson: &Lesson) -> BoardMarks {
    let ledger = lesson.shown.ledger();
    let has_captured = lesson.stage == LessonStage::Done
        && !is_sowing(lesson)
        && ledger
            .last_move()
            .is_some_and(|played| played.captures() || played.makes_tuzdyk());
    match lesson.present_step() {
        LessonStep::Tell { lit, .. } => BoardMarks {
            lit: lit
                .iter()
                .flat_map(|&lit| places_of(lit, ledger.position()))
                .collect(),
            way: if lit.contains(&Lit::Way) {
                way_round(lesson.rules)
            } else {
                Vec::new()
            },
            ..BoardMarks::default()
        },
        // A counted step in the emptied pit would be taken for the number that was won.
        LessonStep::Ask { .. } if has_captured => BoardMarks {
            lit: vec![Place::Store(Player::South)],
            ..BoardMarks::default()
        },
        // Likewise for the number that a miss has made in the ring.
        LessonStep::Ask { star: false, .. }
            if matches!(lesson.stage, LessonStage::Missed(_)) && !is_sowing(lesson) =>
        {
            BoardMarks::default()
        }
        LessonStep::Ask { star, .. } => BoardMarks {
            sowing: match lesson.stage {
                LessonStage::Choosing(pit) => ledger.position().play(pit).ok(),
                LessonStage::Reading | LessonStage::Missed(_) | LessonStage::Done => {
                    ledger.last_move()
                }
            },
            star: lesson.answer().filter(|_| *star).map(|answer| answer.last),
            ..BoardMarks::default()
        },
    }
}

fn places_of(lit: Lit, position: &Position) -> Vec<Place> {
    let whole = |row| position.holes(row).map(Place::Hole).collect();
    let one = |row, pit| vec![Place::Hole(Hole { row, pit })];
    match lit {
        Lit::OwnRow => whole(Player::South),
        Lit::OtherRow => whole(Player::North),
        Lit::Own(pit) => one(Player::South, pit),
        Lit::Other(pit) => one(Player::North, pit),
        Lit::Store => vec![Place::Store(Player::South)],
        Lit::Way => Vec::new(),
    }
}

fn sentence(lesson: &Lesson, context: &Context) -> String {
    let words = context.words;
    let is_asked = matches!(lesson.stage, LessonStage::Choosing(_)) || is_sowing(lesson);
    let id = match (lesson.present_step(), lesson.stage) {
        (LessonStep::Tell { tell, .. }, _) => format!("tell-{tell}"),
        (_, LessonStage::Choosing(_)) if lesson.is_answer_given() => "lesson-given".into(),
        (LessonStep::Ask { ask, .. }, _) if is_asked => format!("ask-{ask}"),
        (_, LessonStage::Missed(_)) => return what_happened(lesson, words).unwrap_or_default(),
        (LessonStep::Ask { ask, .. }, _) => format!("done-{ask}"),
    };
    let control = match context.instrument(None) {
        Instrument::Mouse => "mouse",
        Instrument::Controller(_) | Instrument::Keys(_) | Instrument::Arrows => "buttons",
    };
    let before = lesson.shown.ledger().setup().start;
    let target = lesson.rules.target(false).unwrap_or_default();
    let has = before.store(Player::South);
    say!(
        words,
        id,
        control = control,
        board = board_of(lesson),
        ban = <&str>::from(lesson.rules.tuzdyk_ban()),
        target = target,
        has = has,
        lacks = target.saturating_sub(has),
    )
}

fn board_of(lesson: &Lesson) -> &'static str {
    match lesson.rules.variation().board {
        BoardKind::Kazakh => "pits",
        BoardKind::Cups => "cups",
    }
}

/// Of a miss.
fn what_happened(lesson: &Lesson, words: Words) -> Option<String> {
    let played = lesson.shown.ledger().last_move()?;
    let has_star = matches!(lesson.present_step(), LessonStep::Ask { star: true, .. });
    let told = |remark| played.steps.contains(&Step::Remark(remark));
    let (id, count) = match played.last {
        _ if has_star => ("missed-star", 0),
        _ if told(Remark::TuzdykBanned) || told(Remark::LastPitBarred) => ("missed-barred", 0),
        _ if told(Remark::WouldTakeAll) => ("missed-all", 0),
        _ if played.captures() => ("missed-few", played.gain()),
        Place::Hole(hole) if hole.row == Player::North => {
            ("missed-across", played.after.count(played.last))
        }
        _ if is_meant_for_own_row(&lesson.answer()?) => ("missed-nothing-across", 0),
        Place::Hole(_) | Place::Store(_) => ("missed-own-row", 0),
    };
    Some(say!(words, id, board = board_of(lesson), count = count))
}

fn is_meant_for_own_row(answer: &Move) -> bool {
    matches!(answer.last, Place::Hole(hole) if hole.row == Player::South)
}
