//! The mouse does what somebody means, and nothing when a screen only comes up under it.

use std::time::{Duration, Instant};

use ggez::glam::{Vec2, vec2};
use togyz::internals::*;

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
    screen.point_at(button("One player"));
    screen.keys("Return");
    screen.click_at(button("Play"));
    assert_eq!(game.wait("start")["players"][1], "1");
}

#[test]
fn a_window_that_comes_up_under_a_resting_mouse_keeps_its_highlight() {
    let screen = VirtualScreen::stage_sized();
    let mut game = screen.open(&["--keyboard"]);
    screen.wait("the dialog", shows_new_game_dialog);
    let arrow = screen.pointer_image();

    screen.tell_window("windowunmap --sync");
    screen.point_at(button("More"));
    screen.tell_window("windowmap --sync windowfocus --sync");
    await_hand(&screen, &arrow);
    screen.keys("Return");
    game.wait("start");
}

/// Slides the window sideways until a button lies under a mouse that rests beside the dialog.
/// Gives the mouse's place on the screen.
fn slide_under_mouse(screen: &VirtualScreen, label: &str) -> Vec2 {
    const BESIDE_DIALOG: f32 = 1270.0;

    await_window_in_the_middle(screen);
    screen.tell_window("windowactivate --sync");
    let window = screen.window_areas();
    let in_window = vec2(BESIDE_DIALOG, button(label).y);
    let on_screen = window.inner.top_left.as_vec2() + in_window;
    // By way of Play, so that the pointer's image shows when the window has followed it.
    let arrow = screen.pointer_image();
    screen.point_at(window.inner.top_left.as_vec2() + button("Play"));
    await_hand(screen, &arrow);
    let hand = screen.pointer_image();
    screen.point_at(on_screen);
    screen.wait("the arrow", |_| screen.pointer_image() != hand);

    let corner = window.framed.top_left.as_vec2() + in_window - button(label);
    screen.tell_window(&format!("windowmove {:.0} {:.0}", corner.x, corner.y));
    screen.wait("the hand again", |_| screen.pointer_image() == hand);
    on_screen
}

fn wide_desktop() -> VirtualScreen {
    let mut screen = VirtualScreen::new(2400, 900);
    screen.start_window_manager();
    screen
}

#[test]
fn a_window_that_slides_under_a_resting_mouse_keeps_its_highlight() {
    let screen = wide_desktop();
    let mut game = start_on(&screen, &["--keyboard"], &[]);
    let mouse = slide_under_mouse(&screen, "More");
    screen.point_at(mouse + vec2(1.0, 0.0));
    screen.keys("Return");
    game.wait("start");
}

#[test]
fn a_click_goes_to_what_has_slid_under_the_mouse() {
    let screen = wide_desktop();
    let mut game = start_on(&screen, &["--keyboard"], &[]);
    slide_under_mouse(&screen, "Play");
    screen.click();
    game.wait("start");
}

#[test]
fn a_mouse_begins_to_point_once_it_has_left_its_resting_place() {
    let mut pointer = Pointer::default();
    let mut move_to = |x| pointer.move_to(vec2(x, 0.0), Vec2::ZERO);
    let moves = [100.0, 102.0, 103.0, 104.0, 105.0].map(&mut move_to);
    use MouseMove::*;
    assert_eq!(moves, [Still, Still, Still, Begins, GoesOn]);

    pointer.click(Target::Menu, Instant::now());
    assert_eq!(pointer.move_to(vec2(106.0, 0.0), Vec2::ZERO), Still);
    assert_eq!(pointer.move_to(vec2(110.0, 0.0), Vec2::ZERO), Begins);
}

#[test]
fn a_double_click_chooses_nothing_on_the_screen_that_it_opens() {
    let (first, other) = (Target::Offered(0), Target::Offered(1));
    for (target, pixels_away, milliseconds, counts) in [
        (other, 3.0, 200, false),
        (first, 3.0, 200, true),
        (other, 40.0, 200, true),
        (other, 3.0, 400, true),
    ] {
        let start = Instant::now();
        let mut pointer = Pointer::default();
        pointer.move_to(Vec2::ZERO, Vec2::ZERO);
        assert!(pointer.click(first, start));
        pointer.move_to(vec2(pixels_away, 0.0), Vec2::ZERO);
        let time = start + Duration::from_millis(milliseconds);
        assert_eq!(pointer.click(target, time), counts);
    }
}

#[test]
fn the_foot_promises_a_mouse_no_button_that_it_may_not_be_over() {
    let mut sim = Simulation::at_dialog(usual());
    sim.click(sim.target("More", EntryPart::Whole));
    assert_eq!(sim.view().legend.enter.unwrap(), "choose");
}
