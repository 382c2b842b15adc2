//! A model of somebody who has just learnt the rules.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

/// The greatest gain in sight half of the time, and otherwise any pit.
pub fn novice_move(position: &Position, random: &mut ChaCha8Rng) -> Pit {
    let gain = |pit: Pit| position.play(pit).unwrap().gain();
    let greediest = position.legal().max_by_key(|&pit| gain(pit)).unwrap();
    if gain(greediest) > 0 && random.random_bool(0.5) {
        greediest
    } else {
        position.legal().choose(random).unwrap()
    }
}

/// A novice always rolls, and takes the card that is highlighted.
pub fn novice_act(ledger: &Ledger, due: Due, random: &mut ChaCha8Rng) -> Act {
    match due {
        Due::Move => Act::Move(novice_move(ledger.position(), random)),
        Due::Die => Act::Roll,
        Due::Cards => Act::Card(1),
    }
}
