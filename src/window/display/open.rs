//! Starting ggez, and saying what is missing where that fails.

use anyhow::{Result, anyhow};
use ggez::conf::{WindowMode, WindowSetup};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, ContextBuilder, GameError};

use crate::desktop::{Driver, Graphics};
use crate::process::crash;
use crate::window::layout::Stage;

/// The window's title, and what the desktop knows the program by.
pub const NAME: &str = "togyz";

/// ggez always makes a window of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GgezWindow {
    Shown,
    Hidden,
}

/// Its window is not yet on screen, in either case.
pub fn start_ggez(driver: &Driver, window: GgezWindow) -> Result<(Context, EventLoop<()>)> {
    let builder = builder(window);
    // winit panics where a system library is missing.
    let cause = match crash::tolerate(|| builder.backend(driver.backend).build()) {
        Some(Ok(started)) => return Ok(started),
        Some(Err(error)) => cause_of(&error, driver),
        None => "a system library for windows is missing: install it (libxkbcommon-x11-0 on Linux)"
            .into(),
    };
    Err(anyhow!("{cause}, or play in the terminal with --no-window"))
}

fn builder(window: GgezWindow) -> ContextBuilder {
    let stage = Stage::Landscape.rect();
    let (name, size) = match window {
        GgezWindow::Shown => (NAME, LogicalSize::new(stage.w, stage.h)),
        GgezWindow::Hidden => ("ggez", LogicalSize::new(8.0, 8.0)),
    };
    let mut mode = WindowMode::default().resizable(true).visible(false);
    mode.logical_size = Some(size);
    // With vsync each frame waits for the screen, which may take a second if the window is not on it.
    let setup = WindowSetup::default()
        .title(name)
        .vsync(window == GgezWindow::Shown);
    ContextBuilder::new(name, name)
        .with_conf_file(false)
        .window_setup(setup)
        .window_mode(mode)
}

fn cause_of(error: &GameError, driver: &Driver) -> String {
    tracing::info!("ggez says: {error}");
    match error {
        GameError::EventLoopError(_) => "there is no display: start from a desktop".into(),
        GameError::RequestDeviceError(reason) if driver.graphics == Graphics::Chip => {
            format!("the graphics chip will not do ({reason}): update its driver")
        }
        GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => {
            driver.explain_failure()
        }
        _ => format!("the window cannot be opened ({error}): start from a desktop"),
    }
}
