//! Random games in every rule set.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::IteratorRandom;
use togyz::internals::*;

pub fn seeded_cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_stones() -> impl Strategy<Value = Stones> {
    (1..=12_u8).prop_map(|count| Stones::new(count).unwrap())
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (0..VARIATIONS.len(), any_stones(), any::<bool>()).prop_map(|(index, stones, house_rules)| {
        let rules = Rules::new(VARIATIONS[index]).with_stones(stones);
        if house_rules {
            rules
                .with_extra_turn(true)
                .with_tuzdyk_ban(TuzdykBan::Facing)
        } else {
            rules
        }
    })
}

/// At most so many acts, each chosen at random.
pub fn random_game(setup: Setup, acts: usize, seed: u64) -> Ledger {
    let (mut ledger, mut random) = (Ledger::new(setup), super::seeded(seed));
    while let Some((due, _)) = ledger.due().filter(|_| ledger.acts().len() < acts) {
        let act = match due {
            Due::Move => Act::Move(
                ledger
                    .position()
                    .legal()
                    .choose(&mut random)
                    .expect("a player is stuck"),
            ),
            Due::Die => [Act::Roll, Act::Skip][random.random_range(0..2)],
            Due::Cards => Act::Card(random.random_range(0..3)),
        };
        ledger.apply(act).unwrap();
    }
    ledger
}

pub fn tournament(rules: Rules) -> Setup {
    Setup {
        chance: false,
        clock: Clock::Off,
        ..Setup::usual(rules)
    }
}

/// Every move of a game.
pub fn moves(ledger: &Ledger) -> Vec<Move> {
    let mut game = ledger.rewound(0);
    ledger
        .acts()
        .iter()
        .filter_map(|&act| {
            if let Ok(Happening::Move(played)) = game.apply(act) {
                Some(played)
            } else {
                None
            }
        })
        .collect()
}
