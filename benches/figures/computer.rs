//! The computer's levels, speed, memory and time keeping. tools/arena.rs measures its strength.

use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::support::games::{random_game, tournament};
use crate::support::percentile;
use crate::{measure, scaled};

/// Far less than `master` has in a game, so its figure is a lower bound.
const MASTER_TIME: Duration = Duration::from_millis(50);

/// Each level against the one below it, from random openings with both colours.
pub fn levels() {
    let (stop, mut slowest) = (AtomicBool::new(false), Duration::ZERO);
    println!("% for easy, medium, hard and master against the level below");
    for variation in VARIATIONS {
        let levels: Vec<_> = Level::iter().collect();
        let scores = levels.windows(2).map(|pair| {
            let games = scaled(if pair[1] == Level::Master { 30 } else { 200 }) as u64;
            let points = (0..games).map(|index| {
                let mut game = random_game(tournament(Rules::new(variation)), 2, index / 2);
                let stronger = Player::BOTH[index as usize % 2];
                while let Some((_, mover)) = game.due() {
                    let (level, start) = (pair[usize::from(mover == stronger)], Instant::now());
                    let pit = level.choose(
                        &game.question(),
                        index,
                        (level == Level::Master).then_some(MASTER_TIME),
                        &stop,
                    );
                    slowest = slowest.max(start.elapsed() * u32::from(level != Level::Master));
                    game.apply(Act::Move(pit)).unwrap();
                }
                game.outcome()
                    .unwrap()
                    .winner
                    .map_or(0.5, |winner| f64::from(winner == stronger))
            });
            100.0 * points.sum::<f64>() / games as f64
        });
        println!("{:<17} {:3.0?}", variation.name, scores.collect::<Vec<_>>());
    }
    println!("the slowest reply below master: {slowest:.0?}");
}

/// A first-time player, who takes the greatest capture in sight half of the time and otherwise any pit.
pub fn novice() {
    use rand::{RngExt, seq::IteratorRandom};
    let mut random = crate::support::seeded(1);
    for variation in VARIATIONS {
        let rules = Rules::new(variation);
        let won = (0..400).filter(|&seed| {
            let (mut game, side) = (
                Ledger::new(tournament(rules)),
                Player::BOTH[seed as usize % 2],
            );
            while let Some((_, mover)) = game.due() {
                let legal = game.position().legal();
                let greedy = legal
                    .map(|pit| (game.position().play(pit).unwrap().gain(), pit))
                    .max()
                    .filter(|&(gain, _)| gain > 0);
                let own = greedy
                    .filter(|_| random.random_bool(0.5))
                    .map(|(_, pit)| pit)
                    .or(legal.choose(&mut random))
                    .unwrap();
                game.apply(Act::Move(if mover == side {
                    own
                } else {
                    Level::Beginner.choose(&game.question(), seed, None, &false.into())
                }))
                .unwrap();
            }
            game.outcome().unwrap().winner == Some(side)
        });
        println!(
            "{:<17} the novice beats beginner in {}% of games",
            variation.name,
            won.count() / 4
        );
    }
}

pub fn perft_speed() {
    let rules = Rules::default();
    let best = |count: &dyn Fn() -> u64| {
        let time = |_| {
            let start = Instant::now();
            assert_eq!(black_box(count()), 25_166_174);
            start.elapsed()
        };
        (0..5).map(time).min().unwrap()
    };
    let packed = best(&|| perft(black_box(&rules.start()), 8));
    let plain = best(&|| {
        sequences(
            rules,
            &General {
                position: black_box(rules.start()),
            },
            8,
        )
    });
    println!(
        "depth 8: {packed:.0?} packed, {plain:.0?} pebble by pebble; {:.1} times as fast",
        plain.div_duration_f64(packed)
    );
}

pub fn analysis() {
    let times = |arguments: &[&str], runs| {
        let mut times: Vec<_> = (0..runs).map(|_| measure::run(arguments).0).collect();
        [50, 100].map(|percent| percentile(&mut times, percent))
    };
    println!("median and worst of the whole process");
    println!(
        "--depth 1: {:.1?}; --version: {:.1?}",
        times(&["analyse", "--depth", "1"], 20),
        times(&["--version"], 20)
    );
    for (time, runs) in [("10", 20), ("50", 20), ("1000", 3)] {
        println!(
            "--time {time}: {:.1?}",
            times(&["analyse", "--time", time], runs)
        );
    }
    println!(
        "{:.0} MB at most in 15 s on two threads",
        measure::run(&["analyse", "--time", "15000", "--threads", "2"]).1
    );
    println!(
        "Kalah with 3 stones is solved in {:.1?}",
        measure::run(&[
            "analyse", "--rules", "kalah", "--stones", "3", "--depth", "250"
        ])
        .0
    );
}

pub fn text_mode() {
    let [game, bare] = [
        &[
            "--no-window",
            "--keyboard",
            "--south",
            "hard",
            "--north",
            "hard",
        ][..],
        &["perft", "8"],
    ]
    .map(|arguments| measure::run(arguments).1);
    println!("a whole game: {game:.1} MB; the program with no game: {bare:.1} MB");
}
