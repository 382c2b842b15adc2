//! Alpha-beta search that knows when its answer is proved.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::node::{Node, PEBBLE, mix};
use super::ordering::{Merits, Picker};
use super::table::{Bound, Entry, PROVED, Table};
use super::trail::Trail;
use crate::rules::{Pit, Player};

/// Above every estimate, so that a value beyond it can come only from finished games.
pub const WIN: i32 = 100_000;
pub const INFINITE: i32 = 2 * WIN;

/// What a finished game is worth.
#[derive(Clone, Copy)]
pub struct Stakes {
    /// South's dice less North's.
    pub dice: i32,
    /// Added to the lead of a win.
    pub bonus: i32,
    /// The store that ends the game at once.
    pub target: Option<i32>,
    pub pebbles: i32,
}

impl Stakes {
    fn dice_for(&self, player: Player) -> i32 {
        if player == Player::South {
            self.dice
        } else {
            -self.dice
        }
    }

    fn value(&self, player: Player, lead: i32) -> i32 {
        let lead = lead + self.dice_for(player);
        lead * PEBBLE + lead.signum() * self.bonus
    }

    /// Whether only the pebbles still to be won matter, so that positions which differ
    /// in their stores alone can share an entry in the table.
    fn ignore_stores(&self) -> bool {
        self.bonus == 0 && self.target.is_none()
    }
}

/// A value, and whether it rests on finished games alone.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub value: i32,
    pub proved: bool,
}

pub struct Search<'a> {
    pub stakes: Stakes,
    pub table: &'a Table,
    pub nodes: u64,
    halt: Halt<'a>,
    merits: Merits,
    trail: Trail,
    /// Counts endings by repetition, whose values hold only for their own path.
    repetitions: u64,
}

#[derive(Clone, Copy)]
pub struct Halt<'a> {
    pub flags: [&'a AtomicBool; 2],
    pub deadline: Option<Instant>,
    pub nodes: u64,
}

impl<'a> Search<'a> {
    /// `past` is the game since a store last grew, the root last.
    pub fn new<N: Node>(past: &[N], stakes: Stakes, table: &'a Table, halt: Halt<'a>) -> Self {
        Self {
            stakes,
            table,
            nodes: 0,
            halt,
            merits: Merits::default(),
            trail: Trail::new(past),
            repetitions: 0,
        }
    }

    /// The verdict on `child` for the player who moved from `parent`, or none if the search must stop.
    pub fn child<N: Node>(
        &mut self,
        parent: &N,
        child: &N,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<Verdict> {
        if child.mover() == parent.mover() {
            return self.enter(child, depth, alpha, beta);
        }
        self.enter(child, depth, -beta, -alpha)
            .map(|verdict| Verdict {
                value: -verdict.value,
                ..verdict
            })
    }

    fn enter<N: Node>(&mut self, node: &N, depth: i32, alpha: i32, beta: i32) -> Option<Verdict> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) && self.must_stop() {
            return None;
        }
        if let Some(value) = self.settled(node, alpha, beta) {
            return Some(Verdict {
                value,
                proved: true,
            });
        }
        if depth <= 0 {
            return Some(Verdict {
                value: node.estimate() + PEBBLE * self.stakes.dice_for(node.mover()),
                proved: false,
            });
        }
        let key = node.key();
        if !self.trail.enter(node, key) {
            self.repetitions += 1;
            return Some(Verdict {
                value: self.stakes.value(node.mover(), node.swept_lead()),
                proved: true,
            });
        }
        let verdict = self.expand(node, self.table_key(node, key), depth, alpha, beta);
        self.trail.leave();
        verdict
    }

    /// The value of a finished game, or a bound outside the window that no play can change.
    fn settled(&self, node: &impl Node, alpha: i32, beta: i32) -> Option<i32> {
        let (mine, theirs) = node.stores();
        let value = |lead| self.stakes.value(node.mover(), lead);
        if self
            .stakes
            .target
            .is_some_and(|target| mine.max(theirs) >= target)
        {
            return Some(value(mine - theirs));
        }
        if node.moves().is_empty() {
            return Some(value(node.swept_lead()));
        }
        let (worst, best) = (
            value(2 * mine - self.stakes.pebbles),
            value(self.stakes.pebbles - 2 * theirs),
        );
        (worst >= beta)
            .then_some(worst)
            .or((best <= alpha).then_some(best))
    }

    /// A node's key in the table, and what is taken off its values there.
    fn table_key(&self, node: &impl Node, key: u64) -> (u64, i32) {
        let (mine, theirs) = node.stores();
        let lead = mine - theirs + self.stakes.dice_for(node.mover());
        if self.stakes.ignore_stores() {
            (key, lead * PEBBLE)
        } else {
            (mix(key, (mine << 16 | lead & 0xffff) as u64), 0)
        }
    }

    pub fn stored_move(&self, node: &impl Node) -> Option<Pit> {
        let entry = self.table.get(self.table_key(node, node.key()).0)?;
        node.moves().contains(entry.best).then_some(entry.best)
    }

    fn expand<N: Node>(
        &mut self,
        node: &N,
        (key, offset): (u64, i32),
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<Verdict> {
        let entry = self.table.get(key);
        if let Some(entry) =
            entry.filter(|entry| i32::from(entry.depth) >= depth && !self.trail.has_doubles())
        {
            let value = entry.value + offset;
            let enough = match entry.bound {
                Bound::None => false,
                Bound::Lower => value >= beta,
                Bound::Upper => value <= alpha,
                Bound::Exact => true,
            };
            if enough {
                return Some(Verdict {
                    value,
                    proved: entry.depth == PROVED,
                });
            }
        }
        let (nodes_before, repetitions_before) = (self.nodes, self.repetitions);
        let (verdict, best) =
            self.try_moves(node, entry.map(|entry| entry.best), depth, alpha, beta)?;
        let bound = match verdict.value {
            _ if self.repetitions != repetitions_before => Bound::None,
            value if value >= beta => Bound::Lower,
            value if value <= alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let depth = if verdict.proved { PROVED } else { depth as u8 };
        let effort = (self.nodes - nodes_before + 1).ilog2() as u8;
        self.table.put(
            key,
            Entry {
                value: verdict.value - offset,
                depth,
                bound,
                best,
                effort,
            },
        );
        Some(verdict)
    }

    fn try_moves<N: Node>(
        &mut self,
        node: &N,
        first: Option<Pit>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(Verdict, Pit)> {
        let mut picker = Picker::new(node.moves(), first);
        let mut best = (
            Verdict {
                value: -INFINITE,
                proved: true,
            },
            Pit::at(0),
        );
        let mut tried = 0;
        while let Some(pit) = picker.next(node, &self.merits) {
            let child = node.play(pit);
            // Later moves are expected to fail, which a narrow window and less depth show cheaply.
            // No move is ever left out, so a proof stays a proof.
            let narrow = if tried == 0 { beta } else { alpha + 1 };
            let reduction = if N::REDUCES && tried > 0 && depth >= 3 {
                1 + i32::from(tried >= 3 && depth >= 6)
            } else {
                0
            };
            let mut verdict = self.child(node, &child, depth - 1 - reduction, alpha, narrow)?;
            if reduction > 0 && verdict.value > alpha && !verdict.proved {
                verdict = self.child(node, &child, depth - 1, alpha, narrow)?;
            }
            if verdict.value >= narrow && verdict.value < beta {
                verdict = self.child(node, &child, depth - 1, alpha, beta)?;
            }
            if verdict.value >= beta {
                self.merits.reward(node.mover(), pit, depth * depth);
                return Some((verdict, pit));
            }
            best.0.proved &= verdict.proved;
            if verdict.value > best.0.value {
                (best.0.value, best.1) = (verdict.value, pit);
            }
            alpha = alpha.max(verdict.value);
            tried += 1;
        }
        Some(best)
    }

    fn must_stop(&self) -> bool {
        let Halt {
            flags,
            deadline,
            nodes,
        } = self.halt;
        self.nodes >= nodes
            || flags.iter().any(|flag| flag.load(Relaxed))
            || deadline.is_some_and(|end| Instant::now() >= end)
    }
}
