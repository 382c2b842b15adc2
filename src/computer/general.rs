//! Any rule set as a [`Node`], played by the rules' own code and judged by a few rules of thumb.

use super::node::{HASH_SEED, Node, PEBBLE, Stores, mix};
use crate::rules::{Pit, Pits, Player, Position};

// What things are worth, in hundredths of a pebble.
const HAVING_THE_MOVE: i32 = PEBBLE / 2;
/// A pit that can be played without giving the opponent a pebble.
const PIT_THAT_STAYS_HOME: i32 = 25;
const PIT_THAT_CROSSES: i32 = 15;
/// For each pebble that is still on the board, and so may fall into it.
const TUZDYK: i32 = 7;
/// A pebble in the own row, where a fixed target mostly ends the game before any sweep.
const PEBBLE_SELDOM_SWEPT: i32 = 5;
/// A pebble in the own row at the start, and what it has gained when the board is nearly empty.
const PEBBLE_AT_START: i32 = 12;
const PEBBLE_GAIN_BY_END: i32 = 40;

#[derive(Clone, Copy)]
pub struct General {
    pub position: Position,
}

impl General {
    pub fn new(position: Position) -> Self {
        Self { position }
    }

    /// All that a player has: the store, a tuzdyk and the row.
    fn worth(&self, player: Player, row_pebble: i32) -> i32 {
        let position = &self.position;
        let mut worth = PEBBLE * i32::from(position.store(player));
        if position.tuzdyk(player).is_some() {
            let on_board = position.rules().pebbles() - position.stored();
            worth += TUZDYK * i32::from(on_board);
        }
        for (index, &count) in position.row(player).iter().enumerate() {
            if count == 0 {
                continue;
            }
            let stays_home = index + usize::from(count) < position.width();
            worth += row_pebble * i32::from(count);
            worth += if stays_home {
                PIT_THAT_STAYS_HOME
            } else {
                PIT_THAT_CROSSES
            };
        }
        worth
    }

    /// What a pebble is worth to the owner of its row. It counts for more as the end nears.
    /// That holds in Mangala too, though the sweep there goes to the player who runs out.
    fn row_pebble_worth(&self) -> i32 {
        let rules = self.position.rules();
        let has_fixed_target = rules.target(true).is_some();
        if has_fixed_target {
            return PEBBLE_SELDOM_SWEPT;
        }
        let stored = i32::from(self.position.stored());
        let gain = PEBBLE_GAIN_BY_END * stored / i32::from(rules.pebbles());
        PEBBLE_AT_START + gain
    }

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
    fn mover(&self) -> Player {
        self.position.mover()
    }

    fn moves(&self) -> Pits {
        self.position.legal()
    }

    fn play(&self, pit: Pit) -> Self {
        let after = self.position.after(pit);
        Self::new(after.expect("the search plays only legal moves"))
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

    fn estimate(&self) -> i32 {
        let row_pebble = self.row_pebble_worth();
        let mover = self.worth(self.mover(), row_pebble);
        let opponent = self.worth(self.mover().opponent(), row_pebble);
        mover - opponent + HAVING_THE_MOVE
    }

    fn key(&self) -> u64 {
        let hash = self.hash_side(HASH_SEED, self.mover());
        self.hash_side(hash, self.mover().opponent())
    }
}
