//! The score that ends a quick game.

use std::fmt;

use serde::Serialize;

use crate::rules::Rules;

/// The quick game is Togyzkumalak to so many, of its 162 pebbles.
const USUAL_GOAL: u32 = 60;

/// From 1 to the number of pebbles in the game that it was made for.
///
/// ```
/// use togyz::internals::{Goal, Rules};
///
/// let rules = Rules::default();
/// assert_eq!(Goal::usual(rules).score(), 60);
/// assert!(Goal::new(162, rules).is_ok());
/// assert!(Goal::new(163, rules).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Goal(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a goal from 1 to {pebbles}, which is all the pebbles of this game")]
pub struct BadGoal {
    pebbles: u8,
}

impl Goal {
    pub fn new(score: i64, rules: Rules) -> Result<Self, BadGoal> {
        let pebbles = rules.pebbles();
        match u8::try_from(score) {
            Ok(score) if (1..=pebbles).contains(&score) => Ok(Self(score)),
            Ok(_) | Err(_) => Err(BadGoal { pebbles }),
        }
    }

    /// 60 in Togyzkumalak, and the same share of the pebbles in any other game.
    pub fn usual(rules: Rules) -> Self {
        let usual_pebbles = u32::from(Rules::default().pebbles());
        let score = (USUAL_GOAL * u32::from(rules.pebbles())).div_ceil(usual_pebbles);
        Self(score as u8)
    }

    pub fn score(self) -> i32 {
        self.0.into()
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
