//! The event loop. ggez's own never sleeps; this one draws only when the picture has changed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ggez::glam::Vec2;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::PhysicalPosition;
use ggez::winit::event::{
    ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent,
};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::{KeyCode, ModifiersState};
use ggez::winit::window::{CursorIcon, Fullscreen, WindowId};
use ggez::{Context, GameResult};
use tokio::sync::{mpsc, watch};

use super::layout::Viewport;
use super::paint::Painter;
use super::pointer::Pointer;
use super::scene::{Artist, Frame};
use super::sound::{CueTracker, Speaker};
use super::{Size, keys};
use crate::app::{Input, Shortcut};
use crate::crash;
use crate::screens::{DialogLayout, Target, View};

const SLOWEST_SCREEN_MILLIHERTZ: u32 = 60_000;

pub struct Window {
    // Before the context, which must outlive what was made with it.
    painter: Painter,
    context: Context,
    artist: Artist,
    cue_tracker: CueTracker,
    speaker: Speaker,
    inputs: mpsc::UnboundedSender<Input>,
    view: watch::Receiver<Arc<View>>,
    epoch: Instant,
    frame: Option<Frame>,
    /// When the frame should next be worked out, even if the view stays the same.
    next_frame_at: Option<Instant>,
    /// The screen does not show `frame`.
    needs_painting: bool,
    is_occluded: bool,
    modifiers: ModifiersState,
    pointer: Pointer,
    cursor: CursorIcon,
    painted: GameResult,
}

impl Window {
    pub fn new(
        context: Context,
        inputs: mpsc::UnboundedSender<Input>,
        view: watch::Receiver<Arc<View>>,
        epoch: Instant,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            painter: Painter::new(&context.gfx)?,
            context,
            artist: Artist::default(),
            cue_tracker: CueTracker::default(),
            speaker: Speaker::start()?,
            inputs,
            view,
            epoch,
            frame: None,
            next_frame_at: Some(Instant::now()),
            needs_painting: true,
            is_occluded: false,
            modifiers: ModifiersState::empty(),
            pointer: Pointer::default(),
            cursor: CursorIcon::Default,
            painted: Ok(()),
        })
    }

    /// This also tells the host to stop. Gives any error in painting.
    pub fn close(self) -> GameResult {
        self.painted
    }

    pub fn set_size(&self, size: Size) {
        self.context.gfx.window().set_fullscreen(match size {
            Size::Windowed => None,
            Size::FullScreen => Some(Fullscreen::Borderless(None)),
        });
    }

    fn toggle_size(&self) {
        match self.context.gfx.window().fullscreen() {
            Some(_) => self.set_size(Size::Windowed),
            None => self.set_size(Size::FullScreen),
        }
    }

    fn is_kiosk(&self) -> bool {
        self.view.borrow().presentation.kiosk
    }

    fn takes_text(&self) -> bool {
        let view = self.view.borrow();
        view.dialog
            .as_ref()
            .is_some_and(|dialog| dialog.layout == DialogLayout::Keyboard)
    }

    fn key(&self, event: &KeyEvent) {
        let is_fresh_press = event.state.is_pressed() && !event.repeat;
        let has_quit_modifiers =
            self.modifiers.control_key() && (self.modifiers.shift_key() || !self.is_kiosk());
        if is_fresh_press && event.physical_key == KeyCode::KeyQ && has_quit_modifiers {
            return self.send(Input::Quit);
        }
        if is_fresh_press && event.physical_key == KeyCode::F11 && !self.is_kiosk() {
            return self.toggle_size();
        }
        let input = if self.takes_text() {
            keys::meaning_in_text(event)
        } else {
            keys::meaning(event)
        };
        if let Some(input) = input {
            self.send(input);
        }
    }

    fn send(&self, input: Input) {
        let _ = self.inputs.send(input);
    }

    /// What the pointer is over.
    fn target(&self) -> Target {
        let (Some(frame), Some(pixel)) = (&self.frame, self.pointer.at) else {
            return Target::Nothing;
        };
        let viewport = Viewport::new(self.context.gfx.drawable_size());
        frame.picture.target_at(viewport.to_stage(pixel))
    }

    fn point_at(&mut self, position: PhysicalPosition<f64>) {
        let before = self.target();
        self.pointer.at = Some(Vec2::new(position.x as f32, position.y as f32));
        if self.target() != before {
            self.send(Input::Point(self.target()));
        }
    }

    fn click(&self) {
        self.send(Shortcut::Click(self.target()).into());
    }

    fn turn_wheel(&mut self, delta: MouseScrollDelta) {
        let under = self.target();
        let view = self.view.borrow().clone();
        if let Some(dialog) = &view.dialog
            && let Some(target) = self.pointer.turn_wheel(delta, under, dialog)
        {
            self.send(Shortcut::Click(target).into());
        }
    }

    fn update_cursor(&mut self) {
        let cursor = if self.target() == Target::Nothing {
            CursorIcon::Default
        } else {
            CursorIcon::Pointer
        };
        if cursor != self.cursor {
            self.cursor = cursor;
            self.context.gfx.window().set_cursor(cursor);
        }
    }

    /// Works out the picture and the sounds of this moment.
    fn compose(&mut self) {
        let now = Instant::now();
        let view = self.view.borrow_and_update().clone();
        let frame = self.artist.draw(&view, now - self.epoch);
        for sound in self.cue_tracker.sounds_due(&view.board, now - self.epoch) {
            if view.loudness > 0.0 {
                self.speaker.play(sound, view.loudness);
            }
        }
        let mut next_change = frame.next_frame_at.map(|next| self.epoch + next);
        if !self
            .frame
            .as_ref()
            .is_some_and(|shown| shown.looks_like(&frame))
        {
            self.needs_painting = true;
        }
        if benchmark_wants_every_frame() {
            next_change = Some(now);
            self.needs_painting = true;
        }
        self.next_frame_at = next_change.map(|next| next.max(now + self.frame_time()));
        self.frame = Some(frame);
    }

    /// A little under the screen's own, so that the screen sets the pace where it can.
    fn frame_time(&self) -> Duration {
        let monitor = self.context.gfx.window().current_monitor();
        let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        let millihertz = millihertz.unwrap_or(0).max(SLOWEST_SCREEN_MILLIHERTZ);
        (Duration::from_secs(1000) / millihertz).mul_f32(0.95)
    }

    /// Drawing to a window that cannot be seen may never return.
    fn is_visible(&self) -> bool {
        let (width, height) = self.context.gfx.drawable_size();
        !self.is_occluded && width >= 1.0 && height >= 1.0
    }

    fn paint(&mut self, event_loop: &ActiveEventLoop) {
        let Some(frame) = &self.frame else {
            return;
        };
        if let Err(error) = self.painter.paint(&mut self.context.gfx, frame) {
            self.painted = Err(error);
            event_loop.exit();
        }
    }
}

fn benchmark_wants_every_frame() -> bool {
    cfg!(feature = "internals") && std::env::var_os("TOGYZ_BENCH_REDRAW").is_some()
}

impl ApplicationHandler for Window {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        mut id: WindowId,
        mut event: WindowEvent,
    ) {
        match event {
            WindowEvent::CloseRequested if self.is_kiosk() => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) if size.width > 0 && size.height > 0 => {
                ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
                self.needs_painting = true;
            }
            WindowEvent::Occluded(is_occluded) => {
                self.is_occluded = is_occluded;
                self.needs_painting = true;
            }
            WindowEvent::RedrawRequested if self.is_visible() => self.paint(event_loop),
            WindowEvent::Focused(false) => self.send(Input::KeysLost),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // winit makes up presses for keys that are down when the focus returns.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                crash::test_point("window");
                self.key(&event);
            }
            WindowEvent::CursorMoved { position, .. } => self.point_at(position),
            WindowEvent::CursorLeft { .. } => self.pointer.at = None,
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => self.click(),
            WindowEvent::MouseWheel { delta, .. } => self.turn_wheel(delta),
            WindowEvent::Touch(touch) if touch.phase == TouchPhase::Started => {
                self.point_at(touch.location);
                self.click();
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Ok(has_new_view) = self.view.has_changed() else {
            // The host has ended.
            return event_loop.exit();
        };
        if self.view.borrow().is_finished {
            return event_loop.exit();
        }
        let is_frame_due = self.next_frame_at.is_some_and(|due| due <= Instant::now());
        if has_new_view || is_frame_due {
            self.compose();
        }
        self.update_cursor();
        if self.needs_painting && self.is_visible() {
            self.needs_painting = false;
            self.context.gfx.window().request_redraw();
        }
        event_loop.set_control_flow(match self.next_frame_at {
            Some(due) => ControlFlow::WaitUntil(due),
            None => ControlFlow::Wait,
        });
    }
}
