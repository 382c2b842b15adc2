//! What the program asks of the desktop. Each system has a file, and they all offer the same items.
//!
//! | Item | What it does |
//! |---|---|
//! | `DRIVER_ADVICE` | Says how to get a graphics driver |
//! | `accept_drops` | Hears of files that are dropped on a window, where winit does not tell of them |
//! | `alert` | Shows an error to someone who started from an icon, and so has no terminal |
//! | `can_draw_on` | Whether a frame for this window would be taken now |
//! | `can_draw_unseen` | Whether a window can be drawn on while it is never shown |
//! | `choose_driver` | Finds the best graphics driver that works, before the window opens |
//! | `drives` | Where disks and sticks may be, for the file chooser |
//! | `focus_kiosk` | Gives the keyboard to a kiosk's window that has come into view |
//! | `keep_screen_on` | Makes each request that this system's desktops may heed |
//! | `lower_thread_priority` | Makes the calling thread give way to drawing |
//! | `need_console`, `need_no_console` | For a command that prints, and for one that opens a window |
//! | `prepare_kiosk` | Shuts the desktop's ways out, before a kiosk's window is shown |
//! | `room_for` | Where on its monitor a window may be |
//! | `set_icon` | Gives a window the icon, where the desktop takes it from there |
//! | `watch_display` | Gives a [`DisplayWatch`], where a display can go away |

mod awake;
mod graphics;
#[cfg(not(any(target_os = "macos", windows)))]
mod linux_watch;
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "macos", windows)), path = "linux.rs")]
mod system;
#[cfg(windows)]
mod windows_drops;

pub use awake::StayAwake;
pub use graphics::{Driver, Graphics, LARGEST_TEXTURE};
pub use system::{
    accept_drops, alert, can_draw_on, can_draw_unseen, drives, focus_kiosk, lower_thread_priority,
    need_console, need_no_console, prepare_kiosk, room_for, set_icon, watch_display,
};

use ggez::winit::window::Window;

use crate::basics::area::Area;

/// Finds out that the display has gone, or has destroyed a window that the program still uses.
pub trait DisplayWatch: Send + Sync {
    fn follow(&self, window: &Window);
    fn is_lost(&self) -> bool;
    fn await_loss(&self);
}

/// Where on a monitor a window may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// What the desktop's panels and docks leave free.
    WorkArea(Area),
    /// The desktop does not tell.
    Unknown,
    /// There is no window manager, so nothing frames a window, or makes it fill the screen.
    Bare,
}
