//! Any rule set as a [`Node`], played by the rules' own code.

use super::{HASH_SEED, Node, Stores, mix};
use crate::rules::{Pit, Pits, Player, Position};

#[derive(Clone, Copy)]
pub struct General {
    pub position: Position,
}

impl General {
    /// Folds a player's row and tuzdyk into a hash.
    fn hash_side(&self, mut hash: u64, player: Player) -> u64 {
        /// So many counts fit a word with the tuzdyk above them.
        const PITS_A_WORD: usize = 6;
        let tuzdyk = self
            .position
            .tuzdyk(player)
            .map_or(0, |hole| hole.pit.number());
        for counts in self.position.row(player).chunks(PITS_A_WORD) {
            let mut word = u64::from(tuzdyk);
            for &count in counts {
                word = word << 8 | u64::from(count);
            }
            hash = mix(hash, word);
        }
        hash
    }
}

impl Node for General {
    fn new(position: &Position) -> Self {
        Self {
            position: *position,
        }
    }

    fn mover(&self) -> Player {
        self.position.mover()
    }

    fn moves(&self) -> Pits {
        self.position.legal()
    }

    fn play(&self, pit: Pit) -> Self {
        let after = self.position.after(pit);
        Self {
            position: after.expect("the search plays only legal moves"),
        }
    }

    fn stores(&self) -> Stores {
        Stores {
            mover: self.position.store(self.mover()).into(),
            opponent: self.position.store(self.mover().opponent()).into(),
        }
    }

    fn swept_lead(&self) -> i32 {
        let mover = self.position.swept_store(self.mover());
        let opponent = self.position.swept_store(self.mover().opponent());
        i32::from(mover) - i32::from(opponent)
    }

    fn row_key(&self, player: Player) -> u64 {
        self.hash_side(HASH_SEED, player)
    }

    fn key(&self) -> u64 {
        let hash = self.hash_side(HASH_SEED, self.mover());
        self.hash_side(hash, self.mover().opponent())
    }
}
