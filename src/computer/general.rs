//! Any rule set as a [`Node`], played by the rules' own code.

use super::node::{Node, PEBBLE, mix};
use crate::rules::{Pit, Pits, Player, Position};

#[derive(Clone, Copy)]
pub struct General {
    pub position: Position,
}

impl General {
    fn lead(&self, worth: impl Fn(Player) -> i32) -> i32 {
        worth(self.mover()) - worth(self.mover().opponent())
    }

    /// A store, a tuzdyk, and pebbles in the own row, which count for more as the end nears.
    fn worth(&self, player: Player) -> i32 {
        let position = &self.position;
        let (all, stored) = (
            i32::from(self.position.rules().pebbles()),
            i32::from(position.stored()),
        );
        let kept = if self.position.rules().target(true).is_some() {
            5
        } else {
            12 + 40 * stored / all
        };
        let row = position
            .row(player)
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0);
        let row = row.map(|(pit, &count)| {
            let stays_home = pit + usize::from(count) < position.width();
            kept * i32::from(count) + if stays_home { 25 } else { 15 }
        });
        let tuzdyk = position.tuzdyk(player).map_or(0, |_| 7 * (all - stored));
        PEBBLE * i32::from(position.store(player)) + tuzdyk + row.sum::<i32>()
    }
}

impl Node for General {
    fn mover(&self) -> Player {
        self.position.mover()
    }

    fn moves(&self) -> Pits {
        self.position.legal()
    }

    fn play(&self, pit: Pit) -> Self {
        Self {
            position: self
                .position
                .after(pit)
                .expect("the search plays only legal moves"),
        }
    }

    fn stores(&self) -> (i32, i32) {
        (
            self.position.store(self.mover()).into(),
            self.position.store(self.mover().opponent()).into(),
        )
    }

    fn swept_lead(&self) -> i32 {
        self.lead(|player| {
            (self.position.row(player).iter().sum::<u8>() + self.position.store(player)).into()
        })
    }

    fn estimate(&self) -> i32 {
        const HAVING_THE_MOVE: i32 = PEBBLE / 2;
        self.lead(|player| self.worth(player)) + HAVING_THE_MOVE
    }

    fn key(&self) -> u64 {
        [self.mover(), self.mover().opponent()].into_iter().fold(
            0x243f_6a88_85a3_08d3,
            |key, player| {
                let tuzdyk = self
                    .position
                    .tuzdyk(player)
                    .map_or(0, |hole| hole.pit.number());
                let word = |bytes: &[u8]| {
                    bytes
                        .iter()
                        .fold(tuzdyk.into(), |word, &byte| word << 8 | u64::from(byte))
                };
                self.position.row(player).chunks(6).map(word).fold(key, mix)
            },
        )
    }
}
