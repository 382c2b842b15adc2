//! How the prover goes about a game. The numbers are those that proved the most in the least time.

use crate::rules::Variation;

#[derive(Clone, Copy)]
pub struct ProofStyle {
    /// With no more pebbles on the board, a rule of thumb chooses moves, being much quicker than the guide.
    pub guided_above: i32,
    /// With more pebbles than this the guide looks ahead, and the further the more there are.
    looks_ahead_above: Option<i32>,
    /// Whether to prefer moves whose replies have been answered already.
    pub counts_replies: bool,
    /// Each doubling of the nodes brings boards of so many more pebbles within reach.
    pebbles_a_doubling: f32,
}

impl ProofStyle {
    /// Slow shuffling, with many ways to each position.
    const TOGYZKUMALAK: Self = Self {
        guided_above: 0,
        looks_ahead_above: None,
        counts_replies: true,
        pebbles_a_doubling: 1.6,
    };

    /// Short and sharp, since every lap leaves a stone at home.
    const HOMES_ARE_SOWN: Self = Self {
        guided_above: 22,
        looks_ahead_above: Some(28),
        counts_replies: false,
        pebbles_a_doubling: 3.0,
    };

    /// Nothing, for a game that the prover cannot play. In Bestemshe and Oware the stones can go round
    /// for ever, which leaves little that holds on every path. In Trysse the share is not what counts.
    pub fn of(variation: &Variation) -> Option<Self> {
        match variation.name {
            "togyzkumalak" => Some(Self::TOGYZKUMALAK),
            "bestemshe" | "oware" | "trysse" => None,
            _ => Some(Self::HOMES_ARE_SOWN),
        }
    }

    /// The moves that the guide looks ahead, after the one that it is choosing.
    pub fn depth(self, on_board: i32) -> i32 {
        const PEBBLES_A_MOVE: i32 = 2;
        const DEEPEST: i32 = 10;
        let Some(pebbles) = self.looks_ahead_above else {
            return 0;
        };
        ((on_board - pebbles + PEBBLES_A_MOVE - 1) / PEBBLES_A_MOVE).clamp(0, DEEPEST)
    }

    /// Whether a proof is worth trying, once the search has had so many nodes.
    pub fn is_within_reach(self, on_board: i32, nodes: u64) -> bool {
        on_board as f32 <= self.pebbles_a_doubling * (nodes + 1).ilog2() as f32
    }
}
