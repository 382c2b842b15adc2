//! A score for every legal move, one depth after another, for a board that is being studied.

use std::sync::atomic::AtomicBool;

use super::deepening::{expected_line, is_decided, without_win_bonus};
use super::general::General;
use super::network::Network;
use super::node::Node;
use super::packed::Packed;
use super::search::{INFINITE, Search, StopConditions, Stopped, Verdict, Window};
use super::stakes::{Aim, Stakes};
use super::table::Table;
use super::{MAX_DEPTH, Question};
use crate::rules::{Pit, Position};

/// About a minute's work. A board that is left alone must not keep a core busy all day.
const MOST_NODES: u64 = 300_000_000;
/// This makes the table 16 MB.
const NODES_TO_REMEMBER: u64 = 4_000_000;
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
pub fn rank(question: &Question, stop: &AtomicBool, tell: impl FnMut(Ranking)) {
    if Packed::suits(question.history.position().rules()) {
        let pack = |position| Packed::new(&position, Network::shipped());
        rank_nodes(question, stop, tell, pack);
    } else {
        rank_nodes(question, stop, tell, General::new);
    }
}

struct Candidate {
    pit: Pit,
    verdict: Verdict,
}

impl Candidate {
    fn is_settled(&self) -> bool {
        self.verdict.proved || is_decided(self.verdict.value)
    }

    /// Dice that are still to come can undo any proof.
    fn score(&self, has_dice: bool) -> Score {
        let value = self.verdict.value;
        if has_dice || !self.is_settled() {
            Score::Estimate(without_win_bonus(value))
        } else if !is_decided(value) {
            Score::Exact(value)
        } else if value > 0 {
            Score::Win
        } else {
            Score::Loss
        }
    }
}

fn rank_nodes<N: Node>(
    question: &Question,
    stop: &AtomicBool,
    mut tell: impl FnMut(Ranking),
    to_node: impl Fn(Position) -> N,
) {
    let has_dice = question.dice.is_some();
    // With dice, a win has a bonus of a few pebbles, which would pass for part of the lead.
    let aim = if has_dice && question.goal.is_none() {
        Aim::Lead
    } else {
        Aim::Win
    };
    let stop_conditions = StopConditions {
        caller: stop,
        other_thread: stop,
        deadline: None,
        nodes: MOST_NODES,
    };
    let root = to_node(*question.history.position());
    let quiet_run = question.history.quiet_run();
    let past: Vec<N> = quiet_run.iter().copied().map(to_node).collect();
    let table = Table::for_nodes(NODES_TO_REMEMBER);
    let mut search = Search::new(&past, Stakes::new(question, aim), &table, stop_conditions);

    let verdict = Verdict::estimated(0);
    let mut candidates: Vec<_> = root.moves().map(|pit| Candidate { pit, verdict }).collect();
    for depth in 1..=MAX_DEPTH {
        if candidates.is_empty() || search_each(&mut search, &root, &mut candidates, depth).is_err()
        {
            return;
        }
        let is_settled = candidates.iter().all(Candidate::is_settled);
        if is_settled || depth >= FIRST_DEPTH_TOLD {
            let ranked = |candidate: &Candidate| RankedMove {
                pit: candidate.pit,
                score: candidate.score(has_dice),
            };
            tell(Ranking {
                moves: candidates.iter().map(ranked).collect(),
                line: expected_line(&search, &root, candidates[0].pit, depth),
                depth,
            });
        }
        if is_settled {
            return;
        }
    }
}

/// With a whole window for each, so that every value is a score and not a bound.
fn search_each<N: Node>(
    search: &mut Search,
    root: &N,
    candidates: &mut [Candidate],
    depth: u8,
) -> Result<(), Stopped> {
    for candidate in candidates.iter_mut().filter(|each| !each.is_settled()) {
        let child = root.play(candidate.pit);
        let window = Window::above(-INFINITE);
        candidate.verdict = search.child(root, &child, i32::from(depth) - 1, window)?;
    }
    candidates.sort_by_key(|candidate| -candidate.verdict.value);
    Ok(())
}
