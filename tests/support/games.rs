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

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (0..VARIATIONS.len(), STONES, any::<bool>()).prop_map(|(index, stones, house_rule)| {
        let variation = VARIATIONS[index];
        let tuzdyk_ban = if house_rule && variation.has_tuzdyk {
            TuzdykBan::Facing
        } else {
            TuzdykBan::SameNumber
        };
        Rules {
            variation,
            stones,
            extra_turn: house_rule && variation.has_extra_turn_option(),
            tuzdyk_ban,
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
                    .setup()
                    .rules
                    .legal(ledger.position())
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
            if let Some(Happening::Move(played)) = game.apply(act) {
                Some(played)
            } else {
                None
            }
        })
        .collect()
}
