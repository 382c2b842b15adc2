//! The positions that a match's games begin from.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

/// An opening is kept if neither side leads by more, in pebbles, after a short search.
const OPENING_LEAD: i32 = 6;
const OPENING_SEARCH_DEPTH: u8 = 4;
const FEWEST_MOVES: usize = 4;
/// After so many openings in a row that are no good, they get a move longer.
const MISSES_TO_LENGTHEN: usize = 200;

/// Distinct and roughly even, so that the players decide the games.
pub fn openings(rules: Rules, count: usize, seed: u64) -> Vec<Ledger> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let mut openings = Vec::new();
    let mut moves = FEWEST_MOVES;
    let mut misses = 0;
    while openings.len() < count {
        let opening = random_opening(rules, moves, &mut random);
        let is_new = opening.outcome().is_none() && seen.insert(*opening.position());
        if is_new && material_lead(opening.position(), OPENING_SEARCH_DEPTH).abs() <= OPENING_LEAD {
            openings.push(opening);
            misses = 0;
        } else if misses < MISSES_TO_LENGTHEN {
            misses += 1;
        } else {
            moves += 1;
            misses = 0;
        }
    }
    openings
}

fn random_opening(rules: Rules, moves: usize, random: &mut ChaCha8Rng) -> Ledger {
    let mut game = Ledger::new(Setup {
        chance: false,
        ..Setup::usual(rules)
    });
    while game.acts().len() < moves && game.outcome().is_none() {
        let pit = game
            .position()
            .legal()
            .choose(random)
            .expect("the game goes on");
        game.apply(Act::Move(pit)).expect("the pit is legal");
    }
    game
}

/// The mover's lead after the best few moves, with no judgement: the engine under test must not choose its openings.
fn material_lead(position: &Position, depth: u8) -> i32 {
    let mover = position.mover();
    let lead = i32::from(position.store(mover)) - i32::from(position.store(mover.opponent()));
    if depth == 0 {
        return lead;
    }
    let lead_after = |pit| {
        let after = position.after(pit).expect("the pit is legal");
        let lead = material_lead(&after, depth - 1);
        if after.mover() == mover { lead } else { -lead }
    };
    position.legal().map(lead_after).max().unwrap_or(lead)
}
