//! Pages at the table, on simulated time, with the host's part done by hand.

use std::collections::HashSet;

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::*;

pub fn serve(sim: &mut Simulation) {
    serve_at(sim, Reach::Network);
}

pub fn serve_at(sim: &mut Simulation, reach: Reach) {
    let url = "http://192.168.100.200:8080/".into();
    sim.input(Input::Page(PageNews::Served(Site { url, reach })));
    give_secrets(sim);
}

fn give_secrets(sim: &mut Simulation) {
    for seat in Player::BOTH {
        if sim.app.seats().pages.secret(seat).is_none() {
            let secret = Secret::new(&format!("{}{:021}", seat.name(), sim.events.len()));
            sim.input(Input::Page(PageNews::Secret(seat, secret)));
        }
        let seats = sim.app.seats();
        if seats.is_free_for_page(seat) && seats.pages.secrets(seat).code.is_none() {
            let code = Secret::new(&format!("code{:022}", sim.now.as_millis() + seat as u128));
            sim.input(Input::Page(PageNews::Code(seat, code)));
        }
    }
}

pub fn arrive(sim: &mut Simulation, seat: Player) {
    sim.input(Input::Page(PageNews::Arrived(seat)));
    give_secrets(sim);
}

pub fn drop_out(sim: &mut Simulation, seat: Player) {
    sim.input(Input::Page(PageNews::Left(seat)));
}

pub fn with_pages(mut sim: Simulation, seats: &[Player]) -> Simulation {
    serve(&mut sim);
    for &seat in seats {
        arrive(&mut sim, seat);
    }
    sim
}

fn two_pages() -> Simulation {
    with_pages(Simulation::in_window(usual()), &Player::BOTH)
}

pub fn page(sim: &Simulation) -> PageView {
    sim.app.page_view(Language::English)
}

pub fn labels(sim: &Simulation, seat: Player) -> Vec<String> {
    let menu = page(sim).menus[seat].clone().expect("a menu");
    menu.entries.into_iter().map(|entry| entry.label).collect()
}

fn pick_of(dialog: &Dialog, label: &str) -> PageRequest {
    let entry = dialog.entries.iter().find(|entry| entry.label == label);
    PageRequest::Pick {
        dialog: dialog.id,
        item: entry.unwrap_or_else(|| panic!("no {label}")).key,
        value: 0,
    }
}

fn pick(sim: &mut Simulation, seat: Player, labels: &[&str]) {
    for label in labels {
        let request = pick_of(page(sim).menus[seat].as_ref().unwrap(), label);
        sim.by_page(seat, request).unwrap();
    }
}

pub fn pause_and_pick(sim: &mut Simulation, seat: Player, labels: &[&str]) {
    sim.by_page(seat, PageRequest::OpenMenu).unwrap();
    pick(sim, seat, labels);
}

fn sow(sim: &mut Simulation, seat: Player, number: u8) -> Result<(), PageRefusal> {
    let result = sim.by_page(seat, PageRequest::Choose(Act::Move(pit(number))));
    sim.watch();
    result
}

fn secret(sim: &Simulation, seat: Player) -> Option<Secret> {
    sim.app.seats().pages.secret(seat).cloned()
}

pub fn shown_codes(sim: &Simulation) -> Vec<String> {
    let DialogLayout::Codes(cards) = sim.dialog().layout else {
        return Vec::new();
    };
    let has_code = |card: &CodeCard| matches!(card.face, CodeFace::Code(_));
    let with_code = cards.into_iter().filter(has_code);
    with_code.map(|card| card.title).collect()
}

#[test]
fn a_page_plays_for_its_own_seat_and_never_for_the_computer() {
    let mut sim = with_pages(Simulation::in_window(usual()), &[North]);
    assert!(sow(&mut sim, North, 7).is_err());
    assert_eq!(sow(&mut sim, South, 7), Ok(()));
    assert_eq!(sow(&mut sim, North, 9), Ok(()));

    let against_computer = Simulation::in_window(against(Level::Easy, usual()));
    let mut sim = with_pages(against_computer, &Player::BOTH);
    assert!(sow(&mut sim, North, 7).is_err());
    sow(&mut sim, South, 7).unwrap();
    assert!(sow(&mut sim, North, 9).is_err());
    assert!(sim.by_page(North, PageRequest::OpenMenu).is_err());
    assert_eq!(sim.ledger().moves(), 1);
}

#[test]
fn the_clock_plays_what_a_page_has_highlighted() {
    let mut sim = two_pages();
    let highlight = PageRequest::Highlight(Act::Move(pit(2)));
    sim.by_page(South, highlight).unwrap();
    sim.wait(60_000);
    assert_eq!(sim.events("move")[0]["pit"], 2);
}

#[test]
fn a_page_that_drops_out_stops_the_clock_until_it_is_back() {
    let mut sim = two_pages();
    sim.wait(10_000);
    drop_out(&mut sim, North);
    assert_eq!(sim.dialog().title, "North's page has dropped out");
    assert_eq!(page(&sim).pause_reason, Some(sim.dialog().title));
    assert_eq!(sow(&mut sim.clone(), South, 7).ok(), None);
    sim.wait(100_000);

    let mut on_keys = sim.clone();
    on_keys.choose("Use the keyboard");
    assert!(!on_keys.game().is_paused());
    assert_eq!(on_keys.view().players[North].seat.text, "keys J K L");

    arrive(&mut sim, North);
    assert!(!sim.has_dialog());
    assert_eq!(sim.seconds_left(), 50.0);
}

#[test]
fn a_box_takes_the_seat_without_a_page_and_leaves_the_other_alone() {
    let mut sim = with_pages(Simulation::in_window(usual()), &[South]);
    let the_box = sim.plug_and_seat("a", 1);
    assert_eq!(sim.app.seats().seat_at(&the_box), Some(North));
    sim.wait(ENTER_REST);
    sim.tap(&the_box, Button::Enter);
    assert_eq!(sim.count("move"), 0);
}

#[test]
fn a_page_and_a_box_stand_in_for_each_other() {
    let mut sim = with_pages(Simulation::in_window(usual()), &[]);
    sim.plug_and_seat("a", 1);
    sim.unplug("a");
    assert!(sim.game().is_paused());
    arrive(&mut sim, South);
    assert!(!sim.game().is_paused());

    drop_out(&mut sim, South);
    assert!(sim.game().is_paused());
    sim.plug("a", 1);
    assert!(!sim.game().is_paused());
}

#[test]
fn only_the_other_page_can_agree_and_the_asker_can_withdraw() {
    let mut sim = two_pages();
    sow(&mut sim, South, 7).unwrap();
    pause_and_pick(&mut sim, South, &["Take back a move"]);
    assert!(labels(&sim, South).is_empty());
    let yes = pick_of(&sim.dialog(), "Yes");
    assert!(sim.by_page(South, yes).is_err());
    sim.by_page(North, yes).unwrap();
    assert!(sim.by_page(North, yes).is_err());
    assert_eq!(sim.count("undo"), 1);

    sim.watch();
    pause_and_pick(&mut sim, North, &["Offer a draw"]);
    let back = PageRequest::Back(sim.dialog().id);
    sim.by_page(North, back).unwrap();
    assert_eq!(sim.dialog().title, "Paused");
    pick(&mut sim, North, &["Offer a draw"]);
    pick(&mut sim, South, &["Yes"]);
    assert_eq!(sim.events("end")[0]["reason"], "agreement");
}

#[test]
fn only_the_movers_page_is_offered_a_hint() {
    let mut sim = two_pages();
    sim.escape();
    let hint = "Hint".to_owned();
    assert!(labels(&sim, South).contains(&hint) && !labels(&sim, North).contains(&hint));
}

#[test]
fn after_a_look_at_the_last_board_the_menu_offers_the_rematch_again() {
    let mut sim = two_pages();
    pause_and_pick(&mut sim, North, &["Resign", "Yes", "See the board"]);
    pause_and_pick(&mut sim, South, &["Rematch"]);
    assert_eq!(sim.count("start"), 2);
}

#[test]
fn a_rematch_takes_each_link_to_the_other_side_and_the_tally_goes_on() {
    let mut sim = two_pages();
    let first_north = secret(&sim, North);
    pause_and_pick(&mut sim, North, &["Resign", "Yes", "Rematch"]);
    assert_eq!(secret(&sim, South), first_north);
    let links = sim.events("web");
    assert_eq!(links[1]["south"], links[0]["north"]);
    assert_eq!(page(&sim).last_result, None);

    sim.watch();
    pause_and_pick(&mut sim, South, &["Resign", "Yes"]);
    sim.choose("New game");
    sim.choose("Study board");
    let result = page(&sim).last_result.unwrap();
    assert_eq!(result.title, "North wins!");
    assert_eq!(result.tally, "The match: Player B 0, Player A 2.");
}

#[test]
fn a_page_reaches_no_setting_no_file_and_no_way_out() {
    let mut waiting = vec![
        two_pages(),
        with_pages(Simulation::at_dialog(usual()), &[South]),
    ];
    let mut titles = HashSet::new();
    while let Some(mut sim) = waiting.pop() {
        sim.watch();
        let _ = sim.by_page(South, PageRequest::OpenMenu);
        assert!(!sim.app.is_finished() && sim.app.take_transfers().is_empty());
        assert!(sim.app.seats().pages.is_served());
        assert_eq!(sim.options().settings, Settings::default());
        let dialog = sim.dialog();
        if !titles.insert(dialog.title.clone()) {
            continue;
        }
        // Also those that the page is not shown.
        for entry in &dialog.entries {
            let mut next = sim.clone();
            let _ = next.by_page(South, pick_of(&dialog, &entry.label));
            waiting.push(next);
        }
    }
    let mut titles = Vec::from_iter(titles);
    titles.sort();
    let expected = [
        "New game",
        "North wins!",
        "Paused",
        "South offers a draw",
        "South, do you resign?",
        "Togyzkumalak",
    ];
    assert_eq!(titles, expected);
}

#[test]
fn a_dialog_that_is_not_for_pages_is_neither_shown_nor_closed_by_them() {
    let mut sim = two_pages();
    sim.pause_and_choose(&["Settings"]);
    assert_eq!(page(&sim).menus, Both([None, None]));
    assert_eq!(page(&sim).pause_reason.unwrap(), "Paused");
    let back = PageRequest::Back(sim.dialog().id);
    assert!(sim.by_page(South, back).is_err());
}

#[test]
fn no_page_can_close_the_codes_that_the_window_asked_for_nor_the_others_resignation() {
    let mut sim = two_pages();
    pause_and_pick(&mut sim, South, &["Resign"]);
    assert_eq!(page(&sim).menus[North], None);
    let back = PageRequest::Back(sim.dialog().id);
    assert!(sim.by_page(North, back).is_err());

    sim.input(Input::ShowCodes);
    let codes = sim.dialog();
    for request in [pick_of(&codes, "Done"), PageRequest::Back(codes.id)] {
        assert!(sim.by_page(South, request).is_err());
    }
}

#[test]
fn the_window_switches_the_page_on_and_shows_a_code_for_each_free_seat() {
    let mut sim = Simulation::at_dialog(usual());
    assert!(!sim.labels().contains(&"Live page".into()));
    for label in ["Settings", "Live page", "Switch on"] {
        sim.choose(label);
    }
    assert_eq!(*sim.app.seats().pages.service(), Service::Wanted);
    serve(&mut sim);
    assert_eq!(shown_codes(&sim), ["Watch", "South", "North"]);
    arrive(&mut sim, South);
    assert_eq!(shown_codes(&sim), ["Watch", "North"]);
    sim.plug_and_seat("a", 1);
    assert_eq!(shown_codes(&sim), ["Watch"]);

    sim.choose("Withdraw the seat");
    assert_eq!(secret(&sim, South), None);
    give_secrets(&mut sim);
    assert_eq!(shown_codes(&sim), ["Watch", "South"]);
    sim.choose("Switch off");
    assert_eq!(sim.view().codes, None);
    assert_eq!(secret(&sim, North), None);
}

#[test]
fn a_kiosk_withdraws_the_seats_when_a_visitor_comes_and_when_they_have_gone() {
    let mut sim = with_pages(Simulation::kiosk(quick()), &[]);
    sim.enter(1);
    assert_eq!([secret(&sim, South), secret(&sim, North)], [None, None]);
    give_secrets(&mut sim);
    arrive(&mut sim, North);
    sim.wait(61_000);
    assert!(sim.view().demonstration.is_some());
    assert_eq!([secret(&sim, South), secret(&sim, North)], [None, None]);
}

#[test]
fn in_a_queue_an_idle_page_keeps_its_seat_for_a_rematch_and_for_nothing_else() {
    let mut sim = with_pages(Simulation::kiosk(quick()), &[South]);
    pick(&mut sim, South, &["One player"]);
    sim.watch();
    pause_and_pick(&mut sim, South, &["Resign", "Yes"]);
    let own = secret(&sim, South);
    sim.wait(40_000);

    let mut same_players = sim.clone();
    same_players.choose("Rematch");
    assert_eq!(secret(&same_players, North), own);

    let mut still_there = sim.clone();
    pick(&mut still_there, South, &["New game"]);
    assert_eq!(secret(&still_there, South), own);

    sim.choose("New game");
    assert_eq!(secret(&sim, South), None);
}

#[test]
fn a_page_wakes_a_kiosk_and_gets_the_persons_side_against_the_computer() {
    let mut sim = with_pages(Simulation::kiosk(quick()), &[]);
    let own = secret(&sim, North);
    arrive(&mut sim, North);
    pick(&mut sim, North, &["One player"]);
    assert_eq!(secret(&sim, South), own);
    sim.watch();
    assert_eq!(sow(&mut sim, South, 7), Ok(()));
}

#[test]
fn two_pages_take_their_sides_at_a_kiosk() {
    let mut sim = with_pages(Simulation::kiosk(quick()), &Player::BOTH);
    pick(
        &mut sim,
        South,
        &["Two players", "I am ready", "I am ready"],
    );
    sim.wait(5000);
    assert!(sim.has_dialog());
    pick(&mut sim, North, &["I am ready"]);
    sim.wait(5000);
    assert_eq!(page(&sim).occasion, Occasion::Game);
}
