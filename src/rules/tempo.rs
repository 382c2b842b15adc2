//! A player's tempo: how many moves they can make without giving a pebble across.
//!
//! It decides endings, since whoever runs out first must feed the other.

use std::collections::HashMap;

use super::{BoardKind, Both, MAX_PITS, Move, Pit, Place, Player, Position, Step};

impl Move {
    /// Whether a pebble falls into the opponent's row.
    pub fn crosses(&self) -> bool {
        let falls_across = |step: &Step| matches!(step, Step::Drop { to: Place::Hole(hole) } if hole.row != self.from.row);
        self.steps.iter().any(falls_across)
    }
}

impl Position {
    /// The longest run of a player's moves in which none [crosses](Move::crosses), if the opponent
    /// never moved.
    pub fn tempo(&self, player: Player) -> u32 {
        let mut counter = TempoCounter {
            player,
            known: HashMap::new(),
        };
        counter.longest_run(self)
    }
}

struct TempoCounter {
    player: Player,
    /// By the rows, since the stores make no difference.
    known: HashMap<Both<[u8; MAX_PITS]>, u32>,
}

impl TempoCounter {
    fn longest_run(&mut self, position: &Position) -> u32 {
        let mut position = *position;
        position.mover = self.player;
        let key = self.key(&position);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut longest = 0;
        for pit in moves_worth_trying(&position) {
            if let Ok(played) = position.play(pit)
                && !played.crosses()
            {
                longest = longest.max(1 + self.longest_run(&played.after));
            }
        }
        self.known.insert(key, longest);
        longest
    }

    /// A pit that is too full to stay on its side only grows, so its count no longer matters.
    fn key(&self, position: &Position) -> Both<[u8; MAX_PITS]> {
        let too_full = position.width() as u8 + 2;
        Both::from_fn(|player| {
            let mut row = [0; MAX_PITS];
            for (index, &count) in position.row(player).iter().enumerate() {
                row[index] = count.min(too_full - index as u8);
            }
            row
        })
    }
}

/// On the Kazakh board, a pit with a clear way to the last is best played first: whatever joined
/// it would only leap ahead, and lose moves. That spares nearly all of the search.
/// A tuzdyk just before the last is not in the way, since no move is won by leaping it.
fn moves_worth_trying(position: &Position) -> Vec<Pit> {
    let legal = position.legal().collect();
    if position.rules().variation().board != BoardKind::Kazakh {
        return legal;
    }
    let before_last_from_front = position.holes(position.mover()).rev().skip(1);
    let foremost = before_last_from_front
        .skip_while(|&hole| position.is_tuzdyk(hole))
        .take_while(|&hole| !position.is_tuzdyk(hole))
        .find(|&hole| position.count(Place::Hole(hole)) > 0);
    match foremost {
        Some(hole)
            if position
                .play(hole.pit)
                .is_ok_and(|played| !played.crosses()) =>
        {
            vec![hole.pit]
        }
        Some(_) | None => legal,
    }
}
