//! All that is settled before a game begins.

use serde::{Serialize, Serializer};

use super::{Clock, Goal, OnTimeout};
use crate::computer::Level;
use crate::rules::{BoardKind, Both, Player, Position, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Human,
    Computer(Level),
}

impl Who {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(
            Level::NAMED
                .into_iter()
                .chain(Level::ladder())
                .map(Self::Computer),
        )
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|who| who.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }
}

impl Serialize for Who {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Begin with [`usual`](Self::usual), and change what differs.
///
/// ```
/// use togyz::internals::{Clock, Player, Rules, Setup};
///
/// let untimed = Setup {
///     clock: Clock::Off,
///     ..Setup::usual(Rules::default())
/// };
/// assert!(untimed.is_human(Player::North));
/// assert!(untimed.chance && !untimed.deals_cards());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// It carries the rules.
    pub start: Position,
    pub players: Both<Who>,
    /// Empty for a player with none.
    pub names: Both<String>,
    /// It makes the game a quick one.
    pub goal: Option<Goal>,
    /// Whether the players may see where a move ends, and ask the coach.
    pub hints: bool,
    pub chance: bool,
    pub clock: Clock,
    pub on_timeout: OnTimeout,
    pub seed: u64,
}

impl Setup {
    /// Two humans, with the clock and the chance games that are usual for the rules.
    pub fn usual(rules: Rules) -> Self {
        let variation = rules.variation();
        Self {
            start: rules.start(),
            players: Both::default(),
            names: Both::default(),
            goal: None,
            hints: true,
            chance: variation.chance_by_default,
            clock: match variation.board {
                BoardKind::Kazakh => Clock::seconds(60),
                BoardKind::Cups => Clock::Off,
            },
            on_timeout: OnTimeout::default(),
            seed: 0,
        }
    }

    /// The quick game that the window offers.
    pub fn quick() -> Self {
        Self::quick_under(Rules::default())
    }

    pub fn quick_under(rules: Rules) -> Self {
        Self {
            goal: Some(Goal::usual(rules)),
            ..Self::usual(rules)
        }
    }

    /// Two nameless people, with no clock and no luck.
    pub fn for_study(start: Position) -> Self {
        Self {
            start,
            chance: false,
            clock: Clock::Off,
            ..Self::usual(start.rules())
        }
    }

    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    pub fn is_human(&self, player: Player) -> bool {
        self.players[player] == Who::Human
    }

    /// A name does not pass between a person and the computer.
    pub fn seat(&mut self, side: Player, who: Who) {
        if self.is_human(side) != (who == Who::Human) {
            self.names[side].clear();
        }
        self.players[side] = who;
    }

    pub fn humans(&self) -> impl Iterator<Item = Player> {
        Player::BOTH
            .into_iter()
            .filter(|&player| self.is_human(player))
    }

    /// The person who plays against the computer, in such a game.
    pub fn only_human(&self) -> Option<Player> {
        self.humans()
            .find(|player| !self.is_human(player.opponent()))
    }

    /// The score that ends the game at once, if one does. A target counts no dice, so with them it is none.
    pub fn ending_score(&self) -> Option<i32> {
        let target = self.rules().target(self.chance).filter(|_| !self.chance);
        let goal = self.goal.map(Goal::score);
        goal.into_iter().chain(target.map(i32::from)).min()
    }

    /// Cards change the turn clock, so they need one.
    pub fn deals_cards(&self) -> bool {
        self.chance && matches!(self.clock, Clock::Turn(_))
    }
}
