//! The event loop. ggez's own never sleeps; this one draws only when the picture has changed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ggez::glam::Vec2;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{ElementState, KeyEvent, MouseButton, TouchPhase, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::{KeyCode, ModifiersState};
use ggez::winit::window::{CursorIcon, Fullscreen, WindowId};
use ggez::{Context, GameResult};
use tokio::sync::{mpsc, watch};

use super::keys;
use super::layout::Stage;
use super::paint::Painter;
use super::scene::{Artist, Frame};
use super::sound::{Listener, Speaker};
use crate::game::{Engine, Input, Page, Target};

pub struct App {
    // Before the context, which must outlive what was made with it.
    painter: Painter,
    context: Context,
    artist: Artist,
    listener: Listener,
    speaker: Speaker,
    modifiers: ModifiersState,
    inputs: mpsc::UnboundedSender<Input>,
    view: watch::Receiver<Arc<Engine>>,
    epoch: Instant,
    frame: Option<Frame>,
    /// When the picture should next be worked out.
    due: Option<Instant>,
    /// The screen does not show `frame`.
    stale: bool,
    hidden: bool,
    pointer: Option<Vec2>,
    hand: bool,
    result: GameResult,
}

impl App {
    pub fn new(
        context: Context,
        inputs: mpsc::UnboundedSender<Input>,
        view: watch::Receiver<Arc<Engine>>,
        epoch: Instant,
    ) -> GameResult<Self> {
        Ok(Self {
            painter: Painter::new(&context.gfx)?,
            context,
            artist: Artist::default(),
            listener: Listener::default(),
            speaker: Speaker::start(),
            modifiers: ModifiersState::empty(),
            inputs,
            view,
            epoch,
            frame: None,
            due: Some(Instant::now()),
            stale: true,
            hidden: false,
            pointer: None,
            hand: false,
            result: Ok(()),
        })
    }

    /// Closes the window, which also tells the host to stop.
    pub fn finish(self) -> GameResult {
        self.result
    }

    pub fn set_fullscreen(&self, on: bool) {
        let window = self.context.gfx.window();
        window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }

    fn is_kiosk(&self) -> bool {
        self.view.borrow().venue().kiosk
    }

    fn key(&self, event: &KeyEvent) {
        let is =
            |code: KeyCode| event.physical_key == code && event.state.is_pressed() && !event.repeat;
        let spelling = self
            .view
            .borrow()
            .menu()
            .is_some_and(|menu| matches!(menu.page, Page::Spell(_)));
        if is(KeyCode::KeyQ)
            && self.modifiers.control_key()
            && (self.modifiers.shift_key() || !self.is_kiosk())
        {
            self.send(Input::Quit);
        } else if is(KeyCode::F11) && !self.is_kiosk() {
            self.set_fullscreen(self.context.gfx.window().fullscreen().is_none());
        } else if let Some(input) = keys::spelling(event)
            .filter(|_| spelling)
            .or_else(|| keys::meaning(event))
        {
            self.send(input);
        }
    }

    fn send(&self, input: Input) {
        let _ = self.inputs.send(input);
    }

    fn target(&self) -> Target {
        let point = self
            .pointer
            .map(|pointer| Stage::new(self.context.gfx.drawable_size()).to_stage(pointer));
        self.frame
            .as_ref()
            .zip(point)
            .map_or(Target::Nothing, |(frame, point)| {
                frame.picture.target_at(point)
            })
    }

    fn point_at(&mut self, x: f64, y: f64) {
        let before = self.target();
        self.pointer = Some(Vec2::new(x as f32, y as f32));
        if self.target() != before {
            self.send(Input::Point(self.target()));
        }
    }

    fn compose(&mut self) {
        let now = Instant::now();
        let engine = self.view.borrow_and_update().clone();
        let frame = self.artist.draw(&engine, now - self.epoch);
        for sound in self
            .listener
            .hear(&engine, now - self.epoch)
            .into_iter()
            .filter(|_| engine.volume() > 0.0)
        {
            self.speaker.play(sound, engine.volume());
        }
        let always =
            cfg!(feature = "internals") && std::env::var_os("TOGYZ_BENCH_REDRAW").is_some();
        let next = if always {
            Some(now)
        } else {
            frame.next.map(|next| self.epoch + next)
        };
        self.due = next.map(|next| next.max(now + self.frame_time()));
        self.stale |= always
            || self
                .frame
                .as_ref()
                .is_none_or(|shown| !shown.looks_like(&frame));
        self.frame = Some(frame);
    }

    /// A little under the screen's own, so that the screen sets the pace where it can.
    fn frame_time(&self) -> Duration {
        let millihertz = self
            .context
            .gfx
            .window()
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz());
        Duration::from_secs(950) / millihertz.unwrap_or(0).max(60_000)
    }

    /// Drawing to a window that cannot be seen may never return.
    fn is_visible(&self) -> bool {
        let (width, height) = self.context.gfx.drawable_size();
        !self.hidden && width >= 1.0 && height >= 1.0
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        mut id: WindowId,
        mut event: WindowEvent,
    ) {
        match event {
            WindowEvent::CloseRequested if self.is_kiosk() => {}
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) if size.width > 0 && size.height > 0 => {
                ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
                self.stale = true;
            }
            WindowEvent::Occluded(hidden) => (self.hidden, self.stale) = (hidden, true),
            WindowEvent::RedrawRequested if self.is_visible() => {
                if let Some(Err(error)) = self
                    .frame
                    .as_ref()
                    .map(|frame| self.painter.paint(&mut self.context.gfx, frame))
                {
                    self.result = Err(error);
                    event_loop.exit();
                }
            }
            WindowEvent::Focused(false) => self.send(Input::KeysLost),
            // winit makes up presses for keys that are down when the focus returns.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(&event),
            WindowEvent::CursorMoved { position, .. } => self.point_at(position.x, position.y),
            WindowEvent::CursorLeft { .. } => self.pointer = None,
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => self.send(Input::Click(self.target())),
            WindowEvent::Touch(touch) if touch.phase == TouchPhase::Started => {
                self.point_at(touch.location.x, touch.location.y);
                self.send(Input::Click(self.target()));
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Ok(changed) = self.view.has_changed() else {
            return event_loop.exit();
        };
        if self.view.borrow().is_finished() {
            return event_loop.exit();
        }
        if changed || self.due.is_some_and(|due| due <= Instant::now()) {
            self.compose();
        }
        let hand = self.target() != Target::Nothing;
        if std::mem::replace(&mut self.hand, hand) != hand {
            self.context.gfx.window().set_cursor(if hand {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
        if self.is_visible() && std::mem::take(&mut self.stale) {
            self.context.gfx.window().request_redraw();
        }
        event_loop.set_control_flow(self.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
