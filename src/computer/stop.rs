//! Counts a thread's nodes, and tells it when to stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

const NODES_BETWEEN_CHECKS: u64 = 256;

/// What the threads of one search share. Any one of these stops them.
pub struct StopConditions<'a> {
    pub caller: &'a AtomicBool,
    /// Set when some thread has the answer.
    pub finished: AtomicBool,
    pub deadline: Option<Instant>,
    pub nodes_a_thread: u64,
    /// What all threads have counted, up to their last checks.
    pub nodes_so_far: AtomicU64,
}

/// The search met one of its [`StopConditions`] before it had a verdict.
pub struct Stopped;

pub struct NodeCounter<'a> {
    conditions: &'a StopConditions<'a>,
    nodes: u64,
    last_check: u64,
    next_check: u64,
}

impl<'a> NodeCounter<'a> {
    pub fn new(conditions: &'a StopConditions<'a>) -> Self {
        Self {
            conditions,
            nodes: 0,
            last_check: 0,
            next_check: NODES_BETWEEN_CHECKS.min(conditions.nodes_a_thread),
        }
    }

    /// This thread's.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn nodes_of_all_threads(&self) -> u64 {
        self.conditions.nodes_so_far.load(Relaxed) + self.nodes - self.last_check
    }

    #[inline]
    pub fn count(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes < self.next_check {
            Ok(())
        } else {
            self.check()
        }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        let conditions = self.conditions;
        conditions
            .nodes_so_far
            .fetch_add(self.nodes - self.last_check, Relaxed);
        self.last_check = self.nodes;
        let is_late = |deadline| Instant::now() >= deadline;
        let must_stop = self.nodes >= conditions.nodes_a_thread
            || conditions.caller.load(Relaxed)
            || conditions.finished.load(Relaxed)
            || conditions.deadline.is_some_and(is_late);
        if must_stop {
            return Err(Stopped);
        }
        self.next_check = (self.nodes + NODES_BETWEEN_CHECKS).min(conditions.nodes_a_thread);
        Ok(())
    }
}
