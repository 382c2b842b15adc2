//! A virtual screen with the real window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use nix::poll::PollFlags;
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xfixes::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat};
use x11rb::rust_connection::RustConnection;

use super::program::Program;
use super::{PATIENCE, chip, pty};

pub struct Screen {
    server: Child,
    pub display: String,
    connection: RustConnection,
    pub size: (u16, u16),
}

#[derive(Clone, PartialEq)]
pub struct Shot {
    width: usize,
    /// Blue, green, red and a spare byte.
    pub bytes: Vec<u8>,
}

impl Shot {
    pub fn at(&self, x: f32, y: f32) -> [u8; 3] {
        let pixel = &self.bytes[4 * (y as usize * self.width + x as usize)..];
        [pixel[2], pixel[1], pixel[0]]
    }
}

impl Screen {
    pub fn new(width: u16, height: u16) -> Self {
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
        ]);
        let mut server = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("scripts/test installs Xvfb");
        let display = format!(
            ":{}",
            BufReader::new(server.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );
        let (connection, _) = RustConnection::connect(Some(&display)).unwrap();
        connection
            .xfixes_query_version(5, 0)
            .unwrap()
            .reply()
            .unwrap();
        connection
            .damage_query_version(1, 1)
            .unwrap()
            .reply()
            .unwrap();
        let root = connection.setup().roots[0].root;
        connection
            .damage_create(
                connection.generate_id().unwrap(),
                root,
                ReportLevel::RAW_RECTANGLES,
            )
            .unwrap();
        // Clear of anything that a test points at.
        connection
            .warp_pointer(x11rb::NONE, root, 0, 0, 0, 0, 2, 2)
            .unwrap()
            .check()
            .unwrap();
        Self {
            server,
            display,
            connection,
            size: (width, height),
        }
    }

    /// Starts the window with its events on standard output, fits it to the screen, and gives it the keyboard.
    pub fn open(&self, arguments: &[&str], environment: &[(&str, &str)]) -> Program {
        let program = Program::start_with(&[arguments, &["--events", "-"]].concat(), |command| {
            command
                .env("DISPLAY", &self.display)
                .env("WINIT_X11_SCALE_FACTOR", "1")
                .envs(environment.iter().copied());
        });
        self.wait("the window", |shot| shot.at(20.0, 20.0) != [0; 3]);
        let window = "search --onlyvisible --name togyz";
        if self.size != (1280, 720) {
            self.xdotool(&format!(
                "{window} windowmove 0 0 windowsize {} {}",
                self.size.0, self.size.1
            ));
        }
        self.xdotool(&format!("{window} windowfocus --sync"));
        program
    }

    pub fn xdotool(&self, arguments: &str) {
        chip::run(
            Command::new("xdotool")
                .env("DISPLAY", &self.display)
                .args(arguments.split(' ')),
        );
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn point(&self, [x, y]: [f32; 2]) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0}"));
    }

    pub fn click(&self, [x, y]: [f32; 2]) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
    }

    pub fn shot(&self) -> Shot {
        let root = self.connection.setup().roots[0].root;
        let image = self
            .connection
            .get_image(
                ImageFormat::Z_PIXMAP,
                root,
                0,
                0,
                self.size.0,
                self.size.1,
                !0,
            )
            .unwrap();
        Shot {
            width: self.size.0.into(),
            bytes: image.reply().unwrap().data,
        }
    }

    /// The pointer's picture.
    pub fn pointer(&self) -> Vec<u32> {
        self.connection
            .xfixes_get_cursor_image()
            .unwrap()
            .reply()
            .unwrap()
            .cursor_image
    }

    /// How often anything has been drawn since the last call.
    pub fn changes(&self) -> usize {
        std::iter::from_fn(|| self.connection.poll_for_event().unwrap()).count()
    }

    /// Looks again each time that something is drawn or the pointer changes.
    pub fn wait(&self, what: &str, test: impl Fn(&Shot) -> bool) -> Shot {
        let root = self.connection.setup().roots[0].root;
        self.connection
            .xfixes_select_cursor_input(
                root,
                x11rb::protocol::xfixes::CursorNotifyMask::DISPLAY_CURSOR,
            )
            .unwrap();
        let give_up = Instant::now() + PATIENCE;
        loop {
            let shot = self.shot();
            if test(&shot) {
                return shot;
            }
            let left = give_up.saturating_duration_since(Instant::now());
            let drawn =
                self.changes() > 0 || pty::ready(self.connection.stream(), PollFlags::POLLIN, left);
            assert!(drawn && !left.is_zero(), "the screen never showed {what}");
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = nix::sys::signal::kill(
            nix::unistd::Pid::from_raw(self.server.id() as i32),
            nix::sys::signal::SIGTERM,
        );
        let _ = self.server.wait();
    }
}
