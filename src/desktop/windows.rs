//! Windows.
//!
//! The program is a console program, so that a terminal waits for it and shows what it prints.
//! Started from an icon, it lets go of the console that it was given. From Windows 11 24H2 on,
//! packaging/togyz.manifest keeps it from being given one at all.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;

use anyhow::Result;
use ggez::conf::Backend;
use ggez::winit::platform::windows::{MonitorHandleExtWindows, WindowExtWindows};
use ggez::winit::window::{Icon, Window};
use glam::ivec2;
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, HMONITOR, MONITORINFO};
use windows_sys::Win32::System::Console::{
    AllocConsole, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::Threading::{
    GetCurrentThread, SetThreadPriority, THREAD_PRIORITY_BELOW_NORMAL,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

use super::awake::Grant;
use super::graphics::Driver;
pub use super::windows_drops::accept_drops;
use super::{DisplayWatch, Room};
use crate::basics::area::Area;

pub const DRIVER_ADVICE: &str =
    "update the graphics driver to one with DirectX 12 or Vulkan, by Windows Update";

/// Old chips often have a working driver for only one of the two.
pub fn choose_driver() -> Driver {
    Driver::of(Backend::Vulkan).or(Backend::Dx12)
}

/// The taskbar's is apart from the title bar's.
pub fn set_icon(window: &Window, icon: Option<Icon>) {
    window.set_taskbar_icon(icon.clone());
    window.set_window_icon(icon);
}

pub fn can_draw_unseen() -> bool {
    true
}

/// A minimised window has no size, which the display looks at on every system.
pub fn can_draw_on(_: &Window) -> bool {
    true
}

/// The display lasts as long as the login.
pub fn watch_display(_: fn() -> !) -> Option<Box<dyn DisplayWatch>> {
    None
}

pub fn room_for(window: &Window) -> Room {
    let Some(monitor) = window.current_monitor() else {
        return Room::Unknown;
    };
    let mut info = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..MONITORINFO::default()
    };
    // SAFETY: `info` is as large as it says.
    let is_known = unsafe { GetMonitorInfoW(monitor.hmonitor() as HMONITOR, &raw mut info) } != 0;
    if !is_known {
        return Room::Unknown;
    }
    Room::WorkArea(Area {
        top_left: ivec2(info.rcWork.left, info.rcWork.top),
        bottom_right: ivec2(info.rcWork.right, info.rcWork.bottom),
    })
}

/// Alt+F4 comes as a request to close, which a kiosk ignores on every system.
pub fn prepare_kiosk(_: &Window) {}

pub fn focus_kiosk(_: &Window) {}

/// A later request would replace an earlier one, so both go together.
pub fn keep_screen_on() -> Vec<Result<Grant>> {
    vec![Grant::by_keepawake(
        keepawake::Builder::default().display(true).idle(true),
    )]
}

pub fn lower_thread_priority() {
    // SAFETY: a thread's handle for itself is always valid.
    unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL) };
}

pub fn alert(message: &str) {
    if has_stderr() {
        return;
    }
    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both texts end with a zero.
    unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("togyz"), MB_ICONERROR) };
}

/// A shortcut to `togyz monitor` may have been given no console.
pub fn need_console() {
    if !has_stderr() {
        // SAFETY: it takes nothing, and only fails if there is a console already.
        unsafe { AllocConsole() };
    }
}

pub fn need_no_console() {
    let mut processes = [0; 2];
    // SAFETY: the list is as long as is said.
    let sharers = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    let is_ours_alone = sharers == 1;
    if !is_ours_alone {
        return;
    }
    // The console's handles are closed with it, and their numbers may then go to other files.
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    for (stream, is_console) in streams {
        if is_console {
            // SAFETY: Rust takes a null handle for a stream that is not there.
            unsafe { SetStdHandle(stream, null_mut()) };
        }
    }
    // SAFETY: no stream uses the console any longer.
    unsafe { FreeConsole() };
}

fn has_stderr() -> bool {
    !io::stderr().as_raw_handle().is_null()
}

pub fn drives() -> Vec<std::path::PathBuf> {
    ('C'..='Z')
        .map(|letter| format!("{letter}:\\").into())
        .collect()
}
