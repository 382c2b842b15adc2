//! The window. `scene` turns a view into a picture, `paint` draws that with ggez, `display` puts it
//! on screen, and `event_loop` passes keys and clicks back to the host.

mod display;
mod display_loss;
mod event_loop;
mod flights;
mod geometry;
mod host_link;
mod keys;
mod layout;
mod motion;
mod paint;
mod picture;
mod pointer;
mod scene;
mod sound;
mod study_keys;
mod theme;

use anyhow::{Context as _, Result};

use crate::desktop::Driver;
use crate::host::Host;
use crate::process::crash;
use crate::viewer::Opening;
use display::Display;
pub use display::Size;
use event_loop::Window;
use host_link::HostLink;
use sound::Speaker;
#[cfg(feature = "internals")]
pub use {
    crate::font::{FontWeight, GlyphKey, ShapedLine, Typesetter, has_glyph},
    display::fit,
    geometry::bounds,
    layout::{Layout, Orientation, Stage, Viewport},
    paint::{Atlas, Shown},
    picture::{ClickArea, Mark, Picture, Shape, Text},
    pointer::{MouseMove, Pointer},
    scene::{Artist, BoardLayer, Frame, backdrop},
    sound::{CueTracker, Sound, synthesise},
};

pub fn run(mut host: Host, opening: Opening, driver: &Driver, size: Size) -> Result<()> {
    display_loss::start_watching()?;
    let (display, event_loop) = Display::open(driver)?;
    host.keep_screen_awake()?;
    let speaker = Speaker::start()?;
    let host = HostLink::start(host, opening, event_loop.create_proxy())?;
    display_loss::note_opening(&display, host.thread.clone());
    let host_thread = host.thread.clone();
    let mut window = Window::new(display, size, speaker, host);
    let ran = crash::contain(|| event_loop.run_app(&mut window));
    if let Some(Err(error)) = ran {
        tracing::info!("winit says: {error}");
        display_loss::end_program();
    }
    display_loss::note_closing();
    window.close().context(
        "the window could not be drawn: update the graphics driver, \
         or play in the terminal with --no-window",
    )?;
    host_thread.outcome()
}
