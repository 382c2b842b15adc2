//! A hint: the best move, and what tells it from the next best.

use std::sync::atomic::AtomicBool;

use super::analysis::{analyse, analyse_without};
use super::comparison::{Why, compare};
use super::stakes::Aim;
use super::{Limits, Question};
use crate::rules::Pit;

const MOVES_SHOWN: usize = 6;
const HINT_NODES: u64 = 2_000_000;
const RUNNER_UP_NODES: u64 = 500_000;

/// A move, against another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub best: Pit,
    /// The move that was played, or else the next best. None if there is no other.
    pub other: Option<Pit>,
    /// None where only the line shows it.
    pub why: Option<Why>,
    /// The moves that the search expects, `best` first.
    pub line: Vec<Pit>,
}

impl Advice {
    /// As much of the line as is worth showing.
    pub fn short_line(&self) -> &[Pit] {
        &self.line[..self.line.len().min(MOVES_SHOWN)]
    }
}

/// The move that plays best to win.
pub fn hint(question: &Question, stop: &AtomicBool) -> Advice {
    let found = analyse(question, &Limits::of_nodes(HINT_NODES), stop);
    let limits = Limits::of_nodes(RUNNER_UP_NODES);
    let runner_up = analyse_without(found.best, Aim::Win, question, &limits, stop);
    let other = runner_up.map(|runner_up| runner_up.best);
    Advice {
        best: found.best,
        other,
        why: other.and_then(|other| compare(question, found.best, other)),
        line: found.line,
    }
}
