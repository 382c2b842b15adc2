//! The highlight follows a mouse that moves, and not one that the window has come under.

use ggez::glam::{Vec2, vec2};

use crate::desktop::{await_window_in_the_middle, start_on};
use crate::support::simulation::*;
use crate::support::virtual_screen::VirtualScreen;
use crate::window::{place_of_button, shows_new_game_dialog};

fn button(label: &str) -> Vec2 {
    place_of_button(label, &Simulation::at_dialog(usual()))
}

/// Returns once the window has noticed that the pointer is over something to click.
fn await_hand(screen: &VirtualScreen, arrow: &[u32]) {
    screen.wait("the hand", |_| screen.pointer_image() != arrow);
}

#[test]
fn a_mouse_that_moves_takes_the_highlight_along() {
    let screen = VirtualScreen::stage_sized();
    let mut game = screen.open(&["--keyboard"]);
    screen.wait("the dialog", shows_new_game_dialog);
    screen.point_at(button("Quit"));
    screen.keys("Return");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn a_window_that_comes_up_under_a_resting_mouse_keeps_its_highlight() {
    let screen = VirtualScreen::stage_sized();
    let mut game = screen.open(&["--keyboard"]);
    screen.wait("the dialog", shows_new_game_dialog);
    let arrow = screen.pointer_image();

    screen.tell_window("windowunmap --sync");
    screen.point_at(button("Settings"));
    screen.tell_window("windowmap --sync windowfocus --sync");
    await_hand(&screen, &arrow);
    screen.keys("Return");
    game.wait("start");
}

#[test]
fn a_window_that_slides_under_a_resting_mouse_keeps_its_highlight() {
    let mut screen = VirtualScreen::new(2400, 900);
    screen.start_window_manager();
    let mut game = start_on(&screen, &["--keyboard"], &[]);
    await_window_in_the_middle(&screen);
    screen.tell_window("windowactivate --sync");
    let window = screen.window_areas();
    let settings = button("Settings");
    let at_right_edge = vec2(1270.0, settings.y);
    let resting_place = window.inner.top_left.as_vec2() + at_right_edge;
    screen.point_at(resting_place);
    let arrow = screen.pointer_image();

    let corner = window.framed.top_left.as_vec2() + at_right_edge - settings;
    screen.tell_window(&format!(
        "windowmove --sync {:.0} {:.0}",
        corner.x, corner.y
    ));
    // The window hears where the pointer now is only with the next tremor of the desk.
    screen.point_at(resting_place + vec2(1.0, 0.0));
    await_hand(&screen, &arrow);
    screen.keys("Return");
    game.wait("start");
}
