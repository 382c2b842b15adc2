//! What a finished game is worth to the search, given the rules, the dice and what is asked for.

use super::Question;
use super::node::{PEBBLE, Stores};
use crate::rules::{Both, Player};

/// Above every estimate, so that a value beyond it can come only from finished games.
pub const WIN: i32 = 100_000;

/// Dice still to come can turn a narrow win, so a win with dice is worth only a little more than its lead.
const WIN_WITH_DICE: i32 = 6 * PEBBLE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Win,
    /// The greatest lead at the last pebble.
    Lead,
}

#[derive(Clone, Copy)]
pub struct Stakes {
    /// South's dice less North's.
    pub dice: i32,
    /// Added to the lead of a win.
    pub bonus: i32,
    /// For each player, the store that ends the game at once.
    pub targets: Option<Both<i32>>,
    /// The game has a goal.
    pub is_race: bool,
    /// All the pebbles of the game.
    pub pebbles: i32,
}

impl Stakes {
    pub(super) fn new(question: &Question, aim: Aim) -> Self {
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
        Self {
            dice: question.dice.unwrap_or(0),
            bonus,
            targets: lower_of(target, question.goal),
            is_race: question.goal.is_some(),
            pebbles: rules.pebbles().into(),
        }
    }

    /// A player's dice less their opponent's.
    #[inline]
    pub(super) fn dice_lead(&self, player: Player) -> i32 {
        dice_lead_of(player, self.dice)
    }

    /// What a game is worth to a player who ends it with this lead in pebbles.
    #[inline]
    pub(super) fn value(&self, player: Player, lead: i32) -> i32 {
        let lead = lead + self.dice_lead(player);
        lead * PEBBLE + lead.signum() * self.bonus
    }

    #[inline]
    pub(super) fn is_target_reached(&self, mover: Player, stores: Stores) -> bool {
        self.targets.is_some_and(|targets| {
            stores.mover >= targets[mover] || stores.opponent >= targets[mover.opponent()]
        })
    }

    /// How much more a player's store must hold than their opponent's. Only dice make them differ.
    #[inline]
    pub(super) fn handicap(&self, player: Player) -> i32 {
        self.targets
            .map_or(0, |targets| targets[player] - targets[player.opponent()])
    }

    /// Whether only the pebbles still to be won matter, so that positions which differ
    /// in their stores alone can share an entry in the table.
    #[inline]
    pub(super) fn ignores_stores(&self) -> bool {
        self.bonus == 0 && self.targets.is_none()
    }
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
