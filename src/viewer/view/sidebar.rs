//! What stands beside the board in a lesson, a problem or a replay.

use super::Chart;

#[derive(Clone, Debug, PartialEq)]
pub enum Sidebar {
    Lesson(LessonView),
    Replay(ReplayView),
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
