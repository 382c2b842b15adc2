//! The page in real Chromium, Firefox and WebKit, against the real binary.

use serde_json::{Value, json};
use togyz::internals::{Button, VARIATIONS};

use crate::support::browser::*;
use crate::support::program::await_that;
use crate::support::project;
use crate::support::served::{Served, any_pit};
use crate::support::sim_box::SimBox;

in_every_engine!(
    two_pages_play_a_whole_game_with_its_die_and_cards_while_a_third_watches,
    a_page_plays_a_simulated_box_by_its_three_buttons_with_its_own_row_nearest,
    a_reload_in_mid_turn_and_a_phone_that_wakes_get_the_seat_back,
    a_double_tap_makes_one_choice_even_where_the_next_is_the_same_players,
    the_keyboard_alone_plays_and_everything_is_announced,
    a_draw_is_offered_on_one_page_and_answered_on_the_other,
    every_screen_fits_a_phone_and_a_projector_in_three_languages_and_passes_axe,
    the_die_the_cards_undo_and_a_pause_with_no_clock_leave_the_board_in_view,
    heaps_lie_apart_inside_their_hollows_and_grow,
    a_name_stays_text,
    pebbles_are_painted_in_every_pit_that_has_some_and_in_no_other,
    every_sowing_brings_the_pebbles_to_where_the_game_has_them,
    a_scripts_error_and_a_blocked_style_count_as_complaints,
    the_board_and_the_buttons_have_no_text_to_select_and_a_list_has_the_pages_colours,
    a_dialog_is_centred_where_it_fits_and_begins_at_its_top_where_it_does_not,
);

const NO_FINDINGS: Value = Value::Array(Vec::new());

fn tap_pit(page: &Browser, number: u64) {
    let pit = format!("button.pit:nth-child({number})");
    page.tap(&pit, "");
}

/// From left to right.
fn counts_seen(page: &Browser, edge: &str) -> Value {
    page.evaluate(&format!(
        "[...document.querySelectorAll('.row.{edge} .count')]
            .sort((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
            .map((count) => Number(count.textContent))"
    ))
}

fn two_pages_play_a_whole_game_with_its_die_and_cards_while_a_third_watches(engine: Engine) {
    let mut game = Served::start(&["--seed", "4", "--goal", "30", "--turn-time", "600"]);
    let south = engine.open(&game.link("south"), PHONE);
    let north = engine.open(&game.link("north"), PHONE_ON_ITS_SIDE);
    let hall = engine.open(&game.link("url"), OLD_PROJECTOR);

    // Of these events, only the end names no player.
    while let Some(player) = game.program.wait_any(&["turn", "offer", "end"])["player"].as_str() {
        let page = if player == "south" { &south } else { &north };
        let state = game.state();
        match state["offer"].as_str() {
            Some("die") => page.tap("#chance button", "Roll"),
            Some(_) => page.tap("#chance button[aria-label='Card 3']", ""),
            None => tap_pit(page, any_pit(&state)),
        }
    }
    assert_eq!(game.program.exit_code(), Some(0));
    assert!(game.program.count("die") > 0 && game.program.count("card") > 0);

    let end = game.program.seen.last().unwrap();
    let scores = format!("South {} North {}", end["scores"][0], end["scores"][1]);
    for page in [&south, &north, &hall] {
        page.await_text("#result-tally", "The match");
        assert_eq!(page.text("#result-scores").trim(), scores);
        let listed =
            page.evaluate("document.querySelectorAll('#moves :is(.south, .north)').length");
        assert_eq!(listed, game.program.count("move"));
        // The program has ended, and Firefox logs each try to reach it.
        let mut complaints = page.complaints();
        complaints.retain(|it| !it.to_string().contains("establish a connection"));
        assert_eq!(complaints, Vec::<Value>::new());
    }
}

fn a_page_plays_a_simulated_box_by_its_three_buttons_with_its_own_row_nearest(engine: Engine) {
    let folder = tempfile::tempdir().unwrap();
    let port = folder.path().join("box");
    let the_box = SimBox::plugged_at(&port);
    let mut game = Served::with_ports(&[
        "--port",
        port.to_str().unwrap(),
        "--chance",
        "off",
        "--turn-time",
        "off",
    ]);
    let page = engine.open(&game.link("north"), PHONE);
    the_box.await_settled_link();
    the_box.await_light_on();
    for button in [Button::Right, Button::Right, Button::Enter] {
        the_box.press(button);
    }
    assert_eq!(game.program.wait("move")["pit"], 7);

    page.await_text("#status", "Your move");
    assert_eq!(
        counts_seen(&page, "near"),
        json!([10, 10, 10, 10, 10, 0, 9, 9, 9])
    );
    assert_eq!(
        counts_seen(&page, "far"),
        json!([10, 10, 1, 9, 9, 9, 9, 9, 9])
    );
    the_box.await_light_off();
    page.tap("#right", "");
    assert_eq!(game.program.wait("cursor")["pit"], 7);
    page.tap("#enter", "sow pit 7");
    let played = game.program.wait("move");
    assert_eq!(
        (&played["player"], &played["pit"]),
        (&json!("north"), &json!(7))
    );

    the_box.await_light_on();
    the_box.unplug();
    page.await_text("#status", "South's box is unplugged");
}

fn a_reload_in_mid_turn_and_a_phone_that_wakes_get_the_seat_back(engine: Engine) {
    let mut game = Served::start(&["--turn-time", "600"]);
    let page = engine.open(&game.link("south"), PHONE);
    page.tap("#left", "");
    assert_eq!(game.program.wait("cursor")["pit"], 4);

    page.reload();
    page.await_text("#enter", "sow pit 4");
    assert_eq!(game.state()["paused"], false);

    page.fall_asleep();
    let mut events = game.follow("/events", &[]);
    while events.message().unwrap()["paused"] != true {}
    let seconds = game.state()["seconds"].clone();
    assert_eq!(game.state()["seconds"], seconds);
    page.wake_up();
    while events.message().unwrap()["paused"] != false {}

    page.tap("#enter", "sow pit 4");
    assert_eq!(game.program.wait("move")["pit"], 4);
}

fn a_double_tap_makes_one_choice_even_where_the_next_is_the_same_players(engine: Engine) {
    let mut game = Served::start(&["--rules", "kalah"]);
    let page = engine.open(&game.link("south"), PHONE);
    page.await_text("#status", "Your move");
    // The second tap comes the moment that the page has heard of the first.
    page.evaluate(
        "new Promise((resolve) => {
            const pits = document.querySelectorAll('button.pit');
            new MutationObserver(() => resolve(pits[3].click())).observe(document.querySelector('#moves'), { childList: true });
            pits[2].click();
        })",
    );
    tap_pit(&page, 1);
    assert_eq!(game.program.wait("move")["pit"], 3);
    assert_eq!(game.program.wait("move")["pit"], 1);
}

fn the_keyboard_alone_plays_and_everything_is_announced(engine: Engine) {
    let mut game = Served::start(&["--seed", "4", "--turn-time", "600"]);
    let page = engine.open(&game.link("south"), OLD_PROJECTOR);
    let hear = |text| page.await_text("#speech[role=log]", text);
    hear("Your move");
    assert_eq!(page.focused(), "Pit 5: 9 pebbles");
    for (key, pit) in [(TAB, 6), (RIGHT, 7), (RIGHT, 8), (LEFT, 7)] {
        page.press(key);
        assert_eq!(game.program.wait("cursor")["pit"], pit);
    }
    await_that("the focus follows", || page.focused().starts_with("Pit 7"));
    hear("sow pit 7 and win 10");
    page.press(ENTER);
    hear("South sows pit 7, and captures 10. It ends in North's pit 6. South 10, North 0");
    hear("North to move");
    page.press('b');
    hear("South's row: 9, 9, 9, 9, 9, 9, 1, 10, 10. Score 10. North's row: 10, 10, 10, 10, 10, 0,");

    assert_eq!(game.act("north", json!({ "pit": 9 })), 200);
    page.await_text("#status", "Your move");
    page.press('2');
    hear("South, roll the die?");
    assert_eq!(page.focused(), "Roll");
    page.press(ENTER);
    hear("South rolled");

    page.await_text("#status", "North to move");
    page.press(ESCAPE);
    page.await_text("#menu[role=dialog]", "Paused");
    assert_eq!(page.focused(), "Resume");
    page.press(LEFT);
    page.press(LEFT);
    page.press(ENTER);
    page.await_text("#menu", "South, do you resign?");
    page.press(TAB);
    page.press(ENTER);
    hear("South resigned. North wins!");
    assert_eq!(game.program.wait("end")["reason"], "resignation");
}

fn a_draw_is_offered_on_one_page_and_answered_on_the_other(engine: Engine) {
    let mut game = Served::start(&[]);
    let south = engine.open(&game.link("south"), PHONE);
    let north = engine.open(&game.link("north"), PHONE);
    north.tap("#open-menu", "");
    north.tap("#menu button", "Offer a draw");
    south.await_text("#menu", "North offers a draw");
    north.await_text("#menu", "Waiting for South");
    south.tap("#menu button", "No");
    north.await_text("#menu", "South did not agree");
    north.tap("#menu button", "Offer a draw");
    south.await_text("#menu", "North offers a draw");
    south.tap("#right", "");
    south.tap("#enter", "");
    assert_eq!(game.program.wait("end")["reason"], "agreement");
}

/// What lies outside the screen, or is too small for a finger.
const MISFITS: &str = "[...document.querySelectorAll('header *, .panel, .panel *, #status, .pit, .store, #controls *, #chance *, #moves')]
    .filter((element) => element.checkVisibility() && !element.closest('#die'))
    .filter((element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const isOutside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        return isOutside || (element.matches('button') && Math.min(width, height) < 32);
    })
    .map((element) => element.cloneNode().outerHTML)";

fn inspect(page: &Browser, what: &str) {
    for size in [
        PROJECTOR,
        OLD_PROJECTOR,
        PHONE_ON_ITS_SIDE,
        SMALL_PHONE,
        PHONE,
    ] {
        page.resize(size);
        assert_eq!(page.evaluate(MISFITS), NO_FINDINGS, "{what} at {size:?}");
    }
    assert_eq!(page.accessibility_findings(), NO_FINDINGS, "{what}");
}

fn every_screen_fits_a_phone_and_a_projector_in_three_languages_and_passes_axe(engine: Engine) {
    let long_name = "Мұхамеджан Тынышбайұлы Жетісулық";
    let game = Served::start(&[
        "--seed",
        "4",
        "--turn-time",
        "600",
        "--north-name",
        long_name,
    ]);
    let page = engine.open(&game.link("south"), PHONE);
    for (code, prompt) in [
        ("kk", "Сіздің жүрісіңіз"),
        ("ru", "Ваш ход"),
        ("en", "Your move"),
    ] {
        page.tap(&format!("#language [value={code}]"), "");
        page.await_text("#status", prompt);
        assert_eq!(page.evaluate("document.documentElement.lang"), code);
        inspect(&page, code);
    }
    for (offer, question) in [("die", "roll the die?"), ("cards", "pick a card")] {
        while game.state()["offer"] != offer {
            game.make_any_choice();
        }
        page.await_text("#chance", question);
        inspect(&page, offer);
    }
    page.tap("#open-menu", "");
    page.tap("#menu button", "Read the rules");
    page.await_text("#menu", "anticlockwise");
    inspect(&page, "the rules");
    page.evaluate("document.querySelector('#leave').scrollIntoView()");
    page.tap("#leave", "Leave the seat");
    page.tap("#leave", "Tap again");
    page.await_text("#trouble", "Scan a new code");
    page.await_text("#cloth", "South has left the seat");
    inspect(&page, "a watcher's pause");

    let cups = Served::start(&["--rules", "oware"]);
    for link in ["url", "north"] {
        page.go_to(&cups.link(link));
        inspect(&page, link);
    }
    assert_eq!(page.complaints(), Vec::<Value>::new());
}

/// On a small phone, upright and on its side.
fn assert_board_in_view(page: &Browser, what: &str) {
    const COVERED: &str = "((board) => [...document.querySelectorAll('#chance, #menu, #cloth, #headline, .panel')]
        .filter((element) => element.checkVisibility())
        .filter((element) => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            return left < board.right - 1 && board.left < right - 1 && top < board.bottom - 1 && board.top < bottom - 1;
        })
        .map((element) => element.id))(document.querySelector('#board').getBoundingClientRect())";

    for size in [Size(568, 320), SMALL_PHONE] {
        page.resize(size);
        assert_eq!(page.evaluate(COVERED), NO_FINDINGS, "{what} at {size:?}");
    }
}

fn the_die_the_cards_undo_and_a_pause_with_no_clock_leave_the_board_in_view(engine: Engine) {
    let mut game = Served::start(&["--seed", "4", "--turn-time", "600"]);
    let [south, north] = ["south", "north"].map(|seat| engine.open(&game.link(seat), SMALL_PHONE));
    for (offer, question) in [("die", "roll the die?"), ("cards", "pick a card")] {
        while game.state()["offer"] != offer {
            game.make_any_choice();
        }
        for page in [&south, &north] {
            page.await_text("#chance", question);
            assert_board_in_view(page, offer);
        }
    }
    south.tap("#asking button", "Undo");
    north.await_text("#menu", "South asks to take back a move");
    assert_board_in_view(&north, "a question");
    north.tap("#menu button", "Yes");
    game.program.wait("undo");
    assert_eq!(game.program.count("pause"), 0);

    let untimed = Served::start(&["--rules", "oware"]);
    south.go_to(&untimed.link("south"));
    north.go_to(&untimed.link("north"));
    south.tap("#open-menu", "");
    north.await_text("#caption", "South has paused the game");
    for page in [&south, &north] {
        assert_board_in_view(page, "a pause");
    }
}

fn heaps_lie_apart_inside_their_hollows_and_grow(engine: Engine) {
    const FAULTS: &str = "import('/page/packing.js').then(({ pack }) => {
        const faults = [];
        for (const [width, length] of [[27, 45], [27, 95], [76, 150], [20, 250]]) {
            const packed = (count) => pack({ width, length, largestRadius: width / 5, isFromMiddle: false }, count);
            const area = (count) => count * packed(count).radius ** 2;
            for (let count = 3; count <= 60; count += 1) {
                const { radius, spots } = packed(count);
                const isInside = ({ x, y }) => Math.hypot(x, Math.max(0, Math.abs(y) - (length - width) / 2)) + radius <= width / 2;
                const isApart = (one) => spots.every((other) => one === other || Math.hypot(one.x - other.x, one.y - other.y) >= 2 * radius);
                if (spots.length !== count || !spots.every(isInside) || !spots.every(isApart) || (count <= 30 && area(count) <= area(count - 2))) {
                    faults.push([width, length, count]);
                }
            }
        }
        return faults;
    })";

    let game = Served::start(&[]);
    let page = engine.open(&game.link("url"), PHONE);
    assert_eq!(page.evaluate(FAULTS), NO_FINDINGS);
}

fn a_name_stays_text(engine: Engine) {
    let name = "<img src=x onerror=alert(1)>&amp;";
    let game = Served::start(&["--south-name", name]);
    let page = engine.open(&game.link("url"), PHONE);
    game.make_any_choice();
    page.await_text("#speech", &format!("{name} sows"));
    assert_eq!(page.text("#near-panel .name"), name);
    assert_eq!(page.evaluate("document.images.length"), 0);
}

fn pebbles_are_painted_in_every_pit_that_has_some_and_in_no_other(engine: Engine) {
    let game = Served::start(&[]);
    let page = engine.open(&game.link("url"), OLD_PROJECTOR);
    assert_eq!(game.act("south", json!({ "pit": 7 })), 200);
    page.await_text("#status", "North to move");
    let painted =
        "[...document.querySelectorAll('.row.far .hollow')].map((hollow) => {
            const canvas = document.querySelector('canvas');
            const whole = canvas.getBoundingClientRect();
            const { x, y, width, height } = hollow.getBoundingClientRect();
            const { data } = canvas.getContext('2d').getImageData(x - whole.x, y - whole.y, width, height);
            return data.some((value) => value > 0);
        })";
    // The last of them may still be rolling.
    await_that("all but the sixth are painted", || {
        page.evaluate(painted) == json!([true, true, true, true, true, false, true, true, true])
    });
}

fn every_sowing_brings_the_pebbles_to_where_the_game_has_them(engine: Engine) {
    let first = Served::start(&[]);
    let page = engine.open(&first.link("url"), PHONE);
    for variation in VARIATIONS {
        let mut game = Served::start(&["--rules", variation.name, "--chance", "off"]);
        let mut scenes = game.socket(None);
        scenes.message();
        let mut played = Vec::new();
        while game.program.wait_any(&["turn", "end"])["event"] == "turn" && played.len() < 200 {
            game.make_any_choice();
            let mut messages = std::iter::from_fn(|| scenes.message());
            played.push(
                messages
                    .find(|scene| scene["shows"][0].is_object())
                    .unwrap(),
            );
        }
        let landed = page.evaluate(&format!(
            "import('/page/flights.js').then(({{ arranged, flightsOf, standAt }}) => {}.map((scene) => {{
                const {{ before, subject, length }} = scene.shows.at(-1);
                const start = arranged(new Map(), before.counts);
                const {{ piles }} = standAt(start, flightsOf(start, subject), length);
                return before.counts.map((_, place) => piles.get(place).length);
            }}))",
            json!(played)
        ));
        let counts = played
            .iter()
            .map(|scene| &scene["board"]["pebbles"]["counts"]);
        assert_eq!(landed, json!(Vec::from_iter(counts)), "{}", variation.name);
    }
}

fn a_scripts_error_and_a_blocked_style_count_as_complaints(engine: Engine) {
    let game = Served::start(&[]);
    let page = engine.open(&game.link("url"), PHONE);
    assert_eq!(page.complaints(), Vec::<Value>::new());
    let await_complaint = |text| {
        await_that(text, || json!(page.complaints()).to_string().contains(text));
    };
    page.evaluate("document.body.setAttribute('style', 'color: red')");
    await_complaint("style-src");
    page.evaluate(
        "import('/page/dom.js').then(({ find }) => { setTimeout(find, 0, '#nothing'); })",
    );
    await_complaint("The page lacks #nothing");
}

fn the_board_and_the_buttons_have_no_text_to_select_and_a_list_has_the_pages_colours(
    engine: Engine,
) {
    let game = Served::start(&[]);
    let page = engine.open(&game.link("south"), PHONE);
    for (selector, property) in [
        ("#board", "webkitUserSelect"),
        ("#enter", "webkitUserSelect"),
        ("#language", "appearance"),
    ] {
        let value = format!("getComputedStyle(document.querySelector('{selector}')).{property}");
        assert_eq!(page.evaluate(&value), "none", "{selector}");
    }
}

fn a_dialog_is_centred_where_it_fits_and_begins_at_its_top_where_it_does_not(engine: Engine) {
    let game = Served::start(&[]);
    let page = engine.open(&game.link("south"), PROJECTOR);
    let room_above_and_below = || -> [f64; 2] {
        let room = page.evaluate(
            "(([menu, first, last]) => [first.top - menu.top, menu.bottom - last.bottom])(
                ['#menu', '#menu-title', '#leave'].map((selector) => document.querySelector(selector).getBoundingClientRect()))",
        );
        serde_json::from_value(room).unwrap()
    };
    page.tap("#open-menu", "");
    page.await_text("#menu", "Paused");
    let [above, below] = room_above_and_below();
    assert!((above - below).abs() < 2.0, "{above} and {below}");

    page.tap("#menu button", "Read the rules");
    page.await_text("#menu", "anticlockwise");
    page.resize(PHONE_ON_ITS_SIDE);
    let [above, below] = room_above_and_below();
    assert!(above > 0.0 && below < 0.0, "{above} and {below}");
}

/// Today's engines take all of this, so only the text can tell.
#[test]
fn the_style_sheets_keep_to_what_chrome_112_and_safari_16_5_understand() {
    for name in ["page.css", "board.css"] {
        let sheet = std::fs::read_to_string(project("src/web/page").join(name)).unwrap();
        let lines: Vec<&str> = sheet.lines().map(str::trim).collect();
        for (before, line) in lines.iter().zip(&lines[1..]) {
            if line.starts_with("mask") || line.starts_with("user-select") {
                assert_eq!(*before, format!("-webkit-{line}"), "{name}");
            }
            assert!(!line.contains(": safe "), "{name}: {line}");
        }
    }
}
