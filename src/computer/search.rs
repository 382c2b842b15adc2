//! Alpha-beta search (negamax, with principal variation search) that knows when its answer is proved.
//!
//! Each thread has a [`Search`], and calls [`Search::child`] for each first move. One level of the
//! recursion is `child`, `visit`, `expand` and `try_moves`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::node::{Node, PEBBLE, mix};
use super::ordering::{CutoffHistory, MovePicker};
use super::repetition::Path;
use super::stakes::{Stakes, WIN};
use super::table::{Bound, Entry, PROVED, Table};
use crate::rules::Pit;

pub const INFINITE: i32 = 2 * WIN;

const NODES_BETWEEN_STOP_CHECKS: u64 = 256;

/// A value for the player to move, and whether it rests on finished games alone.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub value: i32,
    pub proved: bool,
}

impl Verdict {
    fn proved(value: i32) -> Self {
        Self {
            value,
            proved: true,
        }
    }

    pub fn estimated(value: i32) -> Self {
        Self {
            value,
            proved: false,
        }
    }

    fn for_opponent(self) -> Self {
        Self {
            value: -self.value,
            ..self
        }
    }
}

/// Only a value between these has to be exact. For any other, a bound will do.
#[derive(Clone, Copy)]
pub struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    pub fn above(alpha: i32) -> Self {
        Self {
            alpha,
            beta: INFINITE,
        }
    }

    /// Asks only whether the value is above `alpha`, which is cheap to answer.
    pub fn null(alpha: i32) -> Self {
        Self {
            alpha,
            beta: alpha + 1,
        }
    }

    fn for_opponent(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// What a value that was found with this window tells of the true one.
    fn bound(self, value: i32) -> Bound {
        if value >= self.beta {
            Bound::Lower
        } else if value <= self.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }

    /// Whether a value from the table is all that this window asks for.
    fn is_answered_by(self, value: i32, bound: Bound) -> bool {
        match bound {
            Bound::None => false,
            Bound::Lower => value >= self.beta,
            Bound::Upper => value <= self.alpha,
            Bound::Exact => true,
        }
    }
}

/// Any one of these stops a search.
#[derive(Clone, Copy)]
pub struct StopConditions<'a> {
    pub caller: &'a AtomicBool,
    /// Set when another thread has the answer.
    pub other_thread: &'a AtomicBool,
    pub deadline: Option<Instant>,
    pub nodes: u64,
}

impl StopConditions<'_> {
    fn are_met(&self, nodes: u64) -> bool {
        nodes >= self.nodes
            || self.caller.load(Relaxed)
            || self.other_thread.load(Relaxed)
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// The search met one of its [`StopConditions`] before it had a verdict.
pub struct Stopped;

/// Where a node stands in the table.
#[derive(Clone, Copy)]
struct TableKey {
    hash: u64,
    /// Taken off a value that goes into the table, and added to one that comes out.
    offset: i32,
}

struct BestMove {
    pit: Pit,
    verdict: Verdict,
}

pub struct Search<'a> {
    stakes: Stakes,
    table: &'a Table,
    stop_conditions: StopConditions<'a>,
    cutoffs: CutoffHistory,
    path: Path,
    nodes: u64,
    /// Counts endings by repetition or lack of progress, whose values hold only for their own path.
    path_endings: u64,
}

impl<'a> Search<'a> {
    /// `past` is the game since a store last grew, the root last.
    pub fn new<N: Node>(
        past: &[N],
        stakes: Stakes,
        table: &'a Table,
        stop_conditions: StopConditions<'a>,
    ) -> Self {
        Self {
            stakes,
            table,
            stop_conditions,
            cutoffs: CutoffHistory::default(),
            path: Path::after(past),
            nodes: 0,
            path_endings: 0,
        }
    }

    pub fn stakes(&self) -> &Stakes {
        &self.stakes
    }

    /// The nodes visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The table's best move for a node, if it has one.
    pub fn stored_move(&self, node: &impl Node) -> Option<Pit> {
        let key = self.table_key(node, node.key());
        let entry = self.table.get(key.hash)?;
        // Another position may have the same hash.
        node.moves().contains(entry.best).then_some(entry.best)
    }

    /// Searches `child`. The window and the verdict are those of the player who moved from `parent`.
    pub fn child<N: Node>(
        &mut self,
        parent: &N,
        child: &N,
        depth: i32,
        window: Window,
    ) -> Result<Verdict, Stopped> {
        if child.mover() == parent.mover() {
            return self.visit(child, depth, window);
        }
        let verdict = self.visit(child, depth, window.for_opponent())?;
        Ok(verdict.for_opponent())
    }

    /// Answers at once where the game or the depth ends, and otherwise goes on to the node's moves.
    fn visit<N: Node>(&mut self, node: &N, depth: i32, window: Window) -> Result<Verdict, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_STOP_CHECKS)
            && self.stop_conditions.are_met(self.nodes)
        {
            return Err(Stopped);
        }
        if let Some(value) = self.settled_value(node, window) {
            return Ok(Verdict::proved(value));
        }
        if depth <= 0 {
            let dice = PEBBLE * self.stakes.dice_lead(node.mover());
            return Ok(Verdict::estimated(node.estimate() + dice));
        }
        let node_key = node.key();
        if self.path.enter(node, node_key).is_err() {
            self.path_endings += 1;
            let value = self.stakes.value(node.mover(), node.swept_lead());
            return Ok(Verdict::proved(value));
        }
        let verdict = self.expand(node, self.table_key(node, node_key), depth, window);
        self.path.leave();
        verdict
    }

    /// The value of a finished game, or a bound outside the window that no play can change.
    fn settled_value(&self, node: &impl Node, window: Window) -> Option<i32> {
        let stores = node.stores();
        let value = |lead| self.stakes.value(node.mover(), lead);
        if self.stakes.is_target_reached(node.mover(), stores) {
            return Some(value(stores.lead()));
        }
        if node.moves().is_empty() {
            return Some(value(node.swept_lead()));
        }
        let on_board = self.stakes.pebbles - stores.total();
        let worst = value(stores.lead() - on_board);
        let best = value(stores.lead() + on_board);
        if worst >= window.beta {
            Some(worst)
        } else if best <= window.alpha {
            Some(best)
        } else {
            None
        }
    }

    fn table_key(&self, node: &impl Node, node_key: u64) -> TableKey {
        let stores = node.stores();
        let lead = stores.lead() + self.stakes.dice_lead(node.mover());
        if self.stakes.ignores_stores() {
            TableKey {
                hash: node_key,
                offset: lead * PEBBLE,
            }
        } else {
            let store_and_lead = stores.mover << 16 | lead & 0xffff;
            let handicap = self.stakes.handicap(node.mover());
            TableKey {
                hash: mix(node_key, store_and_lead as u64 ^ (handicap as u64) << 32),
                offset: 0,
            }
        }
    }

    /// Takes the verdict from the table if it is there. Otherwise it searches the moves, and stores it.
    fn expand<N: Node>(
        &mut self,
        node: &N,
        key: TableKey,
        depth: i32,
        window: Window,
    ) -> Result<Verdict, Stopped> {
        let entry = self.table.get(key.hash);
        if let Some(entry) = entry
            && i32::from(entry.depth) >= depth
            && !self.path.has_repeats()
            && window.is_answered_by(entry.value + key.offset, entry.bound)
        {
            return Ok(Verdict {
                value: entry.value + key.offset,
                proved: entry.depth == PROVED,
            });
        }

        let nodes_before = self.nodes;
        let path_endings_before = self.path_endings;
        let table_move = entry.map(|entry| entry.best);
        let BestMove { pit, verdict } = self.try_moves(node, table_move, depth, window)?;

        let holds_on_any_path = self.path_endings == path_endings_before;
        let entry = Entry {
            value: verdict.value - key.offset,
            depth: if verdict.proved { PROVED } else { depth as u8 },
            bound: if holds_on_any_path {
                window.bound(verdict.value)
            } else {
                Bound::None
            },
            best: pit,
            effort: (self.nodes - nodes_before + 1).ilog2() as u8,
        };
        self.table.put(key.hash, entry);
        Ok(verdict)
    }

    fn try_moves<N: Node>(
        &mut self,
        node: &N,
        table_move: Option<Pit>,
        depth: i32,
        mut window: Window,
    ) -> Result<BestMove, Stopped> {
        let mut picker = MovePicker::new(node.moves(), table_move);
        // The node has a move, and any move is better than this.
        let mut best = BestMove {
            pit: Pit::FIRST,
            verdict: Verdict::proved(-INFINITE),
        };
        let mut tried = 0;
        while let Some(pit) = picker.next(node, &self.cutoffs) {
            let child = node.play(pit);
            // Later moves are expected to fail, which a null window and less depth show cheaply.
            // No move is ever left out, so a proof stays a proof.
            let probe = if tried == 0 {
                window
            } else {
                Window::null(window.alpha)
            };
            let reduction = late_move_reduction::<N>(tried, depth);
            let mut verdict = self.child(node, &child, depth - 1 - reduction, probe)?;
            if reduction > 0 && verdict.value > window.alpha && !verdict.proved {
                verdict = self.child(node, &child, depth - 1, probe)?;
            }
            if verdict.value >= probe.beta && verdict.value < window.beta {
                verdict = self.child(node, &child, depth - 1, window)?;
            }

            if verdict.value >= window.beta {
                self.cutoffs.reward(node.mover(), pit, depth);
                return Ok(BestMove { pit, verdict });
            }
            best.verdict.proved &= verdict.proved;
            if verdict.value > best.verdict.value {
                best.pit = pit;
                best.verdict.value = verdict.value;
            }
            window.alpha = window.alpha.max(verdict.value);
            tried += 1;
        }
        Ok(best)
    }
}

/// How much less deeply a move is searched at first, when so many others have been `tried` before it.
fn late_move_reduction<N: Node>(tried: u32, depth: i32) -> i32 {
    if !N::REDUCES_LATE_MOVES {
        return 0;
    }
    match (tried, depth) {
        (3.., 6..) => 2,
        (1.., 3..) => 1,
        _ => 0,
    }
}
