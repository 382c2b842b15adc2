//! One thread's work on a question. It searches one depth after another, and in between gives the
//! prover its turns, until there is a proof or it must stop.

use std::time::Instant;

use super::analysis::Analysis;
use super::judges::Judge;
use super::judges::network::Inputs;
use super::nodes::{Node, PEBBLE};
use super::proof::{Prover, ProverAids, Solution, Unfinished};
use super::question::{Limits, MAX_DEPTH};
use super::search::{CutoffHistory, RootMoves, Search};
use super::stop::Stopped;
use super::timing::Timekeeper;
use super::worker::Worker;

// The prover's nodes, to each of the search's. The deeper the search is, the less it has to gain,
// so the ratio grows with its nodes.
const LEAST_RATIO: f64 = 0.1;
const NODES_FOR_AN_EVEN_RATIO: f64 = 400_000.0;
const GREATEST_RATIO: f64 = 16.0;

pub struct Thinking<'a, N, J> {
    root: N,
    judge: &'a J,
    proof_aids: Option<ProverAids<'a>>,
    limits: &'a Limits,
    worker: Worker<'a>,
    cutoffs: CutoffHistory,
    moves: RootMoves<N>,
    solution: Solution<N>,
    provers_nodes: u64,
}

impl<'a, N: Node + Inputs, J: Judge<N>> Thinking<'a, N, J> {
    pub fn new(
        root: N,
        judge: &'a J,
        proof_aids: Option<ProverAids<'a>>,
        limits: &'a Limits,
        worker: Worker<'a>,
    ) -> Self {
        let moves = RootMoves::new(root, limits, judge, &worker);
        Self {
            root,
            judge,
            proof_aids,
            limits,
            cutoffs: CutoffHistory::default(),
            solution: Solution::new(root, moves.pits(), worker.stakes),
            moves,
            worker,
            provers_nodes: 0,
        }
    }

    /// `after_depth` is called each time that a depth is done and the work goes on.
    pub fn run(&mut self, mut after_depth: impl FnMut(&Self)) -> Result<(), Stopped> {
        let mut timekeeper = Timekeeper::new(self.limits.usual_time, Instant::now());
        for depth in 1..=self.limits.depth {
            let mut search = Search::new(self.judge, &mut self.worker, &mut self.cutoffs);
            self.moves.search(&mut search, depth)?;
            if !self.is_all_proved() {
                self.prove(self.provers_turn(depth))?;
            }
            if self.is_all_proved()
                || depth == self.limits.depth
                || timekeeper.is_enough(self.moves.best(), self.moves.pits())
            {
                break;
            }
            after_depth(self);
        }
        Ok(())
    }

    /// The nodes that the prover may have now.
    fn provers_turn(&self, depth: u8) -> u64 {
        if depth == MAX_DEPTH {
            return u64::MAX;
        }
        let searched = self.worker.counter.nodes() - self.provers_nodes;
        let on_board = self.worker.stakes.on_board(&self.root);
        if !self
            .proof_aids
            .is_some_and(|aids| aids.style.is_within_reach(on_board, searched))
        {
            return 0;
        }
        let ratio = (searched as f64 / NODES_FOR_AN_EVEN_RATIO).clamp(LEAST_RATIO, GREATEST_RATIO);
        ((searched as f64 * ratio) as u64).saturating_sub(self.provers_nodes)
    }

    fn prove(&mut self, nodes: u64) -> Result<(), Stopped> {
        let Some(aids) = self.proof_aids.filter(|_| nodes > 0) else {
            return Ok(());
        };
        let guesses = self.moves.lines(&self.worker);
        let nodes_before = self.worker.counter.nodes();
        let mut prover = Prover::new(aids, &mut self.worker, nodes);
        let result = self.solution.extend(&mut prover, &guesses);
        self.provers_nodes += self.worker.counter.nodes() - nodes_before;
        match result {
            Ok(()) | Err(Unfinished::Paused) => Ok(()),
            Err(Unfinished::Stopped) => Err(Stopped),
        }
    }

    pub fn is_all_proved(&self) -> bool {
        self.moves.is_all_proved() || self.solution.lines.len() >= self.moves.line_count()
    }

    pub fn depth_of_best(&self) -> i32 {
        self.moves.depth_of_best()
    }

    pub fn nodes_of_all_threads(&self) -> u64 {
        self.worker.counter.nodes_of_all_threads()
    }

    pub fn analysis(&self) -> Analysis {
        let mut lines = self.moves.lines(&self.worker);
        if !self.moves.is_all_proved() && !self.solution.lines.is_empty() {
            lines = self.solution.followed_by(lines);
        }
        for line in &mut lines {
            self.worker.path.cut_at_end(self.root, &mut line.moves);
        }
        // With less noise, no move can pass one that is a pebble better.
        let is_in_order = self.limits.noise < PEBBLE;
        Analysis {
            lines,
            exact: is_in_order && (self.moves.proved > 0 || !self.solution.lines.is_empty()),
            depth: self.moves.depth,
            nodes: self.nodes_of_all_threads(),
        }
    }
}
