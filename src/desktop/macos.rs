//! macOS.

use std::os::unix::process::parent_id;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use ggez::conf::Backend;
use ggez::winit::platform::macos::WindowExtMacOS;
use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use ggez::winit::window::{Icon, Window};
use glam::dvec2;
use objc2::rc::Retained;
use objc2_app_kit::{NSApplication, NSMenu, NSView, NSWindow, NSWindowOcclusionState};
use objc2_foundation::MainThreadMarker;

use super::awake::Grant;
use super::graphics::Driver;
use super::{DisplayWatch, Room};
use crate::basics::area::Area;

pub const DRIVER_ADVICE: &str = "use a Mac that has Metal, as those from 2012 on do";

/// It starts whatever is opened from the Finder or the Dock.
const LAUNCHD: u32 = 1;

pub fn choose_driver() -> Driver {
    Driver::of(Backend::Metal)
}

/// The Dock takes it from the app.
pub fn set_icon(_: &Window, _: Option<Icon>) {}

pub fn can_draw_unseen() -> bool {
    false
}

/// wgpu gives no frame unless this same flag is set, and ggez then asks again for ever.
/// winit's event for it comes later than the change, and not at all for a window not yet shown.
pub fn can_draw_on(window: &Window) -> bool {
    native(window).is_some_and(|native| {
        native
            .occlusionState()
            .contains(NSWindowOcclusionState::Visible)
    })
}

/// The display lasts as long as the login.
pub fn watch_display(_: fn() -> !) -> Option<Box<dyn DisplayWatch>> {
    None
}

/// winit tells of them.
pub fn accept_drops(_: &Window, _: impl Fn(PathBuf)) {}

pub fn room_for(window: &Window) -> Room {
    work_area(window).map_or(Room::Unknown, Room::WorkArea)
}

/// AppKit measures in points from the bottom left, and winit in pixels from the top left.
fn work_area(window: &Window) -> Option<Area> {
    let screen = native(window)?.screen()?;
    let whole = screen.frame();
    let free = screen.visibleFrame();
    let scale = screen.backingScaleFactor();
    let inset = dvec2(free.min().x - whole.min().x, whole.max().y - free.max().y);
    let size = dvec2(free.size.width, free.size.height);
    let monitor = window.current_monitor()?.position();
    let top_left = dvec2(monitor.x.into(), monitor.y.into()) + scale * inset;
    Some(Area::new(top_left.as_ivec2(), (scale * size).as_ivec2()))
}

/// winit reads this as it goes to the full screen, and then hides the Dock and the menu bar.
pub fn prepare_kiosk(window: &Window) {
    window.set_borderless_game(true);
    // Cmd+Q and Cmd+H belong to the menu, so they go with it.
    if let Some(main_thread) = MainThreadMarker::new() {
        let no_items = NSMenu::new(main_thread);
        NSApplication::sharedApplication(main_thread).setMainMenu(Some(&no_items));
    }
}

pub fn focus_kiosk(_: &Window) {}

pub fn keep_screen_on() -> Vec<Result<Grant>> {
    vec![Grant::by_keepawake(
        keepawake::Builder::default().display(true).idle(true),
    )]
}

/// A Mac always draws on its chip, and a lower class would mean a slower core.
pub fn lower_thread_priority() {}

pub fn alert(message: &str) {
    if parent_id() != LAUNCHD {
        return;
    }
    // As an argument, the message is never read as a script.
    let script = r#"on run argv
        display alert "togyz" message (item 1 of argv) as critical giving up after 60
    end run"#;
    let _ = Command::new("/usr/bin/osascript")
        .args(["-e", script, "--", message])
        .status();
}

pub fn need_console() {}

pub fn need_no_console() {}

fn native(window: &Window) -> Option<Retained<NSWindow>> {
    let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: winit gives a handle only on the main thread, and its view lives as long as `window`.
    let view: &NSView = unsafe { handle.ns_view.cast().as_ref() };
    view.window()
}

pub fn drives() -> Vec<PathBuf> {
    let mounted = std::fs::read_dir("/Volumes")
        .into_iter()
        .flatten()
        .flatten();
    mounted.map(|entry| entry.path()).collect()
}
