//! The real window, when its display goes away or gives it a size that cannot be drawn.

use tempfile::tempdir;
use togyz::internals::{Area, Rules};

use crate::process::crashes::{assert_pit_7_is_saved, log_of};
use crate::support::drivers::{Driver, Drivers};
use crate::support::program::{Program, await_line, await_that};
use crate::support::virtual_screen::VirtualScreen;
use crate::window::{position_in, shows_pebbles};

/// Software's pixels are copied to the window, and a chip draws on it directly.
const BOTH_ROUTES: [Driver; 2] = [Driver::Software, Driver::PiWithNewMesa];
const GAME: [&str; 4] = ["--keyboard", "--start", "--chance=off", "--turn-time=off"];

#[derive(Clone, Copy, Debug)]
enum When {
    AtRest,
    InAnimation,
}

/// `lose` gives the screen back, if it is still there.
fn assert_loss_is_told(lose: impl Fn(VirtualScreen) -> Option<VirtualScreen>) {
    for driver in BOTH_ROUTES {
        let drivers = Drivers::installed(&[driver]);
        for when in [When::AtRest, When::InAnimation] {
            let data = tempdir().unwrap();
            let screen = VirtualScreen::new(640, 360);
            let arguments = [&GAME[..], &["--data-dir", data.path().to_str().unwrap()]].concat();
            let mut game = screen.open_with(&arguments, &drivers.environment());
            screen.keys("7");
            game.wait("move");
            if let When::AtRest = when {
                game.wait("turn");
            }
            let _screen = lose(screen);

            let mut messages = game.last_messages();
            messages.retain(|line| !line.starts_with("WARNING: lavapipe"));
            assert_eq!(messages.len(), 1, "{when:?}: {messages:?}");
            assert!(
                messages[0].contains("the display went away"),
                "{messages:?}"
            );
            assert_eq!(game.exit_code(), Some(1));
            let log = log_of(data.path());
            assert!(log.contains("the display went away"), "{log}");
            assert!(!log.contains("ERROR togyz"), "{log}");
            assert_pit_7_is_saved(data.path());
        }
    }
}

#[test]
fn a_display_that_dies_leaves_a_saved_game_one_message_and_status_1() {
    assert_loss_is_told(|_dropped| None);
}

#[test]
fn so_does_a_window_that_is_destroyed_from_outside() {
    assert_loss_is_told(|screen| {
        screen.tell_window("windowclose");
        Some(screen)
    });
}

#[test]
fn so_does_a_display_that_throws_the_program_out() {
    assert_loss_is_told(|screen| {
        screen.tell_window("windowkill");
        Some(screen)
    });
}

fn assert_plays_on(screen: &VirtualScreen, game: &mut Program) {
    screen.tell_window("windowsize 640 360");
    let after = position_in(&game.wait("move"), Rules::default());
    screen.wait("the move", |shot| shows_pebbles(shot, &after));
    screen.keys("ctrl+q");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn a_window_that_is_made_too_large_shrinks_to_its_screen_and_plays_on() {
    for driver in BOTH_ROUTES {
        let drivers = Drivers::installed(&[driver]);
        let screen = VirtualScreen::new(640, 360);
        let mut game = screen.open_with(&GAME, &drivers.environment());
        screen.keys("7");
        for (asked, shrunk) in [
            ("8193 300", Area::of_size(640, 300)),
            ("500 9000", Area::of_size(500, 360)),
            ("30000 30000", Area::of_size(640, 360)),
        ] {
            screen.tell_window(&format!("windowsize {asked}"));
            await_line(&game.stderr, "over 8192 pixels");
            await_that("it shrinks", || screen.window_areas().inner == shrunk);
        }
        assert_plays_on(&screen, &mut game);
    }
}

#[test]
fn the_smallest_and_the_thinnest_windows_are_drawn() {
    for driver in BOTH_ROUTES {
        let drivers = Drivers::installed(&[driver]);
        let screen = VirtualScreen::new(640, 360);
        let mut game = screen.open_with(&GAME, &drivers.environment());
        for (size, seen_pixels) in [("1 1", 1), ("8192 1", 640), ("1 8192", 360)] {
            screen.take_drawing();
            screen.tell_window(&format!("windowsize {size}"));
            await_that("it is drawn", || {
                let drawing = screen.await_drawing();
                drawing.iter().any(|drawn| drawn.pixels == seen_pixels)
            });
        }
        screen.keys("7");
        assert_plays_on(&screen, &mut game);
    }
}
