//! A score for every legal move, one depth after another, for a board that is being studied.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::searcher::SearchRequest;
use super::stakes::Stakes;
use super::{Aim, Analysis, Limits, Question, ScoredLine, Searcher};
use crate::rules::{MAX_PITS, Pit};

/// A board that is left alone must not keep the cores busy all day.
const MOST_TIME: Duration = Duration::from_secs(60);
/// Shallower depths are done within a millisecond, and would only make the scores flicker.
const FIRST_DEPTH_TOLD: u8 = 5;

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// The expected lead at the end, in hundredths of a pebble.
    Estimate(i32),
    /// The same, proved.
    Exact(i32),
    /// Proved, in a game that ends at a target, so that no lead can be told.
    Win,
    Loss,
}

impl Score {
    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedMove {
    pub pit: Pit,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// The best first. Never empty.
    pub moves: Vec<RankedMove>,
    /// The moves that the search expects, from the best one on.
    pub line: Vec<Pit>,
    pub depth: u8,
}

/// Tells a ranking at each depth, until all is proved, its time is up or `stop` is set.
pub fn rank(
    searcher: &Searcher,
    question: &Question,
    stop: &AtomicBool,
    mut tell: impl FnMut(Ranking),
) {
    if question.history.position().legal().is_empty() {
        return;
    }
    let has_dice = question.dice.is_some();
    // With dice, a win has a bonus of a few pebbles, which would pass for part of the lead.
    let aim = if has_dice && question.goal.is_none() {
        Aim::Lead
    } else {
        Aim::Win
    };
    let limits = Limits {
        aim,
        lines: MAX_PITS,
        ..Limits::of_time(MOST_TIME)
    };
    let only_result_counts = Stakes::new(question, aim).only_result_counts();
    let ranked = |line: &ScoredLine| RankedMove {
        pit: line.pit(),
        score: match line.score {
            // Dice that are still to come can undo any proof.
            score if has_dice || !line.exact => Score::Estimate(score),
            1.. if only_result_counts => Score::Win,
            ..=-1 if only_result_counts => Score::Loss,
            score => Score::Exact(score),
        },
    };
    let ranking = |found: Analysis| Ranking {
        moves: found.lines.iter().map(ranked).collect(),
        depth: found.depth,
        line: found.into_best().moves,
    };
    let mut report = |found: Analysis| {
        if found.depth >= FIRST_DEPTH_TOLD {
            tell(ranking(found));
        }
    };
    let last = searcher.answer(SearchRequest {
        report: Some(&mut report),
        ..SearchRequest::new(question, &limits, stop)
    });
    if !stop.load(Relaxed) {
        tell(ranking(last));
    }
}
