//! Games for tests and benchmarks: any rules, random play, and two players against each other.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::IteratorRandom;
use togyz::internals::*;

/// The same cases in every run.
pub fn seeded_cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_stones() -> impl Strategy<Value = Stones> {
    prop::sample::select(Stones::all().collect::<Vec<_>>())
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
    let mut ledger = Ledger::new(setup);
    let mut random = super::seeded(seed);
    while ledger.acts().len() < acts
        && let Some((due, _)) = ledger.due()
    {
        let act = match due {
            Due::Move => {
                let pit = ledger.position().legal().choose(&mut random);
                Act::Move(pit.expect("a player is stuck"))
            }
            Due::Die => [Act::Roll, Act::Skip][random.random_range(0..2)],
            Due::Cards => Act::Card(random.random_range(0..3)),
        };
        ledger.apply(act).unwrap();
    }
    ledger
}

/// With no chance games and no clock.
pub fn tournament(rules: Rules) -> Setup {
    Setup {
        chance: false,
        clock: Clock::Off,
        ..Setup::usual(rules)
    }
}

/// Plays a game with no chance to its end, and gives the winner. `choose` moves for both players.
pub fn play_out(
    mut game: Ledger,
    mut choose: impl FnMut(&Ledger, Player) -> Pit,
) -> Option<Player> {
    while let Some((_, mover)) = game.due() {
        let pit = choose(&game, mover);
        game.apply(Act::Move(pit)).unwrap();
    }
    game.outcome().unwrap().winner
}

/// South for an even game of a match, and North for an odd one.
pub fn side_in_game(index: u64) -> Player {
    if index.is_multiple_of(2) {
        Player::South
    } else {
        Player::North
    }
}

/// Two random moves. Each pair of games of a match shares them, so that both players get both sides.
pub fn opening_of_game(rules: Rules, index: u64) -> Ledger {
    random_game(tournament(rules), 2, index / 2)
}

/// Every move of a game.
pub fn moves(ledger: &Ledger) -> Vec<Move> {
    let mut game = ledger.rewound(0);
    let mut moves = Vec::new();
    for &act in ledger.acts() {
        if let Happening::Move(played) = game.apply(act).unwrap() {
            moves.push(played);
        }
    }
    moves
}

/// A game waits for each act to be shown. This lets it go on at once.
pub fn with_all_shown(mut game: Game, now: Moment) -> Game {
    while matches!(game.phase(), Phase::Waiting) {
        game.proceed(now);
    }
    game
}

pub fn give_at(game: &mut Game, player: Player, command: Command, now: Moment) {
    game.apply(player, command, now).unwrap();
    *game = with_all_shown(game.clone(), now);
}
