//! How long a visit takes, when a full game is decided, and what playing for the goal is worth.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

use crate::novice::novice_act;
use crate::scaled;
use crate::support::games::side_in_game;
use crate::support::simulation::{Simulation, quick, usual};
use crate::support::{SEARCHER, percentile, seeded};

/// In milliseconds: what a novice takes for a move, the die or a card.
const CHOICE: u64 = 5000;

/// At a kiosk, on simulated time, with every animation watched to its end.
pub fn visits() {
    for players in ["One player", "Two players"] {
        let quick = median_visit(quick(), players, "quick");
        let full = median_visit(usual(), players, "full");
        println!(
            "{players}: a quick game takes {:.2} of a full one",
            quick.div_duration_f64(full)
        );
    }
}

fn median_visit(setup: Setup, players: &str, name: &str) -> Duration {
    let mut random = seeded(1);
    let mut sim = Simulation::kiosk(setup);
    let mut times = Vec::new();
    let mut turns = Vec::new();
    let mut won = 0;
    for _ in 0..scaled(1000) {
        times.push(visit(&mut sim, players, &mut random));
        turns.push(sim.ledger().position().turn() - 1);
        won += usize::from(sim.ledger().outcome().unwrap().winner == Some(Player::South));
        sim.choose("Goodbye");
        sim.events.clear();
    }
    turns.sort();
    let [median, most] = [50, 90].map(|percent| percentile(&mut times, percent));
    println!(
        "{players}, {name}: {:.1} minutes and {} turns at the median, {:.1} minutes at 90%; South wins {}%",
        median.as_secs_f64() / 60.0,
        turns[turns.len() / 2],
        most.as_secs_f64() / 60.0,
        100 * won / times.len()
    );
    median
}

/// From the first press to the result.
fn visit(sim: &mut Simulation, players: &str, random: &mut ChaCha8Rng) -> Duration {
    let arrival = sim.now;
    sim.press(Button::Enter);
    sim.wait(CHOICE);
    sim.choose(players);
    while sim.has_dialog() {
        sim.wait(CHOICE);
        if sim.has_dialog() {
            sim.press(Button::Enter);
        }
    }
    while !sim.has_dialog() {
        if let Some(choice) = sim.showing().human_choice() {
            let player = choice.player;
            let act = novice_act(sim.ledger(), choice.due, random);
            sim.wait(CHOICE);
            sim.input(Input::Command(player, Command::Choose(act)));
        } else {
            sim.think();
            sim.wait(20);
        }
    }
    sim.now - arrival
}

/// Full games between two novices, who always roll.
pub fn decided() {
    let games = scaled(100_000);
    let mut random = seeded(1);
    let mut called = 0;
    let mut overturned = 0;
    let mut turns_saved = Vec::new();
    for seed in 0..games as u64 {
        let mut game = Ledger::new(Setup { seed, ..usual() });
        let mut call = None;
        while let Some((due, _)) = game.due() {
            call = call.or(game.sure_winner().zip(Some(game.turn())));
            game.apply(novice_act(&game, due, &mut random)).unwrap();
        }
        if let Some((winner, turn)) = call {
            called += 1;
            overturned += usize::from(game.outcome().unwrap().winner != Some(winner));
            turns_saved.push(game.turn() - turn);
        }
    }
    turns_saved.sort();
    println!(
        "{called} of {games} games are called decided, {} turns before their end at the median; {overturned} end otherwise",
        turns_saved[turns_saved.len() / 2]
    );
}

/// A level against itself with the goal kept from it, in the quick game.
pub fn goal() {
    for level in [Level::EASY, Level::MEDIUM] {
        let games = scaled(1000) as u64;
        let has_won = |&index: &u64| winner_of(level, index) == Some(side_in_game(index));
        let won = (0..games).filter(has_won).count() as u64;
        println!("{level:?} wins {}% by knowing the goal", 100 * won / games);
    }
}

fn winner_of(level: Level, index: u64) -> Option<Player> {
    let seed = index / 2;
    let mut random = seeded(seed);
    let mut game = Ledger::new(Setup { seed, ..quick() });
    while let Some((due, player)) = game.due() {
        let mut question = game.question();
        if player != side_in_game(index) {
            question.goal = None;
        }
        // A novice opens, so that the games differ.
        let act = if due == Due::Move && game.turn() > 2 {
            Act::Move(level.choose(&SEARCHER, &question, seed, None, &AtomicBool::new(false)))
        } else {
            novice_act(&game, due, &mut random)
        };
        game.apply(act).unwrap();
    }
    game.outcome().unwrap().winner
}
