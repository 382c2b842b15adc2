//! All that the computer decides in a game without a search. Its moves come from [`Level::choose`].
//!
//! [`Level::choose`]: crate::computer::Level::choose

use std::time::Duration;

use super::{Act, Choice, Clock, DIE_FACES, Due, Ledger, Proposal, luck};
use crate::rules::Player;

/// It spends at most one part in so many of its time on a move.
const PARTS_OF_A_GAME_CLOCK: u32 = 40;
const PARTS_OF_A_TURN_CLOCK: u32 = 3;

/// What varies its choices in the present turn.
pub fn seed(ledger: &Ledger) -> u64 {
    luck::computer_seed(ledger.setup().seed, ledger.turn())
}

pub fn time_for_move(clock: Clock, time_left: Duration) -> Duration {
    match clock {
        Clock::Game { .. } => time_left / PARTS_OF_A_GAME_CLOCK,
        Clock::Turn(_) | Clock::Off => time_left / PARTS_OF_A_TURN_CLOCK,
    }
}

/// Nothing, if the choice is of a move.
pub fn chance_choice(choice: &Choice, ledger: &Ledger) -> Option<Act> {
    match choice.due {
        Due::Move => None,
        Due::Die if could_reach_goal(choice.player, ledger) => Some(Act::Roll),
        // The die adds nothing on average, so it helps only a player who is not ahead.
        Due::Die if ledger.is_ahead(choice.player) => Some(Act::Skip),
        Due::Die => Some(Act::Roll),
        Due::Cards => {
            let place = seed(ledger) % choice.options.len() as u64;
            Some(choice.options[place as usize])
        }
    }
}

fn could_reach_goal(player: Player, ledger: &Ledger) -> bool {
    let Some(goal) = ledger.setup().goal else {
        return false;
    };
    let lacking = goal.score() - ledger.score(player);
    DIE_FACES.into_iter().any(|face| i32::from(face) >= lacking)
}

/// It allows any take-back or hint, gives up a game that it has lost, and takes a draw only when it is behind.
pub(super) fn agrees_to(proposal: Proposal, asker: Player, ledger: &Ledger) -> bool {
    match proposal {
        Proposal::TakeBack | Proposal::Hint | Proposal::Finish => true,
        Proposal::Draw => ledger.is_ahead(asker),
    }
}
