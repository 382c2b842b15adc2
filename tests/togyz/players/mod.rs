//! The players: who is who, how they are kept, and their dialogs.

mod command;
mod database;
mod names;
mod page;
mod people;

use std::path::Path;

use togyz::internals::*;

use crate::support::simulation::*;

/// One move, and then the loser resigns. With no winner, they agree a draw.
fn game_of(setup: Setup, winner: Option<Player>) -> Ledger {
    let mut ledger = Ledger::new(setup);
    let first = ledger.position().legal().next().unwrap();
    ledger.apply(Act::Move(first)).unwrap();
    let last = winner.map_or(Act::Draw, |winner| Act::Resign(winner.opponent()));
    ledger.apply(last).unwrap();
    ledger
}

fn between(south: &str, north: &str) -> Setup {
    Setup {
        names: Both([south.into(), north.into()]),
        ..without_chance()
    }
}

fn level(number: u8) -> Level {
    Level::numbered(number).unwrap()
}

fn win(winner: &str, loser: &str) -> Ledger {
    game_of(between(winner, loser), Some(Player::South))
}

fn against_level(number: u8, name: &str, winner: Player) -> Ledger {
    game_of(against(level(number), between(name, "")), Some(winner))
}

fn enter(people: &mut People, ledger: &Ledger) {
    people.enter(&NamedGame {
        record: "a-record".into(),
        date: "2026.12.25 14:30:00".into(),
        names: ledger.setup().names.clone(),
        summary: GameSummary::of(ledger),
    });
}

fn people_of(games: &[Ledger]) -> People {
    let mut people = People::default();
    games.iter().for_each(|game| enter(&mut people, game));
    people
}

/// Each one's name, games and wins, in the order of the names.
fn tallies(people: &People) -> Vec<(&str, usize, usize)> {
    let named = people.named().into_iter();
    let mut tallies =
        Vec::from_iter(named.map(|it| (&*it.name, it.standing.games(), it.standing.wins)));
    tallies.sort();
    tallies
}

fn lesson(id: &str) -> Deed {
    Deed::Achieve(Achievement::Lesson(id.into()))
}

fn folder(data: &Path) -> DataFolder {
    DataFolder { path: data.into() }
}

/// Gives the warnings.
fn catch_up(book: &mut PlayerBook) -> Vec<Warning> {
    let mut warnings = Vec::new();
    book.look_again();
    while book.has_work() {
        book.work(&mut warnings);
    }
    warnings
}

/// As a new start of the program finds them.
pub fn read_people(data: &Path) -> People {
    let mut book = PlayerBook::new(folder(data));
    let warnings = catch_up(&mut book);
    assert!(warnings.is_empty(), "{warnings:?}");
    book.people()
}

fn on_first_screen(setup: Setup, people: People) -> Simulation {
    let mut sim = Simulation::at_dialog(setup);
    sim.set_people(people);
    sim
}

fn choose_all(sim: &mut Simulation, labels: &[&str]) {
    labels.iter().for_each(|label| sim.choose(label));
}

fn people_in(sim: &Simulation) -> People {
    sim.app.surroundings().library.people.clone()
}

fn next_names(sim: &Simulation) -> [String; 2] {
    sim.options().setup.names.0
}
