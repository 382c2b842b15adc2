//! Finds the built-in problems in the program's own games, and prints them in rising order.
//!
//!     cargo run --release --example problems > problems.jsonl
//!
//! All is seeded and counted in nodes, so the same program always prints the same problems.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use strum::IntoEnumIterator;
use togyz::internals::*;

/// Of each theme at each level.
const WANTED: usize = 14;
/// A few kinds are too rare to wait for.
const MOST_GAMES: u64 = 1600;
const GAMES_AT_ONCE: u64 = 20;

type Found = BTreeMap<(u8, Theme), Vec<Problem>>;

fn main() {
    let mut found = Found::new();
    for level in 1..=HIGHEST_LEVEL {
        found.extend(Theme::iter().map(|theme| ((level, theme), Vec::new())));
    }
    for first_seed in (0..MOST_GAMES).step_by(GAMES_AT_ONCE as usize) {
        let seeds: Vec<u64> = (first_seed..first_seed + GAMES_AT_ONCE).collect();
        let confirmed = map_on_every_core(&seeds, |&seed| problem_of_game(seed, &found));
        for problem in confirmed.into_iter().flatten() {
            if is_wanted(&problem, &found) {
                let of_its_kind = found.entry((problem.level, problem.theme)).or_default();
                of_its_kind.push(problem);
            }
        }
        let counts: Vec<usize> = found.values().map(Vec::len).collect();
        eprintln!("{} games: {counts:?}", first_seed + GAMES_AT_ONCE);
        if counts.iter().all(|&count| count == WANTED) {
            break;
        }
    }
    print_in_rising_order(&found);
}

/// At most one, so that no two problems are near twins. It is of the kind that is most lacking.
fn problem_of_game(seed: u64, found: &Found) -> Option<Problem> {
    let start = Rules::default().start();
    let mut candidates = problems_in(&start, &play_game(seed), Scrutiny::Quick);
    candidates.retain(|problem| is_wanted(problem, found));
    let rarest = candidates
        .iter()
        .min_by_key(|problem| found[&(problem.level, problem.theme)].len())?;
    problem_at(&rarest.position, Scrutiny::Deep)
}

fn is_wanted(problem: &Problem, found: &Found) -> bool {
    let is_known = |known: &Problem| known.position.repeats(&problem.position);
    found[&(problem.level, problem.theme)].len() < WANTED && !found.values().flatten().any(is_known)
}

/// Whoever is ahead plays carelessly, so that games stay close and come to real endings.
fn play_game(seed: u64) -> Vec<Pit> {
    let never_stop = AtomicBool::new(false);
    let mut game = Ledger::new(Setup::for_study(Rules::default().start()));
    let mut pits = Vec::new();
    while game.outcome().is_none() {
        let question = game.question();
        let lead = analyse(&question, &Limits::of_nodes(1_000), &never_stop)
            .best()
            .score;
        let limits = Limits {
            noise: 3 * PEBBLE + 2 * lead.max(0),
            seed,
            ..Limits::of_nodes(2_000)
        };
        let pit = analyse(&question, &limits, &never_stop).best().pit();
        game.apply(Act::Move(pit))
            .expect("the search plays by the rules");
        pits.push(pit);
    }
    pits
}

/// Within a level, the themes take turns.
fn print_in_rising_order(found: &Found) {
    for level in 1..=HIGHEST_LEVEL {
        for index in 0..WANTED {
            for theme in Theme::iter() {
                if let Some(problem) = found[&(level, theme)].get(index) {
                    let line = serde_json::to_string(&problem.to_line());
                    println!("{}", line.expect("a problem is plain data"));
                }
            }
        }
    }
}
