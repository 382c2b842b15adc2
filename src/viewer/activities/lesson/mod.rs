//! The lessons of lessons.toml: a position, a task, and one move to answer it with.

mod list;
mod menu;
mod rules_page;
mod view;

use std::sync::LazyLock;

use serde::Deserialize;

use super::play::command_for;
use super::prelude::*;
use crate::computer::Level;
use crate::game::{Act, Ledger, PauseReason, Purpose, Setup, Who};
use crate::rules::{Both, Pit, Player, Rules};
use crate::table::{LiveGame, TableCommand};
use crate::viewer::Contest;
use crate::words::Words;
use list::LessonList;
use menu::LessonMenu;

const MISSES_BEFORE_ANSWER: u32 = 2;

#[derive(Debug, Deserialize)]
pub struct Exercise {
    pub id: String,
    position: String,
    /// The answer. With none, any pit will do.
    pub pit: Option<Pit>,
    #[serde(default)]
    chance: bool,
}

#[derive(Deserialize)]
struct LessonFile {
    lesson: Vec<Exercise>,
}

pub static LESSONS: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let file: LessonFile =
        toml::from_str(include_str!("lessons.toml")).expect("the embedded lessons are sound");
    file.lesson
});

impl Exercise {
    fn title(&self, words: Words) -> String {
        say!(words, format!("lesson-{}", self.id))
    }

    fn setup(&self, seed: u64) -> Setup {
        let rules = Rules::default();
        let start = rules.read_position(&self.position);
        Setup {
            start: start.expect("the embedded lessons are sound"),
            chance: self.chance,
            // The ring would give the answer away.
            hints: false,
            seed,
            ..Setup::usual(rules)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LessonStage {
    /// Until the move has been shown.
    Trying,
    Passed,
    Missed,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    index: usize,
    /// Of this lesson, just before this try.
    earlier_misses: u32,
    live: LiveGame,
}

/// What Learn leads to, for the game that has been chosen.
pub fn learn(_context: &Context) -> Effect {
    Effect::open(LessonList)
}

/// Opens the rules of a game.
pub fn rules(_setup: &Setup) -> Effect {
    Effect::open(rules_page::RulesPage)
}

fn start(index: usize, earlier_misses: u32) -> Effect {
    Effect::begin(move |entrance| {
        let ledger = Ledger::new(LESSONS[index].setup(entrance.seed));
        let live = LiveGame::start(
            Purpose::Lesson,
            ledger,
            &entrance.seen,
            entrance.playback,
            entrance.now,
        );
        Lesson {
            index,
            earlier_misses,
            live,
        }
    })
}

/// What comes after the lesson of this index.
fn after(index: usize, around: &Surroundings) -> Effect {
    if index + 1 < LESSONS.len() {
        start(index + 1, 0)
    } else {
        first_game(around)
    }
}

/// What the lessons end in. A kiosk's is its own quick game, if that is the game that they teach.
fn first_game(around: &Surroundings) -> Effect {
    let offered = around.contest.map(Contest::quick_game);
    let is_taught = |setup: &Setup| setup.rules().variation() == Rules::default().variation();
    Effect::start_game(Setup {
        players: Both([Who::Human, Who::Computer(Level::BEGINNER)]),
        ..offered.filter(is_taught).unwrap_or_else(Setup::quick)
    })
}

impl Activity for Lesson {
    fn showing<'a>(&'a self, _: &'a Table) -> Showing<'a> {
        Showing {
            only_human: Some(Player::South),
            ..Showing::of_game(&self.live)
        }
    }

    fn handle(&mut self, input: ActivityInput, around: &Surroundings) -> Effect {
        let now = around.now;
        let goes_on = matches!(input, ActivityInput::Enter(_) | ActivityInput::Click(_));
        match (&input, self.stage()) {
            (_, LessonStage::Passed) if goes_on => return after(self.index, around),
            (_, LessonStage::Missed) if goes_on => return start(self.index, self.misses()),
            (ActivityInput::Back, _) => return Effect::OpenMenu,
            (ActivityInput::Covered(_), _) => self.live.pause(PauseReason::Asked, now),
            (ActivityInput::Uncovered, _) => self.live.resume(now),
            (ActivityInput::Hurry, _) => self.live.hurry(now),
            (ActivityInput::Tick, _) => self.live.advance(now),
            (&ActivityInput::Slept(gap), _) => self.live.leave_out(gap),
            _ => {
                if let Some(TableCommand::Play(player, command)) =
                    command_for(&input, &self.live, around)
                {
                    self.live.attempt(player, command, now);
                }
            }
        }
        // A lesson is no game, and tells nothing.
        self.live.take_events();
        Effect::Nothing
    }

    fn describe(&self, view: &mut View, context: &Context) {
        view::describe(self, view, context);
    }

    fn menu(&self, _: &Context) -> Effect {
        Effect::open(LessonMenu(self.index))
    }
}

impl Lesson {
    /// With this try, if it has missed.
    fn misses(&self) -> u32 {
        let has_missed = self.stage() == LessonStage::Missed;
        self.earlier_misses.saturating_add(has_missed.into())
    }

    /// The answer, for a learner who has not found it in a few tries.
    fn given_answer(&self) -> Option<Pit> {
        if self.misses() < MISSES_BEFORE_ANSWER {
            return None;
        }
        LESSONS[self.index].pit
    }

    fn stage(&self) -> LessonStage {
        if self.live.is_running() {
            return LessonStage::Trying;
        }
        let played = self.live.game().ledger().acts().first();
        match LESSONS[self.index].pit {
            Some(answer) if played != Some(&Act::Move(answer)) => LessonStage::Missed,
            Some(_) | None => LessonStage::Passed,
        }
    }
}
