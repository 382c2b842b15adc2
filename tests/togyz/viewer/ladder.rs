//! Choosing a level, and climbing from one to the next.

use std::collections::HashSet;

use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::support::simulation::*;
use crate::web::table::{labels, pick, with_pages};
use crate::window::pictures::legibility::illegible_texts;

fn level(number: u8) -> Level {
    Level::numbered(number).unwrap()
}

fn opponent(setup: &Setup) -> Who {
    setup.players[setup.only_human().unwrap().opponent()]
}

/// South wins it by playing pit 9.
fn nearly_won() -> Setup {
    at("4S,7,1S/2,4S,5,1S 81 71 S 30", without_chance())
}

fn win(sim: &mut Simulation) {
    sim.watch();
    sim.type_pit(9);
    sim.watch();
    sim.wait(10_000);
    assert_eq!(sim.ledger().outcome().unwrap().winner, Some(Player::South));
}

fn lose(sim: &mut Simulation) {
    sim.watch();
    let person = sim.ledger().setup().only_human().unwrap();
    sim.input(Input::Command(person, Command::Resign));
    sim.watch();
    sim.wait(10_000);
    assert!(sim.ledger().outcome().is_some());
}

fn offered(sim: &Simulation) -> Option<String> {
    let is_offer = |label: &String| label.starts_with("Next: ") || label.starts_with("Try: ");
    sim.labels().into_iter().find(is_offer)
}

/// From the first screen.
fn open_ladder(sim: &mut Simulation) {
    let entries = sim.dialog().entries;
    let entry = entries
        .iter()
        .find(|entry| entry.key.to_string().starts_with("opponent"));
    sim.choose(&entry.unwrap().label);
}

#[test]
fn every_level_has_a_face_and_in_every_language_a_name_of_its_own() {
    let faces = Vec::from_iter(Level::ladder().map(face));
    for (index, one) in faces.iter().enumerate() {
        assert!(!faces[..index].contains(one), "{index}");
    }
    for language in Language::iter() {
        let names = Level::ladder().map(|level| Words(language).level(level));
        let names = HashSet::<String>::from_iter(names.filter(|name| !name.contains("level")));
        assert_eq!(names.len(), 20);
    }
}

#[test]
fn the_ladder_opens_on_the_present_level_and_sets_the_next_games() {
    let mut sim = Simulation::at_dialog(against(Level::EASY, usual()));
    open_ladder(&mut sim);
    let dialog = sim.dialog();
    assert_eq!(dialog.entries[dialog.selected].label, "8. Camel");
    assert!(
        dialog.entries[..20]
            .iter()
            .all(|card| card.picture.is_some())
    );
    sim.choose("11. Fox");
    assert_eq!(opponent(&sim.options().setup), Who::Computer(level(11)));
    assert!(matches!(sim.dialog().layout, DialogLayout::NewGame(_)));
}

#[test]
fn the_ladder_can_be_read_in_every_language() {
    for language in Language::iter() {
        let setup = against(Level::FIRST, named("capture-opposite"));
        let mut sim = Simulation::at_dialog_with(setup, speaking(language));
        open_ladder(&mut sim);
        assert_eq!(illegible_texts(&sim), [].into());
    }
}

#[test]
fn a_win_offers_the_next_opponent_who_stays_and_is_remembered() {
    let mut sim = Simulation::in_window(against(Level::BEGINNER, nearly_won()));
    let first_seed = sim.ledger().setup().seed;
    win(&mut sim);
    let dialog = sim.dialog();
    assert_eq!(dialog.entries[dialog.selected].label, "Next: Hedgehog");

    let click = Shortcut::Click(sim.target("Next: Hedgehog", EntryPart::Whole));
    sim.app.handle(click.into(), sim.now);
    let remembered = std::iter::from_fn(|| sim.app.poll()).find_map(|request| match request {
        Request::Keep(Keep::Settings(file)) => file.setup,
        _ => None,
    });
    for setup in [
        sim.ledger().setup(),
        &sim.options().setup,
        &remembered.unwrap(),
    ] {
        assert_eq!(setup.players, Both([Who::Human, Who::Computer(level(4))]));
    }
    assert!(sim.ledger().outcome().is_none());
    assert_ne!(sim.ledger().setup().seed, first_seed);
}

#[test]
fn nothing_is_offered_above_master_below_the_first_level_or_between_people() {
    for setup in [against(Level::MASTER, nearly_won()), nearly_won()] {
        let mut sim = Simulation::in_window(setup);
        win(&mut sim);
        assert_eq!(offered(&sim), None);
    }
    let mut sim = Simulation::in_window(against(Level::FIRST, usual()));
    for _ in 0..3 {
        lose(&mut sim);
        assert_eq!(offered(&sim), None);
        sim.choose("Rematch");
    }
}

#[test]
fn three_losses_in_a_row_offer_a_gentler_one_by_rematch_or_by_new_game() {
    let mut sim = Simulation::in_window(against(level(5), usual()));
    for way_on in [&["Rematch"][..], &["New game", "Play"]] {
        lose(&mut sim);
        assert_eq!(offered(&sim), None);
        way_on.iter().for_each(|label| sim.choose(label));
    }
    lose(&mut sim);
    sim.choose("Try: Hedgehog");
    assert_eq!(opponent(sim.ledger().setup()), Who::Computer(level(4)));
    // Losses to another level do not count against this one.
    lose(&mut sim);
    assert_eq!(offered(&sim), None);
}

#[test]
fn a_win_ends_a_run_of_losses() {
    let mut sim = Simulation::in_window(against(level(5), nearly_won()));
    for finish in [lose, lose, win] {
        finish(&mut sim);
        sim.choose("New game");
        sim.choose("Play");
    }
    lose(&mut sim);
    assert_eq!(offered(&sim), None);
}

#[test]
fn a_kiosk_offers_a_gentler_one_and_forgets_it_with_the_visitor() {
    let mut sim = Simulation::kiosk(against(level(5), quick()));
    let play_and_lose = |sim: &mut Simulation| {
        sim.choose("One player");
        lose(sim);
    };
    sim.press(Button::Enter);
    for _ in 0..2 {
        play_and_lose(&mut sim);
        sim.choose("New game");
    }
    play_and_lose(&mut sim);
    assert_eq!(offered(&sim).unwrap(), "Try: Hedgehog");
    let mut same_visitor = sim.clone();
    same_visitor.choose("Try: Hedgehog");
    assert_eq!(
        opponent(same_visitor.ledger().setup()),
        Who::Computer(level(4))
    );

    sim.choose("Goodbye");
    sim.wait(2000);
    sim.press(Button::Enter);
    play_and_lose(&mut sim);
    assert_eq!(opponent(sim.ledger().setup()), Who::Computer(level(5)));
    assert_eq!(offered(&sim), None);
}

#[test]
fn a_phone_takes_the_next_opponent() {
    let game = Simulation::in_window(against(level(10), nearly_won()));
    let mut sim = with_pages(game, &[Player::South]);
    win(&mut sim);
    assert_eq!(labels(&sim, Player::South)[0], "Next: Fox");
    pick(&mut sim, Player::South, &["Next: Fox"]);
    assert_eq!(opponent(sim.ledger().setup()), Who::Computer(level(11)));
    assert!(!sim.has_dialog());
}
