//! A signal saves the game, tidies up and ends the program, whatever it is doing.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use nix::libc;
use nix::sys::signal::SigHandler;
use nix::sys::signal::Signal::{self, *};
use nix::sys::stat::Mode;
use nix::unistd::mkfifo;
use tempfile::tempdir;

use crate::process::crashes::{assert_pit_7_is_saved, log_of};
use crate::support::program::{Program, await_line, await_that};
use crate::support::pty::Pty;
use crate::support::virtual_screen::VirtualScreen;
use crate::terminal::{LEAVE_ALTERNATE_SCREEN, TEXT_GAME, Terminal, full_pipe, set_handling};

const DEADLY: [Signal; 16] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTRAP, SIGABRT, SIGUSR1, SIGUSR2, SIGALRM, SIGTERM, SIGSTKFLT,
    SIGXCPU, SIGVTALRM, SIGPROF, SIGIO, SIGPWR, SIGSYS,
];

/// Only a program that has reached its own end says so in the log.
#[track_caller]
fn assert_ends_tidily(program: &mut Program, signal: Signal, data: &Path) {
    program.signal(signal);
    assert_eq!(program.status_in_shell(), 128 + signal as i32, "{signal}");
    assert!(log_of(data).contains("ended by"), "{signal}");
}

fn start_piped_game(data: &Path, signal: Signal, handling: SigHandler) -> Program {
    let mut game = Program::start_with(&TEXT_GAME, |command| {
        command.arg("--events=-").env("TOGYZ_DATA_DIR", data);
        set_handling(command, signal, handling);
    });
    game.wait("turn");
    game
}

#[test]
fn every_deadly_signal_saves_the_game_and_gives_the_terminal_back() {
    for signal in DEADLY {
        let data = tempdir().unwrap();
        let mut terminal = Terminal::open();
        let mut game = terminal.start_game(data.path(), |command| {
            set_handling(command, signal, SigHandler::SigDfl);
        });
        terminal.play_pit_7();
        assert_ends_tidily(&mut game, signal, data.path());
        assert!(terminal.is_in_line_mode(), "{signal}");
        terminal.await_text(LEAVE_ALTERNATE_SCREEN);
        assert_pit_7_is_saved(data.path());
    }
}

#[test]
fn the_three_usual_signals_end_a_piped_game_as_signals_and_the_others_dump_no_core() {
    for (signal, is_raised_again) in [
        (SIGHUP, true),
        (SIGINT, true),
        (SIGTERM, true),
        (SIGQUIT, false),
    ] {
        let data = tempdir().unwrap();
        let mut game = start_piped_game(data.path(), signal, SigHandler::SigDfl);
        game.type_line("7");
        game.wait("move");
        assert_ends_tidily(&mut game, signal, data.path());
        let death = game.child.wait().unwrap().signal();
        assert_eq!(death.is_some(), is_raised_again, "{signal}");
        assert_pit_7_is_saved(data.path());
    }
}

#[test]
fn a_real_time_signal_is_caught_too() {
    let data = tempdir().unwrap();
    let mut game = start_piped_game(data.path(), SIGTERM, SigHandler::SigDfl);
    // SAFETY: it takes plain numbers.
    unsafe { libc::kill(game.child.id().cast_signed(), libc::SIGRTMAX()) };
    assert_eq!(game.exit_code(), Some(128 + libc::SIGRTMAX()));
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let data = tempdir().unwrap();
    let mut game = start_piped_game(data.path(), SIGHUP, SigHandler::SigIgn);
    game.signal(SIGHUP);
    game.type_line("7");
    game.wait("move");
    assert_ends_tidily(&mut game, SIGTERM, data.path());
}

#[test]
fn a_signal_ends_the_window_and_the_kiosk() {
    let screen = VirtualScreen::new(640, 360);
    let data = tempdir().unwrap();
    let environment = [("TOGYZ_DATA_DIR", data.path().to_str().unwrap())];
    let mut game = screen.open_with(&["--keyboard", "--start", "--chance=off"], &environment);
    screen.keys("7");
    game.wait("move");
    assert_ends_tidily(&mut game, SIGTERM, data.path());
    assert_pit_7_is_saved(data.path());

    let data = tempdir().unwrap();
    let environment = [("TOGYZ_DATA_DIR", data.path().to_str().unwrap())];
    let mut kiosk = screen.open_with(&["--keyboard", "--kiosk"], &environment);
    kiosk.wait("start");
    assert_ends_tidily(&mut kiosk, SIGUSR1, data.path());
}

#[test]
fn a_signal_ends_the_monitor() {
    let data = tempdir().unwrap();
    let port = Pty::at(&data.path().join("box"));
    let mut monitor = Program::start_with(&["monitor", "--port", port.path()], |command| {
        command.env("TOGYZ_DATA_DIR", data.path());
    });
    await_line(&monitor.stdout, "open");
    assert_ends_tidily(&mut monitor, SIGTERM, data.path());
}

/// A save is first written to a temporary file. If that is a pipe, it waits for ever.
fn make_next_save_hang(data: &Path) -> bool {
    let files = fs::read_dir(data.join("unfinished")).into_iter().flatten();
    let mut paths = files.flatten().map(|file| file.path());
    let save = paths.find(|path| path.extension() == Some("json".as_ref()));
    save.is_some_and(|save| mkfifo(&save.with_extension("tmp"), Mode::S_IRWXU).is_ok())
}

#[test]
fn a_signal_ends_the_program_and_gives_the_terminal_back_though_the_disk_hangs() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::open();
    let mut game = terminal.start_game(data.path(), |_| {});
    terminal.play_pit_7();
    await_that("the game is saved", || make_next_save_hang(data.path()));
    terminal.pty.send(b"9");
    terminal.await_text("North plays 9");

    game.signal(SIGTERM);
    assert_eq!(game.status_in_shell(), 143);
    assert!(terminal.is_in_line_mode());
    terminal.await_text(LEAVE_ALTERNATE_SCREEN);
}

#[test]
fn a_signal_ends_the_program_though_all_its_output_hangs() {
    let data = tempdir().unwrap();
    let (_reader, never_read) = full_pipe();
    let mut game = Program::start_with(&TEXT_GAME, |command| {
        command
            .env("TOGYZ_DATA_DIR", data.path())
            .stdout(never_read.try_clone().unwrap())
            .stderr(never_read);
    });
    game.type_line("7\nhello");
    await_that("the program hangs in a complaint", || {
        let log = fs::read_to_string(data.path().join("togyz.log"));
        log.is_ok_and(|log| log.contains("is not understood"))
    });
    game.signal(SIGTERM);
    await_that("it ends", || game.child.try_wait().unwrap().is_some());
    assert_eq!(game.status_in_shell(), 143);
    assert_pit_7_is_saved(data.path());
}
