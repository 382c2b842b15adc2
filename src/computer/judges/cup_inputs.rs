//! What a network is told of a board of up to six cups a row: each count, each row's total,
//! and the little that the rules add.

use super::network::{Features, Inputs};
use crate::computer::nodes::{General, Kalah};
use crate::rules::Player;

const CUPS: usize = 6;
const COUNT_INPUTS: usize = 22;
const TOTAL_INPUTS: usize = 32;
const RULE_INPUTS: usize = 22;
const INPUTS_A_SIDE: usize = CUPS * COUNT_INPUTS + TOTAL_INPUTS + RULE_INPUTS;
const ACTIVE_A_SIDE: usize = CUPS + 2;

const STAGES: usize = 3;
const PEBBLES_A_STAGE: usize = 14;

type CupInputs = [u16; 2 * ACTIVE_A_SIDE];

/// One player's half of the board.
struct CupSide {
    /// Those past the last cup are 0.
    counts: [u8; CUPS],
    /// What the store lacks of a fixed target. Without one, whether the house rule of an extra move is on.
    rule: u8,
}

impl Inputs for General {
    const INPUTS: usize = 2 * INPUTS_A_SIDE;
    const STAGES: usize = STAGES;
    type Active = CupInputs;

    #[inline(always)]
    fn features(&self) -> Features<CupInputs> {
        let position = &self.position;
        let rules = position.rules();
        let side = |player: Player| CupSide {
            counts: std::array::from_fn(|cup| {
                position.row(player).get(cup).map_or(0, |&count| count)
            }),
            rule: match rules.target(true) {
                Some(target) => target.saturating_sub(position.store(player)),
                None => rules.extra_turn().into(),
            },
        };
        features([side(position.mover()), side(position.mover().opponent())])
    }
}

/// The same as for a [`General`] node of Kalah.
impl Inputs for Kalah {
    const INPUTS: usize = General::INPUTS;
    const STAGES: usize = STAGES;
    type Active = CupInputs;

    #[inline(always)]
    fn features(&self) -> Features<CupInputs> {
        features(self.rows().map(|counts| CupSide { counts, rule: 0 }))
    }
}

#[inline(always)]
fn features(sides: [CupSide; 2]) -> Features<CupInputs> {
    let mut active = [0; 2 * ACTIVE_A_SIDE];
    let mut next = 0;
    let mut first_of_group = 0;
    let mut switch_on = |value: u8, group_size: usize| {
        active[next] = (first_of_group + usize::from(value).min(group_size - 1)) as u16;
        next += 1;
        first_of_group += group_size;
    };
    let mut pebbles_left = 0;
    for side in sides {
        let total = side.counts.iter().sum();
        for count in side.counts {
            switch_on(count, COUNT_INPUTS);
        }
        switch_on(total, TOTAL_INPUTS);
        switch_on(side.rule, RULE_INPUTS);
        pebbles_left += usize::from(total);
    }
    Features {
        active,
        stage: (pebbles_left / PEBBLES_A_STAGE).min(STAGES - 1) as u8,
    }
}
