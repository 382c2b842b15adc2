//! Which move the prover tries first: the one whose proof promises to be smallest.
//!
//! - A task's *ease* is the guide's estimate of it: [`SURE`] if it is done at once, less if its proof
//!   takes more work, and below 0 if it cannot be done.
//! - A move's *promise* is the guide's first glance at it, which comes free with the ease of the task.
//! - Its *merit* is the ease after it, with a little added for whatever else would keep the proof small.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{OpenMove, OpenMoves, ProofTask, Prover, SURE};
use crate::computer::judges::Outlook;
use crate::computer::judges::network::Inputs;
use crate::computer::nodes::Node;
use crate::computer::stop::Stopped;
use crate::rules::{MAX_PITS, Pit};

// All of these are on the guide's scale, which goes up to `SURE`.
/// With less ease, every move is expected to fail, and their order hardly matters.
const LEAST_HOPE: i32 = -200;
/// For each doubling of a [habit](super::Habits).
const HABIT: i32 = 30;
/// For a move whose replies have all been answered.
const ANSWERED_REPLIES: i32 = 400;
/// Taken off for each reply that has yet to be answered.
const OPEN_REPLY: i32 = 60;
/// A move that is so much worse than another need not be weighed exactly.
const CLEARLY_WORSE: i32 = 300;

/// So much of a move's promise adds 1 to its merit.
const PROMISE_A_MERIT: i32 = 3;
/// A move whose promise is so far below the best is not weighed at all.
const UNPROMISING: i32 = 250;
/// In looking ahead, a move counts once more for each time that its promise is so far below the best.
const PROMISE_A_MOVE: i32 = 100;

/// What the mover can expect of a task.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    /// One move should be enough.
    Hopeful,
    /// All moves may have to be tried.
    Poor,
}

/// A task after a reply, and its node's key.
type Replies<N> = ArrayVec<(ProofTask<N>, u64), MAX_PITS>;

impl Prover<'_, '_> {
    /// Not inlined, so that its lists take no room in the recursion.
    #[inline(never)]
    pub(super) fn sort<N: Node + Inputs>(
        &mut self,
        task: &ProofTask<N>,
        open: &mut OpenMoves<N>,
    ) -> Result<Prospect, Stopped> {
        if task.on_board <= self.aids.style.guided_above {
            open.sort_unstable_by_key(|candidate| -plain_merit(task, candidate));
            return Ok(Prospect::Poor);
        }
        let outlook = self.aids.guide.all_outputs(task);
        open.sort_unstable_by_key(|candidate| -outlook.promise[candidate.pit.index()]);
        if outlook.estimate < LEAST_HOPE {
            return Ok(Prospect::Poor);
        }

        self.sort_by_merit(task, open, &outlook)?;
        Ok(Prospect::Hopeful)
    }

    /// The moves come in the order of their promise.
    fn sort_by_merit<N: Node + Inputs>(
        &mut self,
        task: &ProofTask<N>,
        open: &mut OpenMoves<N>,
        outlook: &Outlook,
    ) -> Result<(), Stopped> {
        let promise = |candidate: &OpenMove<N>| outlook.promise[candidate.pit.index()];
        let habits = self.aids.habits;
        let habit = |candidate: &OpenMove<N>| {
            HABIT * habits.strength(&candidate.next.node, task.node.mover())
        };
        let least_promise = promise(&open[0]) - UNPROMISING;
        let is_promising =
            |candidate: &OpenMove<N>| promise(candidate) + habit(candidate) >= least_promise;
        let weighed: OpenMoves<N> = open.iter().copied().filter(is_promising).collect();
        if weighed.len() == 1 {
            return Ok(());
        }
        // The table fetches all of these while the guide is at work.
        let replies: ArrayVec<_, MAX_PITS> = weighed
            .iter()
            .map(|candidate| self.replies(task, &candidate.next))
            .collect();

        let depth = self.aids.style.depth(task.on_board);
        let mut merits = [i32::MIN; MAX_PITS];
        let mut to_beat = -2 * SURE;
        for candidate in &weighed {
            let ease = self.ease_after(task, &candidate.next, depth, to_beat, 2 * SURE)?;
            to_beat = to_beat.max(ease - CLEARLY_WORSE);
            merits[candidate.pit.index()] = ease;
        }
        for (candidate, replies) in weighed.iter().zip(&replies) {
            let merit = &mut merits[candidate.pit.index()];
            if *merit > 0 {
                *merit += habit(candidate) + self.merit_of_replies(task, replies);
            }
            *merit += promise(candidate) / PROMISE_A_MERIT;
        }
        open.sort_by_key(|candidate| Reverse(merits[candidate.pit.index()]));
        Ok(())
    }

    fn replies<N: Node>(&self, task: &ProofTask<N>, next: &ProofTask<N>) -> Replies<N> {
        let mut replies = Replies::new();
        if self.aids.style.counts_replies && next.node.mover() != task.node.mover() {
            for pit in next.node.moves() {
                let reply = next.after(pit);
                let node_key = reply.node.key();
                self.worker.table.prefetch(node_key ^ self.salt);
                replies.push((reply, node_key));
            }
        }
        replies
    }

    /// What a move gains by the replies whose answers the table knows, and loses by the others.
    fn merit_of_replies<N: Node>(&self, task: &ProofTask<N>, replies: &Replies<N>) -> i32 {
        let mut answered = 0;
        for (reply, node_key) in replies {
            let stored = || Some(self.stored_answer(reply, *node_key)?.is_done);
            let is_own_turn = reply.node.mover() == task.node.mover();
            match reply.outcome().or_else(stored) {
                Some(is_done) if is_done == is_own_turn => answered += 1,
                Some(_) => return -2 * SURE,
                None => {}
            }
        }
        let all = replies.len() as i32;
        ANSWERED_REPLIES * answered / all.max(1) - OPEN_REPLY * (all - answered)
    }

    /// The guide's word on `next`, for the mover of `task`: an alpha-beta search to so many more moves.
    fn ease_after<N: Node + Inputs>(
        &mut self,
        task: &ProofTask<N>,
        next: &ProofTask<N>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        if next.node.mover() == task.node.mover() {
            self.ease(next, depth, alpha, beta)
        } else {
            Ok(-self.ease(next, depth, -beta, -alpha)?)
        }
    }

    fn ease<N: Node + Inputs>(
        &mut self,
        task: &ProofTask<N>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.worker.counter.count()?;
        match task.outcome() {
            Some(true) => return Ok(SURE),
            Some(false) => return Ok(-SURE),
            None if depth <= 0 => return Ok(self.aids.guide.output(task)),
            None => {}
        }
        let promise = self.aids.guide.all_outputs(task).promise;
        let mut pits: ArrayVec<Pit, MAX_PITS> = task.node.moves().collect();
        pits.sort_unstable_by_key(|pit| -promise[pit.index()]);
        let mut best = -2 * SURE;
        for &pit in &pits {
            let shortfall = promise[pits[0].index()] - promise[pit.index()];
            let depth = depth - 1 - shortfall / PROMISE_A_MOVE;
            best =
                best.max(self.ease_after(task, &task.after(pit), depth, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}

/// An extra move is worth two pebbles, and a pit that lies further forward a little.
fn plain_merit<N: Node>(task: &ProofTask<N>, candidate: &OpenMove<N>) -> i32 {
    const PITS_A_PEBBLE: i32 = 4;
    let next = &candidate.next;
    let need_left = if next.node.mover() == task.node.mover() {
        next.need - 2
    } else {
        next.opponents_need()
    };
    candidate.pit.index() as i32 - PITS_A_PEBBLE * need_left
}
