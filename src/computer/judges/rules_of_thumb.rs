//! Judges any rule set by a few rules of thumb. It serves a game that has no network, and grades problems.

use super::Judge;
use crate::computer::nodes::{General, PEBBLE};
use crate::rules::{Player, Position};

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

pub struct RulesOfThumb;

impl Judge<General> for RulesOfThumb {
    fn estimate(&self, General { position }: &General) -> i32 {
        let row_pebble = row_pebble_worth(position);
        let mover = worth(position, position.mover(), row_pebble);
        let opponent = worth(position, position.mover().opponent(), row_pebble);
        mover - opponent + HAVING_THE_MOVE
    }
}

/// All that a player has: the store, a tuzdyk and the row.
fn worth(position: &Position, player: Player, row_pebble: i32) -> i32 {
    let mut worth = PEBBLE * i32::from(position.store(player));
    if position.tuzdyk(player).is_some() {
        worth += TUZDYK * i32::from(position.in_rows());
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
fn row_pebble_worth(position: &Position) -> i32 {
    let rules = position.rules();
    let has_fixed_target = rules.target(true).is_some();
    if has_fixed_target {
        return PEBBLE_SELDOM_SWEPT;
    }
    let stored = i32::from(position.stored());
    let gain = PEBBLE_GAIN_BY_END * stored / i32::from(rules.pebbles());
    PEBBLE_AT_START + gain
}
