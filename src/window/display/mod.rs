//! The window itself: opening it, and getting a frame onto it.

mod copier;
mod open;
mod placement;

use anyhow::{Context as _, Result, ensure};
use ggez::Context;
use ggez::glam::{Vec2, vec2};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::{Icon, Window};

use super::paint::{Painter, Painting};
use super::scene::Frame;
use crate::basics::area::Area;
use crate::desktop::{self, Driver, Graphics, LARGEST_TEXTURE};
use crate::process::crash;
use crate::process::log::warn;
use copier::Copier;
use open::{GgezWindow, NAME};
pub use placement::Size;
#[cfg(feature = "internals")]
pub use placement::fit;

/// How a painting reaches the screen.
enum WayToScreen {
    /// ggez draws it on its own window.
    Direct,
    Copied(Copier),
}

/// [`open`](Self::open) it before the event loop runs, and [`appear`](Self::appear) once it does.
/// Call [`present`](Self::present) when the frame has changed, and [`redraw`](Self::redraw) when winit asks.
pub struct Display {
    /// There is none before the first frame.
    painting: Option<Painting>,
    painter: Painter,
    route: WayToScreen,
    // Last, as it must outlive what was made with it.
    context: Context,
}

impl Display {
    pub fn open(driver: &Driver) -> Result<(Self, EventLoop<()>)> {
        let ggez_window = if driver.graphics == Graphics::Software && desktop::can_draw_unseen() {
            GgezWindow::Hidden
        } else {
            GgezWindow::Shown
        };
        let (context, event_loop) = open::start_ggez(driver, ggez_window)?;
        let route = match ggez_window {
            GgezWindow::Shown => WayToScreen::Direct,
            GgezWindow::Hidden => WayToScreen::Copied(Copier::open(&event_loop, NAME).context(
                "the window cannot be opened: set the display to 24-bit colour, \
                 or play in the terminal with --no-window",
            )?),
        };
        let adapter = context.gfx.wgpu().device.adapter_info().name;
        tracing::info!(?adapter, ?ggez_window, "the window is open");
        let display = Self {
            painting: None,
            painter: Painter::new(&context.gfx)?,
            route,
            context,
        };
        Ok((display, event_loop))
    }

    pub fn window(&self) -> &Window {
        match &self.route {
            WayToScreen::Direct => self.context.gfx.window(),
            WayToScreen::Copied(copier) => copier.window(),
        }
    }

    /// The one that is shown, and ggez's, which may be the same.
    pub fn windows(&self) -> [&Window; 2] {
        [self.window(), self.context.gfx.window()]
    }

    pub fn area(&self) -> Area {
        let size = self.window().inner_size();
        Area::of_size(size.width, size.height)
    }

    /// Of the window's own pixels, on the desktop. Wayland keeps it secret, so there it is zero.
    pub fn corner(&self) -> Vec2 {
        let corner = self.window().inner_position().unwrap_or_default();
        vec2(corner.x as f32, corner.y as f32)
    }

    pub fn appear(&self, size: Size) {
        let window = self.window();
        desktop::set_icon(window, icon());
        placement::place(window);
        window.set_visible(true);
        if size == Size::FullScreen {
            placement::set_size(window, size);
        }
    }

    pub fn toggle_size(&self) {
        let size = match self.window().fullscreen() {
            Some(_) => Size::Windowed,
            None => Size::FullScreen,
        };
        placement::set_size(self.window(), size);
    }

    /// Call it whenever the window has a new size.
    pub fn keep_within_limit(&self) {
        if !is_within_limit(self.area()) {
            warn(format_args!(
                "nothing can be drawn on a window of over {LARGEST_TEXTURE} pixels: \
                 make it smaller, if the desktop does not"
            ));
            placement::shrink(self.window());
        }
    }

    /// Drawing on a window that cannot be seen may never return.
    pub fn can_draw(&self) -> bool {
        is_paintable(self.area()) && desktop::can_draw_on(self.window())
    }

    pub fn present(&mut self, frame: &Frame) -> Result<()> {
        match self.route {
            // winit then keeps the pace of the screen.
            WayToScreen::Direct => self.window().request_redraw(),
            // Here a request to redraw must mean that the desktop has lost the pixels.
            WayToScreen::Copied(_) => self.paint(frame)?,
        }
        Ok(())
    }

    pub fn redraw(&mut self, frame: &Frame) -> Result<()> {
        self.paint(frame)?;
        match &mut self.route {
            WayToScreen::Direct => Ok(()),
            WayToScreen::Copied(copier) => copier.show_again(),
        }
    }

    /// The next frame is then painted whole.
    pub fn forget_contents(&mut self) {
        if let Some(painting) = &mut self.painting {
            painting.forget_contents();
        }
    }

    fn paint(&mut self, frame: &Frame) -> Result<()> {
        let whole = self.area();
        if !is_paintable(whole) {
            return Ok(());
        }
        let mut painting = match self.painting.take() {
            Some(painting) if painting.area() == whole => painting,
            Some(_) | None => {
                self.resize_ggez();
                Painting::blank(&self.context.gfx, whole)
            }
        };
        // ggez looks at the window's size again, and panics if that has just passed the limit.
        let Some(begun) = crash::tolerate(|| self.context.gfx.begin_frame()) else {
            ensure!(!is_paintable(self.area()), "the driver gives no frame");
            return Ok(());
        };
        begun?;
        let gfx = &mut self.context.gfx;
        let damage = self.painter.paint(gfx, &mut painting, frame)?;
        match &mut self.route {
            WayToScreen::Direct => {
                gfx.present(&painting.image)?;
                gfx.end_frame()?;
            }
            WayToScreen::Copied(copier) => {
                gfx.end_frame()?;
                copier.copy(gfx, &painting.image, &damage)?;
            }
        }
        self.painting = Some(painting);
        Ok(())
    }

    /// ggez learns its window's size only from this event, which not every desktop sends.
    fn resize_ggez(&mut self) {
        let window = self.context.gfx.window();
        let mut id = window.id();
        let mut event = WindowEvent::Resized(window.inner_size());
        // The size may have just passed the limit. Another will then follow, and mend what this spoils.
        let device = &self.context.gfx.wgpu().device;
        let _ignored_errors = device.push_error_scope(wgpu::ErrorFilter::Validation);
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
    }
}

/// A window's own limit is only a hint, which a desktop may ignore.
fn is_within_limit(area: Area) -> bool {
    area.size().max_element() <= LARGEST_TEXTURE as i32
}

fn is_paintable(area: Area) -> bool {
    is_within_limit(area) && area.pixel_count() > 0
}

fn icon() -> Option<Icon> {
    let png = include_bytes!("../../../packaging/togyz.png");
    let image = image::load_from_memory(png).ok()?.into_rgba8();
    let (width, height) = image.dimensions();
    Icon::from_rgba(image.into_raw(), width, height).ok()
}
