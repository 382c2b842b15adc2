//! A virtual screen with the real window on it. Points are in pixels.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use ggez::glam::{Vec2, ivec2};
use nix::poll::PollFlags;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use togyz::internals::{Area, Viewport};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xfixes::{ConnectionExt as _, CursorNotifyMask};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, EventMask, ImageFormat, Window,
};
use x11rb::rust_connection::RustConnection;

use super::program::{BINARY, Program};
use super::{PATIENCE, SIGN_OF_A_PRESS, chip, project, pty};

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

#[derive(PartialEq)]
pub struct Screenshot {
    width: u16,
    height: u16,
    /// Blue, green, red and a spare byte for each pixel.
    bytes: Vec<u8>,
}

impl Screenshot {
    pub fn at(&self, point: Vec2) -> Pixel {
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
        self.at(self.viewport().to_pixels.transform_point2(point))
    }

    /// What the QR codes on it say, in order, as ZBar reads them.
    pub fn scan_codes(&self) -> Vec<String> {
        let mut picture = format!("P5 {} {} 255\n", self.width, self.height).into_bytes();
        picture.extend(self.bytes.chunks(4).map(|pixel| pixel[1]));
        let file = tempfile::NamedTempFile::with_suffix(".pgm").unwrap();
        std::fs::write(&file, picture).unwrap();
        let mut scanner = Command::new("zbarimg");
        scanner.args([
            "--quiet",
            "--raw",
            "--nodbus",
            "-Sdisable",
            "-Sqrcode.enable",
        ]);
        let output = scanner.arg(file.path()).output().expect("zbarimg").stdout;
        let mut texts: Vec<String> = output.lines().map(Result::unwrap).collect();
        texts.sort();
        texts
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::new((self.width.into(), self.height.into()))
    }
}

/// One rectangle that was put on the screen.
pub struct Drawn {
    /// By the server's clock.
    pub millisecond: u32,
    pub pixels: u32,
}

pub struct WindowAreas {
    pub inner: Area,
    pub framed: Area,
}

pub struct VirtualScreen {
    server: Child,
    window_manager: Option<Child>,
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
            window_manager: None,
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
        self.open_build(Path::new(BINARY), arguments, environment)
    }

    pub fn open_build(
        &self,
        binary: &Path,
        arguments: &[&str],
        environment: &[(&str, &str)],
    ) -> Program {
        let program = self.start(binary, arguments, environment);
        self.wait("the window", |shot| {
            shot.at(Vec2::splat(20.0)).brightest_part() > 0
        });
        if (self.width, self.height) != (1280, 720) {
            self.tell_window(&format!(
                "windowmove 0 0 windowsize {} {}",
                self.width, self.height
            ));
        }
        self.tell_window("windowfocus --sync");
        program
    }

    /// Leaves the window's place, size and keyboard to the program.
    pub fn start(
        &self,
        binary: &Path,
        arguments: &[&str],
        environment: &[(&str, &str)],
    ) -> Program {
        let arguments = [arguments, &["--events", "-"]].concat();
        Program::start_build(binary, &arguments, |command| {
            command
                .env("DISPLAY", &self.display)
                .env("WINIT_X11_SCALE_FACTOR", "1")
                .envs(environment.iter().copied());
        })
    }

    /// Starts Openbox, with a panel of 40 pixels at the foot. It ends with the screen.
    pub fn start_window_manager(&mut self) {
        let mut openbox = Command::new("openbox")
            .arg("--config-file")
            .arg(project("tests/data/openbox.xml"))
            .args(["--sm-disable", "--startup", "echo ready"])
            .env("DISPLAY", &self.display)
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("scripts/test installs Openbox");
        let mut said = BufReader::new(openbox.stdout.take().unwrap()).lines();
        assert!(said.any(|line| line.unwrap() == "ready"));
        self.window_manager = Some(openbox);
    }

    /// By xdotool's commands for a window.
    pub fn tell_window(&self, commands: &str) -> String {
        self.xdotool(&format!("search --name ^togyz$ {commands}"))
    }

    pub fn window(&self) -> Window {
        let id = self.xdotool("search --name ^togyz$");
        id.trim().parse().unwrap()
    }

    /// A window can be drawn before it has the keyboard, and keys sent then are lost.
    pub fn await_keyboard(&self) {
        let x11 = &self.connection;
        let window = self.window();
        let focus_news = ChangeWindowAttributesAux::new().event_mask(EventMask::FOCUS_CHANGE);
        x11.change_window_attributes(window, &focus_news).unwrap();
        self.wait("a window with the keyboard", |_| {
            x11.get_input_focus().unwrap().reply().unwrap().focus == window
        });
    }

    /// The window's own pixels, and those with the window manager's frame.
    pub fn window_areas(&self) -> WindowAreas {
        let x11 = &self.connection;
        let window = self.window();
        let area_of = |window: Window| {
            let size = x11.get_geometry(window).unwrap().reply().unwrap();
            let corner = x11.translate_coordinates(window, self.root, 0, 0);
            let corner = corner.unwrap().reply().unwrap();
            Area::new(
                ivec2(corner.dst_x.into(), corner.dst_y.into()),
                ivec2(size.width.into(), size.height.into()),
            )
        };
        let parent = x11.query_tree(window).unwrap().reply().unwrap().parent;
        WindowAreas {
            inner: area_of(window),
            framed: area_of(if parent == self.root { window } else { parent }),
        }
    }

    pub fn set_keyboard_layout(&self, layout: &str) {
        chip::run_tool(Command::new("setxkbmap").args(["-display", &self.display, layout]));
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let mut command = Command::new("xdotool");
        chip::run_tool(
            command
                .env("DISPLAY", &self.display)
                .args(arguments.split(' ')),
        )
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

    pub fn screenshot(&self) -> Screenshot {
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

    /// What has been drawn since the last call.
    pub fn take_drawing(&self) -> Vec<Drawn> {
        let mut drawing = Vec::new();
        // Once the server has answered, all its earlier news is here.
        self.connection.get_input_focus().unwrap().reply().unwrap();
        while let Some(event) = self.connection.poll_for_event().unwrap() {
            if let Event::DamageNotify(damage) = event {
                drawing.push(Drawn {
                    millisecond: damage.timestamp,
                    pixels: u32::from(damage.area.width) * u32::from(damage.area.height),
                });
            }
        }
        drawing
    }

    /// As [`take_drawing`](Self::take_drawing), but it waits for some.
    pub fn await_drawing(&self) -> Vec<Drawn> {
        loop {
            let drawing = self.take_drawing();
            if !drawing.is_empty() {
                return drawing;
            }
            let has_news = pty::ready(self.connection.stream(), PollFlags::POLLIN, PATIENCE);
            assert!(has_news, "nothing was drawn");
        }
    }

    pub fn server_pid(&self) -> u32 {
        self.server.id()
    }

    pub fn wait(&self, what: &str, is_there: impl Fn(&Screenshot) -> bool) {
        let is_shown = self.shows_within(PATIENCE, is_there);
        assert!(is_shown, "the screen never showed {what}");
    }

    /// For what a click brings up. A click that was held back is made once more.
    pub fn wait_clicking(&self, what: &str, is_there: impl Fn(&Screenshot) -> bool) {
        self.click();
        if !self.shows_within(SIGN_OF_A_PRESS, &is_there) {
            self.click();
            self.wait(what, is_there);
        }
    }

    /// Looks again each time that something is drawn, or the pointer or an awaited focus changes.
    fn shows_within(&self, patience: Duration, is_there: impl Fn(&Screenshot) -> bool) -> bool {
        let give_up = Instant::now() + patience;
        while !is_there(&self.screenshot()) {
            let left = give_up.saturating_duration_since(Instant::now());
            let has_changed = self.take_changes() > 0
                || pty::ready(self.connection.stream(), PollFlags::POLLIN, left);
            if !has_changed || left.is_zero() {
                return false;
            }
        }
        true
    }
}

impl Drop for VirtualScreen {
    /// Asked politely, it removes its socket and its lock.
    fn drop(&mut self) {
        let _ = kill(Pid::from_raw(self.server.id() as i32), Signal::SIGTERM);
        let _ = self.server.wait();
        if let Some(window_manager) = &mut self.window_manager {
            let _ = window_manager.wait();
        }
    }
}
