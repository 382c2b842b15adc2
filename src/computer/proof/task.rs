//! The one question that the prover answers: can the mover get so many of the pebbles on the board?

use crate::computer::judges::network::{Features, Inputs};
use crate::computer::nodes::Node;
use crate::rules::Pit;

/// What a guide says of a task that is done at once. It says less of one that takes more work to
/// prove, and as much below 0 of one that cannot be done.
pub const SURE: i32 = 4000;

const NEED_INPUTS: usize = 40;
const GAP_INPUTS: usize = 64;
/// A guide's stages divide the boards of up to so many pebbles between them.
const PEBBLES_IN_STAGES: usize = 32;

#[derive(Clone, Copy)]
pub struct ProofTask<N> {
    pub node: N,
    pub on_board: i32,
    /// The pebbles that the mover has to get, of those on the board.
    pub need: i32,
}

impl<N: Node> ProofTask<N> {
    /// The next mover's task: the rest of this one, or to prevent it.
    #[inline(always)]
    pub fn after(&self, pit: Pit) -> Self {
        let node = self.node.play(pit);
        let before = self.node.stores();
        let after = node.stores();
        let mut next = Self {
            node,
            on_board: self.on_board - (after.total() - before.total()),
            need: self.need,
        };
        if node.mover() == self.node.mover() {
            next.need -= after.mover - before.mover;
        } else {
            next.need -= after.opponent - before.mover;
            next.need = next.opponents_need();
        }
        next
    }

    /// What the opponent has to get to prevent it.
    #[inline]
    pub fn opponents_need(&self) -> i32 {
        self.on_board + 1 - self.need
    }

    /// Whether it is done, if that takes no move to tell.
    #[inline]
    pub fn outcome(&self) -> Option<bool> {
        if self.need <= 0 {
            Some(true)
        } else if self.need > self.on_board {
            Some(false)
        } else if self.node.moves().is_empty() {
            Some(self.is_done_by_sweep())
        } else {
            None
        }
    }

    pub fn is_done_by_sweep(&self) -> bool {
        let gained_lead = self.node.swept_lead() - self.node.stores().lead();
        (self.on_board + gained_lead) / 2 >= self.need
    }
}

/// A guide is told of the board, and of what each player needs.
impl<N: Node + Inputs> Inputs for ProofTask<N> {
    const INPUTS: usize = N::INPUTS + 2 * NEED_INPUTS + GAP_INPUTS;
    const STAGES: usize = N::STAGES;
    type Active = (N::Active, [u16; 3]);

    #[inline(always)]
    fn features(&self) -> Features<Self::Active> {
        let within = |value: i32, inputs: usize| value.clamp(0, inputs as i32 - 1) as usize;
        let gap = self.need - self.opponents_need() + GAP_INPUTS as i32 / 2;
        let needs = [
            within(self.need, NEED_INPUTS),
            NEED_INPUTS + within(self.opponents_need(), NEED_INPUTS),
            2 * NEED_INPUTS + within(gap, GAP_INPUTS),
        ];
        let board = self.node.features();
        let pebbles_a_stage = PEBBLES_IN_STAGES / Self::STAGES;
        Features {
            active: (board.active, needs.map(|input| (N::INPUTS + input) as u16)),
            stage: (self.on_board as usize / pebbles_a_stage).min(Self::STAGES - 1) as u8,
        }
    }

    fn family(input: usize) -> usize {
        if input < N::INPUTS {
            N::family(input)
        } else {
            input
        }
    }
}
