//! The window. It knows no rule: [`Artist`] turns the engine's state into a [`Picture`],
//! `paint` puts that on screen with ggez, and `app` passes keys and clicks back.

mod app;
mod flights;
mod font;
mod keys;
mod layout;
mod motion;
mod paint;
mod picture;
mod scene;
mod sound;
mod theme;

use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow};
use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::{EventLoop, EventLoopProxy};
use ggez::{Context, ContextBuilder, GameError};
use tokio::sync::{mpsc, watch};

use crate::game::{Engine, Event, Input};
use crate::host::{Frontend, Host};
use crate::log::warn;
#[cfg(feature = "internals")]
pub use {
    font::{FontWeight, GlyphKey, ShapedLine, Typesetter, has_glyph},
    layout::{BOARD, Layout, STAGE, Stage},
    paint::Atlas,
    picture::{Mark, Picture, Shape, Text},
    scene::{Artist, Frame},
    sound::{Listener, Sound, synthesise},
};

/// ggez cannot draw a window that is wider or higher.
const LARGEST_TEXTURE: f32 = 8192.0;

/// The host's side of the window: inputs come in, and copies of the engine go out.
struct Channels {
    inputs: mpsc::UnboundedReceiver<Input>,
    view: watch::Sender<Arc<Engine>>,
    waker: EventLoopProxy<()>,
}

impl Frontend for Channels {
    async fn input(&mut self, _: &Engine, _: bool) -> Input {
        self.inputs.recv().await.unwrap_or(Input::Quit)
    }

    fn show(&mut self, engine: &Engine, _: &[Event]) {
        self.view.send_replace(Arc::new(engine.clone()));
        let _ = self.waker.send_event(());
    }
}

/// The window needs the main thread, so the host gets another. A slow frame then delays no press.
pub fn run(mut host: Host, fullscreen: bool, begin: impl FnOnce(&mut Engine)) -> Result<()> {
    let (context, event_loop) = open()?;
    let (sender, inputs) = mpsc::unbounded_channel();
    let view = watch::Sender::new(Arc::new(host.engine().clone()));
    let epoch = host.epoch();
    let mut app = app::App::new(context, sender, view.subscribe(), epoch)?;
    let mut channels = Channels {
        inputs,
        view,
        waker: event_loop.create_proxy(),
    };
    begin(host.engine());
    app.set_fullscreen(fullscreen);
    let kiosk = host.engine().venue().kiosk;
    // The desktop may be slow to answer, and the request lasts as long as its thread.
    let (_awake, released) = std::sync::mpsc::channel::<()>();
    if kiosk {
        std::thread::spawn(move || {
            let request = keepawake::Builder::default()
                .display(true)
                .app_name("togyz")
                .reason("kiosk")
                .create();
            if request.is_err() {
                warn(
                    "the desktop would not keep the screen awake: turn off screen blanking in its settings",
                );
            }
            let _ = released.recv();
        });
    }
    let hosting = std::thread::spawn(move || host.run(&mut channels));
    let ran = event_loop.run_app(&mut app);
    let drawn = app.finish();
    hosting
        .join()
        .map_err(|_| anyhow!("the game stopped unexpectedly: start it again"))?;
    ran.context("the display went away: start again, or play in the terminal with --no-window")?;
    drawn.context("the window could not be drawn: update the graphics driver, or play in the terminal with --no-window")
}

fn open() -> Result<(Context, EventLoop<()>)> {
    let size = LogicalSize::new(layout::STAGE.w, layout::STAGE.h);
    let builder = ContextBuilder::new("togyz", "togyz")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("togyz"))
        .window_mode(WindowMode {
            logical_size: Some(size),
            resizable: true,
            ..WindowMode::default()
                .min_dimensions(320.0, 180.0)
                .max_dimensions(LARGEST_TEXTURE, LARGEST_TEXTURE)
        });
    // winit panics where a system library is missing.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let built = std::panic::catch_unwind(|| builder.build());
    std::panic::set_hook(hook);
    let cause = match built {
        Ok(Ok(opened)) => return Ok(opened),
        Ok(Err(GameError::EventLoopError(_))) => "there is no display: start from a desktop".into(),
        Ok(Err(GameError::GraphicsInitializationError | GameError::RequestDeviceError(_))) => {
            "there is no graphics driver: install one (mesa-vulkan-drivers on Linux)".into()
        }
        Ok(Err(error)) => format!("the window cannot be opened ({error}): start from a desktop"),
        Err(_) => {
            "a system library for windows is missing: install it (libxkbcommon-x11-0 on Linux)"
                .into()
        }
    };
    Err(anyhow!("{cause}, or play in the terminal with --no-window"))
}
