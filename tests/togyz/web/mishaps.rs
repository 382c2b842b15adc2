//! A bad connection, a program that stands still, and hasty fingers, in real browsers.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::support::browser::*;
use crate::support::program::await_that;
use crate::support::proxy::Proxy;
use crate::support::served::Served;
use crate::support::simulation::ONE_CAPTURE_FROM_60;
use crate::support::virtual_screen::VirtualScreen;

in_every_engine!(
    a_silent_cut_costs_no_time_and_the_pit_that_was_tapped_is_played_afterwards,
    a_tap_that_came_too_late_and_a_seat_that_is_left_offline_are_told_truly,
    the_clock_stands_while_the_program_does,
    a_message_that_comes_late_does_not_bring_back_a_sowing_that_is_over,
    an_offer_that_appears_under_a_finger_takes_no_tap,
    forgotten_tabs_keep_no_seat_from_playing,
);

/// South's phone is behind the proxy, and a script has made the first two moves.
fn game_with_a_phone(engine: Engine, options: &[&str]) -> (Served, Proxy, Browser) {
    let game = Served::start(&[&["--chance", "off"], options].concat());
    let wifi = Proxy::to(game.port);
    let phone = engine.open(&wifi.link(&game.link("south")), PHONE);
    for (seat, pit) in [("south", 7), ("north", 9)] {
        await_that("it is played", || {
            game.act(seat, json!({ "pit": pit })) == 200
        });
    }
    phone.await_text("#moves", "98");
    phone.await_text("#status", "Your move");
    phone.wait("!('resting' in document.body.dataset)");
    (game, wifi, phone)
}

/// At once, since the page soon finds out that it is cut off.
fn click(phone: &Browser, selector: &str) {
    phone.evaluate(&format!("document.querySelector({selector:?}).click()"));
}

fn seconds(game: &Served) -> f64 {
    game.state()["seconds"].as_f64().unwrap()
}

fn await_pause(game: &Served) {
    let mut events = game.follow("/events", &[]);
    while events.message().unwrap()["paused"] != true {}
}

fn a_silent_cut_costs_no_time_and_the_pit_that_was_tapped_is_played_afterwards(engine: Engine) {
    let (mut game, wifi, phone) = game_with_a_phone(engine, &["--turn-time", "600"]);
    wifi.cut();
    let before = seconds(&game);
    click(&phone, "button.pit:nth-child(2)");
    await_pause(&game);
    // A heartbeat that was on its way may still have counted.
    assert!(
        seconds(&game) > before - 0.5,
        "{before} then {}",
        seconds(&game)
    );
    phone.await_text("#trouble", "Your move is sent as soon as");

    wifi.mend();
    let played = [(); 3].map(|()| game.program.wait("move")["pit"].take());
    assert_eq!(played, [7, 9, 2]);
    phone.await_text("#status", "North to move");
    assert_eq!(phone.text("#trouble"), "");
}

fn a_tap_that_came_too_late_and_a_seat_that_is_left_offline_are_told_truly(engine: Engine) {
    let (mut game, wifi, phone) = game_with_a_phone(engine, &["--turn-time", "off"]);
    wifi.cut();
    click(&phone, "button.pit:nth-child(2)");
    assert_eq!(game.act("south", json!({ "pit": 3 })), 200);
    wifi.mend();
    phone.await_text("#trouble", "was not played");

    phone.tap("#open-menu", "");
    phone.tap("#leave", "Leave the seat");
    wifi.cut();
    phone.tap("#leave", "Tap again");
    phone.await_text("#trouble", "the seat is still yours");
    wifi.mend();
    phone.await_text("#trouble", "You have left the seat");
    let old_link = game.link("south");
    game.await_new_links();
    assert_ne!(game.link("south"), old_link);
}

fn the_clock_stands_while_the_program_does(engine: Engine) {
    let (game, _wifi, phone) = game_with_a_phone(engine, &["--turn-time", "600"]);
    let before = seconds(&game);
    game.program.stop_by(Signal::SIGSTOP);
    phone.await_text("#trouble", "No connection");
    let clock = phone.text("#near-panel .clock");
    let (minutes, rest) = clock.split_once(':').unwrap();
    let shown = 60.0 * minutes.parse::<f64>().unwrap() + rest.parse::<f64>().unwrap();
    assert!(shown > before - 1.0, "{before} then {clock}");
}

fn a_message_that_comes_late_does_not_bring_back_a_sowing_that_is_over(engine: Engine) {
    let game = Served::start(&["--chance", "off", "--turn-time", "off"]);
    let phone = engine.open(&game.link("north"), PHONE);
    // The page's next heartbeat shows which socket it has.
    phone.evaluate(
        "new Promise((resolve) => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function (text) {
                WebSocket.prototype.send = send;
                send.call(this, text);
                this.addEventListener('message', (event) => {
                    const { seat, shows } = JSON.parse(event.data);
                    if (shows?.length > 0) {
                        const data = JSON.stringify({ seat, time: shows[0].start });
                        window.hearLate = () => this.dispatchEvent(new MessageEvent('message', { data }));
                    }
                });
                resolve();
            };
        })",
    );
    await_that("it is played", || {
        game.act("south", json!({ "pit": 7 })) == 200
    });
    phone.await_text("#enter[aria-disabled=false]", "sow pit");

    let label = phone.evaluate("(hearLate(), document.querySelector('#enter').textContent)");
    assert!(label.as_str().unwrap().contains("sow pit"), "{label}");
}

fn an_offer_that_appears_under_a_finger_takes_no_tap(engine: Engine) {
    let mut game = Served::start(&["--turn-time", "off"]);
    let phone = engine.open(&game.link("south"), PHONE);
    phone.tap("#open-menu", "");
    phone.await_text("#menu", "Read the rules");
    phone.wait("!('resting' in document.body.dataset)");
    phone.evaluate(
        "new MutationObserver((_, observer) => {
            const yes = [...document.querySelectorAll('#menu button')].find((it) => it.textContent.includes('Yes'));
            if (yes) { observer.disconnect(); yes.click(); document.body.dataset.tapped = ''; }
        }).observe(document.querySelector('#menu'), { subtree: true, childList: true })",
    );
    let mut north = game.socket(Some(&game.secret("north")));
    north.message();
    north.send(r#"{"id":1,"request":"openMenu"}"#);
    let mut menus = std::iter::from_fn(|| north.message()).map(|mut scene| scene["menu"].take());
    let menu = menus.find(Value::is_object).unwrap();
    let entries = menu["entries"].as_array().unwrap();
    let draw = entries
        .iter()
        .find(|it| it["label"] == "Offer a draw")
        .unwrap();
    let pick = json!({ "dialog": menu["id"], "item": draw["key"], "value": 0 });
    assert!(north.request(2, json!({ "pick": pick })));

    phone.wait("'tapped' in document.body.dataset");
    assert_eq!(phone.focused(), "No");
    phone.tap("#menu button", "No");
    phone.await_text("#menu", "South did not agree");
    phone.tap("#menu button", "Resign");
    phone.tap("#menu button", "Yes");
    assert_eq!(game.program.wait("end")["reason"], "resignation");
}

fn forgotten_tabs_keep_no_seat_from_playing(engine: Engine) {
    let mut game = Served::start(&["--turn-time", "off"]);
    let phone = engine.open(&game.link("south"), PHONE);
    // Each holds what a tab holds, from the same share of connections.
    phone.evaluate(
        "import('/page/connection.js').then(({ Connection }) => Promise.all(Array.from({ length: 6 }, () =>
            new Promise((resolve) => new Connection('en', { onScene: () => resolve(), onChange() {} })))))",
    );
    phone.tap("button.pit", "Pit 7");
    assert_eq!(game.program.wait("move")["pit"], 7);
}

#[test]
fn taps_that_hurry_the_last_move_do_not_skip_the_result() {
    let screen = VirtualScreen::stage_sized();
    let options = [
        "--web=0",
        "--start",
        "--goal=60",
        "--turn-time=off",
        "--position",
    ];
    let mut game = Served::of(screen.open(&[&options[..], &[ONE_CAPTURE_FROM_60]].concat()));
    let phone = Browser::open(&game.link("south"), PHONE);
    phone.tap("#right", "");
    phone.await_text("#enter", "sow pit 6");
    // It taps at every frame, and for two seconds more once the result has come.
    phone.evaluate(
        "new Promise((resolve) => {
            let end = Infinity;
            const tap = (now) => {
                if (!document.querySelector('#menu').hidden) end = Math.min(end, now + 2000);
                document.querySelector('#enter').click();
                if (now < end) requestAnimationFrame(tap); else resolve();
            };
            tap(0);
        })",
    );
    assert_eq!(game.program.wait("end")["reason"], "goal");
    assert_eq!(phone.text("#menu-title"), "South wins!");
    phone.tap("#menu button", "Rematch");
    phone.await_text("#caption", "you now play North");
}

#[test]
fn a_scanned_code_survives_a_reload_and_a_second_tab_and_fails_on_another_phone() {
    let screen = VirtualScreen::stage_sized();
    let game = Served::of(screen.open(&["--web=0", "--north=easy"]));
    screen.wait("the codes", |shot| shot.scan_codes().len() == 2);
    let code = screen.screenshot().scan_codes().remove(1);
    let first = Browser::open(&code, PHONE);
    first.await_text("#menu", "You play South");
    first.reload();
    first.await_text("#menu", "You play South");
    first.go_to(&code);
    first.await_text("#menu", "You play South");
    Browser::open(&code, PHONE).await_text("#trouble", "has been used");
    assert_ne!(code, game.link("south"));
}
