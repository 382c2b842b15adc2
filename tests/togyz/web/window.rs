//! The real window with the page: its codes are scanned, and its switch is used.

use std::net::TcpStream;

use crate::support::browser::{Browser, PHONE, PROJECTOR};
use crate::support::program::await_that;
use crate::support::served::Served;
use crate::support::virtual_screen::VirtualScreen;

fn serve(screen: &VirtualScreen, options: &[&str]) -> Served {
    Served::of(screen.open(&[&["--web", "0"], options].concat()))
}

/// The one for watching and so many seats', none of which is a script's link.
fn await_codes(screen: &VirtualScreen, game: &Served, seats: usize) {
    let url = game.link("url");
    screen.wait("the codes", |shot| {
        let codes = shot.scan_codes();
        assert!(!codes.contains(&game.link("south")) && !codes.contains(&game.link("north")));
        codes.len() == 1 + seats && codes.iter().all(|code| code.starts_with(&url))
    });
}

#[test]
fn the_codes_scan_and_the_window_withdraws_a_seat_and_switches_the_page() {
    let screen = VirtualScreen::stage_sized();
    let mut game = serve(&screen, &[]);
    await_codes(&screen, &game, 2);
    let phone = Browser::open(&game.link("south"), PHONE);
    await_codes(&screen, &game, 1);

    screen.keys("Right Return");
    phone.await_text("#trouble", "has been used or withdrawn");
    game.await_new_links();
    await_codes(&screen, &game, 2);

    screen.keys("Right Right Return");
    await_that("nothing listens", || game.sockets() == 0);
    phone.await_text("#trouble", "No connection");
    screen.keys("Return");
    game.await_new_links();
    assert!(TcpStream::connect(("127.0.0.1", game.port)).is_ok());
}

#[test]
fn a_phone_starts_a_game_and_a_rematch_and_the_hall_sees_the_result_and_the_tally() {
    let screen = VirtualScreen::stage_sized();
    let mut game = serve(&screen, &["--south-name", "Aida", "--north-name", "Bolat"]);
    let hall = Browser::open(&game.link("url"), PROJECTOR);
    let phone = Browser::open(&game.link("south"), PHONE);
    hall.await_text("#status", "Waiting for the next game");
    phone.await_text("#menu", "New game");
    assert_eq!(phone.accessibility_findings(), serde_json::json!([]));
    phone.tap("#menu button", "Play");
    phone.tap("button.pit", "Pit 7");
    hall.await_text("#moves", "76(10)");
    hall.await_text("#status", "Bolat to move");

    for tally in ["Aida 0, Bolat 1", "Bolat 2, Aida 0"] {
        phone.tap("#open-menu", "");
        hall.await_text("#cloth", "Paused");
        phone.tap("#menu button", "Resign");
        phone.tap("#menu button", "Yes");
        hall.await_text("#result", "Bolat wins!");
        hall.await_text("#result-tally", tally);
        assert_eq!(hall.accessibility_findings(), serde_json::json!([]));
        phone.tap("#menu button", "Rematch");
        game.await_new_links();
        phone.await_text("#near-panel", "Aida");
    }
}

#[test]
fn a_kiosk_shows_the_code_for_watching_and_has_new_links_for_a_visitor() {
    let screen = VirtualScreen::stage_sized();
    let mut game = serve(&screen, &["--kiosk"]);
    await_codes(&screen, &game, 0);
    let old_bearer = game.bearer("south");
    screen.keys("ctrl+shift+k");
    game.await_new_links();
    await_codes(&screen, &game, 2);
    assert_eq!(
        game.client()
            .request("POST /act", &[&old_bearer], "")
            .status,
        401
    );
}
