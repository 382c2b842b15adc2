//! A [`Searcher`] answers questions, and remembers its work from one to the next.
//!
//! It picks the node and the judge for the rules, and sets out what its threads share.

use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use super::analysis::Analysis;
use super::busy_positions::BusyPositions;
use super::judges::network::Inputs;
use super::judges::{Judge, Network, RulesOfThumb, Shipped};
use super::nodes::{General, Kalah, Node, NodeKind, Togyzkumalak};
use super::proof::{Endings, Habits, ProofStyle, ProverAids};
use super::question::{Limits, MAX_THREADS, Question};
use super::repetition::SearchPath;
use super::stakes::Stakes;
use super::stop::{NodeCounter, StopConditions};
use super::table::TranspositionTable;
use super::team;
use super::thinking::Thinking;
use super::worker::Worker;
use crate::rules::Pit;

pub const MEGABYTE: usize = 1 << 20;
/// With it, the whole program stays within 256 MB.
pub const USUAL_MEGABYTES: usize = 192;
pub const MOST_MEGABYTES: usize = 65_536;

/// One part in so many is kept for the table of endings.
const PARTS_FOR_ENDINGS: usize = 6;

// Rough figures, which only size a table.
const NODES_A_MILLISECOND: u64 = 4000;
const BRANCHING: u64 = 4;
const BYTES_A_NODE: u64 = 16;
const FEWEST_BYTES: u64 = 16 << 10;

/// It may serve any rules, dice and goals, one after another or at once.
pub struct Searcher {
    table: TranspositionTable,
    endings: Endings,
    threads: usize,
}

/// A question, with all that is said about answering it.
pub struct SearchRequest<'a> {
    pub question: &'a Question,
    pub limits: &'a Limits,
    pub stop: &'a AtomicBool,
    /// Is told what has been found after each depth but the last.
    pub report: Option<&'a mut dyn FnMut(Analysis)>,
}

impl<'a> SearchRequest<'a> {
    pub fn new(question: &'a Question, limits: &'a Limits, stop: &'a AtomicBool) -> Self {
        Self {
            question,
            limits,
            stop,
            report: None,
        }
    }
}

impl Searcher {
    /// Nothing, if the system has not so much memory to give.
    pub fn try_new(bytes: usize) -> Option<Self> {
        let for_endings = bytes / PARTS_FOR_ENDINGS;
        Some(Self {
            table: TranspositionTable::new(bytes - for_endings)?,
            endings: Endings::new(for_endings)?,
            threads: 1,
        })
    }

    /// Where memory is short, it makes do with less.
    pub fn new(bytes: usize) -> Self {
        Self::try_new(bytes).unwrap_or_else(|| Self::new(bytes / 2))
    }

    /// For a single search. A short one is faster in a small table.
    pub fn for_one(limits: &Limits, threads: usize) -> Self {
        let by_depth = BRANCHING.saturating_pow(limits.depth.into());
        let by_time = match limits.time {
            Some(time) => (time.as_millis() as u64).saturating_mul(NODES_A_MILLISECOND),
            None => u64::MAX,
        };
        let nodes = limits.nodes.min(by_depth).min(by_time);
        let bytes = nodes.saturating_mul(BYTES_A_NODE * threads as u64);
        Self::new(bytes.clamp(FEWEST_BYTES, (USUAL_MEGABYTES * MEGABYTE) as u64) as usize)
            .with_threads(threads)
    }

    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.clamp(1, MAX_THREADS),
            ..self
        }
    }

    /// Forgets everything, and makes its memory ready, so that no search has to wait for it.
    pub fn clear(&self) {
        self.table.clear();
        self.endings.clear();
    }

    /// Searches until a limit is reached, the answer is proved or `stop` is set.
    pub fn analyse(&self, question: &Question, limits: &Limits, stop: &AtomicBool) -> Analysis {
        self.answer(SearchRequest::new(question, limits, stop))
    }

    /// As [`Self::analyse`], with the best that the program has for the rules.
    pub fn answer(&self, request: SearchRequest) -> Analysis {
        let variation = request.question.history.position().rules().variation();
        let Some(networks) = Shipped::of(variation) else {
            return self.answer_with::<General, _>(&RulesOfThumb, None, request);
        };
        let judge = networks.judge();
        let guide = networks.guide();
        match NodeKind::of(variation) {
            NodeKind::Togyzkumalak => self.answer_with::<Togyzkumalak, _>(judge, guide, request),
            NodeKind::Kalah => self.answer_with::<Kalah, _>(judge, guide, request),
            NodeKind::General => self.answer_with::<General, _>(judge, guide, request),
        }
    }

    /// With any judge, and with the prover if there is a guide for it. A panic in any thread reaches the caller.
    pub fn answer_with<N: Node + Inputs, J: Judge<N>>(
        &self,
        judge: &J,
        guide: Option<&Network>,
        request: SearchRequest,
    ) -> Analysis {
        let SearchRequest {
            question,
            limits,
            stop,
            report,
        } = request;
        let conditions = StopConditions {
            caller: stop,
            finished: AtomicBool::new(false),
            deadline: limits.time.map(|time| Instant::now() + time),
            nodes_a_thread: limits.nodes,
            nodes_so_far: AtomicU64::new(0),
        };
        let stakes = Stakes::new(question, limits.aim);
        let root = N::new(question.history.position());
        let past: Vec<N> = question.history.quiet_run().iter().map(N::new).collect();
        let busy = (self.threads > 1).then(BusyPositions::new);
        let style =
            ProofStyle::of(stakes.rules().variation()).filter(|_| stakes.depends_on_share());
        let for_prover = guide
            .zip(style)
            .map(|(guide, style)| (guide, style, Habits::new()));
        let proof_aids = for_prover
            .as_ref()
            .map(|&(guide, style, ref habits)| ProverAids {
                guide,
                habits,
                endings: &self.endings,
                style,
            });
        let begin = || {
            let worker = Worker {
                stakes,
                table: &self.table,
                busy: busy.as_ref(),
                counter: NodeCounter::new(&conditions),
                path: SearchPath::after(&past),
            };
            Thinking::new(root, judge, proof_aids, limits, worker)
        };
        self.table.grow_older();
        team::think(self.threads, &conditions.finished, begin, report)
    }
}

/// One search on one thread, with a searcher that is made for it.
pub fn analyse(question: &Question, limits: &Limits, stop: &AtomicBool) -> Analysis {
    Searcher::for_one(limits, 1).analyse(question, limits, stop)
}

/// What somebody would play who counts pebbles so many moves ahead, and has no feel for the game.
pub fn move_by_counting(question: &Question, depth: u8) -> Pit {
    let limits = Limits::of_depth(depth);
    let never_stop = AtomicBool::new(false);
    let request = SearchRequest::new(question, &limits, &never_stop);
    let found =
        Searcher::for_one(&limits, 1).answer_with::<General, _>(&RulesOfThumb, None, request);
    found.best().pit()
}
