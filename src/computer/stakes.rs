//! What a finished game is worth to a search, given the rules, the dice and the aim; and so also
//! which positions may share an entry in the table.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::nodes::{Node, PEBBLE, Stores, mix};
use super::question::{Aim, Question};
use super::verdict::{SearchWindow, WIN};
use crate::rules::{Both, Player, Rules};

/// Dice still to come can turn a narrow win, so a win with dice is worth only a little more than its lead.
const WIN_WITH_DICE: i32 = 6 * PEBBLE;

#[derive(Clone, Copy)]
pub struct Stakes {
    /// South's dice less North's.
    dice: i32,
    /// Added to the lead of a win.
    bonus: i32,
    /// For each player, the store that ends the game at once.
    targets: Option<Both<i32>>,
    /// The game has a goal.
    is_race: bool,
    rules: Rules,
    /// All those of the game. The rules could tell, but every node asks.
    pebbles: i32,
    /// For each player to move, a hash of all but the position that a value depends on.
    circumstances: Both<u64>,
}

/// Where a node stands in the table.
#[derive(Clone, Copy)]
pub struct TableKey {
    pub hash: u64,
    /// Taken off a value that goes into the table, and added to one that comes out.
    pub offset: i32,
}

impl Stakes {
    pub fn new(question: &Question, aim: Aim) -> Self {
        let rules = question.history.position().rules();
        let has_dice = question.dice.is_some();
        // To play for the lead is to play on past a majority, as a game with dice does.
        let target = rules.target(has_dice || aim == Aim::Lead);
        let target = target.map(|target| Both([i32::from(target); 2]));
        let bonus = match aim {
            Aim::Win if question.goal.is_some() => WIN,
            Aim::Win if has_dice => WIN_WITH_DICE,
            Aim::Win if target.is_some() => WIN,
            Aim::Win | Aim::Lead => 0,
        };
        let mut stakes = Self {
            dice: question.dice.unwrap_or(0),
            bonus,
            targets: lower_of(target, question.goal),
            is_race: question.goal.is_some(),
            rules,
            pebbles: rules.pebbles().into(),
            circumstances: Both([hash_of(rules); 2]),
        };
        if !stakes.ignores_stores() {
            stakes.circumstances = Both::from_fn(|player| {
                let own_target_first =
                    |targets: Both<i32>| [targets[player], targets[player.opponent()]];
                let targets = stakes.targets.map(own_target_first);
                hash_of((rules, bonus, stakes.dice_lead(player), targets))
            });
        }
        stakes
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_race(&self) -> bool {
        self.is_race
    }

    /// Whether all is decided by how the pebbles on the board are shared in the end, as if the game
    /// were played to the last of them. That holds with a majority to win, but not with any other target.
    pub fn depends_on_share(&self) -> bool {
        !self.is_race && self.rules.target(true).is_none()
    }

    /// Whether a win is worth more than any lead, so that only a result can be proved, and no margin.
    pub fn only_result_counts(&self) -> bool {
        self.bonus == WIN
    }

    /// A player's dice less their opponent's.
    #[inline]
    pub fn dice_lead(&self, player: Player) -> i32 {
        dice_lead_of(player, self.dice)
    }

    /// What a game is worth to a player who ends it with this lead in pebbles.
    #[inline]
    pub fn value(&self, player: Player, lead: i32) -> i32 {
        let lead = lead + self.dice_lead(player);
        lead * PEBBLE + lead.signum() * self.bonus
    }

    /// The lead that a value stands for, in hundredths of a pebble. An estimate is one already.
    pub fn score(&self, value: i32, is_proved: bool) -> i32 {
        if is_proved || is_decided(value) {
            value - value.signum() * self.bonus
        } else {
            value
        }
    }

    #[inline]
    pub fn on_board(&self, node: &impl Node) -> i32 {
        self.pebbles - node.stores().total()
    }

    /// What a game is worth to the mover if the rows are swept now.
    #[inline]
    pub fn swept_value(&self, node: &impl Node) -> i32 {
        self.value(node.mover(), node.swept_lead())
    }

    pub fn is_over(&self, node: &impl Node) -> bool {
        self.is_target_reached(node.mover(), node.stores()) || node.moves().is_empty()
    }

    /// The value of a finished game, or a bound outside the window that no play can change.
    #[inline]
    pub fn settled_value(&self, node: &impl Node, window: SearchWindow) -> Option<i32> {
        let stores = node.stores();
        let value = |lead| self.value(node.mover(), lead);
        if self.is_target_reached(node.mover(), stores) {
            return Some(value(stores.lead()));
        }
        if node.moves().is_empty() {
            return Some(self.swept_value(node));
        }
        let worst = value(stores.lead() - self.on_board(node));
        let best = value(stores.lead() + self.on_board(node));
        if worst >= window.beta {
            Some(worst)
        } else if best <= window.alpha {
            Some(best)
        } else {
            None
        }
    }

    /// `node_key` is the node's own, which the caller has at hand.
    #[inline]
    pub fn table_key(&self, node: &impl Node, node_key: u64) -> TableKey {
        let stores = node.stores();
        let hash = node_key ^ self.circumstances[node.mover()];
        if self.ignores_stores() {
            let lead = stores.lead() + self.dice_lead(node.mover());
            TableKey {
                hash,
                offset: lead * PEBBLE,
            }
        } else {
            // The rules and the rows tell the other store.
            TableKey {
                hash: mix(hash, stores.mover as u64),
                offset: 0,
            }
        }
    }

    #[inline]
    fn is_target_reached(&self, mover: Player, stores: Stores) -> bool {
        self.targets.is_some_and(|targets| {
            stores.mover >= targets[mover] || stores.opponent >= targets[mover.opponent()]
        })
    }

    /// Whether only the pebbles still to be won matter, so that positions which differ
    /// in their stores alone can share an entry in the table.
    #[inline]
    fn ignores_stores(&self) -> bool {
        self.bonus == 0 && self.targets.is_none()
    }
}

/// Whether a value tells of a forced win or loss.
#[inline]
pub fn is_decided(value: i32) -> bool {
    value.abs() > WIN
}

pub fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn lower_of(one: Option<Both<i32>>, other: Option<Both<i32>>) -> Option<Both<i32>> {
    match (one, other) {
        (Some(one), Some(other)) => Some(Both::from_fn(|player| one[player].min(other[player]))),
        (one, other) => one.or(other),
    }
}

#[inline]
pub fn dice_lead_of(player: Player, souths_lead: i32) -> i32 {
    match player {
        Player::South => souths_lead,
        Player::North => -souths_lead,
    }
}
