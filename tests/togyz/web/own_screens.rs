//! Each phone has its own menu and its own words, and watchers have theirs. In a real browser.

use serde_json::{Value, json};

use crate::support::browser::*;
use crate::support::served::Served;
use crate::support::simulation::ONE_CAPTURE_FROM_60;
use crate::support::virtual_screen::VirtualScreen;

in_every_engine!(
    a_menu_and_a_hint_stay_on_the_phone_that_asked,
    the_page_lights_a_capture_deals_the_cards_and_carries_the_dies_number_to_the_score,
    a_screen_reader_hears_the_result_and_the_new_side_and_its_arrows_walk_past_a_list,
);

pub fn in_window(screen: &VirtualScreen, options: &[&str]) -> Served {
    Served::of(screen.open(&[&["--web=0"], options].concat()))
}

fn two_phones(engine: Engine, game: &Served) -> [Browser; 2] {
    ["south", "north"].map(|seat| engine.open(&game.link(seat), PHONE))
}

pub fn choose_in_menu(phone: &Browser, labels: &[&str]) {
    phone.tap("#open-menu", "");
    for label in labels {
        phone.tap("#menu button", label);
    }
}

/// By the window's keys, for whoever is to move.
pub fn resign_and_replay(screen: &VirtualScreen, page: &Browser) {
    screen.keys("Escape Left Left Left Return Right Return");
    page.await_text(":is(#menu, #result)", "wins!");
    screen.keys("Right Right Return");
    page.await_text("#turn", "On the big screen");
    // Until the pebbles are back at the start, an Enter would only hurry them.
    page.await_text("#board .highlight", "");
}

fn is_shown(page: &Browser, selector: &str) -> bool {
    page.evaluate(&format!(
        "[...document.querySelectorAll({selector:?})].some((it) => it.checkVisibility())"
    )) == true
}

fn all_text(page: &Browser) -> String {
    page.evaluate("document.body.innerText")
        .as_str()
        .unwrap()
        .into()
}

fn a_menu_and_a_hint_stay_on_the_phone_that_asked(engine: Engine) {
    let game = Served::start(&["--turn-time", "600"]);
    let [south, north] = two_phones(engine, &game);
    south.tap("#open-menu", "");
    north.await_text("#cloth", "South has paused the game");
    assert!(!is_shown(&north, "#menu"));

    south.tap("#menu button", "Resume");
    south.tap("#asking button", "Hint");
    south.await_text("#caption", "Play pit");
    north.await_text("#status", "South to move");
    north.wait("!document.querySelector('#board .highlight, #board .ring')");
    assert!(!all_text(&north).contains("Play pit") && is_shown(&south, "#board .highlight"));
}

#[test]
fn a_tab_that_is_closed_on_resign_leaves_the_other_player_every_control() {
    let mut game = Served::start(&[]);
    let [south, north] = two_phones(Engine::Chromium, &game);
    choose_in_menu(&south, &["Resign"]);
    south.await_text("#menu", "do you resign?");
    drop(south);
    north.await_text("#cloth", "South's page has dropped out");
    choose_in_menu(&north, &["Resign", "Yes"]);
    assert_eq!(game.program.wait("end")["winner"], "south");
}

#[test]
fn everybody_is_told_that_a_player_has_left_and_that_seats_clock_stands() {
    let mut game = Served::start(&[]);
    let [south, north] = two_phones(Engine::Chromium, &game);
    south.tap("#open-menu", "");
    south.tap("#leave", "Leave the seat");
    south.tap("#leave", "Tap again");
    for page in [&north, &south] {
        page.await_text("#cloth", "South has left the seat");
    }
    let stopped = game.state();
    assert_eq!(
        (&stopped["paused"], &stopped),
        (&json!(true), &game.state())
    );

    game.await_new_links();
    south.go_to(&game.link("south"));
    south.await_text("#status", "Your move");
}

#[test]
fn a_phone_stops_a_game_and_starts_another_from_a_first_screen_that_names_its_side() {
    let screen = VirtualScreen::stage_sized();
    let mut game = in_window(&screen, &["--start"]);
    let phone = Browser::open(&game.link("north"), SMALL_PHONE);
    phone.await_text("#near-panel", "You play North");
    choose_in_menu(&phone, &["Stop this game", "Yes"]);
    game.program.wait("abandon");

    phone.await_text("#menu", "You play North");
    assert!(!is_shown(&phone, ".panel, #result"));
    let is_play_in_view = "document.querySelector('[data-key^=action-start]').getBoundingClientRect().bottom \
        <= document.querySelector('#menu').getBoundingClientRect().bottom";
    assert_eq!(phone.evaluate(is_play_in_view), true);
    phone.tap("#menu button", "Togyzkumalak");
    phone.tap("#menu button", "Oware");
    phone.await_text("#title", "Oware");
    // The first is chosen already, so the program has nothing new to send.
    for choice in ["Two players", "One player"] {
        phone.tap("#menu button", choice);
        phone.await_text("#menu .highlight", "Play");
    }
    phone.tap("#menu button", "Play");
    assert_eq!(game.program.wait("start")["rules"], "oware");
}

#[test]
fn a_phone_whose_side_the_computer_plays_has_a_menu_that_pauses_nothing() {
    let mut game = Served::start(&["--north", "easy"]);
    let phone = Browser::open(&game.link("north"), PHONE);
    choose_in_menu(&phone, &["Read the rules"]);
    phone.await_text("#menu", "anticlockwise");
    assert_eq!(game.state()["paused"], false);
    phone.tap("#leave", "Leave the seat");
    phone.tap("#leave", "Tap again");
    game.await_new_links();
    assert_eq!(game.program.count("pause"), 0);
}

/// Whether every pit and store is what a finger would touch at its middle.
const IS_BOARD_IN_VIEW: &str = "[...document.querySelectorAll('.hollow')].every((hollow) => {
    const { x, y, width, height } = hollow.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.closest('#board');
})";

#[test]
fn a_watcher_is_never_you_and_sees_the_last_position_but_not_the_last_visitors_tally() {
    let screen = VirtualScreen::stage_sized();
    let options = [
        "--kiosk",
        "--start",
        "--north=easy",
        "--goal=60",
        "--position",
        ONE_CAPTURE_FROM_60,
    ];
    let game = in_window(&screen, &options);
    let hall = Browser::open(&game.link("url"), OLD_PROJECTOR);
    let phone = Browser::open(&game.link("south"), SMALL_PHONE);
    phone.tap("button.pit", "Pit 6");
    phone.await_text("#menu", "You win!");
    hall.await_text("#result-tally", "Player 1, Computer 0");
    assert!(!all_text(&hall).contains("You"));
    for page in [&hall, &phone] {
        assert_eq!(page.evaluate(IS_BOARD_IN_VIEW), true);
    }

    phone.tap("#menu button", "Goodbye");
    hall.await_text("#status", "Two computers play");
    assert!(!is_shown(&hall, "#result"));
    screen.keys("Return");
    hall.await_text("#status", "Waiting for the next game");
    assert!(!is_shown(&hall, "#result"));
}

#[test]
fn pupils_see_the_study_board_as_the_coach_has_it() {
    let screen = VirtualScreen::stage_sized();
    let game = in_window(&screen, &["--start", "--chance=off"]);
    let pupil = Browser::open(&game.link("url"), PHONE);
    let phone = Browser::open(&game.link("south"), PHONE);
    phone.tap("button.pit", "Pit 7");
    pupil.await_text("#status", "North to move");
    resign_and_replay(&screen, &pupil);
    pupil.await_text("#status", "South to move");
    // From its menu to the study board, where the scores and the result are then hidden.
    screen.keys("Escape Left Left Return Right");
    // H is a key only once the window has the study board, and that step shows that it has.
    pupil.wait("!document.querySelector('#board .highlight')");
    screen.keys("Left");
    pupil.await_text("#board .highlight", "");
    screen.keys("h");
    pupil.wait("!document.querySelector('#board .highlight')");
    assert!(!pupil.text("#headline").contains("South wins") && !is_shown(&pupil, "#result"));
    pupil.press('b');
    pupil.await_text("#speech p:last-child", "South's row");
    assert!(!pupil.text("#speech p:last-child").contains("South wins"));

    // An Enter so soon after the last counts only after a step.
    screen.keys("Left Return Right");
    pupil.await_text(".row.south .pit.highlight", "Pit 6");
    assert!(is_shown(&pupil, "#board .ring"));
    screen.keys("Return f");
    for page in [&pupil, &phone] {
        page.await_text("#status", "North to move");
        page.wait("document.querySelector('.row.north.near')");
    }
}

/// Gives what `look` makes of each frame in which it is anything, until `is_over` holds after one of those.
fn watch_frames(page: &Browser, look: &str, is_over: &str) {
    page.evaluate(&format!(
        "void (window.frames_seen = new Promise((resolve) => {{
            const seen = [];
            const next = () => {{
                const sight = {look};
                if (sight) seen.push(sight);
                if (seen.length > 0 && ({is_over})) resolve(seen); else requestAnimationFrame(next);
            }};
            next();
        }}))"
    ));
}

fn the_page_lights_a_capture_deals_the_cards_and_carries_the_dies_number_to_the_score(
    engine: Engine,
) {
    let game = Served::start(&["--seed", "4", "--turn-time", "600"]);
    let page = engine.open(&game.link("south"), PHONE);
    let sights = || -> Value { page.evaluate("window.frames_seen") };
    watch_frames(
        &page,
        "document.querySelector('.north .lit .number')?.textContent",
        "!sight",
    );
    assert_eq!(game.act("south", json!({ "pit": 7 })), 200);
    assert_eq!(sights()[0], "6");

    while game.state()["offer"] != "die" {
        game.make_any_choice();
    }
    // How far the number is from the score, and the dice that the panel counts meanwhile.
    let number = "((number, score) => number.checkVisibility() && [
        Math.abs(number.getBoundingClientRect().y - score.getBoundingClientRect().y),
        document.querySelector('#near-panel .dice').textContent,
    ])(document.querySelector('#die-number'), document.querySelector('#near-panel .score b'))";
    watch_frames(&page, number, "!sight");
    game.make_any_choice();
    let way: Vec<(f64, String)> = serde_json::from_value(sights()).unwrap();
    assert!(
        way.is_sorted_by(|before, after| before.0 >= after.0 || after.0 < 20.0),
        "{way:?}"
    );
    assert!(way.iter().all(|(_, dice)| dice.is_empty()), "{way:?}");
    page.wait("document.querySelector('#near-panel .dice').textContent !== ''");

    watch_frames(
        &page,
        "document.getAnimations().filter(({ id }) => id === 'deal').length",
        "true",
    );
    while game.state()["offer"] != "cards" {
        game.make_any_choice();
    }
    assert!(sights()[0].as_u64().unwrap() > 0);
    watch_frames(
        &page,
        "document.querySelectorAll('.playing-card[style*=\"(180deg\"] .face').length",
        "sight === 3",
    );
    game.make_any_choice();
    assert_eq!(sights().as_array().unwrap().last().unwrap(), 3);
}

fn a_screen_reader_hears_the_result_and_the_new_side_and_its_arrows_walk_past_a_list(
    engine: Engine,
) {
    let screen = VirtualScreen::stage_sized();
    let mut game = in_window(&screen, &[]);
    let phone = engine.open(&game.link("south"), PHONE);
    let hear = |text| phone.await_text("#speech", text);
    phone.await_text("#menu", "New game");
    for expected in [
        "Togyzkumalak",
        "Learn",
        "One player",
        "Two players",
        "More",
        "At the start",
        "Play",
    ] {
        phone.press(RIGHT);
        assert!(phone.focused().starts_with(expected), "{}", phone.focused());
    }
    phone.press(ENTER);
    let start = game.program.wait("start");
    assert_eq!(
        (&start["rules"], &start["goal"]),
        (&json!("togyzkumalak"), &Value::Null)
    );
    hear("You play South");

    choose_in_menu(&phone, &["Resign", "Yes"]);
    phone.await_text("#menu", "North wins!");
    phone.press('b');
    hear("South resigned. North wins! South's row");
    phone.tap("#menu button", "Rematch");
    hear("You play North");
}
