//! The window on desks that differ: small screens, no window manager, weak graphics, screen savers.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use ggez::glam::{ivec2, vec2};
use nix::sys::stat::Mode;
use nix::unistd::mkfifo;
use tempfile::tempdir;
use togyz::internals::*;

use crate::support::PATIENCE;
use crate::support::desktop_bus::{DesktopBus, Service};
use crate::support::drivers::{Driver, Drivers};
use crate::support::program::{BINARY, Program, await_line};
use crate::support::simulation::*;
use crate::support::virtual_screen::VirtualScreen;
use crate::window::{position_in, shows_new_game_dialog, shows_pebbles};

pub fn start_on(
    screen: &VirtualScreen,
    arguments: &[&str],
    environment: &[(&str, &str)],
) -> Program {
    screen.start(Path::new(BINARY), arguments, environment)
}

pub fn await_window_in_the_middle(screen: &VirtualScreen) {
    screen.wait("the window", |shot| {
        shot.on_stage(vec2(640.0, 360.0)).brightest_part() > 0
    });
}

#[test]
fn the_window_and_its_frame_open_within_the_work_area() {
    for (width, height, scale) in [(1366, 768, "1"), (1920, 1080, "1.5"), (800, 480, "1")] {
        let mut screen = VirtualScreen::new(width, height);
        screen.start_window_manager();
        let _game = start_on(
            &screen,
            &["--keyboard"],
            &[("WINIT_X11_SCALE_FACTOR", scale)],
        );
        await_window_in_the_middle(&screen);

        let work_area = Area::of_size(width.into(), u32::from(height) - 40);
        let window = screen.window_areas();
        assert_ne!(window.framed, window.inner);
        assert_eq!(window.framed.intersection(work_area), Some(window.framed));
        assert!(
            3 * window.inner.pixel_count() > 2 * work_area.pixel_count(),
            "{:?}",
            window.inner
        );
    }
}

#[test]
fn with_room_to_spare_the_window_has_the_stages_size_on_its_own_monitor() {
    let second_monitor = Area::new(ivec2(1366, 0), ivec2(3840, 2160));
    let both = Area::new(ivec2(0, 30), ivec2(5206, 2130));
    for room in [Room::WorkArea(both), Room::Unknown, Room::Bare] {
        let window = fit(second_monitor, room, 2.0);
        assert_eq!(window.size(), ivec2(2560, 1440), "{room:?}");
        assert_eq!(
            window.intersection(second_monitor),
            Some(window),
            "{room:?}"
        );
    }
}

#[test]
fn where_the_desktop_keeps_its_panels_secret_room_is_left_for_them() {
    let size = fit(Area::of_size(1366, 768), Room::Unknown, 1.0).size();
    assert!((600..=660).contains(&size.y), "{size}");
}

#[test]
fn a_kiosk_fills_the_screen_and_takes_keys_with_a_window_manager_or_without() {
    for has_window_manager in [false, true] {
        let mut screen = VirtualScreen::new(1400, 1050);
        if has_window_manager {
            screen.start_window_manager();
        }
        let mut game = start_on(&screen, &["--keyboard", "--kiosk"], &[]);
        screen.wait("felt in the far corners", |shot| {
            let corners = [vec2(0.0, 0.0), vec2(1399.0, 1049.0)];
            corners
                .iter()
                .all(|&corner| shot.at(corner).green > shot.at(corner).red)
        });
        assert_eq!(screen.window_areas().inner, Area::of_size(1400, 1050));
        screen.await_keyboard();
        screen.keys("ctrl+shift+q");
        assert_eq!(game.exit_code(), Some(0));
    }
}

#[test]
fn a_game_goes_on_while_its_window_is_minimised_and_shows_again_after() {
    for driver in [Driver::Software, Driver::PiWithNewMesa] {
        let drivers = Drivers::installed(&[driver]);
        let mut screen = VirtualScreen::new(640, 360);
        screen.start_window_manager();
        let arguments = [
            "--keyboard",
            "--start",
            "--fullscreen",
            "--chance=off",
            "--turn-time=off",
            "--north=easy",
            "--stones=4",
        ];
        let mut game = start_on(&screen, &arguments, &drivers.environment());
        let rules = Rules::default().with_stones(Stones::new(4).unwrap());
        let start = rules.start();
        screen.wait("the board", |shot| shows_pebbles(shot, &start));
        screen.await_keyboard();
        screen.keys("7");
        game.wait("move");
        screen.tell_window("windowminimize --sync");
        let reply = position_in(&game.wait("move"), rules);
        screen.tell_window("windowactivate --sync");
        screen.wait("the computer's reply", |shot| shows_pebbles(shot, &reply));
    }
}

#[test]
fn the_chip_draws_where_it_will_do_and_software_where_not() {
    for (chip, expected) in [
        (Driver::PiWithNewMesa, "V3D"),
        (Driver::Pi, "llvmpipe"),
        (Driver::Broken, "llvmpipe"),
    ] {
        let drivers = Drivers::installed(&[chip, Driver::Software]);
        let screen = VirtualScreen::stage_sized();
        let game = screen.open_with(&["--keyboard", "--verbose"], &drivers.environment());
        let line = await_line(&game.stderr, "the window is open");
        assert!(line.contains(expected), "{line}");
        screen.wait("the dialog", shows_new_game_dialog);
    }
}

#[test]
fn the_search_gives_way_to_the_other_threads() {
    let arguments = [
        "--no-window",
        "--keyboard",
        "--south=master",
        "--north=master",
    ];
    let game = Program::start(&arguments);
    let niceness_of = |wanted: &str| -> Option<i32> {
        let threads = fs::read_dir(format!("/proc/{}/task", game.child.id())).ok()?;
        let stat = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("stat")).ok())
            .find(|stat| stat.contains(&format!("({wanted})")))?;
        stat.split(' ').nth(18)?.parse().ok()
    };
    let usual = niceness_of("togyz").unwrap();
    let start = Instant::now();
    while niceness_of("search") != Some((usual + 10).min(19)) {
        assert!(start.elapsed() < PATIENCE);
        thread::yield_now();
    }
    assert_eq!(niceness_of("togyz"), Some(usual));
}

/// The one line that the program ends with. Mesa may add warnings of its own.
fn refusal(drivers: &[Driver]) -> String {
    let screen = VirtualScreen::new(320, 200);
    let drivers = Drivers::installed(drivers);
    let mut game = start_on(&screen, &["--keyboard"], &drivers.environment());
    let said = game.stderr.iter().chain(game.stdout.iter());
    let mut said: Vec<_> = said
        .filter(|line| !line.starts_with("WARNING: lavapipe"))
        .collect();
    assert_eq!(game.exit_code(), Some(1));
    assert_eq!(said.len(), 1, "{said:?}");
    said.remove(0)
}

#[test]
fn graphics_that_will_not_do_are_named_with_the_way_on() {
    for (drivers, cause) in [
        (&[][..], "there is no graphics driver"),
        (
            &[Driver::Pi],
            r#"chip "V3D stand-in" takes pictures of at most 4096 pixels"#,
        ),
        (&[Driver::Broken], r#"chip "V3D stand-in" does not start"#),
    ] {
        let said = refusal(drivers);
        assert!(said.contains(cause), "{said}");
        assert!(said.contains("mesa-vulkan-drivers"), "{said}");
        assert!(said.contains("--no-window"), "{said}");
    }
}

#[test]
fn started_with_no_terminal_it_tells_the_desktop_why_it_has_failed() {
    let folder = tempdir().unwrap();
    let told = folder.path().join("told");
    let notify_send = folder.path().join("notify-send");
    mkfifo(&told, Mode::S_IRWXU).unwrap();
    fs::write(&notify_send, "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$TOLD\"").unwrap();
    fs::set_permissions(&notify_send, fs::Permissions::from_mode(0o700)).unwrap();
    let path = format!("{}:{}", folder.path().display(), env::var("PATH").unwrap());
    let _game = Program::start_with(&["--port", "/no/<b>&"], |command| {
        command.env("PATH", path).env("TOLD", &told);
    });

    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(fs::read_to_string(told).unwrap()));
    let arguments = receiver.recv_timeout(PATIENCE).unwrap();
    assert!(
        arguments.contains(r#"there is no port "/no/&lt;b>&amp;""#),
        "{arguments}"
    );
}

#[test]
fn a_game_asks_whichever_service_the_desktop_has_to_keep_the_screen_awake() {
    for (service, request) in [
        (Service::ScreenSaver, "togyz keeps the screen saver off"),
        (Service::Logind, "togyz wants to block idle"),
    ] {
        let bus = DesktopBus::with(service);
        let screen = VirtualScreen::stage_sized();
        let _game = screen.open_with(&["--keyboard"], &bus.environment());
        screen.wait("the dialog", shows_new_game_dialog);
        assert!(!bus.has_had_a_request());
        screen.keys("Return");
        assert_eq!(bus.next_request(), request);
    }
}

#[test]
fn the_screen_is_needed_while_a_game_runs_and_not_in_a_pause_or_after_it() {
    let mut sim = Simulation::at_dialog(usual());
    assert!(!sim.view().needs_the_screen());
    sim.choose("Play");
    assert!(sim.view().needs_the_screen());
    sim.pause_and_choose(&["Resign"]);
    assert!(!sim.view().needs_the_screen());
    sim.choose("Yes");
    sim.wait(60_000);
    assert!(!sim.view().needs_the_screen());
}

#[test]
fn the_request_is_withdrawn_once_unwanted_and_made_again_for_the_next_game() {
    struct Request(mpsc::Sender<&'static str>);
    impl Drop for Request {
        fn drop(&mut self) {
            let _ = self.0.send("withdrawn");
        }
    }
    let (sender, heard) = mpsc::channel();
    let request = move || {
        sender.send("made").unwrap();
        Request(sender.clone())
    };
    let mut stay_awake = StayAwake::start_with(Duration::ZERO, request).unwrap();
    for (is_needed, expected) in [(true, "made"), (false, "withdrawn"), (true, "made")] {
        stay_awake.follow(is_needed);
        assert_eq!(heard.recv_timeout(PATIENCE), Ok(expected));
    }
    drop(stay_awake);
    assert_eq!(heard.recv_timeout(PATIENCE), Ok("withdrawn"));
}
