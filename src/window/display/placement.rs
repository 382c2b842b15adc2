//! The window's size and place on the screen.

use ggez::glam::{IVec2, Vec2, ivec2, vec2};
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::window::{Fullscreen, Window};

use crate::basics::area::Area;
use crate::desktop::{self, LARGEST_TEXTURE, Room};
use crate::window::layout::{Stage, Viewport};

/// At least what any desktop's title bar and borders take, at a scale of 100%.
const FRAME: Vec2 = vec2(24.0, 56.0);
/// What panels may take, where the desktop does not tell.
const PANELS: Vec2 = vec2(80.0, 80.0);
/// Of the stage's size.
const SMALLEST_SCALE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Windowed,
    FullScreen,
}

/// Gives a window that is not yet shown its limits, and its size and place for when it is windowed.
pub fn place(window: &Window) {
    let landscape = Stage::Landscape.rect();
    let smallest = PhysicalSize::new(landscape.w * SMALLEST_SCALE, landscape.h * SMALLEST_SCALE);
    window.set_min_inner_size(Some(smallest));
    window.set_max_inner_size(Some(PhysicalSize::new(LARGEST_TEXTURE, LARGEST_TEXTURE)));
    cover(window, usual_place(window));
}

pub fn set_size(window: &Window, size: Size) {
    window.set_fullscreen(match size {
        Size::Windowed => None,
        Size::FullScreen => Some(Fullscreen::Borderless(None)),
    });
    // That was only a request to the window manager.
    if desktop::room_for(window) == Room::Bare {
        match size {
            Size::Windowed => cover(window, usual_place(window)),
            Size::FullScreen => cover(window, monitor_of(window)),
        }
    }
}

/// Asks for a size that can be drawn, and that its monitor has room for.
pub fn shrink(window: &Window) {
    let size: [i32; 2] = window.inner_size().into();
    let room = monitor_of(window)
        .size()
        .min(IVec2::splat(LARGEST_TEXTURE as i32));
    let size = room.min(size.into());
    window.set_fullscreen(None);
    window.set_maximized(false);
    let _ = window.request_inner_size(PhysicalSize::new(size.x, size.y));
}

fn cover(window: &Window, area: Area) {
    let size = area.size();
    let _ = window.request_inner_size(PhysicalSize::new(size.x, size.y));
    window.set_outer_position(PhysicalPosition::new(area.top_left.x, area.top_left.y));
}

fn usual_place(window: &Window) -> Area {
    let scale = window.scale_factor() as f32;
    fit(monitor_of(window), desktop::room_for(window), scale)
}

/// Under Wayland a window is on none until it has been drawn.
fn monitor_of(window: &Window) -> Area {
    /// For a desktop that names no monitor, or one with no size.
    const LIKELY: IVec2 = ivec2(1920, 1080);

    let monitor = window
        .current_monitor()
        .or_else(|| window.available_monitors().next());
    match monitor {
        Some(monitor) if monitor.size().width > 1 => {
            let corner: [i32; 2] = monitor.position().into();
            let size: [i32; 2] = monitor.size().into();
            Area::new(corner.into(), size.into())
        }
        Some(_) | None => Area::new(IVec2::ZERO, LIKELY),
    }
}

/// Gives the outer corner and the inner size of a window in the shape of the monitor's stage. It is as
/// large as the stage at the desktop's `scale`, unless there is less room.
pub fn fit(monitor: Area, room: Room, scale: f32) -> Area {
    let (free, kept_clear) = match room {
        // X11 has one work area for all the monitors.
        Room::WorkArea(area) => (area.intersection(monitor).unwrap_or(monitor), FRAME),
        Room::Unknown => (monitor, FRAME + PANELS),
        Room::Bare => (monitor, Vec2::ZERO),
    };
    let stage = Viewport::new(monitor.size().as_vec2().into()).stage;
    let stage = Vec2::from(stage.rect().size());
    let largest = free.size().as_vec2() - scale * kept_clear;
    let fitting_scale = (largest / stage).min_element().min(scale);
    let size = fitting_scale.max(SMALLEST_SCALE) * stage;
    let margin = match room {
        Room::WorkArea(_) | Room::Unknown => (largest - size).max(Vec2::ZERO) / 2.0,
        Room::Bare => Vec2::ZERO,
    };
    Area::new(free.top_left + margin.as_ivec2(), size.round().as_ivec2())
}
