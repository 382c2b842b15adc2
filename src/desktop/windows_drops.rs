//! Files that are dropped on the window, on Windows.
//!
//! ggez turns winit's way off, since that needs a mode of COM that sound cannot share. This is the
//! older way, which needs none.

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::OnceLock;

use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use ggez::winit::window::Window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_DROPFILES;

static ON_DROP: OnceLock<Box<dyn Fn(PathBuf) + Send + Sync>> = OnceLock::new();

pub fn accept_drops(window: &Window, on_drop: impl Fn(PathBuf) + Send + Sync + 'static) {
    let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|own| own.as_raw()) else {
        return;
    };
    ON_DROP.get_or_init(|| Box::new(on_drop));
    let window = handle.hwnd.get() as HWND;
    // SAFETY: the window is alive, and this is its thread.
    unsafe {
        SetWindowSubclass(window, Some(take_message), 0, 0);
        DragAcceptFiles(window, true.into());
    }
}

unsafe extern "system" fn take_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _subclass: usize,
    _data: usize,
) -> LRESULT {
    if message != WM_DROPFILES {
        // SAFETY: the message is passed on as it came.
        return unsafe { DefSubclassProc(window, message, wparam, lparam) };
    }
    // SAFETY: with this message, `wparam` is a drop.
    let file = unsafe { first_file(wparam as HDROP) };
    if let Some(on_drop) = ON_DROP.get() {
        on_drop(file);
    }
    0
}

/// # Safety
/// `drop` has to be alive, and is freed.
unsafe fn first_file(drop: HDROP) -> PathBuf {
    // SAFETY: `name` has room for the length that is asked for first, and for the final zero.
    unsafe {
        let length = DragQueryFileW(drop, 0, null_mut(), 0);
        let mut name = vec![0; length as usize + 1];
        DragQueryFileW(drop, 0, name.as_mut_ptr(), length + 1);
        DragFinish(drop);
        OsString::from_wide(&name[..length as usize]).into()
    }
}
