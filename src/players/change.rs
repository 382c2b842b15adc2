//! All that happens to a player, apart from games.

use super::Achievement;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerChange {
    /// A name, as it was understood at that moment.
    pub player: String,
    pub deed: Deed,
}

/// One that makes no sense any more, after what another copy of the program has done, changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// As somebody new, even if another player once had the name.
    Join,
    Achieve(Achievement),
    Rename(String),
    MergeInto(String),
    Delete,
}

impl Deed {
    pub fn by(self, player: &str) -> PlayerChange {
        PlayerChange {
            player: player.into(),
            deed: self,
        }
    }
}
