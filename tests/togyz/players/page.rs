//! A player's page.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::window::pictures::legibility::illegible_texts;

fn at_page_of(name: &str, setup: Setup) -> Simulation {
    let mut people = people_of(&[
        win("Dana", "Aida"),
        against_level(1, "Aida", Player::South),
        against_level(3, "Aida", Player::South),
        game_of(between("Aida", "Dana"), None),
        win("Аида", "Dana"),
    ]);
    people.change(&lesson(&LESSONS[0].id).by("Aida"));
    people.change(&Deed::Achieve(Achievement::of_problem(&BUILT_IN_PROBLEMS[0])).by("Aida"));
    let mut sim = on_first_screen(setup, people);
    choose_all(&mut sim, &["More", "Players", name]);
    sim
}

#[test]
fn a_page_has_the_games_the_rating_and_all_that_was_done() {
    let sim = at_page_of("Aida", usual());
    let dialog = sim.dialog();
    assert_eq!(dialog.paragraphs, ["4 games · 2 wins · 1 draw"]);
    assert_eq!(sim.labels()[0], "A draw, 0 : 0 · Togyzkumalak");
    let DialogLayout::Player(page) = dialog.layout else {
        panic!();
    };
    let rises = page.chart.heights.windows(2).map(|pair| pair[1] > pair[0]);
    assert_eq!(Vec::from_iter(rises)[..3], [false, true, true]);
    assert!(!page.chart.levels.is_empty());
    assert_eq!(
        page.meters[0].text,
        format!("Lessons: 1 of {}", LESSONS.len())
    );
    assert_eq!(page.meters[1].text, "Problems solved: 1");
    assert_eq!(page.ladders[0].beaten[..4], [true, false, true, false]);
    assert_eq!(page.ladders[0].highest, Some((3, face(level(3)))));
    assert_eq!(page.ladders[1].highest, None);
}

#[test]
fn an_older_game_opens_as_a_replay() {
    let mut sim = at_page_of("Aida", usual());
    sim.choose("Older games");
    assert!(sim.labels()[0].starts_with("Lost"));
    sim.enter(1);
    let ledger = win("Dana", "Aida");
    let date = String::new();
    let asked = sim.answer_transfer(Arrival::PastGame(Box::new(PastGame { date, ledger })));
    assert_eq!(asked, Transfer::OpenRecord("a-record".into()));
    assert!(!sim.has_dialog());
    assert_eq!(sim.ledger().setup().names.0, ["Dana", "Aida"]);
}

#[test]
fn a_new_name_must_be_free_and_goes_into_the_next_game() {
    let mut sim = at_page_of("Aida", between("Dana", "Aida"));
    sim.choose("Rename");
    (0..4).for_each(|_| sim.choose("Erase"));
    sim.type_text("DANA");
    sim.enter(1);
    assert!(sim.dialog().paragraphs[1].starts_with("Another player has this name"));
    sim.type_text(" K");
    sim.enter(1);
    assert_eq!(sim.dialog().title, "DANA K");
    assert_eq!(next_names(&sim), ["Dana", "DANA K"]);
    assert_eq!(tallies(&people_in(&sim))[0], ("DANA K", 4, 2));
}

#[test]
fn a_merge_and_a_deletion_wait_for_a_yes() {
    let mut sim = at_page_of("Аида", between("Аида", "Dana"));
    choose_all(&mut sim, &["Merge", "Aida"]);
    sim.enter(1);
    assert_eq!(sim.player_changes, []);
    choose_all(&mut sim, &["Aida", "Yes"]);
    assert_eq!(sim.dialog().title, "Aida");
    assert_eq!(tallies(&people_in(&sim)), [("Aida", 5, 3), ("Dana", 3, 1)]);
    assert_eq!(next_names(&sim), ["Aida", "Dana"]);

    sim.choose("Delete");
    sim.enter(1);
    assert_eq!(sim.player_changes.len(), 1);
    choose_all(&mut sim, &["Delete", "Yes"]);
    assert_eq!(sim.labels(), ["Dana", "Back"]);
    assert_eq!(next_names(&sim), ["", "Dana"]);
}

#[test]
fn a_page_tells_when_another_copy_has_deleted_its_player() {
    let mut sim = at_page_of("Aida", usual());
    sim.set_people(People::default());
    assert!(sim.dialog().paragraphs[0].contains("deleted"));
}

/// By the keys of their entries, which are the same in every language.
fn look_along(mut sim: Simulation, steps: &[&str], faults: &mut BTreeSet<String>) {
    for step in steps {
        let dialog = sim.dialog();
        let is_it = |entry: &DialogEntry| entry.key.to_string() == format!("{step} 0");
        match dialog.entries.iter().position(is_it) {
            Some(index) => {
                sim.input(Input::Point(Target::Entry(
                    dialog.entry_id(index),
                    EntryPart::Whole,
                )));
                sim.enter(1);
            }
            None if dialog.layout == DialogLayout::Keyboard => sim.type_text(step),
            None => panic!("no {step} among {:?}", sim.labels()),
        }
        faults.extend(illegible_texts(&sim));
    }
}

#[test]
fn all_can_be_read_in_every_language_with_names_of_35_letters() {
    const ONE: &str = "Нұрсұлтан Әбдіжаппарұлы Жұмағалиев";
    const OTHER: &str = "Александра Константиновна Шувалова";
    let mut few = people_of(&[win(OTHER, ONE), against_level(1, "", Player::South)]);
    for game in VARIATIONS {
        let setup = Setup {
            start: Rules::new(game).start(),
            ..against(level(20), between(ONE, ""))
        };
        enter(&mut few, &game_of(setup, Some(Player::South)));
    }
    enter(&mut few, &win(ONE, OTHER));
    let mut many = people_of(&Vec::from_iter(
        (0..20).map(|it| win(&format!("{OTHER}{it}"), "")),
    ));
    many.change(&Deed::Join.by(ONE));

    let to_page = ["more", "all-players", "player"];
    let to_keyboard = ["who-plays", "action-new-name"];
    let mut faults = BTreeSet::new();
    for language in Language::iter() {
        for (people, first, then) in [
            (&few, &to_page[..], &["action-older"][..]),
            (&few, &to_page, &["action-merge", "player"]),
            (&few, &to_page, &["action-delete"]),
            (&few, &to_keyboard, &["action-done", ONE, "action-done"]),
            (&few, &to_keyboard, &[ONE, "a", "action-done"]),
            (&few, &to_keyboard, &[ONE, OTHER]),
            (&many, &to_page, &["action-rename", "action-cancel"]),
            (&many, &["who-plays"], &["action-find-name"]),
        ] {
            let mut sim = Simulation::at_dialog_with(usual(), speaking(language));
            sim.set_people(people.clone());
            look_along(sim, &[first, then].concat(), &mut faults);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
