//! The networks that are built into the program. Each is unpacked when it is first used.

use std::sync::OnceLock;

use super::Network;
use crate::rules::Variation;

/// One game's networks.
pub struct Shipped {
    name: &'static str,
    judge: Weights,
    /// None for a game that the prover cannot play.
    guide: Option<Weights>,
}

struct Weights {
    bytes: &'static [u8],
    unpacked: OnceLock<Network>,
}

macro_rules! weights {
    ($name:literal, $kind:literal) => {
        Weights {
            bytes: include_bytes!(concat!("../networks/", $name, ".", $kind)),
            unpacked: OnceLock::new(),
        }
    };
}

macro_rules! judge_and_guide {
    ($name:literal) => {
        Shipped {
            name: $name,
            judge: weights!($name, "judge"),
            guide: Some(weights!($name, "guide")),
        }
    };
}

macro_rules! judge_only {
    ($name:literal) => {
        Shipped {
            name: $name,
            judge: weights!($name, "judge"),
            guide: None,
        }
    };
}

static GAMES: [Shipped; 10] = [
    judge_and_guide!("togyzkumalak"),
    judge_only!("bestemshe"),
    judge_and_guide!("mmp"),
    judge_and_guide!("traditional"),
    judge_and_guide!("capture-opposite"),
    judge_and_guide!("capture-to-home"),
    judge_and_guide!("kalah"),
    judge_only!("oware"),
    judge_and_guide!("mangala"),
    judge_only!("trysse"),
];

impl Shipped {
    /// Nothing for a game that has not been trained.
    pub fn of(variation: &Variation) -> Option<&'static Self> {
        GAMES.iter().find(|game| game.name == variation.name)
    }

    pub fn judge(&self) -> &Network {
        self.judge.network()
    }

    pub fn guide(&self) -> Option<&Network> {
        self.guide.as_ref().map(Weights::network)
    }
}

impl Weights {
    fn network(&self) -> &Network {
        self.unpacked
            .get_or_init(|| Network::from_bytes(self.bytes))
    }
}
