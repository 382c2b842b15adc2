//! Proves the best moves of a position one after another, by narrowing what each is worth.

use super::{ProofTask, Prover, Unfinished};
use crate::computer::analysis::ScoredLine;
use crate::computer::judges::network::Inputs;
use crate::computer::nodes::{Node, PEBBLE};
use crate::computer::search::stored_move;
use crate::computer::stakes::Stakes;
use crate::rules::{Pit, Pits};

/// A line that is longer is of no use to a reader.
const MOVES_IN_A_LINE: usize = 60;

/// What is proved of a position so far.
pub struct Solution<N> {
    root: N,
    stakes: Stakes,
    /// The best first.
    pub lines: Vec<ScoredLine>,
    /// The moves that have no line yet.
    rest: Pits,
    /// What the best of those gets of the pebbles on the board.
    least: i32,
    most: i32,
    /// One of them that gets `least`. If there is none, they all do.
    best: Option<Pit>,
}

impl<N: Node + Inputs> Solution<N> {
    pub fn new(root: N, moves: Pits, stakes: Stakes) -> Self {
        Self {
            root,
            stakes,
            lines: Vec::new(),
            rest: moves,
            least: 0,
            most: stakes.on_board(&root),
            best: None,
        }
    }

    /// Goes on until it has a line for as many moves as there are `guesses`, which are the search's lines.
    pub fn extend(
        &mut self,
        prover: &mut Prover,
        guesses: &[ScoredLine],
    ) -> Result<(), Unfinished> {
        while self.lines.len() < guesses.len() {
            let is_open = |guess: &&ScoredLine| self.rest.contains(guess.pit());
            let guess = guesses
                .iter()
                .find(is_open)
                .expect("some guess has no line yet");
            let guessed_share = self.share_for(guess.score);
            // One line is soonest proved by any move that will do. Several should keep the search's order.
            let favourite = (guesses.len() > 1).then_some(guess.pit());
            while let Some(need) = self.next_need(guessed_share) {
                match self.move_that_gets(need, favourite, prover)? {
                    Some(pit) => {
                        self.least = need;
                        self.best = Some(pit);
                    }
                    None => self.most = need - 1,
                }
            }
            let pit = self.best.unwrap_or(guess.pit());
            let own_guess = guesses.iter().find(|guess| guess.pit() == pit);
            self.lines.push(ScoredLine {
                moves: self.line(prover, pit),
                score: self.score(own_guess.unwrap_or(guess).score),
                exact: true,
            });
            self.rest.remove(pit);
            self.least = 0;
            self.best = None;
        }
        Ok(())
    }

    /// As many lines as the search has: those that are proved, and then its others.
    pub fn followed_by(&self, guesses: Vec<ScoredLine>) -> Vec<ScoredLine> {
        let count = guesses.len();
        let is_open = |guess: &ScoredLine| self.rest.contains(guess.pit());
        let mut lines = self.lines.clone();
        lines.extend(guesses.into_iter().filter(is_open));
        lines.truncate(count);
        // No move is better than one that is proved to come before it.
        for index in 1..lines.len() {
            lines[index].score = lines[index].score.min(lines[index - 1].score);
        }
        lines
    }

    fn move_that_gets(
        &self,
        need: i32,
        favourite: Option<Pit>,
        prover: &mut Prover,
    ) -> Result<Option<Pit>, Unfinished> {
        let task = self.task(need);
        let first_try = prover.try_moves(&task, favourite.into_iter().collect(), 0)?;
        match first_try.pit {
            Some(pit) => Ok(Some(pit)),
            None => Ok(prover.try_moves(&task, self.rest, 0)?.pit),
        }
    }

    fn task(&self, need: i32) -> ProofTask<N> {
        ProofTask {
            node: self.root,
            on_board: self.stakes.on_board(&self.root),
            need,
        }
    }

    /// The mover's final lead with a share of the pebbles on the board, the dice included.
    fn lead_with(&self, share: i32) -> i32 {
        let so_far = self.root.stores().lead() + self.stakes.dice_lead(self.root.mover());
        so_far + 2 * share - self.stakes.on_board(&self.root)
    }

    /// The nearest to a score.
    fn share_for(&self, score: i32) -> i32 {
        (score - PEBBLE * self.lead_with(0) + PEBBLE).div_euclid(2 * PEBBLE)
    }

    /// The question that is nearest to the guess, of those whose answer would tell something.
    fn next_need(&self, guessed_share: i32) -> Option<i32> {
        let tells_something = |&need: &i32| {
            !self.stakes.only_result_counts()
                || self.lead_with(need).signum() != self.lead_with(need - 1).signum()
        };
        let needs = (self.least + 1..=self.most).filter(tells_something);
        needs.min_by_key(|need| (2 * (need - guessed_share) - 1).abs())
    }

    /// Where only the result is proved, the search's guess stands as far as it agrees.
    fn score(&self, guess: i32) -> i32 {
        let [worst, best] = [self.least, self.most].map(|share| PEBBLE * self.lead_with(share));
        guess.clamp(worst, best)
    }

    /// Each player keeps to what is proved for them. Where nothing is, they follow the search.
    fn line(&self, prover: &mut Prover, first: Pit) -> Vec<Pit> {
        let mut moves = vec![first];
        let mut to_get_least = self.task(self.least).after(first);
        let mut to_allow_no_more = self.task(self.most + 1).after(first);
        while moves.len() < MOVES_IN_A_LINE && !self.stakes.is_over(&to_get_least.node) {
            let node = to_get_least.node;
            let task = if node.mover() == self.root.mover() {
                &to_get_least
            } else {
                &to_allow_no_more
            };
            let pit = if task.need > 0 {
                prover.proved_move(task)
            } else if self.stakes.only_result_counts() {
                stored_move(prover.worker, &node).or(node.moves().next())
            } else {
                node.moves().next()
            };
            let Some(pit) = pit else { break };
            moves.push(pit);
            to_get_least = to_get_least.after(pit);
            to_allow_no_more = to_allow_no_more.after(pit);
        }
        moves
    }
}

impl Prover<'_, '_> {
    /// A move that the table knows to do a task.
    fn proved_move<N: Node>(&mut self, task: &ProofTask<N>) -> Option<Pit> {
        task.node.moves().find(|&pit| {
            let open = self.open_move(task, pit);
            matches!(self.known_answer(task, &open), Ok(Some(answer)) if answer.is_done)
        })
    }
}
