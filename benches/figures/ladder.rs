//! The matches that show the ladder's steps. Every game follows from its number, so the figures are
//! the same on every machine.
//!
//! `TOGYZ_BENCH_RULES=oware,mangala` keeps them to those games, and `TOGYZ_BENCH_LEVELS=2-17` keeps
//! the steps to those levels.

use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

use crate::arena::tally::{GameFinish, MatchScore};
use crate::computer::chosen_variations;
use crate::novice::{novice_act, novice_move};
use crate::scaled;
use crate::support::games::{random_game, side_in_game, tournament};
use crate::support::{SEARCHER, seeded};

/// About what master searches in its time on one core. By nodes, a busy machine does not weaken it.
const MASTER_NODES: u64 = 6_000_000;
/// As in a game.
const MASTER_BYTES: usize = 48 * MEGABYTE;

/// A match has as many pairs of games as these nodes a move pay for, within the two bounds.
const NODES_FOR_A_MATCH: u64 = 1_500_000;
const MOST_PAIRS: u64 = 1000;
const FEWEST_PAIRS: u64 = 100;
const PUPILS_PAIRS: usize = 100;

/// Beyond the seeds of the openings.
const FIRST_SEED: u64 = 1 << 32;

const MOST_MOVES_AHEAD: u8 = 4;
/// A pupil's share of the points against a level that is worth playing.
const A_FAIR_GAME: RangeInclusive<f64> = 0.2..=0.8;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
enum Contestant {
    Level(Level),
    Random,
    Novice,
    /// Counts the pebbles in the stores so many moves ahead, without a slip and with no other idea.
    Pupil(u8),
}

/// Each level against the one below it, and the first against random moves.
pub fn ladder() {
    let levels = chosen_levels();
    for variation in chosen_variations() {
        for level in Level::ladder().filter(|level| levels.contains(&level.number())) {
            let (rival, name) = match level.gentler() {
                Some(below) => (Contestant::Level(below), below.name()),
                None => (Contestant::Random, "random moves"),
            };
            let pairs = scaled(pairs_for(level, variation) as usize);
            let score = play_match(
                &full_game(variation),
                Contestant::Level(level),
                rival,
                pairs,
            );
            println!(
                "{}: {} against {name}: {score}",
                variation.name,
                level.name()
            );
        }
    }
}

/// The levels against which each model of a pupil has a fair game.
pub fn pupils() {
    for variation in chosen_variations() {
        for moves_ahead in 0..=MOST_MOVES_AHEAD {
            let pupil = Contestant::Pupil(moves_ahead);
            let against = |level: Level| {
                let rival = Contestant::Level(level);
                (
                    level,
                    play_match(&full_game(variation), pupil, rival, scaled(PUPILS_PAIRS)),
                )
            };
            let fair = Level::ladder()
                .map(against)
                .take_while(|(_, score)| score.mean() >= *A_FAIR_GAME.start())
                .filter(|(_, score)| A_FAIR_GAME.contains(&score.mean()));
            println!("{}: a pupil who looks {moves_ahead} ahead", variation.name);
            for (level, score) in fair {
                println!("    against {}: {score}", level.name());
            }
        }
    }
}

/// The first level against random moves and a first-time player, also in a quick game with dice.
pub fn novice() {
    for variation in chosen_variations() {
        let quick = Setup {
            chance: true,
            ..Setup::quick_under(Rules::new(variation))
        };
        for (setup, length) in [(full_game(variation), "full"), (quick, "quick")] {
            for (rival, name) in [
                (Contestant::Random, "random moves"),
                (Contestant::Novice, "the novice"),
            ] {
                let first = Contestant::Level(Level::FIRST);
                let score = play_match(&setup, first, rival, scaled(MOST_PAIRS as usize));
                println!("{}, {length}: 1 against {name}: {score}", variation.name);
            }
        }
    }
}

fn full_game(variation: &'static Variation) -> Setup {
    tournament(Rules::new(variation))
}

fn chosen_levels() -> RangeInclusive<u8> {
    let Ok(range) = std::env::var("TOGYZ_BENCH_LEVELS") else {
        return 1..=Level::COUNT;
    };
    let (first, last) = range.split_once('-').unwrap_or((&range, &range));
    let number = |text: &str| text.parse().expect("TOGYZ_BENCH_LEVELS: such as 7 or 2-17");
    number(first)..=number(last)
}

fn pairs_for(level: Level, variation: &Variation) -> u64 {
    match Strength::of(level, variation) {
        Strength::Learner(_) => MOST_PAIRS,
        Strength::Nodes(nodes) => (NODES_FOR_A_MATCH / nodes).clamp(FEWEST_PAIRS, MOST_PAIRS),
        Strength::Master => FEWEST_PAIRS,
    }
}

/// From two random moves, and each such opening is played with both sides. The die is always rolled.
fn play_match(setup: &Setup, first: Contestant, second: Contestant, pairs: usize) -> MatchScore {
    let play = |index: u64| {
        let side = side_in_game(index);
        let searcher = OnceCell::new();
        let mut random = seeded(FIRST_SEED + index);
        let seed = index / 2;
        let mut game = random_game(
            Setup {
                seed,
                ..setup.clone()
            },
            2,
            seed,
        );
        while let Some((due, player)) = game.due() {
            let contestant = if player == side { first } else { second };
            let act = match due {
                Due::Move => Act::Move(contestant.choose(&game, &searcher, &mut random)),
                Due::Die | Due::Cards => novice_act(&game, due, &mut random),
            };
            game.apply(act).unwrap();
        }
        match game.outcome().unwrap().winner {
            Some(winner) if winner == side => GameFinish::Won,
            Some(_) => GameFinish::Lost,
            None => GameFinish::Drawn,
        }
    };
    let pairs = (0..pairs as u64).map(|pair| [play(2 * pair), play(2 * pair + 1)]);
    MatchScore {
        pairs: pairs.collect(),
    }
}

impl Contestant {
    /// Master keeps its `searcher` through a game.
    fn choose(self, game: &Ledger, searcher: &OnceCell<Searcher>, random: &mut ChaCha8Rng) -> Pit {
        let position = game.position();
        let seed = random.random();
        match self {
            Self::Level(level) if level.number() < Level::COUNT => {
                level.choose(&SEARCHER, &game.question(), seed, None, &NEVER_STOP)
            }
            Self::Level(_) => {
                let is_forced = position.legal().len() == 1;
                let limits = Limits {
                    noise: MASTER_NOISE,
                    seed,
                    ..Limits::of_nodes(if is_forced { 1 } else { MASTER_NODES })
                };
                let searcher = searcher.get_or_init(|| Searcher::new(MASTER_BYTES));
                let found = searcher.analyse(&game.question(), &limits, &NEVER_STOP);
                found.best().pit()
            }
            Self::Random | Self::Pupil(0) => position.legal().choose(random).unwrap(),
            Self::Novice => novice_move(position, random),
            Self::Pupil(moves_ahead) => {
                let lead = |pit| counted_lead(position, pit, moves_ahead);
                let leads = Vec::from_iter(position.legal().map(|pit| (pit, lead(pit))));
                let most = leads.iter().map(|&(_, lead)| lead).max();
                let best = leads.into_iter().filter(|&(_, lead)| Some(lead) == most);
                best.choose(random).unwrap().0
            }
        }
    }
}

/// The mover's lead in the stores after so many moves, of which `pit` is the first.
fn counted_lead(position: &Position, pit: Pit, moves: u8) -> i32 {
    let (mover, after) = (position.mover(), position.after(pit).unwrap());
    let lead_in =
        |board: &Position| i32::from(board.store(mover)) - i32::from(board.store(mover.opponent()));
    if let Some(ending) = after.ending(false) {
        return lead_in(&after.sweep(ending).0);
    }
    if moves == 1 {
        return lead_in(&after);
    }
    let leads = after
        .legal()
        .map(|next| counted_lead(&after, next, moves - 1));
    let next_movers_lead = leads.max().unwrap();
    if after.mover() == mover {
        next_movers_lead
    } else {
        -next_movers_lead
    }
}
