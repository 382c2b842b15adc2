//! Which moves the search tries first: the table's move, and then those that the judge finds
//! promising. With a judge that cannot tell, it is those that win pebbles or have lately caused cutoffs.

use crate::computer::judges::Outlook;
use crate::computer::nodes::Node;
use crate::rules::{Both, MAX_PITS, Pit, Pits, Player};

/// A pit's score in the [`CutoffHistory`] tends to this.
const MAX_HISTORY: i32 = 4096;
/// What a pebble of lead adds to a move's rank. Two outweigh any history.
const RANK_A_PEBBLE: i32 = MAX_HISTORY / 2;
const EXTRA_MOVE_IN_PEBBLES: i32 = 4;

/// The history heuristic: how often each pit has lately refuted a line.
#[derive(Default)]
pub struct CutoffHistory(Both<[i32; MAX_PITS]>);

impl CutoffHistory {
    /// A deeper cutoff counts for more, and a score grows more slowly as it nears the limit.
    pub fn reward(&mut self, player: Player, pit: Pit, depth: i32) {
        let bonus = (depth * depth).min(MAX_HISTORY);
        let score = &mut self.0[player][pit.index()];
        *score += bonus - *score * bonus / MAX_HISTORY;
    }
}

/// The moves of a node, the most promising first. Most nodes need only the table's move,
/// so the others are ranked only when they are asked for.
pub struct MovePicker {
    table_move: Option<Pit>,
    untried: Pits,
    /// Those that have been put off, and come after all others.
    later: Pits,
    is_second_pass: bool,
    ranks: Option<[i32; MAX_PITS]>,
}

impl MovePicker {
    pub fn new(moves: Pits, table_move: Option<Pit>, outlook: Option<&Outlook>) -> Self {
        Self {
            // Another position may have the same hash.
            table_move: table_move.filter(|&pit| moves.contains(pit)),
            untried: moves,
            later: Pits::NONE,
            is_second_pass: false,
            ranks: outlook.map(|outlook| outlook.promise),
        }
    }

    #[inline]
    pub fn next(&mut self, node: &impl Node, history: &CutoffHistory) -> Option<Pit> {
        if self.untried.is_empty() {
            self.untried = std::mem::take(&mut self.later);
            self.is_second_pass = true;
        }
        let pit = match self.table_move.take() {
            Some(pit) => pit,
            None => self.best_untried(node, history)?,
        };
        self.untried.remove(pit);
        Some(pit)
    }

    /// Lets the last move come again after the others. No move is put off twice.
    pub fn put_off(&mut self, pit: Pit) -> bool {
        if !self.is_second_pass {
            self.later.insert(pit);
        }
        !self.is_second_pass
    }

    /// Only those that have been put off are still to come.
    pub fn skip_untried(&mut self) {
        self.untried = Pits::NONE;
    }

    fn best_untried(&mut self, node: &impl Node, history: &CutoffHistory) -> Option<Pit> {
        let untried = self.untried;
        let ranks = self
            .ranks
            .get_or_insert_with(|| rank(node, untried, history));
        untried.max_by_key(|pit| ranks[pit.index()])
    }
}

fn rank(node: &impl Node, moves: Pits, history: &CutoffHistory) -> [i32; MAX_PITS] {
    let mut ranks = history.0[node.mover()];
    for pit in moves {
        let child = node.play(pit);
        let lead = if child.mover() == node.mover() {
            child.stores().lead() + EXTRA_MOVE_IN_PEBBLES
        } else {
            -child.stores().lead()
        };
        ranks[pit.index()] += lead * RANK_A_PEBBLE;
    }
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::MAX_DEPTH;

    #[test]
    fn a_score_stays_within_its_limit_at_any_depth() {
        let mut history = CutoffHistory::default();
        for depth in 1..=MAX_DEPTH {
            history.reward(Player::South, Pit::FIRST, depth.into());
            let score = history.0[Player::South][Pit::FIRST.index()];
            assert!((1..=MAX_HISTORY).contains(&score), "{score} at {depth}");
        }
    }
}
