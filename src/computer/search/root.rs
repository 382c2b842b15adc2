//! The first moves of a search, kept in the order of what is known of them.

use super::{Search, stored_move};
use crate::computer::analysis::ScoredLine;
use crate::computer::busy_positions::{BusyMark, BusyPositions};
use crate::computer::judges::Judge;
use crate::computer::nodes::{Node, PEBBLE, mix};
use crate::computer::question::Limits;
use crate::computer::stakes::is_decided;
use crate::computer::stop::Stopped;
use crate::computer::verdict::{Bound, INFINITE, SearchVerdict, SearchWindow, WIN};
use crate::computer::worker::Worker;
use crate::rules::{Pit, Pits};

/// From this depth on, a move's value is first looked for near its last one.
const LEAST_DEPTH_TO_NARROW: i32 = 4;

#[derive(Clone, Copy)]
struct RootMove {
    pit: Pit,
    /// Added to the move's value when it is compared with the others.
    noise: i32,
    verdict: SearchVerdict,
    /// The verdict is the move's value, and not just a bound above it.
    is_value: bool,
    /// That of its last value.
    depth: i32,
}

impl RootMove {
    fn is_settled(&self) -> bool {
        self.verdict.proved || is_decided(self.verdict.value)
    }

    fn is_exact(&self) -> bool {
        self.is_value && self.is_settled()
    }

    fn is_lost(&self) -> bool {
        self.verdict.value < -WIN
    }

    fn rank(&self) -> i32 {
        self.verdict.value + self.noise
    }
}

pub struct RootMoves<N> {
    root: N,
    /// The best first.
    moves: Vec<RootMove>,
    /// So many get a value.
    lines: usize,
    /// A judge without one is searched plainly.
    has_outlook: bool,
    /// The greatest that was searched to its end.
    pub depth: u8,
    /// So many of the first moves are proved to be the best, in their order.
    pub proved: usize,
}

impl<N: Node> RootMoves<N> {
    /// The noise depends only on the seed, the position and the pit, so it is the same in every thread and every run.
    pub fn new(root: N, limits: &Limits, judge: &impl Judge<N>, worker: &Worker) -> Self {
        let position_hash = mix(limits.seed, root.key());
        let estimate = judge.estimate(&root) + PEBBLE * worker.stakes.dice_lead(root.mover());
        let unsearched = |pit: Pit| RootMove {
            pit,
            noise: (mix(position_hash, pit.number().into()) % (limits.noise as u64 + 1)) as i32,
            verdict: SearchVerdict::estimated(estimate),
            is_value: false,
            depth: 0,
        };
        let wanted: Pits = root
            .moves()
            .filter(|&pit| !limits.without.contains(pit))
            .collect();
        let pits = if wanted.is_empty() {
            root.moves()
        } else {
            wanted
        };
        let mut moves: Vec<_> = pits.map(unsearched).collect();
        let outlook = judge.outlook(&root);
        if let Some(outlook) = outlook {
            let expected = stored_move(worker, &root);
            moves.sort_by_key(|each| {
                (
                    Some(each.pit) != expected,
                    -outlook.promise[each.pit.index()],
                )
            });
        }
        Self {
            root,
            lines: limits.lines.clamp(1, moves.len()),
            moves,
            has_outlook: outlook.is_some(),
            depth: 0,
            proved: 0,
        }
    }

    pub fn pits(&self) -> Pits {
        self.moves.iter().map(|each| each.pit).collect()
    }

    pub fn line_count(&self) -> usize {
        self.lines
    }

    pub fn best(&self) -> Pit {
        self.moves[0].pit
    }

    /// That of the best move's value, which may come from a depth that was cut short.
    pub fn depth_of_best(&self) -> i32 {
        self.moves[0].depth
    }

    pub fn is_all_proved(&self) -> bool {
        self.proved >= self.lines
    }

    /// If it is stopped, a single line keeps what was found. Several go back to the last depth, to stay comparable.
    pub fn search<J: Judge<N>>(
        &mut self,
        search: &mut Search<J>,
        depth: u8,
    ) -> Result<(), Stopped> {
        let best_before = self.best();
        let before = (self.lines > 1).then(|| self.moves.clone());
        for index in 0..self.moves.len() {
            // All threads follow the lines, and then share the other moves.
            let busy = search.worker.busy.filter(|_| index >= self.lines);
            let _mark = busy.map(|busy| self.mark_next(index, busy));
            if let Err(stopped) = self.search_move(search, index, depth.into()) {
                match before {
                    Some(before) => self.moves = before,
                    None => self.prefer_any_hope(),
                }
                return Err(stopped);
            }
        }
        // If every move loses the race, the one that looked best so far holds out longest.
        let loses_race = self.moves[0].is_lost() && search.worker.stakes.is_race();
        if loses_race && self.lines == 1 && self.depth > 0 {
            let index = self.moves.iter().position(|other| other.pit == best_before);
            self.moves.swap(0, index.unwrap_or(0));
        }
        self.depth = depth;
        self.proved = self.count_proved();
        Ok(())
    }

    /// Of the moves from `index` on, it brings forward one that no other thread is on, if there is one.
    fn mark_next<'c>(&mut self, index: usize, busy: &'c BusyPositions) -> BusyMark<'c> {
        let key = |each: &RootMove| self.root.play(each.pit).key();
        let untried = &mut self.moves[index..];
        if let Some(free) = untried.iter().position(|each| !busy.is_busy(key(each))) {
            untried[..=free].rotate_right(1);
        }
        busy.mark(key(&untried[0]))
    }

    /// A move that has just been found to lose gives way to one that has not.
    fn prefer_any_hope(&mut self) {
        if let Some(index) = self.moves.iter().position(|each| !each.is_lost()) {
            self.moves[..=index].rotate_right(1);
        }
    }

    /// Searches one move, and puts it in its place among those before it.
    fn search_move<J: Judge<N>>(
        &mut self,
        search: &mut Search<J>,
        index: usize,
        depth: i32,
    ) -> Result<(), Stopped> {
        let this = self.moves[index];
        let root = self.root;
        let child = root.play(this.pit);
        let mut try_window = |window| search.child(&root, &child, depth - 1, window);
        if index >= self.lines {
            return self.challenge(index, depth, try_window);
        }
        let verdict = if this.is_exact() {
            this.verdict
        } else if self.has_outlook && depth >= LEAST_DEPTH_TO_NARROW {
            value_near(this.verdict.value, try_window)?
        } else {
            try_window(SearchWindow::above(-INFINITE))?
        };
        self.place(index, depth, verdict);
        Ok(())
    }

    /// For a move that is expected to be worse than the last of the lines, which a null window shows cheaply.
    fn challenge(
        &mut self,
        index: usize,
        depth: i32,
        mut try_window: impl FnMut(SearchWindow) -> Result<SearchVerdict, Stopped>,
    ) -> Result<(), Stopped> {
        let this = self.moves[index];
        let to_beat = self.moves[self.lines - 1].rank() - this.noise;
        if this.is_exact() {
            if this.verdict.value > to_beat {
                self.place(index, depth, this.verdict);
            }
            return Ok(());
        }
        let mut verdict = try_window(SearchWindow::null(to_beat))?;
        if verdict.value > to_beat {
            let at_least = verdict.value;
            verdict = try_window(SearchWindow::above(to_beat)).inspect_err(|_| {
                // It has been shown to be better, though not by how much.
                if !is_decided(at_least) {
                    self.place(index, depth, SearchVerdict::estimated(at_least));
                }
            })?;
        }
        if verdict.value > to_beat {
            self.place(index, depth, verdict);
        } else {
            self.moves[index].verdict = verdict;
            self.moves[index].is_value = false;
        }
        Ok(())
    }

    /// Gives a move its value, and its place among the lines.
    fn place(&mut self, index: usize, depth: i32, verdict: SearchVerdict) {
        self.moves[index].verdict = verdict;
        self.moves[index].is_value = true;
        self.moves[index].depth = depth;
        let rank = self.moves[index].rank();
        let ranked = &self.moves[..index.min(self.lines)];
        let place = ranked.partition_point(|other| other.rank() >= rank);
        self.moves[place..=index].rotate_right(1);
    }

    /// A proved win is best whatever the others are worth. Any other move is only if they are all settled.
    fn count_proved(&self) -> usize {
        if self.moves.iter().all(RootMove::is_settled) {
            return self.lines;
        }
        let ranked = self.moves[..self.lines].iter();
        ranked
            .take_while(|each| is_decided(each.verdict.value))
            .count()
    }

    pub fn lines(&self, worker: &Worker) -> Vec<ScoredLine> {
        let line = |each: &RootMove| ScoredLine {
            moves: self.expected_moves(worker, each.pit),
            score: worker.stakes.score(each.verdict.value, each.verdict.proved),
            exact: each.is_exact(),
        };
        self.moves[..self.lines].iter().map(line).collect()
    }

    /// A first move, and then those that the table holds, up to the depth that was searched.
    fn expected_moves(&self, worker: &Worker, first: Pit) -> Vec<Pit> {
        let mut moves = vec![first];
        let mut node = self.root.play(first);
        while moves.len() < usize::from(self.depth)
            && let Some(pit) = stored_move(worker, &node)
        {
            moves.push(pit);
            node = node.play(pit);
        }
        moves
    }
}

/// For a move whose value is expected to stay much as it was.
fn value_near(
    expected: i32,
    mut try_window: impl FnMut(SearchWindow) -> Result<SearchVerdict, Stopped>,
) -> Result<SearchVerdict, Stopped> {
    let narrow = SearchWindow::around(expected, PEBBLE);
    let verdict = try_window(narrow)?;
    if narrow.bound(verdict.value) == Bound::Exact {
        Ok(verdict)
    } else {
        try_window(SearchWindow::above(-INFINITE))
    }
}
