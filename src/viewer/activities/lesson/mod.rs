//! Learning a game: its lessons, its rules in pictures, and the first game that they lead to.

mod course;
mod example;
mod first_game;
mod list;
mod menu;
mod pictures;
mod rules_book;
mod rules_page;
mod signs;
mod view;

#[cfg(feature = "internals")]
pub use course::LessonStep;
pub use course::{LESSONS, LessonPlan, has_lessons};
pub use rules_book::picture_of;
#[cfg(feature = "internals")]
pub use rules_book::{RulesLeaf, rules_book};
pub use rules_page::rules;

use super::highlight::pit_beside;
use super::prelude::*;
use super::shown_game::ShownGame;
use crate::basics::time::Moment;
use crate::game::{Act, Ledger, Setup};
use crate::rules::{Move, Pit, Pits, Player, Position, Rules};
use crate::viewer::{Order, Target};
use course::course;
use first_game::FirstGame;
use list::LessonList;
use menu::LessonMenu;

/// After so many, only the answer can be played.
const MISSES_BEFORE_ANSWER: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LessonStage {
    Reading,
    /// With this pit highlighted.
    Choosing(Pit),
    Missed(Pit),
    Done,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    rules: Rules,
    /// In its game's course.
    index: usize,
    step: usize,
    stage: LessonStage,
    /// At this step.
    misses: u32,
    shown: ShownGame,
}

/// What Learn leads to, for the game that has been chosen.
pub fn learn(context: &Context) -> Effect {
    let setup = &context.options.setup;
    let chosen = setup.rules();
    if !has_lessons(chosen.variation()) || !context.rights.may_leave_table {
        return rules(setup);
    }
    Effect::open(LessonList(taught(chosen)))
}

/// The examples are made for the usual number of stones.
fn taught(chosen: Rules) -> Rules {
    Rules::new(chosen.variation())
        .with_tuzdyk_ban(chosen.tuzdyk_ban())
        .with_extra_turn(chosen.extra_turn())
}

fn start(rules: Rules, index: usize) -> Effect {
    Effect::begin(move |entrance| {
        let first = course(rules.variation())[index].steps[0].example();
        let position = first
            .expect("a lesson begins on an example")
            .position(rules);
        let mut lesson = Lesson {
            rules,
            index,
            step: 0,
            stage: LessonStage::Reading,
            misses: 0,
            shown: ShownGame::new(ledger_at(position), entrance),
        };
        lesson.stage = lesson.first_stage();
        lesson
    })
}

fn ledger_at(position: Position) -> Ledger {
    Ledger::new(Setup::for_study(position))
}

impl Activity for Lesson {
    fn showing<'a>(&'a self, _: &'a Table) -> Showing<'a> {
        Showing {
            only_human: Some(Player::South),
            ..self.shown.showing()
        }
    }

    fn handle(&mut self, input: ActivityInput, around: &Surroundings) -> Effect {
        let now = around.now;
        match (input, self.stage) {
            (ActivityInput::Back, _) => return Effect::OpenMenu,
            (ActivityInput::Hurry, _) => self.shown.animations.hurry(now),
            (ActivityInput::Tick, _) => self.shown.animations.advance(now),
            (ActivityInput::Changed, _)
                if self.is_passed() && !around.has_passed_lesson(&self.plan().id) =>
            {
                return Order::KeepLesson(self.plan().id.clone()).into();
            }
            (ActivityInput::Step(direction, _), LessonStage::Choosing(pit)) => {
                self.point(pit_beside(self.shown.ledger().position(), pit, direction));
            }
            (ActivityInput::Point(Target::Hole(hole)), LessonStage::Choosing(_)) => {
                self.point(hole.pit)
            }
            (ActivityInput::Enter(_), LessonStage::Choosing(pit))
            | (ActivityInput::Pit(pit), LessonStage::Choosing(_)) => self.play(pit, now),
            (ActivityInput::Click(Target::Hole(hole)), LessonStage::Choosing(_)) => {
                self.play(hole.pit, now)
            }
            (
                ActivityInput::Enter(_) | ActivityInput::Click(_),
                LessonStage::Reading | LessonStage::Missed(_) | LessonStage::Done,
            ) => return self.go_on(now),
            _ => {}
        }
        Effect::Nothing
    }

    fn describe(&self, view: &mut View, context: &Context) {
        view::describe(self, view, context);
    }

    fn menu(&self, _: &Context) -> Effect {
        Effect::open(LessonMenu(self.rules, self.index))
    }
}

impl Lesson {
    fn plan(&self) -> &'static LessonPlan {
        course(self.rules.variation())[self.index]
    }

    fn present_step(&self) -> &'static course::LessonStep {
        &self.plan().steps[self.step]
    }

    /// Of the present step, if that is a task.
    fn answer(&self) -> Option<Move> {
        let step = self.present_step();
        step.example()
            .filter(|_| step.is_task())?
            .played(self.rules)
    }

    fn is_answer_given(&self) -> bool {
        self.misses >= MISSES_BEFORE_ANSWER
    }

    fn playable(&self) -> Pits {
        match self.answer() {
            Some(answer) if self.is_answer_given() => [answer.from.pit].into_iter().collect(),
            Some(answer) => answer.before.legal(),
            None => Pits::NONE,
        }
    }

    /// Once its last task is done and shown. What is told after that is only an afterword.
    fn is_passed(&self) -> bool {
        let mut later = self.plan().steps[self.step + 1..].iter();
        let is_step_done = matches!(self.stage, LessonStage::Done | LessonStage::Reading);
        is_step_done && self.shown.is_resting() && !later.any(|step| step.is_task())
    }

    /// The highlight begins on the answer only if there is nothing else to play.
    fn first_stage(&self) -> LessonStage {
        let Some(answer) = self.answer() else {
            return LessonStage::Reading;
        };
        let other = self.playable().find(|&pit| pit != answer.from.pit);
        LessonStage::Choosing(other.unwrap_or(answer.from.pit))
    }

    fn point(&mut self, pit: Pit) {
        if self.playable().contains(pit) {
            self.stage = LessonStage::Choosing(pit);
        }
    }

    fn play(&mut self, pit: Pit, now: Moment) {
        let mut ledger = self.shown.ledger().clone();
        if !self.playable().contains(pit) || ledger.apply(Act::Move(pit)).is_err() {
            return;
        }
        self.shown.show(ledger, now);
        if self.answer().is_some_and(|answer| answer.from.pit == pit) {
            self.stage = LessonStage::Done;
        } else {
            self.stage = LessonStage::Missed(pit);
            self.misses += 1;
        }
    }

    fn go_on(&mut self, now: Moment) -> Effect {
        if let LessonStage::Missed(pit) = self.stage {
            self.set_board(now);
            self.point(pit);
        } else if self.step + 1 < self.plan().steps.len() {
            self.step += 1;
            self.misses = 0;
            self.set_board(now);
        } else {
            return after(self.rules, self.index);
        }
        Effect::Nothing
    }

    fn set_board(&mut self, now: Moment) {
        if let Some(example) = self.present_step().example() {
            self.shown
                .show(ledger_at(example.position(self.rules)), now);
        }
        self.stage = self.first_stage();
    }
}

/// What comes after the lesson of this index.
fn after(rules: Rules, index: usize) -> Effect {
    if index + 1 < course(rules.variation()).len() {
        start(rules, index + 1)
    } else {
        Effect::CloseAll.then(Effect::open(FirstGame))
    }
}
