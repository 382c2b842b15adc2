//! A virtual screen with the real window on it. Points are in pixels.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use ggez::glam::Vec2;
use nix::poll::PollFlags;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use togyz::internals::Viewport;
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xfixes::{ConnectionExt as _, CursorNotifyMask};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, Window};
use x11rb::rust_connection::RustConnection;

use super::program::Program;
use super::{PATIENCE, chip, pty};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixel {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

impl Pixel {
    pub fn darkest_part(self) -> u8 {
        self.red.min(self.green).min(self.blue)
    }

    pub fn brightest_part(self) -> u8 {
        self.red.max(self.green).max(self.blue)
    }
}

pub struct Screenshot {
    width: u16,
    height: u16,
    /// Blue, green, red and a spare byte for each pixel.
    bytes: Vec<u8>,
}

impl Screenshot {
    fn at(&self, point: Vec2) -> Pixel {
        let index = point.y as usize * usize::from(self.width) + point.x as usize;
        let bytes = &self.bytes[4 * index..];
        Pixel {
            red: bytes[2],
            green: bytes[1],
            blue: bytes[0],
        }
    }

    /// At a point of the stage, in a window that fills the screen.
    pub fn on_stage(&self, point: Vec2) -> Pixel {
        let stage = Viewport::new((self.width.into(), self.height.into()));
        self.at(stage.to_pixels.transform_point2(point))
    }
}

pub struct VirtualScreen {
    server: Child,
    pub display: String,
    connection: RustConnection,
    root: Window,
    width: u16,
    height: u16,
}

impl VirtualScreen {
    /// As large as the stage, so that its points are the stage's.
    pub fn stage_sized() -> Self {
        Self::new(1280, 720)
    }

    pub fn new(width: u16, height: u16) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("scripts/test installs Xvfb");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        let display = format!(":{}", number.trim());
        let (connection, _) = RustConnection::connect(Some(&display)).unwrap();
        let root = connection.setup().roots[0].root;
        let screen = Self {
            server,
            display,
            connection,
            root,
            width,
            height,
        };
        screen.subscribe_to_changes().unwrap();
        screen
    }

    fn subscribe_to_changes(&self) -> anyhow::Result<()> {
        let x11 = &self.connection;
        x11.xfixes_query_version(5, 0)?.reply()?;
        x11.damage_query_version(1, 1)?.reply()?;
        x11.damage_create(x11.generate_id()?, self.root, ReportLevel::RAW_RECTANGLES)?;
        x11.xfixes_select_cursor_input(self.root, CursorNotifyMask::DISPLAY_CURSOR)?;
        // Clear of anything that a test points at.
        x11.warp_pointer(x11rb::NONE, self.root, 0, 0, 0, 0, 2, 2)?
            .check()?;
        Ok(())
    }

    pub fn open(&self, arguments: &[&str]) -> Program {
        self.open_with(arguments, &[])
    }

    /// Starts the window with its events on standard output, fits it to the screen, and gives it the keyboard.
    pub fn open_with(&self, arguments: &[&str], environment: &[(&str, &str)]) -> Program {
        let arguments = [arguments, &["--events", "-"]].concat();
        let program = Program::start_with(&arguments, |command| {
            command
                .env("DISPLAY", &self.display)
                .env("WINIT_X11_SCALE_FACTOR", "1")
                .envs(environment.iter().copied());
        });
        self.wait("the window", |shot| {
            shot.at(Vec2::splat(20.0)).brightest_part() > 0
        });
        let find = "search --onlyvisible --name togyz";
        if (self.width, self.height) != (1280, 720) {
            self.xdotool(&format!(
                "{find} windowmove 0 0 windowsize {} {}",
                self.width, self.height
            ));
        }
        self.xdotool(&format!("{find} windowfocus --sync"));
        program
    }

    fn xdotool(&self, arguments: &str) {
        let mut command = Command::new("xdotool");
        chip::run_tool(
            command
                .env("DISPLAY", &self.display)
                .args(arguments.split(' ')),
        );
    }

    /// By X11's names, with spaces between them.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn point_at(&self, point: Vec2) {
        self.xdotool(&format!("mousemove {:.0} {:.0}", point.x, point.y));
    }

    pub fn click(&self) {
        self.xdotool("click 1");
    }

    pub fn click_at(&self, point: Vec2) {
        self.point_at(point);
        self.click();
    }

    /// By one notch, once for each screen. X11 has the wheel as a button, and the window would take
    /// its release for a second notch, so it stays down.
    pub fn turn_wheel_down(&self) {
        self.xdotool("mousedown 5");
    }

    fn screenshot(&self) -> Screenshot {
        let all_planes = !0;
        let request = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.root,
            0,
            0,
            self.width,
            self.height,
            all_planes,
        );
        Screenshot {
            width: self.width,
            height: self.height,
            bytes: request.unwrap().reply().unwrap().data,
        }
    }

    pub fn pointer_image(&self) -> Vec<u32> {
        let request = self.connection.xfixes_get_cursor_image().unwrap();
        request.reply().unwrap().cursor_image
    }

    /// How often anything has been drawn since the last call.
    pub fn take_changes(&self) -> usize {
        std::iter::from_fn(|| self.connection.poll_for_event().unwrap()).count()
    }

    /// Looks again each time that something is drawn or the pointer changes.
    pub fn wait(&self, what: &str, is_there: impl Fn(&Screenshot) -> bool) {
        let give_up = Instant::now() + PATIENCE;
        while !is_there(&self.screenshot()) {
            let left = give_up.saturating_duration_since(Instant::now());
            let has_changed = self.take_changes() > 0
                || pty::ready(self.connection.stream(), PollFlags::POLLIN, left);
            assert!(
                has_changed && !left.is_zero(),
                "the screen never showed {what}"
            );
        }
    }
}

impl Drop for VirtualScreen {
    /// Asked politely, it removes its socket and its lock.
    fn drop(&mut self) {
        let _ = kill(Pid::from_raw(self.server.id() as i32), Signal::SIGTERM);
        let _ = self.server.wait();
    }
}
