//! Opening the window, and saying what is missing where that fails.

use anyhow::{Result, anyhow};
use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, ContextBuilder, GameError};

use super::layout::STAGE;
use crate::crash;

/// ggez cannot draw a window that is wider or higher.
const LARGEST_TEXTURE: f32 = 8192.0;

pub fn open() -> Result<(Context, EventLoop<()>)> {
    let mut mode = WindowMode::default()
        .resizable(true)
        .min_dimensions(STAGE.w / 4.0, STAGE.h / 4.0)
        .max_dimensions(LARGEST_TEXTURE, LARGEST_TEXTURE);
    mode.logical_size = Some(LogicalSize::new(STAGE.w, STAGE.h));
    let builder = ContextBuilder::new("togyz", "togyz")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("togyz"))
        .window_mode(mode);
    // winit panics where a system library is missing.
    let cause = match crash::tolerate(|| builder.build()) {
        Some(Ok((context, event_loop))) => {
            tracing::info!("the window is open, at {:?}", context.gfx.drawable_size());
            return Ok((context, event_loop));
        }
        Some(Err(error)) => cause_of(&error),
        None => "a system library for windows is missing: install it (libxkbcommon-x11-0 on Linux)"
            .into(),
    };
    Err(anyhow!("{cause}, or play in the terminal with --no-window"))
}

fn cause_of(error: &GameError) -> String {
    tracing::info!("ggez says: {error}");
    match error {
        GameError::EventLoopError(_) => "there is no display: start from a desktop".into(),
        GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => {
            "there is no graphics driver: install one (mesa-vulkan-drivers on Linux)".into()
        }
        _ => format!("the window cannot be opened ({error}): start from a desktop"),
    }
}
