//! Giving a name, and picking one.

use super::*;

const WHO_PLAYS: &str = "Who plays?";

fn family() -> People {
    people_of(&[win("Timur", "Zere"), win("Aida", "Dana")])
}

fn give_name(sim: &mut Simulation, name: &str) {
    sim.choose("New name");
    sim.type_text(name);
    sim.enter(1);
}

fn lit_keys(sim: &Simulation) -> String {
    let dialog = sim.dialog();
    let selected = &dialog.entries[dialog.selected];
    let is_lit = |entry: &&DialogEntry| match dialog.is_editing {
        true => entry.key == selected.key,
        false => entry.section == selected.section,
    };
    let lit = dialog.entries.iter().filter(is_lit);
    lit.map(|entry| &*entry.label).collect()
}

#[test]
fn a_row_is_chosen_and_then_a_letter() {
    let mut sim = Simulation::at_dialog(usual());
    let one_box = sim.plug_and_seat("box", 1);
    choose_all(&mut sim, &[WHO_PLAYS, "New name"]);
    assert_eq!(lit_keys(&sim), "ABCDEFG");
    sim.take_notice(&one_box);
    for (button, lit) in [
        (Button::Right, "HIJKLMN"),
        (Button::Enter, "K"),
        (Button::Right, "L"),
        (Button::Enter, "HIJKLMN"),
        (Button::Enter, "K"),
        (Button::Left, "J"),
        (Button::Left, "I"),
        (Button::Left, "H"),
        (Button::Left, "HIJKLMN"),
        (Button::Enter, "K"),
    ] {
        sim.wait(ENTER_REST);
        sim.tap(&one_box, button);
        assert_eq!(lit_keys(&sim), lit);
    }
    for _ in 0..2 {
        sim.chord(&one_box);
        assert_eq!(lit_keys(&sim), "HIJKLMN");
    }
    assert_eq!(sim.dialog().title, "L_");
}

#[test]
fn a_name_is_spelt_with_three_buttons_clicked_or_typed() {
    let mut sim = Simulation::at_dialog(usual());
    choose_all(&mut sim, &[WHO_PLAYS, "No name", "New name"]);
    choose_all(&mut sim, &["АБВ / ABC", "Ә", "Ж", "Erase"]);
    sim.click(sim.target("Л", EntryPart::Whole));
    sim.type_text("і\u{1b} ");
    sim.enter(2);
    assert_eq!(sim.ledger().setup().names.0, ["", "Әлі"]);
    assert_eq!(sim.player_changes, [Deed::Join.by("Әлі")]);
}

#[test]
fn two_names_take_at_most_75_presses() {
    for (language, names) in [
        (Language::English, ["Aida", "Timur"]),
        (Language::Russian, ["Аида", "Тимур"]),
        (Language::Kazakh, ["Әлия", "Дәрия"]),
    ] {
        let mut sim = Simulation::at_dialog_with(usual(), speaking(language));
        let done = Words(language).format("action-done", &Default::default());
        let mut count = 0;
        let mut press_all = |sim: &mut Simulation, buttons: Vec<Button>| {
            for button in buttons {
                sim.wait(ENTER_REST);
                sim.press(button);
                count += 1;
            }
        };
        press_all(&mut sim, vec![Button::Left, Button::Enter]);
        for name in names {
            press_all(&mut sim, vec![Button::Enter]);
            let capitals = Vec::from_iter(name.to_uppercase().chars().map(String::from));
            for key in capitals.iter().chain([&done]) {
                let buttons = sim.presses_for_key(key);
                press_all(&mut sim, buttons);
            }
        }
        assert_eq!(next_names(&sim), names);
        assert!(count <= 75, "{count} in {language:?}");
    }
}

#[test]
fn a_recent_name_takes_three_presses_and_the_second_one_more() {
    let mut sim = on_first_screen(usual(), family());
    sim.press(Button::Left);
    sim.enter(2);
    assert_eq!(next_names(&sim), ["Aida", ""]);
    assert_eq!(sim.labels()[..3], ["Dana", "Timur", "Zere"]);
    sim.enter(2);
    assert_eq!(sim.ledger().setup().names.0, ["Aida", "Dana"]);
}

#[test]
fn nobody_sits_on_both_sides_and_the_computer_is_not_asked() {
    let mut sim = on_first_screen(between("Aida", "Dana"), family());
    choose_all(&mut sim, &[WHO_PLAYS, "Dana", "Back"]);
    assert_eq!(next_names(&sim), ["Dana", ""]);

    let mut sim = on_first_screen(against(level(1), usual()), family());
    choose_all(&mut sim, &[WHO_PLAYS, "Zere"]);
    sim.enter(1);
    assert_eq!(sim.ledger().setup().names.0, ["Zere", ""]);
}

#[test]
fn one_of_500_is_found_by_typing_or_with_three_buttons() {
    let mut people = people_of(&[win("Zere Omar", "")]);
    for number in 0..499 {
        people.change(&Deed::Join.by(&format!("Pupil {number}")));
    }
    let mut sim = on_first_screen(usual(), people);
    sim.choose(WHO_PLAYS);
    let mut paged = sim.clone();
    paged.choose("Page back");
    assert_eq!(paged.dialog().paragraphs, ["496–500 of 500"]);

    choose_all(&mut sim, &["Find", "O", "Done"]);
    sim.enter(1);
    sim.press(Button::Right);
    sim.type_text("pupil 12");
    sim.enter(1);
    assert_eq!(next_names(&sim), ["Zere Omar", "Pupil 129"]);
}

#[test]
fn an_empty_very_long_or_twin_name_gets_an_answer() {
    let mut asked = on_first_screen(usual(), family());
    asked.choose(WHO_PLAYS);
    let answer = |sim: &Simulation| sim.dialog().paragraphs.pop().unwrap();
    for empty in [" ", "\u{200b}"] {
        let mut sim = asked.clone();
        give_name(&mut sim, empty);
        assert!(answer(&sim).contains("at least one letter"));
    }

    let mut sim = asked.clone();
    sim.choose("New name");
    sim.type_text(&"ә".repeat(300));
    assert!(answer(&sim).contains("48 letters at most"));

    let mut sim = asked.clone();
    give_name(&mut sim, " dANA ");
    assert_eq!(sim.dialog().title, "This name is here already");
    let mut other = sim.clone();
    other.enter(1);
    other.type_text("K");
    other.enter(1);
    assert_eq!(next_names(&other), ["dANA K", ""]);

    sim.choose("That is me");
    give_name(&mut sim, "dana");
    assert!(answer(&sim).contains("The other side has this name"));
    assert_eq!(next_names(&sim), ["Dana", ""]);
    assert_eq!(sim.player_changes, []);
}

#[test]
fn what_was_done_with_no_name_goes_to_whoever_says_it_is_theirs() {
    let mut people = people_of(&[against_level(2, "", Player::South)]);
    people.change(&lesson("sow").by(NAMELESS));
    let mut sim = on_first_screen(against(level(1), usual()), people);
    let progress = |sim: &Simulation| {
        let around = sim.app.surroundings();
        let highest = Level::ladder()
            .filter(|&level| around.has_beaten(level, VARIATIONS[0]))
            .last();
        (around.has_passed_lesson("sow"), highest)
    };
    assert_eq!(progress(&sim), (true, Some(level(2))));
    for (name, answer, expected) in [
        ("Timur", "No", (false, None)),
        ("Aida", "Yes", (true, Some(level(2)))),
    ] {
        sim.choose(WHO_PLAYS);
        give_name(&mut sim, name);
        sim.choose(answer);
        assert_eq!(progress(&sim), expected);
    }
    choose_all(&mut sim, &[WHO_PLAYS, "No name"]);
    assert_eq!(progress(&sim), (false, None));
}

fn win_at_once(sim: &mut Simulation) {
    sim.open(Opening::Game);
    sim.watch();
    sim.type_pit(7);
    sim.watch();
}

fn to_two_against(number: u8, name: &str) -> Setup {
    Setup {
        goal: Goal::new(2, Rules::default()).ok(),
        ..against(level(number), between(name, ""))
    }
}

#[test]
fn a_win_counts_at_once_and_older_news_from_the_disk_does_not_undo_it() {
    let mut sim = Simulation::at_dialog(to_two_against(3, "Aida"));
    win_at_once(&mut sim);
    sim.input(Input::People {
        people: Box::default(),
        changes_taken: 0,
    });
    assert!(sim.app.surroundings().has_beaten(level(3), VARIATIONS[0]));
    let beaten = Achievement::of_level(level(3), VARIATIONS[0]);
    assert_eq!(sim.player_changes, [Deed::Achieve(beaten).by("Aida")]);
}

#[test]
fn a_kiosk_remembers_nobody() {
    let mut sim = Simulation::kiosk(to_two_against(3, ""));
    sim.press(Button::Enter);
    win_at_once(&mut sim);
    assert!(sim.app.surroundings().has_beaten(level(3), VARIATIONS[0]));
    sim.wait(200_000);
    assert_eq!(people_in(&sim), People::default());
    assert_eq!(sim.player_changes, []);
}
