//! Modifiers and the keypad, in the real window.

use ggez::glam::vec2;
use serde_json::Value;
use tempfile::tempdir;
use togyz::internals::Area;

use crate::desktop::{await_window_in_the_middle, start_on};
use crate::support::program::{Program, await_that};
use crate::support::simulation::*;
use crate::support::virtual_screen::VirtualScreen;
use crate::window::{is_amber, place_of_button, shows_new_game_dialog};

// X11's numbers for places on the keyboard. Given a name, xdotool would add modifiers to reach it.
const KEYPAD_LEFT_OR_4: &str = "83";
const KEYPAD_RIGHT_OR_6: &str = "85";
const KEYPAD_UP_OR_8: &str = "80";
const KEYPAD_DOWN_OR_2: &str = "88";
const KEYPAD_CORNERS_AND_MIDDLE: &str = "79 81 84 87 89";
const ALT_GR_AND_S: &str = "108+39";

fn start_game(screen: &VirtualScreen) -> Program {
    let mut game = screen.open(&["--keyboard", "--start", "--chance=off", "--turn-time=off"]);
    game.wait("turn");
    game
}

fn next_act(game: &mut Program) -> Value {
    game.wait_any(&["cursor", "move", "pause"])
}

#[test]
fn a_key_with_control_alt_or_super_does_nothing_in_the_window() {
    let screen = VirtualScreen::new(640, 360);
    let mut game = start_game(&screen);
    for modifier in ["ctrl", "alt", "super", "ctrl+shift", "ctrl+alt"] {
        for key in [
            "s", "a", "d", "3", "Left", "Right", "Return", "space", "KP_Enter", "Escape",
        ] {
            screen.keys(&format!("{modifier}+{key}"));
        }
    }
    screen.keys("shift+7");
    let act = next_act(&mut game);
    assert_eq!(act["pit"], 7, "{act}");
    screen.keys("ctrl+q");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn a_key_is_released_though_a_modifier_or_num_lock_has_come_between() {
    for (key, between) in [("d", "ctrl"), (KEYPAD_RIGHT_OR_6, "Num_Lock")] {
        let screen = VirtualScreen::new(640, 360);
        let mut game = start_game(&screen);
        screen.xdotool(&format!(
            "keydown {key} keydown {between} keyup {key} keyup {between}"
        ));
        assert_eq!(next_act(&mut game)["event"], "cursor");
        // With right still held, a left would pause.
        screen.keys("a Left 7");
        assert_eq!(game.wait_any(&["move", "pause"])["event"], "move");
    }
}

#[test]
fn the_keypad_has_arrows_without_num_lock_and_digits_with_it() {
    let screen = VirtualScreen::new(640, 360);
    let mut game = start_game(&screen);
    screen.keys(KEYPAD_CORNERS_AND_MIDDLE);
    screen.keys(&format!(
        "{KEYPAD_UP_OR_8} {KEYPAD_DOWN_OR_2} {KEYPAD_RIGHT_OR_6}"
    ));
    let act = next_act(&mut game);
    assert_eq!((&act["event"], &act["pit"]), (&"cursor".into(), &6.into()));
    screen.keys(&format!("{KEYPAD_LEFT_OR_4} Num_Lock {KEYPAD_DOWN_OR_2}"));
    assert_eq!(game.wait("move")["pit"], 2);
}

/// Walks by the keypad's down arrow, in the window and in its twin.
fn choose(label: &str, screen: &VirtualScreen, twin: &mut Simulation) {
    let dialog = twin.dialog();
    let count = dialog.entries.len();
    let steps = (twin.entry(label).index + count - dialog.selected) % count;
    screen.keys(&format!(
        "{}Return",
        format!("{KEYPAD_DOWN_OR_2} ").repeat(steps)
    ));
    twin.choose(label);
}

#[test]
fn alt_gr_types_a_letter_into_a_name_and_a_shortcut_types_none() {
    let screen = VirtualScreen::stage_sized();
    screen.set_keyboard_layout("pl");
    let data = tempdir().unwrap();
    let mut game = screen.open(&["--keyboard", "--data-dir", data.path().to_str().unwrap()]);
    let mut twin = Simulation::at_dialog(usual());
    screen.wait("the dialog", shows_new_game_dialog);
    choose("Who plays?", &screen, &mut twin);
    choose("New name", &screen, &mut twin);
    // The window takes keys for letters only once it has heard of that screen.
    let first_key = place_of_button("A", &twin);
    screen.wait("the highlight on the first row", |shot| {
        is_amber(shot.on_stage(first_key - vec2(30.0, 0.0)))
    });
    screen.keys(&format!(
        "shift+j a ctrl+x alt+x super+x ctrl+BackSpace {ALT_GR_AND_S}"
    ));
    twin.type_text("Jaś");
    for label in ["Done", "No name", "Play"] {
        choose(label, &screen, &mut twin);
    }
    assert_eq!(game.wait("start")["names"][0], "Jaś");
}

#[test]
fn f11_and_the_macs_control_command_f_both_switch_the_full_screen() {
    let mut screen = VirtualScreen::new(800, 480);
    screen.start_window_manager();
    let _game = start_on(&screen, &["--keyboard"], &[]);
    await_window_in_the_middle(&screen);
    screen.await_keyboard();
    let is_full = || screen.window_areas().inner == Area::of_size(800, 480);
    assert!(!is_full());
    screen.keys("ctrl+super+f");
    await_that("the window fills the screen", is_full);
    screen.await_keyboard();
    screen.keys("F11");
    await_that("the window is small again", || !is_full());
}
