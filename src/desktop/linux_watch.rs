//! Watches an X server or a Wayland compositor, each by a connection of its own.

use std::env;
use std::ffi::c_int;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use anyhow::{Context, Result};
use ggez::winit::window::Window;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use x11_dl::xlib::{Display, Xlib};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

use super::DisplayWatch;
use super::system::x11_id;
use crate::process::threads::lock;

static ON_XLIB_FAILURE: OnceLock<fn() -> !> = OnceLock::new();

pub struct X11Watch {
    connection: RustConnection,
    windows: Mutex<Vec<u32>>,
}

impl X11Watch {
    /// Xlib calls `on_loss` when its own connection breaks, where it would otherwise exit at once.
    pub fn connect(on_loss: fn() -> !) -> Result<Self> {
        let (connection, _screen) = RustConnection::connect(None)?;
        let xlib = Xlib::open()?;
        let _ = ON_XLIB_FAILURE.set(on_loss);
        // SAFETY: the handler lasts as long as the program, and so does the library.
        unsafe { (xlib.XSetIOErrorHandler)(Some(handle_xlib_failure)) };
        Ok(Self {
            connection,
            windows: Mutex::default(),
        })
    }

    fn ask_after_windows(&self) -> Result<()> {
        self.connection.get_input_focus()?.reply()?;
        for &window in lock(&self.windows).iter() {
            self.connection.get_geometry(window)?.reply()?;
        }
        Ok(())
    }
}

extern "C" fn handle_xlib_failure(_: *mut Display) -> c_int {
    match ON_XLIB_FAILURE.get() {
        Some(on_loss) => on_loss(),
        None => 0,
    }
}

impl DisplayWatch for X11Watch {
    fn follow(&self, window: &Window) {
        let Some(id) = x11_id(window) else {
            return;
        };
        lock(&self.windows).push(id);
        let news = ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY);
        let _ = self.connection.change_window_attributes(id, &news);
        let _ = self.connection.flush();
    }

    fn is_lost(&self) -> bool {
        self.ask_after_windows().is_err()
    }

    fn await_loss(&self) {
        while let Ok(event) = self.connection.wait_for_event() {
            if let Event::DestroyNotify(_) = event {
                return;
            }
        }
    }
}

/// A compositor destroys no windows, and sends nothing unasked. It only hangs up.
pub struct WaylandWatch(UnixStream);

impl WaylandWatch {
    pub fn connect() -> Result<Self> {
        let name = env::var_os("WAYLAND_DISPLAY").context("the display has no name")?;
        let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
        Ok(Self(UnixStream::connect(folder.join(name))?))
    }

    fn hangs_up_within(&self, limit: Option<&Timespec>) -> bool {
        let mut sockets = [PollFd::new(&self.0, PollFlags::HUP)];
        retry_on_intr(|| poll(&mut sockets, limit)).is_ok_and(|count| count > 0)
    }
}

impl DisplayWatch for WaylandWatch {
    fn follow(&self, _: &Window) {}

    fn is_lost(&self) -> bool {
        // A compositor that ends hangs up on its clients one by one.
        let moment = Timespec {
            tv_sec: 0,
            tv_nsec: 200_000_000,
        };
        self.hangs_up_within(Some(&moment))
    }

    fn await_loss(&self) {
        while !self.hangs_up_within(None) {}
    }
}
