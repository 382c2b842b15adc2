//! Linux and its kin, under X11 or Wayland.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, mem};

use anyhow::Result;
use ggez::conf::Backend;
use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use ggez::winit::window::{Icon, Window};
use glam::ivec2;
use x11rb::connection::Connection;
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, InputFocus};
use x11rb::rust_connection::RustConnection;

use super::awake::Grant;
use super::graphics::{Driver, Graphics};
use super::linux_watch::{WaylandWatch, X11Watch};
use super::{DisplayWatch, Room};
use crate::basics::area::Area;

pub const DRIVER_ADVICE: &str =
    "install Mesa's Vulkan drivers (sudo apt install mesa-vulkan-drivers)";

pub fn choose_driver() -> Driver {
    // Drivers connect and leave as they are tried.
    if !is_wayland() {
        hold_x11();
    }
    // From Mesa 26.2 on, a Raspberry Pi's driver then claims the size that ggez asks for.
    // No picture of ours passes 4096 pixels unless the window does, so the claim is not tested.
    set_variable("V3D_WEBGPU_OVERRIDE", "1");
    let mut driver = Driver::of(Backend::Vulkan);
    if matches!(driver.graphics, Graphics::UnfitChip { .. }) {
        // lavapipe is Mesa's software driver.
        set_variable("VK_LOADER_DRIVERS_SELECT", "*lvp*");
        driver = driver.or(Backend::Vulkan);
    }
    // Software drawing is cheap only with a window that is never shown, and Wayland has none such.
    if driver.graphics == Graphics::Software && is_wayland() && hold_x11() {
        // winit takes an empty name for none.
        set_variable("WAYLAND_DISPLAY", "");
    }
    driver
}

/// An X server with no desktop restarts when its last client leaves, and refuses new ones meanwhile.
/// So this stays connected until the program ends. It tells whether there is a server.
fn hold_x11() -> bool {
    X11::connect().map(mem::forget).is_ok()
}

fn set_variable(name: &str, value: &str) {
    // SAFETY: Rust's own readers take a lock. The only C libraries that have run yet are graphics
    // drivers, which end their threads when `Driver::of` drops them.
    unsafe { env::set_var(name, value) };
}

/// Wayland takes it from togyz.desktop instead.
pub fn set_icon(window: &Window, icon: Option<Icon>) {
    window.set_window_icon(icon);
}

pub fn can_draw_unseen() -> bool {
    !is_wayland()
}

fn is_wayland() -> bool {
    let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// There is none without a display. `on_loss` is for a library that cannot go on without it.
pub fn watch_display(on_loss: fn() -> !) -> Option<Box<dyn DisplayWatch>> {
    if is_wayland() {
        Some(Box::new(WaylandWatch::connect().ok()?))
    } else {
        Some(Box::new(X11Watch::connect(on_loss).ok()?))
    }
}

/// A hidden window gets no request to draw under Wayland, and takes frames as ever under X11.
pub fn can_draw_on(_: &Window) -> bool {
    true
}

/// winit tells of them, though not under Wayland.
pub fn accept_drops(_: &Window, _: impl Fn(PathBuf)) {}

pub fn room_for(window: &Window) -> Room {
    if x11_id(window).is_none() {
        return Room::Unknown;
    }
    X11::connect()
        .and_then(|x11| x11.room())
        .unwrap_or(Room::Unknown)
}

pub fn prepare_kiosk(_: &Window) {}

/// With no window manager, nothing else would give the window the keyboard.
pub fn focus_kiosk(window: &Window) {
    if let Some(id) = x11_id(window)
        && let Ok(x11) = X11::connect()
        && x11.room().is_ok_and(|room| room == Room::Bare)
        && let Err(error) = x11.focus(id)
    {
        tracing::info!("the window cannot take the keyboard: {error}");
    }
}

/// GNOME and KDE heed the first, swayidle the second, and a plain X server the third.
/// keepawake gives up at the first that fails, so each is made alone.
pub fn keep_screen_on() -> Vec<Result<Grant>> {
    vec![
        Grant::by_keepawake(keepawake::Builder::default().display(true)),
        Grant::by_keepawake(keepawake::Builder::default().idle(true)),
        X11::connect().and_then(X11::suspend_screen_saver),
    ]
}

/// Linux keeps a niceness for each thread, and new ones inherit it.
pub fn lower_thread_priority() {
    let _ = rustix::process::nice(10);
}

pub fn alert(message: &str) {
    if io::stderr().is_terminal() {
        return;
    }
    // notify-send reads backslashes, and the desktop reads markup.
    let body = message
        .replace('\\', r"\\")
        .replace('&', "&amp;")
        .replace('<', "&lt;");
    let _ = Command::new("notify-send")
        .args(["--icon=togyz", "--expire-time=60000", "--", "togyz", &body])
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
}

pub fn need_console() {}

pub fn need_no_console() {}

/// There is none under Wayland.
pub(super) fn x11_id(window: &Window) -> Option<u32> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => handle.window.try_into().ok(),
        _ => None,
    }
}

/// A connection of our own, for what winit does not offer.
struct X11 {
    connection: RustConnection,
    root: u32,
}

impl X11 {
    fn connect() -> Result<Self> {
        let (connection, screen) = RustConnection::connect(None)?;
        let root = connection.setup().roots[screen].root;
        Ok(Self { connection, root })
    }

    fn room(&self) -> Result<Room> {
        if self.numbers("_NET_SUPPORTING_WM_CHECK")?.is_empty() {
            return Ok(Room::Bare);
        }
        Ok(match self.numbers("_NET_WORKAREA")?[..] {
            [x, y, width, height] => Room::WorkArea(Area::new(ivec2(x, y), ivec2(width, height))),
            _ => Room::Unknown,
        })
    }

    /// The first four of a property of the root window.
    fn numbers(&self, property: &str) -> Result<Vec<i32>> {
        let x11 = &self.connection;
        let name = x11.intern_atom(false, property.as_bytes())?.reply()?.atom;
        let value = x11
            .get_property(false, self.root, name, AtomEnum::ANY, 0, 4)?
            .reply()?;
        let numbers = value.value32().into_iter().flatten();
        Ok(numbers.map(u32::cast_signed).collect())
    }

    fn focus(&self, window: u32) -> Result<()> {
        self.connection
            .set_input_focus(InputFocus::POINTER_ROOT, window, x11rb::CURRENT_TIME)?
            .check()?;
        Ok(())
    }

    /// It holds the monitor's power saving off too, until the connection is closed.
    fn suspend_screen_saver(self) -> Result<Grant> {
        self.connection.screensaver_suspend(true.into())?.check()?;
        Ok(Grant::new(self))
    }
}

pub fn drives() -> Vec<PathBuf> {
    let user = std::env::var("USER").unwrap_or_default();
    let mut drives = vec!["/".into()];
    for parent in [
        format!("/media/{user}"),
        format!("/run/media/{user}"),
        "/mnt".into(),
    ] {
        let mounted = std::fs::read_dir(parent).into_iter().flatten().flatten();
        drives.extend(mounted.map(|entry| entry.path()));
    }
    drives
}
