//! Minimax by the rules' own code, with nothing cut short, to hold proofs against.

use std::collections::{BTreeMap, HashMap};

use togyz::internals::*;

pub struct PlainSearch {
    /// It gives up after so many more positions.
    budget: u32,
    /// By the position without its move number. Only for endings in which no path can matter.
    known: Option<HashMap<Key, i32>>,
}

type Key = (Both<Vec<u8>>, Both<u8>, Both<Option<Hole>>, Player);

impl PlainSearch {
    pub fn on_every_path(budget: u32) -> Self {
        Self {
            budget,
            known: None,
        }
    }

    /// For questions that all end alike.
    pub fn remembering(budget: u32) -> Self {
        Self {
            budget,
            known: Some(HashMap::new()),
        }
    }

    /// The mover's final lead with best play, the dice included. Nothing, if that takes too long.
    pub fn lead_after_each_move(
        &mut self,
        question: &Question,
        aim: Aim,
    ) -> Option<BTreeMap<Pit, i32>> {
        let position = question.history.position();
        let for_mover = match position.mover() {
            Player::South => 1,
            Player::North => -1,
        };
        let mut leads = BTreeMap::new();
        for pit in position.legal() {
            leads.insert(
                pit,
                for_mover * self.souths_lead(&after(question, pit), aim)?,
            );
        }
        Some(leads)
    }

    fn souths_lead(&mut self, question: &Question, aim: Aim) -> Option<i32> {
        let position = question.history.position();
        let has_reached = |goal: Both<i32>| {
            Player::BOTH
                .into_iter()
                .any(|player| i32::from(position.store(player)) >= goal[player])
        };
        let ending = if question.goal.is_some_and(has_reached) {
            Some(Ending::Target)
        } else {
            question
                .history
                .ending(question.dice.is_some() || aim == Aim::Lead)
        };
        if let Some(ending) = ending {
            let (board, _) = position.sweep(ending);
            let lead =
                i32::from(board.store(Player::South)) - i32::from(board.store(Player::North));
            return Some(lead + question.dice.unwrap_or(0));
        }
        let key = (
            Both::from_fn(|player| position.row(player).to_vec()),
            Both::from_fn(|player| position.store(player)),
            Both::from_fn(|player| position.tuzdyk(player)),
            position.mover(),
        );
        if let Some(&lead) = self.known.as_ref().and_then(|known| known.get(&key)) {
            return Some(lead);
        }
        self.budget = self.budget.checked_sub(1)?;
        let mut leads = Vec::new();
        for pit in position.legal() {
            leads.push(self.souths_lead(&after(question, pit), aim)?);
        }
        let best = match position.mover() {
            Player::South => leads.into_iter().max()?,
            Player::North => leads.into_iter().min()?,
        };
        if let Some(known) = &mut self.known {
            known.insert(key, best);
        }
        Some(best)
    }
}

fn after(question: &Question, pit: Pit) -> Question {
    let mut next = question.clone();
    next.history
        .push(question.history.position().after(pit).unwrap());
    next.history.keep_only_quiet_run();
    next
}
