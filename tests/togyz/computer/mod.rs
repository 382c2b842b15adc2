//! The computer: its proofs, its searcher, its networks and its levels.

mod levels;
mod networks;
mod plain_search;
mod proofs;
mod searcher;

use std::sync::atomic::AtomicBool;

use togyz::internals::*;

use crate::support::SEARCHER;
use crate::support::games::*;
use crate::support::program::run;
use crate::support::simulation::{at, named, pit};

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

fn usual_start() -> Question {
    Ledger::new(named("togyzkumalak")).question()
}

enum Side {
    Contender,
    Rival,
}

/// How many of 20 games the contender wins.
fn games_won(rules: Rules, choose: impl Fn(&Question, Side) -> Pit) -> usize {
    let mut won = 0;
    for index in 0..20 {
        let contender = side_in_game(index);
        let winner = play_out(opening_of_game(rules, index), |game, mover| {
            let side = if mover == contender {
                Side::Contender
            } else {
                Side::Rival
            };
            choose(&game.question(), side)
        });
        if winner == Some(contender) {
            won += 1;
        }
    }
    won
}
