//! One whole search: [`analyse`] picks the node for the rules, runs as many threads as asked
//! over one table, and gives the best of their answers.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::deepening::deepen;
use super::general::General;
use super::network::Network;
use super::node::Node;
use super::packed::Packed;
use super::search::{Search, StopConditions};
use super::stakes::{Aim, Stakes};
use super::table::Table;
use crate::rules::{Both, History, Pit, Position};

pub const MAX_DEPTH: u8 = 250;

// Rough figures, which only size the table.
const NODES_A_MILLISECOND: u64 = 10_000;
const BRANCHING: u64 = 4;

/// The caller's own thread. When it has finished, the helpers stop.
const MAIN_THREAD: usize = 0;

/// An unfinished game to find a move in.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub history: History,
    /// South's dice less North's, if the game has dice.
    pub dice: Option<i32>,
    /// In a quick game, the store with which each player reaches the goal, given their dice.
    pub goal: Option<Both<i32>>,
}

/// The search ends at the first of these that it reaches. The default has no limit.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub depth: u8,
    /// For each thread.
    pub nodes: u64,
    pub time: Option<Duration>,
    pub threads: usize,
    /// Each first move gets a random bonus up to this, which varies the play. With any, nothing is exact.
    pub noise: i32,
    /// Of the noise.
    pub seed: u64,
    /// A first move that is left out. It must not be the only one.
    pub without: Option<Pit>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            time: None,
            threads: 1,
            noise: 0,
            seed: 0,
            without: None,
        }
    }
}

impl Limits {
    /// So many nodes give the same answer on every machine.
    pub fn of_nodes(nodes: u64) -> Self {
        Self {
            nodes,
            ..Self::default()
        }
    }

    fn expected_nodes(&self) -> u64 {
        let by_depth = BRANCHING.saturating_pow(self.depth.into());
        let by_time = match self.time {
            Some(time) => time.as_millis() as u64 * NODES_A_MILLISECOND * self.threads as u64,
            None => u64::MAX,
        };
        self.nodes.min(by_depth).min(by_time)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub best: Pit,
    /// The mover's expected lead at the end, in hundredths of a pebble.
    pub score: i32,
    /// Whether the score is proved.
    pub exact: bool,
    /// The greatest depth that was searched to its end.
    pub depth: u8,
    pub nodes: u64,
    /// The moves that the search expects, `best` first.
    pub line: Vec<Pit>,
}

impl Analysis {
    /// The better answer of two threads, with the nodes of both. A proof is better than any depth.
    fn merge(self, other: Self) -> Self {
        let nodes = self.nodes + other.nodes;
        let other_is_better = if other.exact == self.exact {
            other.depth > self.depth
        } else {
            other.exact
        };
        let better = if other_is_better { other } else { self };
        Self { nodes, ..better }
    }
}

/// Searches until a limit is reached, the answer is proved or `stop` is set.
pub fn analyse(question: &Question, limits: &Limits, stop: &AtomicBool) -> Analysis {
    analyse_for(Aim::Win, question, limits, stop)
}

/// The best move but for one. None, if that is the only move.
pub fn analyse_without(
    pit: Pit,
    aim: Aim,
    question: &Question,
    limits: &Limits,
    stop: &AtomicBool,
) -> Option<Analysis> {
    let has_other = question
        .history
        .position()
        .legal()
        .any(|other| other != pit);
    let limits = Limits {
        without: Some(pit),
        ..*limits
    };
    has_other.then(|| analyse_for(aim, question, &limits, stop))
}

/// What somebody would play who counts pebbles so many moves ahead, and has no feel for the game.
pub fn move_by_counting(question: &Question, depth: u8) -> Pit {
    let limits = Limits {
        depth,
        ..Limits::default()
    };
    let stakes = Stakes::new(question, Aim::Win);
    let never_stop = AtomicBool::new(false);
    search(question, stakes, &limits, &never_stop, General::new).best
}

/// As [`analyse`], for either aim.
pub fn analyse_for(aim: Aim, question: &Question, limits: &Limits, stop: &AtomicBool) -> Analysis {
    let stakes = Stakes::new(question, aim);
    if Packed::suits(question.history.position().rules()) {
        let pack = |position| Packed::new(&position, Network::shipped());
        search(question, stakes, limits, stop, pack)
    } else {
        search(question, stakes, limits, stop, General::new)
    }
}

/// As [`analyse`], with any stakes and any kind of node. A panic in any thread reaches the caller.
pub fn search<N: Node + Sync>(
    question: &Question,
    stakes: Stakes,
    limits: &Limits,
    stop: &AtomicBool,
    to_node: impl Fn(Position) -> N,
) -> Analysis {
    let finished = AtomicBool::new(false);
    let stop_conditions = StopConditions {
        caller: stop,
        other_thread: &finished,
        deadline: limits.time.map(|time| Instant::now() + time),
        nodes: limits.nodes,
    };
    let root = to_node(*question.history.position());
    let past: Vec<N> = question
        .history
        .quiet_run()
        .iter()
        .copied()
        .map(to_node)
        .collect();
    let table = Table::for_nodes(limits.expected_nodes());
    let run_thread = |thread: usize| {
        let _guard = SetOnPanic(&finished);
        let search = Search::new(&past, stakes, &table, stop_conditions);
        let analysis = deepen(search, &root, limits, thread);
        if thread == MAIN_THREAD || analysis.exact {
            finished.store(true, Relaxed);
        }
        analysis
    };
    std::thread::scope(|scope| {
        let spawn = |thread| scope.spawn(move || run_thread(thread));
        let helpers: Vec<_> = (1..limits.threads).map(spawn).collect();
        let mut analysis = run_thread(MAIN_THREAD);
        for helper in helpers {
            match helper.join() {
                Ok(other) => analysis = analysis.merge(other),
                Err(panic) => resume_unwind(panic),
            }
        }
        analysis
    })
}

/// Stops the other threads when one panics. They may have no limit of their own.
struct SetOnPanic<'a>(&'a AtomicBool);

impl Drop for SetOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.store(true, Relaxed);
        }
    }
}
