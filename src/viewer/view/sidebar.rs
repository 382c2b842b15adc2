//! What stands beside the board in a lesson, a problem or a replay.

use super::Chart;
use crate::rules::{Move, Place};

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
    /// Once the learner's move has been shown.
    pub feedback: Option<Feedback>,
    /// The label of the button that Enter or any click presses, while no pit is to be chosen.
    pub way_on: Option<String>,
    /// For each of the lessons, or of the moves that a problem asks for: whether it is done.
    pub ticks: Vec<bool>,
    /// An index into those, or just past them.
    pub present: usize,
    pub marks: BoardMarks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right,
    Wrong,
}

/// What a lesson draws on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardMarks {
    /// What the sentence speaks of.
    pub lit: Vec<Place>,
    /// An arrow leads from each to the next.
    pub way: Vec<Place>,
    /// The highlighted move or the one just made, whose steps are counted.
    pub sowing: Option<Move>,
    /// Where the last pebble is to fall.
    pub star: Option<Place>,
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
