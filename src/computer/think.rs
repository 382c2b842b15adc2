//! Deepens the search step by step, on as many threads as asked, until a limit or a proof.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::general::General;
use super::network::Network;
use super::node::{Node, PEBBLE, mix};
use super::packed::Packed;
use super::search::{Halt, INFINITE, Search, Stakes, Verdict, WIN};
use super::table::Table;
use crate::rules::{History, Pit, Position};

pub const MAX_DEPTH: u8 = 250;

/// Roughly; it only sizes the table.
const NODES_A_MILLISECOND: u64 = 10_000;

/// An unfinished game to find a move in.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub history: History,
    /// South's dice less North's, if the game has dice.
    pub dice: Option<i32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Option<Duration>,
    pub threads: usize,
    /// Each first move gets a chance bonus up to this, which varies the play. With any, nothing is exact.
    pub whim: i32,
    pub seed: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            time: None,
            threads: 1,
            whim: 0,
            seed: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub best: Pit,
    /// The mover's expected lead at the end, in hundredths of a pebble.
    pub score: i32,
    pub exact: bool,
    pub depth: u8,
    pub nodes: u64,
    pub line: Vec<Pit>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Win,
    /// The greatest lead at the last pebble.
    Lead,
}

/// Searches until a limit is reached, the answer is proved or `stop` is set.
pub fn analyse(question: &Question, limits: &Limits, stop: &AtomicBool) -> Analysis {
    analyse_for(Aim::Win, question, limits, stop)
}

pub fn analyse_for(aim: Aim, question: &Question, limits: &Limits, stop: &AtomicBool) -> Analysis {
    let rules = question.history.position().rules();
    let target = rules
        .target(question.dice.is_some() || aim == Aim::Lead)
        .map(i32::from);
    let bonus = match question.dice {
        _ if aim == Aim::Lead => 0,
        // Dice still to come can turn a narrow win.
        Some(_) => 6 * PEBBLE,
        None if target.is_some() => WIN,
        None => 0,
    };
    let stakes = Stakes {
        dice: question.dice.unwrap_or(0),
        bonus,
        target,
        pebbles: rules.pebbles().into(),
    };
    if Packed::suits(rules) {
        search(question, stakes, limits, stop, |position| {
            Packed::new(&position, Network::shipped())
        })
    } else {
        search(question, stakes, limits, stop, |position| General {
            position,
        })
    }
}

pub fn search<N: Node + Sync>(
    question: &Question,
    stakes: Stakes,
    limits: &Limits,
    stop: &AtomicBool,
    node: impl Fn(Position) -> N,
) -> Analysis {
    let deadline = limits.time.map(|time| Instant::now() + time);
    let past: Vec<N> = question
        .history
        .quiet_run()
        .iter()
        .copied()
        .map(node)
        .collect();
    let by_time = limits.time.map_or(u64::MAX, |time| {
        time.as_millis() as u64 * NODES_A_MILLISECOND * limits.threads as u64
    });
    let table = Table::for_nodes(
        limits
            .nodes
            .min(by_time)
            .min(4_u64.saturating_pow(limits.depth.into())),
    );
    let done = AtomicBool::new(false);
    let halt = Halt {
        flags: [stop, &done],
        deadline,
        nodes: limits.nodes,
    };
    let work = |thread: usize| {
        let analysis = deepen(
            Search::new(&past, stakes, &table, halt),
            &past[past.len() - 1],
            limits,
            thread,
        );
        done.fetch_or(thread == 0 || analysis.exact, Relaxed);
        analysis
    };
    std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..limits.threads)
            .map(|thread| scope.spawn(move || work(thread)))
            .collect();
        let own = work(0);
        helpers
            .into_iter()
            .filter_map(|helper| helper.join().ok())
            .fold(own, |own, other| {
                let nodes = own.nodes + other.nodes;
                Analysis {
                    nodes,
                    ..if (other.exact, other.depth) > (own.exact, own.depth) {
                        other
                    } else {
                        own
                    }
                }
            })
    })
}

/// One thread's work. The threads help each other only through the table.
fn deepen<N: Node>(mut search: Search, root: &N, limits: &Limits, thread: usize) -> Analysis {
    let whim = |pit: Pit| {
        (mix(mix(limits.seed, root.key()), pit.number().into()) % (limits.whim as u64 + 1)) as i32
    };
    let mut moves: Vec<_> = root.moves().map(|pit| (pit, whim(pit))).collect();
    let (mut value, mut exact, mut reached) = (root.estimate(), false, 0);
    // Every other thread runs a move ahead, so that they do not all do the same work.
    for depth in (1..=limits.depth).filter(|depth| thread.is_multiple_of(2) || depth % 2 == 0) {
        let Some(verdict) = search_root(&mut search, root, &mut moves, depth.into()) else {
            break;
        };
        (value, reached) = (verdict.value, depth);
        if verdict.proved || value.abs() > WIN {
            exact = limits.whim == 0;
            break;
        }
    }
    let best = moves[0].0;
    let score = if value.abs() > WIN {
        value - value.signum() * WIN
    } else {
        value
    };
    Analysis {
        best,
        score,
        exact,
        depth: reached,
        nodes: search.nodes,
        line: line(&search, root, best, reached),
    }
}

/// Searches each move with its bonus and keeps the best so far in front, so that even a stopped search helps.
fn search_root<N: Node>(
    search: &mut Search,
    root: &N,
    moves: &mut [(Pit, i32)],
    depth: i32,
) -> Option<Verdict> {
    let mut best = Verdict {
        value: -INFINITE,
        proved: true,
    };
    for index in 0..moves.len() {
        let (pit, whim) = moves[index];
        let child = root.play(pit);
        let alpha = if index == 0 {
            -INFINITE
        } else {
            best.value + moves[0].1 - whim
        };
        let narrow = if index == 0 { INFINITE } else { alpha + 1 };
        let mut verdict = search.child(root, &child, depth - 1, alpha, narrow)?;
        if verdict.value >= narrow {
            verdict = search.child(root, &child, depth - 1, alpha, INFINITE)?;
        }
        best.proved &= verdict.proved;
        if verdict.value > alpha {
            best.value = verdict.value;
            moves[..=index].rotate_right(1);
        }
    }
    Some(best)
}

fn line<N: Node>(search: &Search, root: &N, best: Pit, depth: u8) -> Vec<Pit> {
    let steps = std::iter::successors(Some((*root, best)), |(node, pit)| {
        let next = node.play(*pit);
        Some((next, search.stored_move(&next)?))
    });
    steps
        .map(|(_, pit)| pit)
        .take(depth.max(1).into())
        .collect()
}
