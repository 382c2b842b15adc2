//! Alpha-beta search (negamax, with principal variation search) that knows when its answer is proved.
//!
//! Each thread has a [`Search`], and calls [`Search::child`] for each first move. One level of the
//! recursion is `child`, `visit`, `expand` and `try_moves`.

mod entry;
mod ordering;
mod root;
mod selectivity;

pub use ordering::CutoffHistory;
pub use root::RootMoves;

use super::judges::{Judge, Outlook};
use super::nodes::{Node, PEBBLE};
use super::stakes::{TableKey, is_decided};
use super::stop::Stopped;
use super::verdict::{Bound, INFINITE, SearchVerdict, SearchWindow};
use super::worker::Worker;
use crate::rules::Pit;
use entry::SearchEntry;
use ordering::MovePicker;

/// Below it, marking a position as busy would cost the threads more than doing the work twice.
const LEAST_DEPTH_TO_MARK: i32 = 4;

struct BestMove {
    pit: Pit,
    verdict: SearchVerdict,
}

pub struct Search<'a, 'w, J> {
    judge: &'a J,
    worker: &'a mut Worker<'w>,
    cutoffs: &'a mut CutoffHistory,
}

impl<'a, 'w, J> Search<'a, 'w, J> {
    pub fn new(judge: &'a J, worker: &'a mut Worker<'w>, cutoffs: &'a mut CutoffHistory) -> Self {
        Self {
            judge,
            worker,
            cutoffs,
        }
    }

    /// Searches `child`. The window and the verdict are those of the player who moved from `parent`.
    #[inline]
    pub fn child<N: Node>(
        &mut self,
        parent: &N,
        child: &N,
        depth: i32,
        window: SearchWindow,
    ) -> Result<SearchVerdict, Stopped>
    where
        J: Judge<N>,
    {
        let verdict = if child.mover() == parent.mover() {
            self.visit(child, depth, window)?
        } else {
            self.visit(child, depth, window.for_opponent())?
                .for_opponent()
        };
        Ok(verdict.before_move(child.stores().total() == parent.stores().total()))
    }

    /// Answers at once where the game or the depth ends, and otherwise goes on to the node's moves.
    fn visit<N: Node>(
        &mut self,
        node: &N,
        depth: i32,
        window: SearchWindow,
    ) -> Result<SearchVerdict, Stopped>
    where
        J: Judge<N>,
    {
        self.worker.counter.count()?;
        if let Some(value) = self.worker.stakes.settled_value(node, window) {
            return Ok(SearchVerdict::proved(value));
        }
        if depth <= 0 {
            let dice = PEBBLE * self.worker.stakes.dice_lead(node.mover());
            return Ok(SearchVerdict::estimated(self.judge.estimate(node) + dice));
        }
        let node_key = node.key();
        if self.worker.path.enter(node, node_key).is_err() {
            return Ok(SearchVerdict::on_this_path(
                self.worker.stakes.swept_value(node),
            ));
        }
        let verdict = self.expand(
            node,
            self.worker.stakes.table_key(node, node_key),
            depth,
            window,
        );
        self.worker.path.leave();
        verdict
    }

    /// Takes the verdict from the table or the judge if they are enough. Otherwise it searches the moves, and stores it.
    fn expand<N: Node>(
        &mut self,
        node: &N,
        key: TableKey,
        depth: i32,
        window: SearchWindow,
    ) -> Result<SearchVerdict, Stopped>
    where
        J: Judge<N>,
    {
        // The entry arrives while the judge is at work.
        self.worker.table.prefetch(key.hash);
        let outlook = self.judge.outlook(node);
        let entry = SearchEntry::load(self.worker.table, key);
        if let Some(entry) = entry
            && entry.answers(depth, window)
            && self.worker.path.has_room_for(entry.verdict.quiet_moves)
        {
            return Ok(entry.verdict);
        }
        let outlook = outlook.map(|outlook| self.corrected(outlook, node, entry));
        // An estimate must not answer whether a win is forced.
        if let Some(outlook) = &outlook
            && !is_decided(window.alpha)
            && let Some(value) = selectivity::foregone_value(outlook, depth, window)
        {
            return Ok(SearchVerdict::estimated(value));
        }

        let nodes_before = self.worker.counter.nodes();
        let table_move = entry.map(|entry| entry.best);
        let BestMove { pit, verdict } =
            self.try_moves(node, table_move, outlook.as_ref(), depth, window)?;
        let bound = window.bound(verdict.value);
        // Where every move failed, foregone values do not tell which came nearest.
        let is_best_unknown = outlook.is_some() && bound == Bound::Upper;
        let entry = SearchEntry {
            verdict,
            bound,
            depth: depth as u8,
            best: table_move.filter(|_| is_best_unknown).unwrap_or(pit),
        };
        entry.store(
            self.worker.table,
            key,
            self.worker.counter.nodes() - nodes_before,
        );
        Ok(verdict)
    }

    /// With the dice, and with what an earlier search has shown of the estimate.
    #[inline]
    fn corrected(
        &self,
        mut outlook: Outlook,
        node: &impl Node,
        entry: Option<SearchEntry>,
    ) -> Outlook {
        outlook.estimate += PEBBLE * self.worker.stakes.dice_lead(node.mover());
        if let Some(SearchEntry { verdict, bound, .. }) = entry
            && !is_decided(verdict.value)
            && SearchWindow::null(outlook.estimate).is_answered_by(verdict.value, bound)
        {
            outlook.estimate = verdict.value;
        }
        outlook
    }

    fn try_moves<N: Node>(
        &mut self,
        node: &N,
        table_move: Option<Pit>,
        outlook: Option<&Outlook>,
        depth: i32,
        mut window: SearchWindow,
    ) -> Result<BestMove, Stopped>
    where
        J: Judge<N>,
    {
        let mut picker = MovePicker::new(node.moves(), table_move, outlook);
        // The node has a move, and any move is better than this.
        let mut best = BestMove {
            pit: Pit::FIRST,
            verdict: SearchVerdict::proved(-INFINITE),
        };
        let busy = self.worker.busy.filter(|_| depth >= LEAST_DEPTH_TO_MARK);
        let mut tried = 0;
        while let Some(pit) = picker.next(node, self.cutoffs) {
            let mut reduction = 0;
            if let Some(outlook) = outlook
                && tried > 0
            {
                let shortfall = selectivity::shortfall(outlook, node.moves(), pit);
                // A loss counts as forced, so it must rest on every move.
                if selectivity::is_hopeless(shortfall, depth, window)
                    && !is_decided(best.verdict.value)
                {
                    best.verdict.proved = false;
                    picker.skip_untried();
                    continue;
                }
                reduction = selectivity::reduction(outlook, shortfall, depth, window);
            }
            let child = node.play(pit);
            // All threads follow the first move, and then share the others.
            let busy = busy.filter(|_| tried > 0);
            let is_busy = busy.is_some_and(|busy| busy.is_busy(child.key()));
            if is_busy && picker.put_off(pit) {
                continue;
            }
            let _mark = busy.map(|busy| busy.mark(child.key()));
            let verdict = if tried == 0 {
                self.child(node, &child, depth - 1, window)?
            } else {
                self.later_child(node, &child, depth - 1, reduction, window)?
            };

            if verdict.value >= window.beta {
                if outlook.is_none() {
                    self.cutoffs.reward(node.mover(), pit, depth);
                }
                return Ok(BestMove { pit, verdict });
            }
            if verdict.value > best.verdict.value {
                best.pit = pit;
            }
            best.verdict = best.verdict.or(verdict);
            window.alpha = window.alpha.max(verdict.value);
            tried += 1;
        }
        Ok(best)
    }

    /// Later moves are expected to fail, which a null window and less depth show cheaply.
    #[inline]
    fn later_child<N: Node>(
        &mut self,
        parent: &N,
        child: &N,
        depth: i32,
        reduction: i32,
        window: SearchWindow,
    ) -> Result<SearchVerdict, Stopped>
    where
        J: Judge<N>,
    {
        let probe = SearchWindow::null(window.alpha);
        let mut verdict = self.child(parent, child, depth - reduction, probe)?;
        if reduction > 0 && verdict.value > window.alpha && !verdict.proved {
            verdict = self.child(parent, child, depth, probe)?;
        }
        if verdict.value > window.alpha && verdict.value < window.beta {
            verdict = self.child(parent, child, depth, window)?;
        }
        Ok(verdict)
    }
}

/// The table's best move for a node, if it has one.
pub fn stored_move(worker: &Worker, node: &impl Node) -> Option<Pit> {
    let key = worker.stakes.table_key(node, node.key());
    let entry = SearchEntry::load(worker.table, key)?;
    // Another position may have the same hash.
    node.moves().contains(entry.best).then_some(entry.best)
}
