//! The prover: a search with no depth and no estimate, which plays every line to its end.
//!
//! It answers one [`ProofTask`] at a time, with yes or no. A yes needs just one move that works, so nearly
//! all depends on choosing the one whose proof is smallest, which `choice` does. `solution` narrows
//! a position's value by such answers.

mod answer;
mod choice;
mod endings;
mod entry;
mod habits;
mod solution;
mod style;
mod task;

pub use endings::Endings;
pub use habits::Habits;
pub use solution::Solution;
pub use style::ProofStyle;
pub use task::{ProofTask, SURE};

use arrayvec::ArrayVec;

use super::judges::Network;
use super::judges::network::Inputs;
use super::nodes::{Kalah, Node};
use super::stakes::hash_of;
use super::stop::Stopped;
use super::worker::Worker;
use crate::rules::{MAX_PITS, MAX_QUIET_MOVES, Pit, Pits};
use answer::{ProofAnswer, ProofAttempt};
use choice::Prospect;
use entry::ProofEntry;

/// A longer line ends the prover's turn, so that the recursion fits the smallest stack: Windows's one megabyte.
const LONGEST_LINE: u32 = 300;

/// A move whose answer is not known yet.
#[derive(Clone, Copy)]
struct OpenMove<N> {
    pit: Pit,
    next: ProofTask<N>,
    node_key: u64,
}

type OpenMoves<N> = ArrayVec<OpenMove<N>, MAX_PITS>;

/// The prover ran out of nodes, or met a line that is too long. What it had proved is in the table.
pub enum Unfinished {
    Paused,
    Stopped,
}

impl From<Stopped> for Unfinished {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// What the provers of one search share.
#[derive(Clone, Copy)]
pub struct ProverAids<'a> {
    pub guide: &'a Network,
    pub habits: &'a Habits,
    pub endings: &'a Endings,
    pub style: ProofStyle,
}

pub struct Prover<'a, 'w> {
    aids: ProverAids<'a>,
    /// Kalah boards of up to so many stones are looked up.
    stones_in_endings: i32,
    worker: &'a mut Worker<'w>,
    /// Sets its entries apart from the search's, and from those of other rules.
    salt: u64,
    /// It pauses when the worker has counted so many nodes.
    last_node: u64,
}

impl<'a, 'w> Prover<'a, 'w> {
    /// For one turn of so many nodes.
    pub fn new(aids: ProverAids<'a>, worker: &'a mut Worker<'w>, nodes: u64) -> Self {
        let rules = worker.stakes.rules();
        Self {
            aids,
            stones_in_endings: aids.endings.stones_worth_filling(worker.counter.nodes()),
            salt: hash_of(("proof", rules)),
            last_node: worker.counter.nodes().saturating_add(nodes),
            worker,
        }
    }

    /// For a task with no [outcome](ProofTask::outcome) yet, at the end of the worker's path.
    /// `length` is the number of moves from the root.
    fn try_moves<N: Node + Inputs>(
        &mut self,
        task: &ProofTask<N>,
        moves: Pits,
        length: u32,
    ) -> Result<ProofAttempt, Unfinished> {
        let mut all = OpenMoves::new();
        for pit in moves {
            all.push(self.open_move(task, pit));
        }
        let mut attempt = ProofAttempt::NO_MOVE_YET;
        let mut open = OpenMoves::new();
        for candidate in &all {
            match self.known_answer(task, candidate)? {
                Some(answer) if answer.is_done => {
                    return Ok(ProofAttempt::done(candidate.pit, answer));
                }
                Some(answer) => attempt.add_failure(answer),
                None => open.push(*candidate),
            }
        }
        let prospect = match open.len() {
            0 | 1 => Prospect::Hopeful,
            _ => self.sort(task, &mut open)?,
        };
        // Where one move should be enough, the threads all follow it, and share the work further down.
        let busy = self.worker.busy.filter(|_| prospect == Prospect::Poor);

        while !open.is_empty() {
            let is_free = |candidate: &OpenMove<N>| {
                !busy.is_some_and(|busy| busy.is_busy(candidate.node_key ^ self.salt))
            };
            let candidate = open.remove(open.iter().position(is_free).unwrap_or(0));
            let _mark = busy.map(|busy| busy.mark(candidate.node_key ^ self.salt));
            // The work on the moves before it may have answered it.
            let answer = match self.known_answer(task, &candidate)? {
                Some(answer) => answer,
                None => self
                    .prove(&candidate, length + 1)?
                    .before(task, &candidate.next),
            };
            if answer.is_done {
                if task.on_board > self.aids.style.guided_above {
                    self.aids
                        .habits
                        .strengthen(&candidate.next.node, task.node.mover());
                }
                return Ok(ProofAttempt::done(candidate.pit, answer));
            }
            attempt.add_failure(answer);
        }
        Ok(attempt)
    }

    /// It starts to fetch what is known of the move, so that those of a position all arrive together.
    #[inline]
    fn open_move<N: Node>(&self, task: &ProofTask<N>, pit: Pit) -> OpenMove<N> {
        let next = task.after(pit);
        let node_key = next.node.key();
        match self.in_endings(&next) {
            Some(node) => self.aids.endings.prefetch(node),
            None => self.worker.table.prefetch(node_key ^ self.salt),
        }
        OpenMove {
            pit,
            next,
            node_key,
        }
    }

    /// The answer to the task after a move, which it stores.
    fn prove<N: Node + Inputs>(
        &mut self,
        open: &OpenMove<N>,
        length: u32,
    ) -> Result<ProofAnswer, Unfinished> {
        let task = &open.next;
        self.worker.counter.count()?;
        let nodes_before = self.worker.counter.nodes();
        if nodes_before > self.last_node || length > LONGEST_LINE {
            return Err(Unfinished::Paused);
        }
        if self.worker.path.enter(&task.node, open.node_key).is_err() {
            return Ok(ProofAnswer::on_this_path(task.is_done_by_sweep()));
        }
        let attempt = self.try_moves(task, task.node.moves(), length);
        self.worker.path.leave();
        let answer = attempt?.answer;

        if usize::from(answer.quiet_moves) < MAX_QUIET_MOVES {
            let hash = open.node_key ^ self.salt;
            let mut entry = self.worker.table.get(hash).unwrap_or(ProofEntry::UNKNOWN);
            entry.learn(task.need, answer);
            self.worker
                .table
                .put(hash, entry, self.worker.counter.nodes() - nodes_before);
        }
        Ok(answer)
    }

    /// Whether a move does a task, if that is plain, or is in a table and holds on this path.
    #[inline]
    fn known_answer<N: Node>(
        &mut self,
        task: &ProofTask<N>,
        open: &OpenMove<N>,
    ) -> Result<Option<ProofAnswer>, Stopped> {
        let next = &open.next;
        if let Some(is_done) = next.outcome() {
            return Ok(Some(ProofAnswer::on_any_path(is_done).before(task, next)));
        }
        if let Some(node) = self.in_endings(next) {
            let share = self.aids.endings.share(node, &mut self.worker.counter)?;
            return Ok(Some(
                ProofAnswer::on_any_path(i32::from(share) >= next.need).before(task, next),
            ));
        }
        let stored = self
            .stored_answer(next, open.node_key)
            .map(|answer| answer.before(task, next));
        Ok(stored.filter(|answer| {
            answer.quiet_moves == 0 || self.worker.path.has_room_for(answer.quiet_moves)
        }))
    }

    #[inline]
    fn in_endings<'t, N: Node>(&self, task: &'t ProofTask<N>) -> Option<&'t Kalah> {
        task.node
            .as_kalah()
            .filter(|_| task.on_board <= self.stones_in_endings)
    }

    #[inline]
    fn stored_answer<N>(&self, task: &ProofTask<N>, node_key: u64) -> Option<ProofAnswer> {
        let entry: ProofEntry = self.worker.table.get(node_key ^ self.salt)?;
        entry.answer(task.need)
    }
}
