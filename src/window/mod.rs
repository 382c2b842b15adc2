//! The window. [`Artist`] turns a [`View`] into a [`Picture`], `paint` puts that
//! on screen with ggez, and `event_loop` passes keys and clicks back to the host.

mod event_loop;
mod flights;
mod font;
mod geometry;
mod keys;
mod layout;
mod motion;
mod open;
mod paint;
mod picture;
mod pointer;
mod scene;
mod sound;
mod theme;

use std::sync::Arc;

use anyhow::{Context as _, Result};
use ggez::winit::event_loop::EventLoopProxy;
use tokio::sync::{mpsc, watch};

use crate::app::{Event, Input, Opening};
use crate::host::{Discovery, FrontEnd, Host};
use crate::log::warn;
use crate::screens::View;
use crate::{crash, threads};
use event_loop::Window;
#[cfg(feature = "internals")]
pub use {
    font::{FontWeight, GlyphKey, ShapedLine, Typesetter, has_glyph},
    layout::{BOARD, Layout, Orientation, STAGE, Viewport},
    paint::Atlas,
    picture::{ClickArea, Mark, Picture, Shape, Text},
    scene::{Artist, BoardLayer, Frame},
    sound::{CueTracker, Sound, synthesise},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Windowed,
    FullScreen,
}

/// The host's side of the window: inputs come in, and views go out.
struct Channels {
    inputs: mpsc::UnboundedReceiver<Input>,
    view: watch::Sender<Arc<View>>,
    waker: EventLoopProxy<()>,
}

impl FrontEnd for Channels {
    fn show(&mut self, view: &View, _: &[Event]) {
        let has_changed = **self.view.borrow() != *view;
        if has_changed {
            self.view.send_replace(Arc::new(view.clone()));
            let _ = self.waker.send_event(());
        }
    }

    async fn input(&mut self, _: &View, _: Discovery) -> Input {
        self.inputs.recv().await.unwrap_or(Input::Quit)
    }
}

impl Channels {
    /// Ends the window's loop, however the host has ended.
    fn close(self) {
        drop(self.view);
        let _ = self.waker.send_event(());
    }
}

/// The window needs the main thread, so the host gets another. A slow frame then delays no press.
pub fn run(mut host: Host, opening: Opening, size: Size) -> Result<()> {
    let (context, event_loop) = open::open()?;
    let (input_sender, inputs) = mpsc::unbounded_channel();
    let first_view = host.view();
    let is_kiosk = first_view.presentation.kiosk;
    let view = watch::Sender::new(Arc::new(first_view));
    let mut window = Window::new(context, input_sender, view.subscribe(), host.epoch())?;
    host.open(opening);
    window.set_size(size);
    let _stay_awake = is_kiosk.then(StayAwake::request).transpose()?;

    let waker = event_loop.create_proxy();
    let mut channels = Channels {
        inputs,
        view,
        waker,
    };
    let host_thread = threads::spawn("host", move || {
        crash::contain(|| host.run(&mut channels));
        channels.close();
    })?;
    let ran = crash::contain(|| event_loop.run_app(&mut window));
    let painted = window.close();
    let _ = host_thread.join();

    ran.transpose()
        .context("the display went away: start again, or play in the terminal with --no-window")?;
    painted.context(
        "the window could not be drawn: update the graphics driver, \
         or play in the terminal with --no-window",
    )
}

/// Keeps the screen on for as long as it lives.
struct StayAwake {
    _until_dropped: std::sync::mpsc::Sender<()>,
}

impl StayAwake {
    /// The desktop may be slow to answer, and the request lasts only as long as its thread.
    fn request() -> Result<Self> {
        let (sender, dropped) = std::sync::mpsc::channel();
        threads::spawn("stay-awake", move || {
            let request = keepawake::Builder::default()
                .display(true)
                .app_name("togyz")
                .reason("kiosk")
                .create();
            if request.is_err() {
                warn(
                    "the desktop would not keep the screen awake: \
                     turn off screen blanking in its settings",
                );
            }
            let _ = dropped.recv();
        })?;
        Ok(Self {
            _until_dropped: sender,
        })
    }
}
