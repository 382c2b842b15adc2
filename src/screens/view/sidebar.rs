//! What stands beside the board in a lesson or a replay.

use crate::screens::screen::Context;
use crate::screens::table::Activity;

#[derive(Clone, Debug, PartialEq)]
pub enum Sidebar {
    Lesson(LessonView),
    Replay(ReplayView),
}

impl Sidebar {
    pub(super) fn new(context: &Context) -> Option<Self> {
        match &context.table.activity {
            Activity::Lesson(lesson) => Some(Self::Lesson(lesson.view(context.words))),
            Activity::Replay(replay) => Some(Self::Replay(replay.view(context.words))),
            Activity::Preview(_) | Activity::Game(_) | Activity::Demonstration(_) => None,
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
    pub count: usize,
    pub passed: usize,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// At each stop that is reviewed so far: from -1, a sure win for North, to 1 for South.
    pub advantages: Vec<f32>,
    pub turning_points: Vec<usize>,
}
