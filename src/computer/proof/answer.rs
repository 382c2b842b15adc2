//! The prover's yes or no to a [`ProofTask`].

use super::ProofTask;
use crate::computer::nodes::Node;
use crate::computer::verdict::{ON_NO_OTHER_PATH, quiet_moves_before};
use crate::rules::Pit;

#[derive(Clone, Copy)]
pub struct ProofAnswer {
    pub is_done: bool,
    /// As in a [`SearchVerdict`](crate::computer::verdict::SearchVerdict).
    pub quiet_moves: u8,
}

impl ProofAnswer {
    pub fn on_any_path(is_done: bool) -> Self {
        Self {
            is_done,
            quiet_moves: 0,
        }
    }

    pub fn on_this_path(is_done: bool) -> Self {
        Self {
            is_done,
            quiet_moves: ON_NO_OTHER_PATH,
        }
    }

    /// From the answer after a move.
    #[inline]
    pub fn before<N: Node>(self, task: &ProofTask<N>, next: &ProofTask<N>) -> Self {
        let keeps_turn = next.node.mover() == task.node.mover();
        let is_quiet = next.on_board == task.on_board;
        Self {
            is_done: self.is_done == keeps_turn,
            quiet_moves: quiet_moves_before(self.quiet_moves, is_quiet),
        }
    }
}

/// What came of trying a task's moves: an answer, and the move that does it if one does.
pub struct ProofAttempt {
    pub answer: ProofAnswer,
    pub pit: Option<Pit>,
}

impl ProofAttempt {
    pub const NO_MOVE_YET: Self = Self {
        answer: ProofAnswer {
            is_done: false,
            quiet_moves: 0,
        },
        pit: None,
    };

    pub fn done(pit: Pit, answer: ProofAnswer) -> Self {
        Self {
            answer,
            pit: Some(pit),
        }
    }

    /// A no rests on every move.
    pub fn add_failure(&mut self, answer: ProofAnswer) {
        self.answer.quiet_moves = self.answer.quiet_moves.max(answer.quiet_moves);
    }
}
