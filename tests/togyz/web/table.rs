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
}

pub fn open_page(sim: &mut Simulation, secret: Secret) {
    sim.open_pages.push(OpenPage {
        secret: Some(secret),
        language: Language::English,
    });
    sim.input(Input::Page(PageNews::Open(sim.open_pages.clone())));
}

pub fn arrive(sim: &mut Simulation, seat: Player) {
    open_page(sim, sim.secret(seat));
}

pub fn drop_out(sim: &mut Simulation, seat: Player) {
    let secrets = sim.seats().pages.secrets(seat).clone();
    sim.open_pages
        .retain(|page| !secrets.are_opened_by(page.secret.as_ref().unwrap()));
    sim.input(Input::Page(PageNews::Open(sim.open_pages.clone())));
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

/// A seat's, or else a watcher's.
pub fn page(sim: &Simulation, seat: Option<Player>) -> View {
    let secret = seat.map(|seat| sim.secret(seat));
    sim.app
        .page_view(&OpenPage {
            secret,
            language: Language::English,
        })
        .unwrap()
}

pub fn details(sim: &Simulation, seat: Option<Player>) -> PageDetails {
    *page(sim, seat).page.unwrap()
}

fn menu(sim: &Simulation, seat: Player) -> Dialog {
    page(sim, Some(seat)).dialog.expect("a menu")
}

pub fn labels(sim: &Simulation, seat: Player) -> Vec<String> {
    menu(sim, seat)
        .entries
        .into_iter()
        .map(|entry| entry.label)
        .collect()
}

pub fn pick_of(dialog: &Dialog, label: &str) -> PageRequest {
    let entry = dialog.entries.iter().find(|entry| entry.label == label);
    PageRequest::Pick {
        dialog: dialog.id,
        item: entry
            .unwrap_or_else(|| panic!("no {label} in {dialog:?}"))
            .key
            .to_string(),
        value: 0,
    }
}

pub fn pick(sim: &mut Simulation, seat: Player, labels: &[&str]) {
    for label in labels {
        let request = pick_of(&menu(sim, seat), label);
        sim.by_page(seat, request).unwrap();
    }
}

pub fn pause_and_pick(sim: &mut Simulation, seat: Player, labels: &[&str]) {
    sim.by_page(seat, PageRequest::OpenMenu).unwrap();
    pick(sim, seat, labels);
}

fn ask(sim: &mut Simulation, seat: Player, aid: Aid) -> Result<(), PageRefusal> {
    let step = sim.table().step();
    sim.by_page(seat, PageRequest::Ask { step, aid })
}

fn sow(sim: &mut Simulation, seat: Player, number: u8) -> Result<(), PageRefusal> {
    let result = sim.by_page(
        seat,
        PageRequest::Choose(ActAtStep {
            step: sim.table().step(),
            act: Act::Move(pit(number)),
        }),
    );
    sim.watch();
    result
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

    let against_computer = Simulation::in_window(against(Level::EASY, usual()));
    let mut sim = with_pages(against_computer, &Player::BOTH);
    assert!(sow(&mut sim, North, 7).is_err());
    sow(&mut sim, South, 7).unwrap();
    assert!(sow(&mut sim, North, 9).is_err());
    sim.by_page(North, PageRequest::OpenMenu).unwrap();
    assert_eq!(labels(&sim, North), ["Back", "Read the rules"]);
    assert!(!sim.game().is_paused());
    assert_eq!(sim.ledger().moves(), 1);
}

#[test]
fn the_clock_plays_what_a_page_has_highlighted() {
    let mut sim = two_pages();
    let highlight = PageRequest::Highlight(ActAtStep {
        step: 1,
        act: Act::Move(pit(2)),
    });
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
    assert_eq!(
        details(&sim, Some(South)).pause.unwrap()[0],
        sim.dialog().title
    );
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
    assert_eq!(sim.seats().seat_at(&the_box), Some(North));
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
    ask(&mut sim, South, Aid::Undo).unwrap();
    assert_eq!(labels(&sim, South), ["Back"]);
    let yes = pick_of(&menu(&sim, North), "Yes");
    let own_yes = pick_of(
        &Dialog {
            id: menu(&sim, South).id,
            ..menu(&sim, North)
        },
        "Yes",
    );
    sim.by_page(South, own_yes).unwrap();
    assert_eq!(sim.count("undo"), 0);
    sim.by_page(North, yes.clone()).unwrap();
    assert!(sim.by_page(North, yes).is_err());
    assert_eq!(sim.count("undo"), 1);

    sim.watch();
    pause_and_pick(&mut sim, North, &["Offer a draw"]);
    let back = PageRequest::Back(menu(&sim, North).id);
    sim.by_page(North, back).unwrap();
    assert_eq!(sim.dialog().title, "Paused");
    pick(&mut sim, North, &["Offer a draw"]);
    pick(&mut sim, South, &["Yes"]);
    assert_eq!(sim.events("end")[0]["reason"], "agreement");
}

#[test]
fn a_hint_is_offered_and_shown_only_on_the_movers_own_screen() {
    let mut sim = two_pages();
    assert!(ask(&mut sim, North, Aid::Hint).is_err());
    ask(&mut sim, South, Aid::Hint).unwrap();
    sim.think();
    let own = page(&sim, Some(South)).board;
    assert!(own.caption.unwrap().contains("pit") && own.highlight.is_some());
    for other in [sim.view(), page(&sim, Some(North)), page(&sim, None)] {
        assert_eq!(
            (other.board.caption, other.board.highlight, other.board.ring),
            (None, None, None)
        );
        assert_eq!(other.legend.enter, None);
    }
}

#[test]
fn the_highlight_is_kept_from_the_public_events_while_a_hint_is_shown() {
    let is_cursor = |event: &Event| matches!(event, Event::Game(GameEvent::Cursor { .. }));
    let mut sim = two_pages();
    sim.press(Button::Left);
    assert!(sim.posted.drain(..).any(|event| is_cursor(&event)));
    ask(&mut sim, South, Aid::Hint).unwrap();
    sim.think();
    assert_eq!(sim.count("cursor"), 2);
    assert!(!sim.posted.iter().any(is_cursor));
}

#[test]
fn a_result_comes_up_again_after_a_reload_and_over_an_onlookers_menu() {
    let mut sim = with_pages(
        Simulation::in_window(against(Level::EASY, usual())),
        &Player::BOTH,
    );
    sim.by_page(North, PageRequest::OpenMenu).unwrap();
    pause_and_pick(&mut sim, South, &["Resign", "Yes"]);
    drop_out(&mut sim, South);
    arrive(&mut sim, South);
    for seat in Player::BOTH {
        assert_eq!(labels(&sim, seat), ["New game", "Rematch"]);
    }
}

#[test]
fn a_page_starts_a_game_while_the_window_shows_the_codes_but_cannot_close_them_over_one() {
    let mut sim = with_pages(Simulation::at_dialog(usual()), &[South]);
    sim.input(Input::ShowCodes);
    pick(&mut sim, South, &["Play"]);
    assert!(sim.count("start") == 1 && !sim.has_dialog());

    sim.input(Input::ShowCodes);
    pause_and_pick(&mut sim, South, &["Resume"]);
    assert_eq!(sim.dialog().title, "Live page");
    assert!(
        details(&sim, Some(South))
            .pause
            .unwrap()
            .concat()
            .contains("choose Resume")
    );
}

#[test]
fn of_two_pages_only_one_is_told_that_it_plays_against_the_computer() {
    let sim = with_pages(
        Simulation::at_dialog(against(Level::EASY, usual())),
        &Player::BOTH,
    );
    assert_eq!(menu(&sim, South).paragraphs[1..], ["You play South"]);
    assert!(menu(&sim, North).paragraphs[1].contains("you are watching"));
}

#[test]
fn a_stopped_rematch_is_explained_and_has_no_result() {
    let mut sim = two_pages();
    pause_and_pick(&mut sim, North, &["Resign", "Yes", "Rematch"]);
    pause_and_pick(&mut sim, North, &["Stop this game", "Yes"]);
    assert!(menu(&sim, South).paragraphs[2].contains("was stopped"));
    assert_eq!(details(&sim, None).last_result, None);
}

fn about_to_win_at_a_kiosk() -> Simulation {
    let mut sim = with_pages(
        Simulation::kiosk(at(ONE_CAPTURE_FROM_60, quick())),
        &[South],
    );
    sim.choose("One player");
    sim.watch();
    sim
}

#[test]
fn a_winner_signs_from_their_phone_and_the_big_screen_does_not_offer_it() {
    let mut sim = about_to_win_at_a_kiosk();
    sow(&mut sim, South, 6).unwrap();
    assert!(!sim.labels().contains(&"Sign the list".into()));
    pick(&mut sim, South, &["Sign the list", "A", "B", "C", "Done"]);
    let news = sim.take_visit_news();
    assert!(matches!(news.last(), Some(VisitNews::Signed(game)) if game.initials == "ABC"));
}

#[test]
fn a_pages_goodbye_waits_for_a_winner_who_is_signing_at_the_kiosk() {
    let mut sim = with_pages(
        Simulation::kiosk(at(ONE_CAPTURE_FROM_60, quick())),
        &[North],
    );
    sim.choose("One player");
    sim.watch();
    sim.type_pit(6);
    sim.watch();
    sim.choose("Sign the list");
    pick(&mut sim, North, &["Goodbye"]);
    assert!(sim.labels().contains(&"Erase".into()));
    assert!(page(&sim, Some(North)).notice.is_some());
}

#[test]
fn a_game_that_was_stopped_and_continued_does_not_count_among_the_best() {
    let mut sim = about_to_win_at_a_kiosk();
    pause_and_pick(&mut sim, South, &["Stop this game", "Yes", "Continue"]);
    sim.watch();
    if sim.has_dialog() {
        sim.choose("Resume");
        sim.watch();
    }
    sow(&mut sim, South, 6).unwrap();
    assert_eq!(
        sim.labels(),
        ["Next: Lamb", "Rematch", "New game", "Goodbye"]
    );
}

#[test]
fn a_result_that_was_closed_comes_back_as_the_menu() {
    let mut sim = two_pages();
    pause_and_pick(&mut sim, North, &["Resign", "Yes"]);
    sim.by_page(South, PageRequest::Back(menu(&sim, South).id))
        .unwrap();
    pause_and_pick(&mut sim, South, &["Rematch"]);
    assert_eq!(sim.count("start"), 2);
}

#[test]
fn a_rematch_takes_each_link_to_the_other_side_and_the_tally_goes_on() {
    let mut sim = two_pages();
    let first_north = sim.secret(North);
    pause_and_pick(&mut sim, North, &["Resign", "Yes", "Rematch"]);
    assert_eq!(sim.secret(South), first_north);
    let links = sim.events("web");
    assert_eq!(links[1]["south"], links[0]["north"]);
    assert_eq!(details(&sim, None).last_result, None);

    sim.watch();
    pause_and_pick(&mut sim, South, &["Resign", "Yes"]);
    let result = details(&sim, None).last_result.unwrap();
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
        assert!(!sim.is_finished() && sim.take_transfers().is_empty());
        assert!(sim.seats().pages.is_served());
        assert_eq!(sim.options().settings, Settings::default());
        let Some(dialog) = page(&sim, Some(South))
            .dialog
            .filter(|it| titles.insert(it.title.clone()))
        else {
            continue;
        };
        // Also those that only the window is shown.
        let of_window = sim.view().dialog.into_iter().flat_map(|it| it.entries);
        for entry in dialog.entries.iter().cloned().chain(of_window) {
            let mut next = sim.clone();
            let item = entry.key.to_string();
            next.by_page(
                South,
                PageRequest::Pick {
                    dialog: dialog.id,
                    item,
                    value: 0,
                },
            )
            .unwrap();
            waiting.push(next);
        }
    }
    let mut titles = Vec::from_iter(titles);
    titles.sort();
    let expected = [
        "House rules",
        "More",
        "New game",
        "North wins!",
        "Paused",
        "South offers a draw",
        "South, do you resign?",
        "Stop this game?",
        "Togyzkumalak",
        "Which game?",
    ];
    assert_eq!(titles, expected);
}

#[test]
fn a_page_can_end_anothers_pause_but_not_while_they_are_in_the_middle_of_something() {
    let mut sim = two_pages();
    sim.escape();
    assert_eq!(page(&sim, Some(South)).dialog, None);
    pause_and_pick(&mut sim, South, &["Resume"]);
    assert!(!sim.game().is_paused() && !sim.has_dialog());

    let mut showing_codes = sim.clone();
    showing_codes.input(Input::ShowCodes);
    let mut resigning = sim.clone();
    pause_and_pick(&mut resigning, North, &["Resign"]);
    for mut sim in [showing_codes, resigning.clone()] {
        let before = (sim.dialog(), page(&sim, Some(North)).dialog);
        pause_and_pick(&mut sim, South, &["Resume"]);
        pause_and_pick(&mut sim, South, &["Stop this game", "Yes"]);
        assert!(sim.game().is_paused());
        assert!(
            page(&sim, Some(South))
                .notice
                .unwrap()
                .starts_with("Wait a moment")
        );
        assert_eq!((sim.dialog(), page(&sim, Some(North)).dialog), before);
    }

    assert_eq!(
        resigning.dialog().paragraphs,
        ["North has paused the game."]
    );
    resigning.choose("Resume");
    assert!(!resigning.game().is_paused());
    assert_eq!(page(&resigning, Some(North)).dialog, None);
}

#[test]
fn a_player_who_leaves_stops_the_clock_until_another_takes_the_seat() {
    let mut sim = two_pages();
    sim.wait(10_000);
    pause_and_pick(&mut sim, South, &["Offer a draw"]);
    sim.by_page(South, PageRequest::Leave).unwrap();
    sim.wait(100_000);
    assert_eq!(sim.dialog().title, "South has left the seat");
    assert_eq!(
        page(&sim, Some(North)).players[South].seat.text,
        "seat is free"
    );
    assert_eq!(shown_codes(&sim), ["Watch", "South"]);
    arrive(&mut sim, South);
    assert_eq!((sim.game().is_paused(), sim.seconds_left()), (false, 50.0));
}

#[test]
fn a_game_that_a_page_stops_can_be_continued() {
    let mut sim = two_pages();
    sow(&mut sim, South, 7).unwrap();
    pause_and_pick(&mut sim, North, &["Stop this game", "Yes"]);
    assert_eq!(
        (sim.count("abandon"), sim.dialog().title),
        (1, "New game".into())
    );
    pick(&mut sim, South, &["Continue"]);
    assert_eq!(sim.ledger().moves(), 1);
}

#[test]
fn the_window_switches_the_page_on_and_shows_a_code_for_each_free_seat() {
    let mut sim = Simulation::at_dialog(usual());
    assert!(!sim.labels().contains(&"Live page".into()));
    for label in ["More", "Settings", "Live page", "Switch on"] {
        sim.choose(label);
    }
    assert!(sim.wants_page);
    serve(&mut sim);
    assert_eq!(shown_codes(&sim), ["Watch", "South", "North"]);
    arrive(&mut sim, South);
    assert_eq!(shown_codes(&sim), ["Watch", "North"]);
    sim.plug_and_seat("a", 1);
    assert_eq!(shown_codes(&sim), ["Watch"]);

    let withdrawn = sim.secret(South);
    sim.choose("Withdraw the seat");
    assert_ne!(sim.secret(South), withdrawn);
    assert_eq!(shown_codes(&sim), ["Watch", "South"]);
    sim.choose("Switch off");
    assert_eq!(sim.view().codes, None);
    assert!(!sim.wants_page && *sim.seats().pages.secrets(North) == SeatSecrets::default());
}

#[test]
fn a_kiosk_withdraws_the_seats_when_a_visitor_comes_and_when_they_have_gone() {
    let mut sim = with_pages(Simulation::kiosk(quick()), &[]);
    let mut seen = Player::BOTH.map(|seat| sim.secret(seat));
    let mut expect_new_links = |sim: &Simulation| {
        assert!(
            seen.iter()
                .all(|old| sim.seats().pages.seat_opened_by(old).is_none())
        );
        seen = Player::BOTH.map(|seat| sim.secret(seat));
    };
    sim.enter(1);
    expect_new_links(&sim);
    arrive(&mut sim, North);
    sim.wait(61_000);
    assert!(sim.view().demonstration.is_some());
    expect_new_links(&sim);
}

#[test]
fn in_a_queue_an_idle_page_keeps_its_seat_for_a_rematch_and_for_nothing_else() {
    let mut sim = with_pages(Simulation::kiosk(quick()), &[South]);
    sim.choose("One player");
    sim.watch();
    pause_and_pick(&mut sim, South, &["Resign", "Yes"]);
    let own = sim.secret(South);
    sim.wait(40_000);

    let mut same_players = sim.clone();
    same_players.choose("Rematch");
    assert_eq!(same_players.secret(North), own);

    let mut still_there = sim.clone();
    pick(&mut still_there, South, &["New game", "Play"]);
    assert_eq!(still_there.secret(South), own);

    sim.choose("New game");
    assert_ne!(sim.secret(South), own);
    assert_eq!(details(&sim, None).last_result, None);
}

#[test]
fn a_page_wakes_a_kiosk_and_gets_the_persons_side_against_the_computer() {
    let mut sim = with_pages(Simulation::kiosk(against(Level::EASY, quick())), &[]);
    let own = sim.secret(North);
    arrive(&mut sim, North);
    pick(&mut sim, North, &["Play"]);
    assert_eq!(sim.secret(South), own);
    sim.watch();
    assert_eq!(sow(&mut sim, South, 7), Ok(()));
}

#[test]
fn at_a_kiosk_a_page_has_its_side_already_when_a_box_asks_for_two_players() {
    let mut sim = with_pages(Simulation::kiosk(quick()), &[South]);
    let the_box = sim.plug_and_seat("a", 1);
    sim.choose_with(&the_box, "Two players");
    sim.wait(5000);
    assert!(sim.has_dialog());
    sim.tap(&the_box, Button::Enter);
    sim.wait(5000);
    assert_eq!(details(&sim, None).occasion, Occasion::Game);
}
