//! No text of the page is cut off or covers a store, in any language and on any screen.

use serde_json::json;

use super::own_screens::{choose_in_menu, in_window, resign_and_replay};
use crate::support::browser::*;
use crate::support::served::Served;
use crate::support::virtual_screen::VirtualScreen;

const FAULTS: &str = include_str!("overflow.js");
const SIZES: [Size; 6] = [
    SMALL_PHONE,
    PHONE,
    Size(568, 320),
    PHONE_ON_ITS_SIDE,
    OLD_PROJECTOR,
    PROJECTOR,
];
/// Of 35 letters each, and the second with nowhere to break.
const LONG_NAMES: [&str; 4] = [
    "--south-name",
    "Мұхамеджан Тынышбайұлы Жетісулықтар",
    "--north-name",
    "Wolfeschlegelsteinhausenbergerdorff",
];

/// It collects them all, so that one run shows every fault.
#[derive(Default)]
struct Inspection(Vec<String>);

impl Inspection {
    fn look_at(&mut self, what: &str, page: &Browser) {
        for language in ["kk", "ru", "en"] {
            page.evaluate(&format!(
                "((list) => {{ list.value = '{language}'; list.dispatchEvent(new Event('change')); }})(document.querySelector('#language'))"
            ));
            page.wait(&format!("document.documentElement.lang === '{language}'"));
            for size in SIZES {
                page.resize(size);
                page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))");
                let faults = page.evaluate(&format!("\n{FAULTS}"));
                if faults != json!([]) {
                    self.0
                        .push(format!("{what}, {language}, {size:?}: {faults}"));
                }
            }
        }
        page.resize(PHONE);
    }

    fn finish(self) {
        assert!(self.0.is_empty(), "\n{}", self.0.join("\n"));
    }
}

fn a_match_fits(names: &[&str]) {
    let screen = VirtualScreen::stage_sized();
    let game = in_window(&screen, &[&["--turn-time=600", "--seed=4"], names].concat());
    let phone = Browser::open(&game.link("north"), PHONE);
    let hall = Browser::open(&game.link("url"), PHONE);
    let mut inspection = Inspection::default();
    phone.await_text("#menu", "New game");
    inspection.look_at("the short form", &phone);
    phone.tap("#menu button", "Play");
    phone.await_text("#status", "to move");
    inspection.look_at("the first turn", &phone);

    choose_in_menu(&phone, &["Resign", "Yes", "Rematch"]);
    phone.await_text("#caption", "Sides have changed");
    inspection.look_at("a rematch", &phone);
    inspection.look_at("a rematch in the hall", &hall);
    phone.tap("#open-menu", "");
    hall.await_text("#cloth", "has paused");
    inspection.look_at("a pause in the hall", &hall);
    inspection.look_at("the menu", &phone);
    for label in ["Resign", "Yes"] {
        phone.tap("#menu button", label);
    }
    hall.await_text("#result-tally", "The match");
    inspection.look_at("the result", &phone);
    inspection.look_at("the result in the hall", &hall);
    inspection.finish();
}

#[test]
fn a_match_fits_with_the_usual_names() {
    a_match_fits(&[]);
}

#[test]
fn a_match_fits_with_long_names() {
    a_match_fits(&LONG_NAMES);
}

#[test]
fn the_die_the_cards_and_an_empty_seat_fit_with_long_names() {
    let game = Served::start(&[&["--turn-time=600", "--seed=4"][..], &LONG_NAMES].concat());
    let phone = Browser::open(&game.link("south"), PHONE);
    let mut inspection = Inspection::default();
    for (offer, question) in [("die", "roll the die?"), ("cards", "pick a card")] {
        while game.state()["offer"] != offer {
            game.make_any_choice();
        }
        phone.await_text("#chance", question);
        inspection.look_at(offer, &phone);
    }
    assert!(game.sit("north").request(1, json!("leave")));
    phone.await_text("#cloth", "has left");
    inspection.look_at("an empty seat", &phone);
    inspection.finish();
}

#[test]
fn the_list_of_moves_fits_with_many_extra_moves_and_in_a_replay() {
    let screen = VirtualScreen::stage_sized();
    let position = "--position=4S,4S,4S,4S,4S,4S/6S,5S,4S,3S,2S,1S 3 0 S 1";
    let game = in_window(&screen, &["--start", "--rules=kalah", position]);
    let phone = Browser::open(&game.link("south"), PHONE);
    let mut inspection = Inspection::default();
    // Each of these ends at home.
    for cup in [6, 5, 6, 4, 6, 3, 6, 5, 6] {
        phone.tap("button.pit", &format!("Cup {cup}"));
    }
    let has_all_moves = "document.querySelectorAll('#moves li:only-child .south').length === 9";
    phone.wait(has_all_moves);
    phone.await_text("#status", "Another move");
    inspection.look_at("extra moves", &phone);

    resign_and_replay(&screen, &phone);

    screen.keys("Escape Left Left Left Return");
    phone.wait(has_all_moves);
    inspection.look_at("a replay", &phone);
    inspection.finish();
}

#[test]
fn the_check_finds_a_headline_that_is_cut_off() {
    let game = Served::start(&[]);
    let page = Browser::open(&game.link("url"), PHONE);
    page.await_text("#status", "South to move");
    page.evaluate("Object.assign(document.querySelector('#status').style, { whiteSpace: 'nowrap', fontSize: '5rem' }) && 0");
    let faults = page.evaluate(&format!("\n{FAULTS}"));
    assert!(faults.as_array().unwrap().contains(&json!("South to move")));
}
