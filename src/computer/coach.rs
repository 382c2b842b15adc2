//! A hint: the best move, and what tells it from the next best.

use std::sync::atomic::AtomicBool;

use super::comparison::{Why, compare};
use super::{Limits, Question, ScoredLine, Searcher};
use crate::rules::Pit;

const MOVES_SHOWN: usize = 6;
const HINT_NODES: u64 = 1_000_000;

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
pub fn hint(searcher: &Searcher, question: &Question, stop: &AtomicBool) -> Advice {
    let limits = Limits {
        lines: 2,
        ..Limits::of_nodes(HINT_NODES)
    };
    let found = searcher.analyse(question, &limits, stop);
    let best = found.best().pit();
    let other = found.lines.get(1).map(ScoredLine::pit);
    Advice {
        best,
        other,
        why: other.and_then(|other| compare(question, best, other)),
        line: found.into_best().moves,
    }
}
