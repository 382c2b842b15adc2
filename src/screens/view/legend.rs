//! The line that says what the three buttons do now.

use crate::controls::{Instrument, PauseMethod};
use crate::game::{Act, Choice, Due};
use crate::rules::{BoardKind, Move};
use crate::screens::screen::Context;
use crate::screens::table::{
    Activity, Attempt, AttemptStage, Lesson, LiveGame, Progress, StudyBoard, StudyMode, Timed,
};
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub struct ButtonLegend {
    pub sides: Option<String>,
    pub enter: Option<String>,
    pub pause: Option<String>,
    /// Whose buttons to picture, and so how to pause.
    pub instrument: Instrument,
}

impl ButtonLegend {
    pub(in crate::screens) fn empty(context: &Context) -> Self {
        Self {
            sides: None,
            enter: None,
            pause: None,
            instrument: context.instrument(None),
        }
    }

    /// A mouse has no need to walk, and has a button for the menu.
    fn unless_mouse(&self, hint: String) -> Option<String> {
        (self.instrument != Instrument::Mouse).then_some(hint)
    }

    /// With no dialog open.
    pub(super) fn at_table(context: &Context) -> Self {
        let words = context.words;
        let chooser = context
            .table
            .activity
            .human_choice()
            .map(|choice| choice.player);
        let mut legend = Self {
            instrument: context.instrument(chooser),
            ..Self::empty(context)
        };
        match &context.table.activity {
            Activity::Preview(_) | Activity::Demonstration(_) => {}
            Activity::Replay(_) => {
                legend.sides = Some(say!(words, "hint-step"));
                legend.enter = legend.unless_mouse(say!(words, "action-menu"));
            }
            Activity::Lesson(lesson) => legend.describe_lesson(lesson, context),
            Activity::Game(live) => legend.describe_game(live, context),
            Activity::Study(board) => legend.describe_study(board, context),
            Activity::Problem(attempt) => legend.describe_problem(attempt, context),
        }
        legend
    }

    fn describe_study(&mut self, board: &StudyBoard, context: &Context) {
        let words = context.words;
        if self.instrument == Instrument::Mouse {
            let id = if board.editor().is_some() {
                "hint-choose"
            } else {
                "hint-try-move"
            };
            self.enter = Some(say!(words, id));
            return;
        }
        let [sides, enter, pause] = match board.mode() {
            StudyMode::Stepping if board.playable().is_empty() => {
                ["hint-step", "action-menu", "action-menu"]
            }
            StudyMode::Stepping => ["hint-step", "hint-try-move", "action-menu"],
            StudyMode::Trying(_) => ["hint-choose", "hint-play", "action-cancel"],
            StudyMode::Editing(_) => ["hint-choose", "hint-done", "action-cancel"],
        };
        self.sides = Some(say!(words, sides));
        self.enter = Some(say!(words, enter));
        self.pause = Some(say!(words, pause));
    }

    fn describe_problem(&mut self, attempt: &Attempt, context: &Context) {
        let words = context.words;
        self.pause = self.unless_mouse(say!(words, "action-menu"));
        let enter = match attempt.stage() {
            AttemptStage::Choosing(_) => {
                self.sides = self.unless_mouse(say!(words, "hint-choose"));
                "hint-play"
            }
            AttemptStage::Watching => "hint-hurry",
            AttemptStage::Missed(_) => "hint-try-again",
            AttemptStage::Solved => "hint-go-on",
        };
        self.enter = Some(say!(words, enter));
    }

    fn describe_lesson(&mut self, lesson: &Lesson, context: &Context) {
        let enter = match lesson.progress() {
            Progress::Trying => return self.describe_game(lesson.live(), context),
            Progress::Passed if Lesson::after(lesson.index()).is_none() => "hint-first-game",
            Progress::Passed => "hint-go-on",
            Progress::Missed => "hint-try-again",
        };
        self.enter = Some(say!(context.words, enter));
        self.describe_pause(context);
    }

    fn describe_game(&mut self, live: &LiveGame, context: &Context) {
        let words = context.words;
        if live.game().is_over() {
            let id = if context.table.is_playing_on() {
                "action-back-to-study"
            } else {
                "new-game"
            };
            self.enter = Some(say!(words, id));
            return;
        }
        self.describe_pause(context);
        if live.animation().is_some() {
            self.enter = Some(say!(words, "hint-hurry"));
        } else if let Some(choice) = live.human_choice() {
            self.sides = self.unless_mouse(sides_in_choice(choice, context));
            self.enter = enter_in_choice(choice, context);
        }
    }

    fn describe_pause(&mut self, context: &Context) {
        let id = match self.instrument {
            Instrument::Controller(controller)
                if controller.pause_method() == PauseMethod::Rocking =>
            {
                "hint-pause-by-rocking"
            }
            _ => "hint-pause",
        };
        self.pause = self.unless_mouse(say!(context.words, id));
    }
}

fn board_kind(context: &Context) -> BoardKind {
    context.ledger().setup().rules().variation().board
}

fn sides_in_choice(choice: &Choice, context: &Context) -> String {
    let id = match (choice.due, board_kind(context)) {
        (Due::Move, BoardKind::Kazakh) => "hint-choose-pit",
        (Due::Move, BoardKind::Cups) => "hint-choose-cup",
        (Due::Die | Due::Cards, _) => "hint-choose",
    };
    say!(context.words, id)
}

fn enter_in_choice(choice: &Choice, context: &Context) -> Option<String> {
    let words = context.words;
    match choice.highlight {
        Act::Move(pit) => Some(sowing(
            &context.ledger().position().play(pit).ok()?,
            context,
        )),
        Act::Roll => Some(say!(words, "roll")),
        Act::Skip => Some(say!(words, "skip")),
        Act::Card(_) => Some(say!(words, "hint-take-card")),
        Act::Resign(_) | Act::Forfeit(_) | Act::Draw => None,
    }
}

/// The pit, and what it earns if the players want to be told.
fn sowing(played: &Move, context: &Context) -> String {
    let words = context.words;
    let id = match board_kind(context) {
        BoardKind::Kazakh => "hint-sow-pit",
        BoardKind::Cups => "hint-sow-cup",
    };
    let sow = say!(words, id, pit = played.from.pit.number());
    if !context.previews_moves() {
        sow
    } else if played.makes_tuzdyk() {
        say!(words, "hint-and-tuzdyk", sow = sow, count = played.gain())
    } else if played.keeps_turn() && !played.after.legal().is_empty() {
        say!(words, "hint-and-again", sow = sow, count = played.gain())
    } else if played.gain() > 0 {
        let won = words.pebbles(board_kind(context), played.gain());
        say!(
            words,
            "hint-and-win",
            sow = sow,
            count = played.gain(),
            pebbles = won
        )
    } else {
        sow
    }
}
