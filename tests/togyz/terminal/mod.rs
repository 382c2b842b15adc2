//! The real binary on a terminal that is typed on, closed or held, and with an output that fails.

use std::fs::{self, File};
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use nix::fcntl::{FcntlArg, fcntl};
use nix::libc;
use nix::sys::signal::{SigHandler, Signal, signal};
use nix::sys::termios::{FlowArg, LocalFlags, SetArg, tcflow, tcgetattr, tcsetattr};
use nix::unistd::setsid;
use tempfile::{TempDir, tempdir};

use crate::process::crashes::assert_pit_7_is_saved;
use crate::support::PATIENCE;
use crate::support::program::{BINARY, Program, await_line, await_that};
use crate::support::pty::Pty;

pub const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
pub const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
pub const TEXT_GAME: [&str; 4] = [
    "--no-window",
    "--keyboard",
    "--chance=off",
    "--turn-time=off",
];
const LINE_MODE: LocalFlags = LocalFlags::ECHO.union(LocalFlags::ICANON);

/// A pseudo-terminal as a shell hands it over.
pub struct Terminal {
    pub pty: Pty,
    /// Shown, and not yet waited for.
    shown: Vec<u8>,
    _folder: TempDir,
}

impl Terminal {
    pub fn open() -> Self {
        let folder = tempdir().unwrap();
        let terminal = Self {
            pty: Pty::at(&folder.path().join("terminal")),
            shown: Vec::new(),
            _folder: folder,
        };
        terminal.set_line_mode();
        terminal
    }

    pub fn set_line_mode(&self) {
        let mut mode = tcgetattr(&self.pty.slave).unwrap();
        mode.local_flags |= LINE_MODE;
        tcsetattr(&self.pty.slave, SetArg::TCSANOW, &mode).unwrap();
    }

    pub fn is_in_line_mode(&self) -> bool {
        let mode = tcgetattr(&self.pty.slave).unwrap();
        mode.local_flags.contains(LINE_MODE)
    }

    fn attach(&self, command: &mut Command) {
        command.stdin(self.pty.slave.try_clone().unwrap());
        command.stdout(self.pty.slave.try_clone().unwrap());
    }

    /// Returns once the board is shown.
    pub fn start_game(&mut self, data: &Path, adjust: impl FnOnce(&mut Command)) -> Program {
        let game = Program::start_with(&TEXT_GAME, |command| {
            command.env("TOGYZ_DATA_DIR", data);
            self.attach(command);
            adjust(command);
        });
        self.await_text("South to move");
        game
    }

    pub fn play_pit_7(&mut self) {
        self.pty.send(b"7");
        self.await_text("South plays 7");
    }

    /// Gives what was shown before it.
    pub fn await_text(&mut self, text: &str) -> String {
        loop {
            let mut places = self.shown.windows(text.len());
            let start = places.position(|place| place == text.as_bytes());
            if let Some(start) = start {
                let before = String::from_utf8_lossy(&self.shown[..start]).into_owned();
                self.shown.drain(..start + text.len());
                return before;
            }
            let more = self.pty.receive(PATIENCE);
            let so_far = String::from_utf8_lossy(&self.shown);
            assert!(!more.is_empty(), "{text:?} never came: {so_far}");
            self.shown.extend(more);
        }
    }
}

/// The program would otherwise take it over from whatever started the tests.
pub fn set_handling(command: &mut Command, which: Signal, handling: SigHandler) {
    // SAFETY: the call is safe after a fork, and no handler is given.
    unsafe { command.pre_exec(move || Ok(signal(which, handling).map(drop)?)) };
}

/// Its standard input becomes its controlling terminal, whose closing sends it SIGHUP.
fn start_session(command: &mut Command) {
    let take_terminal = || {
        setsid()?;
        // SAFETY: this request takes a plain number.
        match unsafe { libc::ioctl(libc::STDIN_FILENO, libc::TIOCSCTTY, 0) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    };
    // SAFETY: both calls are safe after a fork.
    unsafe { command.pre_exec(take_terminal) };
}

/// Any write to it waits.
pub fn full_pipe() -> (PipeReader, PipeWriter) {
    let (reader, mut writer) = io::pipe().unwrap();
    let size = fcntl(writer.as_fd(), FcntlArg::F_GETPIPE_SZ).unwrap();
    writer.write_all(&vec![b'\n'; size as usize]).unwrap();
    (reader, writer)
}

#[test]
fn a_terminal_takes_the_same_keys_and_is_given_back_as_it_was() {
    const BELL: char = '\x07';
    const NAME_THAT_SETS_THE_TITLE: &str = "A\x1b]0;x\x07";
    const RIGHT_ARROW_THEN_RUSSIAN_K: &str = "\x1b[Cл";
    const ESCAPE: &str = "\x1b";
    const CONTROL_C: &str = "\x03";

    let mut terminal = Terminal::open();
    let mode_before = tcgetattr(&terminal.pty.slave).unwrap();
    let arguments = [
        "--no-window",
        "--keyboard",
        "--south-name",
        NAME_THAT_SETS_THE_TITLE,
    ];
    let mut game = Program::start_with(&arguments, |command| terminal.attach(command));
    for (keys, shown) in [
        ("", "to move"),
        ("ds", "plays 6"),
        (RIGHT_ARROW_THEN_RUSSIAN_K, "North plays 4"),
        ("2", "roll the die?"),
        (ESCAPE, "> Resume"),
        (CONTROL_C, LEAVE_ALTERNATE_SCREEN),
    ] {
        terminal.pty.send(keys.as_bytes());
        assert!(!terminal.await_text(shown).contains(BELL));
    }
    assert_eq!(game.exit_code(), Some(0));
    let mode_after = tcgetattr(&terminal.pty.slave).unwrap();
    assert_eq!(mode_after.local_flags, mode_before.local_flags);
}

/// Gives the exit status.
fn close_terminal_in_mid_game(adjust: impl FnOnce(&mut Command)) -> i32 {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::open();
    let mut game = terminal.start_game(data.path(), adjust);
    terminal.play_pit_7();
    // Half of an arrow key, for whose rest the program waits.
    terminal.pty.send(b"\x1b[");
    drop(terminal);
    let status = game.status_in_shell();
    assert_pit_7_is_saved(data.path());
    status
}

#[test]
fn a_terminal_that_closes_ends_the_game_with_sighup_or_without() {
    assert_eq!(close_terminal_in_mid_game(|_| {}), 0);

    let with_signal_ignored = close_terminal_in_mid_game(|command| {
        start_session(command);
        set_handling(command, Signal::SIGHUP, SigHandler::SigIgn);
    });
    assert_eq!(with_signal_ignored, 0);

    let with_signal = close_terminal_in_mid_game(|command| {
        start_session(command);
        set_handling(command, Signal::SIGHUP, SigHandler::SigDfl);
    });
    // The program may see the closing before the signal comes.
    assert!(matches!(with_signal, 0 | 129), "{with_signal}");
}

#[test]
fn a_suspended_game_lends_the_terminal_back_and_takes_it_again() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::open();
    let mut game = terminal.start_game(data.path(), |command| {
        set_handling(command, Signal::SIGTSTP, SigHandler::SigDfl);
    });
    for stop in [Signal::SIGTSTP, Signal::SIGSTOP, Signal::SIGTSTP] {
        game.stop_by(stop);
        if stop == Signal::SIGTSTP {
            assert!(terminal.is_in_line_mode());
            terminal.await_text(LEAVE_ALTERNATE_SCREEN);
        }
        // As a shell does.
        terminal.set_line_mode();
        game.signal(Signal::SIGCONT);
        terminal.await_text(ENTER_ALTERNATE_SCREEN);
        terminal.await_text("South to move");
        assert!(!terminal.is_in_line_mode());
    }
    terminal.play_pit_7();
    terminal.pty.send(b"\x03");
    assert_eq!(game.exit_code(), Some(0));
    assert!(terminal.is_in_line_mode());
}

#[test]
fn a_game_that_is_started_in_the_background_waits_and_can_be_killed() {
    // `wait` returns when the job stops.
    const SCRIPT: &str = r#"
        set -m
        "$@" &
        wait $!
        echo "held by $(kill -l $?)"
        kill -TERM $!
        kill -CONT $!
        while kill -0 $!; do :; done
        echo "it has ended"
    "#;

    let data = tempdir().unwrap();
    let mut terminal = Terminal::open();
    let arguments = [&["-c", SCRIPT, "bash", BINARY][..], &TEXT_GAME].concat();
    let _shell = Program::start_build(Path::new("bash"), &arguments, |command| {
        command.env("TOGYZ_DATA_DIR", data.path());
        command.stderr(terminal.pty.slave.try_clone().unwrap());
        terminal.attach(command);
        start_session(command);
        set_handling(command, Signal::SIGTTOU, SigHandler::SigDfl);
    });
    terminal.await_text("held by TTOU");
    terminal.await_text("it has ended");
    assert!(terminal.is_in_line_mode());
}

#[test]
fn a_key_with_control_alt_or_super_does_nothing_in_a_terminal() {
    const WITH_CONTROL: &str = "\x13\x01\x00\x1d\x1b[1;5C\x1b[1;5D";
    const WITH_ALT: &str = "\x1bs\x1bd\x1b3\x1b\r\x1b \x1bы\x1b[1;3C";
    const WITH_SUPER: &str = "\x1b[115;9u\x1b[1;9D";
    const KEYPAD_HOME_END_AND_BEGIN: &str = "\x1b[H\x1b[F\x1b[E\x1b[1~\x1b[5~";
    const SHIFT_D_TWICE_THEN_S: &str = "DDs";

    let data = tempdir().unwrap();
    let mut terminal = Terminal::open();
    let _game = terminal.start_game(data.path(), |_| {});
    let keys = [
        WITH_CONTROL,
        WITH_ALT,
        WITH_SUPER,
        KEYPAD_HOME_END_AND_BEGIN,
        SHIFT_D_TWICE_THEN_S,
    ];
    terminal.pty.send(keys.concat().as_bytes());
    let before = terminal.await_text("South plays 7");
    assert!(!before.contains("plays"), "{before}");
}

#[test]
fn a_terminal_whose_output_is_held_stops_no_game_and_catches_up() {
    let data = tempdir().unwrap();
    let events = data.path().join("events");
    let mut terminal = Terminal::open();
    let _game = terminal.start_game(data.path(), |command| {
        command.arg("--events").arg(&events);
    });
    tcflow(&terminal.pty.slave, FlowArg::TCOOFF).unwrap();
    terminal.pty.send(b"79");
    await_that("both moves are made", || {
        let events = fs::read_to_string(&events).unwrap();
        events.matches(r#""event":"move""#).count() == 2
    });
    tcflow(&terminal.pty.slave, FlowArg::TCOON).unwrap();
    terminal.await_text("North plays 9");
}

/// Plays a game between two computers to its end, and gives the messages.
fn play_with_output(output: impl Into<Stdio>) -> Vec<String> {
    let data = tempdir().unwrap();
    let events = data.path().join("events");
    let mut game = Program::start_with(&TEXT_GAME, |command| {
        command.args(["--south=beginner", "--north=beginner", "--rules=kalah"]);
        command.arg("--events").arg(&events).stdout(output);
    });
    let messages = game.last_messages();
    assert_eq!(game.exit_code(), Some(0));
    let events = fs::read_to_string(events).unwrap();
    assert!(events.contains(r#""event":"end""#), "{events}");
    messages
}

#[test]
fn a_game_is_played_out_though_its_output_is_closed_full_or_never_read() {
    let (reader, closed) = io::pipe().unwrap();
    drop(reader);
    assert_eq!(play_with_output(closed), [""; 0]);

    let messages = play_with_output(File::create("/dev/full").unwrap());
    assert_eq!(messages.len(), 1, "{messages:?}");
    assert!(messages[0].contains("No space left"), "{messages:?}");

    let (_reader, never_read) = full_pipe();
    let messages = play_with_output(never_read);
    assert_eq!(messages.len(), 1, "{messages:?}");
    assert!(messages[0].contains("nothing reads"), "{messages:?}");
}

#[test]
fn a_write_past_the_file_size_limit_fails_and_kills_nothing() {
    let limit_file_size = || {
        let limit = libc::rlimit {
            rlim_cur: 20,
            rlim_max: 20,
        };
        // SAFETY: the limit outlives the call.
        match unsafe { libc::setrlimit(libc::RLIMIT_FSIZE, &raw const limit) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    };
    let data = tempdir().unwrap();
    let mut game = Program::start_with(&TEXT_GAME, |command| {
        command.arg("--events").arg(data.path().join("events"));
        set_handling(command, Signal::SIGXFSZ, SigHandler::SigDfl);
        // SAFETY: the call is safe after a fork.
        unsafe { command.pre_exec(limit_file_size) };
    });
    await_line(&game.stderr, "no more events are written (File too large");
    game.type_line("7");
    await_line(&game.stdout, "South plays 7");
    game.child.stdin = None;
    // The game's save is past the limit too.
    assert_eq!(game.exit_code(), Some(1));
}

#[test]
fn a_game_that_cannot_be_saved_is_printed_where_it_stays_in_view() {
    let folder = tempdir().unwrap();
    let no_folder = folder.path().join("a file");
    fs::write(&no_folder, "").unwrap();
    let mut terminal = Terminal::open();
    let messages = terminal.pty.slave.try_clone().unwrap();
    let _game = terminal.start_game(&no_folder, |command| {
        command.stderr(messages);
    });
    terminal.play_pit_7();
    terminal.pty.send(b"\x03");
    terminal.await_text(LEAVE_ALTERNATE_SCREEN);
    terminal.await_text("this game could not be saved");
    terminal.await_text("1. 76(10) *");
}
