//! The event loop. ggez's own never sleeps; this one draws only when the picture has changed.

use std::time::{Duration, Instant};

use anyhow::Result;
use ggez::glam::Vec2;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::PhysicalPosition;
use ggez::winit::event::{
    ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent,
};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use ggez::winit::window::{CursorIcon, WindowId};

use super::display::{Display, Size};
use super::host_link::HostLink;
use super::keys;
use super::layout::Viewport;
use super::pointer::{MouseMove, Pointer};
use super::scene::{Artist, Frame};
use super::sound::{CueTracker, Speaker};
use crate::app::Input;
use crate::desktop;
use crate::process::crash;
use crate::viewer::{DialogLayout, Shortcut, Target};

const SLOWEST_SCREEN_MILLIHERTZ: u32 = 60_000;

pub struct Window {
    display: Display,
    first_size: Size,
    artist: Artist,
    cue_tracker: CueTracker,
    speaker: Speaker,
    host: HostLink,
    frame: Option<Frame>,
    /// When the frame should next be worked out, even if the view stays the same.
    next_frame_at: Option<Instant>,
    /// The screen does not show `frame`.
    needs_painting: bool,
    has_drawn: bool,
    is_occluded: bool,
    modifiers: ModifiersState,
    pointer: Pointer,
    cursor: CursorIcon,
    painted: Result<()>,
}

impl Window {
    pub fn new(display: Display, first_size: Size, speaker: Speaker, host: HostLink) -> Self {
        Self {
            display,
            first_size,
            artist: Artist::default(),
            cue_tracker: CueTracker::default(),
            speaker,
            host,
            frame: None,
            next_frame_at: Some(Instant::now()),
            needs_painting: true,
            has_drawn: false,
            is_occluded: false,
            modifiers: ModifiersState::empty(),
            pointer: Pointer::default(),
            cursor: CursorIcon::Default,
            painted: Ok(()),
        }
    }

    /// Waits for the host to save and stop. Gives any error in painting.
    pub fn close(self) -> Result<()> {
        self.host.thread.stop();
        self.painted
    }

    fn is_kiosk(&self) -> bool {
        self.host.view.borrow().presentation.kiosk
    }

    fn key(&self, event: &KeyEvent) {
        let is_fresh_press = event.state.is_pressed() && !event.repeat;
        let has_staff_modifiers =
            self.modifiers.control_key() && (self.modifiers.shift_key() || !self.is_kiosk());
        if is_fresh_press && has_staff_modifiers {
            match event.physical_key {
                PhysicalKey::Code(KeyCode::KeyQ) => return self.host.send(Input::AskToQuit),
                PhysicalKey::Code(KeyCode::KeyT) => return self.host.send(Input::TeachPad),
                PhysicalKey::Code(KeyCode::KeyB) => return self.host.send(Input::WipeBestGames),
                PhysicalKey::Code(KeyCode::KeyK) => return self.host.send(Input::ShowCodes),
                _ => {}
            }
        }
        if is_fresh_press && keys::switches_full_screen(event, self.modifiers) && !self.is_kiosk() {
            return self.display.toggle_size();
        }
        let input = keys::meaning_in(&self.host.view.borrow(), event, self.modifiers);
        if let Some(input) = input {
            self.host.send(input);
        }
    }

    /// What the pointer is over.
    fn target(&self) -> Target {
        let (Some(frame), Some(pixel)) = (&self.frame, self.pointer.at()) else {
            return Target::Nothing;
        };
        frame.picture.target_at(self.viewport().to_stage(pixel))
    }

    fn viewport(&self) -> Viewport {
        Viewport::new(self.display.area().size().as_vec2().into())
    }

    /// Only a mouse that somebody moves takes the highlight, lest it leave Play or Continue unasked.
    fn point_at(&mut self, position: PhysicalPosition<f64>) {
        let before = self.target();
        let at = Vec2::new(position.x as f32, position.y as f32);
        let mouse_move = self.pointer.move_to(at, self.display.corner());
        let target = self.target();
        let is_pointing = match mouse_move {
            MouseMove::Still => false,
            MouseMove::Begins => true,
            MouseMove::GoesOn => target != before,
        };
        if is_pointing {
            self.host.send(Input::Point(target));
        }
    }

    fn click(&mut self) {
        let target = self.target();
        let counts = self.pointer.click(target, Instant::now());
        if counts {
            self.host.send(Shortcut::Click(target).into());
        }
    }

    fn turn_wheel(&mut self, delta: MouseScrollDelta) {
        let view = self.host.view.borrow().clone();
        let scrolls = match &view.dialog {
            Some(dialog) => matches!(dialog.layout, DialogLayout::List(_)),
            None => view.study.is_some(),
        };
        if scrolls {
            for direction in self.pointer.scroll(delta) {
                self.host.send(Shortcut::Scroll(direction).into());
            }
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
            self.display.window().set_cursor(cursor);
        }
    }

    /// Works out the picture and the sounds of this moment.
    fn compose(&mut self) {
        let now = Instant::now();
        let view = self.host.view.borrow_and_update().clone();
        let frame = self
            .artist
            .draw(&view, self.viewport().stage, now - self.host.epoch);
        if let Some(time) = self.cue_tracker.sounds_expected_for(&view) {
            self.speaker.stay_open_for(time);
        }
        for sound in self.cue_tracker.take_due(&view, now - self.host.epoch) {
            if view.loudness > 0.0 {
                self.speaker.play(sound, view.loudness);
            }
        }
        let mut next_change = frame.next_frame_at.map(|next| self.host.epoch + next);
        if !self
            .frame
            .as_ref()
            .is_some_and(|shown| shown.looks_like(&frame))
        {
            self.needs_painting = true;
        }
        if benchmark_wants_every_frame() {
            next_change = Some(now);
            self.display.forget_contents();
            self.needs_painting = true;
        }
        self.next_frame_at = next_change.map(|next| next.max(now + self.frame_time()));
        self.frame = Some(frame);
    }

    /// A little under the screen's own, so that the screen sets the pace where it can.
    fn frame_time(&self) -> Duration {
        let monitor = self.display.window().current_monitor();
        let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        let millihertz = millihertz.unwrap_or(0).max(SLOWEST_SCREEN_MILLIHERTZ);
        (Duration::from_secs(1000) / millihertz).mul_f32(0.95)
    }

    fn is_visible(&self) -> bool {
        !self.is_occluded && self.display.can_draw()
    }

    /// `how` is one of the display's ways to draw a frame.
    fn paint(&mut self, event_loop: &ActiveEventLoop, how: fn(&mut Display, &Frame) -> Result<()>) {
        self.needs_painting = true;
        if let Some(frame) = &self.frame
            && self.is_visible()
        {
            self.needs_painting = false;
            if let Err(error) = how(&mut self.display, frame) {
                self.painted = Err(error);
                event_loop.exit();
            }
        }
    }

    fn come_into_view(&mut self) {
        self.is_occluded = false;
        self.display.window().request_redraw();
        if self.is_kiosk() {
            desktop::focus_kiosk(self.display.window());
        }
    }
}

fn benchmark_wants_every_frame() -> bool {
    cfg!(feature = "internals") && std::env::var_os("TOGYZ_BENCH_REDRAW").is_some()
}

impl ApplicationHandler for Window {
    fn resumed(&mut self, _: &ActiveEventLoop) {
        if self.is_kiosk() {
            desktop::prepare_kiosk(self.display.window());
        }
        let host = self.host.thread.clone();
        desktop::accept_drops(self.display.window(), move |file| {
            host.send(Input::Dropped(file))
        });
        self.display.appear(self.first_size);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if id != self.display.window().id() {
            return;
        }
        match event {
            WindowEvent::CloseRequested if self.is_kiosk() => {}
            WindowEvent::CloseRequested => self.host.send(Input::AskToQuit),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) => self.pointer.follow_window(self.display.corner()),
            WindowEvent::Resized(_) => {
                self.display.keep_within_limit();
                self.pointer.follow_window(self.display.corner());
                // The stage may have another shape now.
                self.compose();
                self.needs_painting = true;
            }
            WindowEvent::Occluded(true) => self.is_occluded = true,
            WindowEvent::Occluded(false) => self.come_into_view(),
            WindowEvent::RedrawRequested => self.paint(event_loop, Display::redraw),
            WindowEvent::Focused(false) => self.host.send(Input::KeysLost),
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
            WindowEvent::CursorEntered { .. } | WindowEvent::CursorLeft { .. } => {
                self.pointer.cross_edge();
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => self.click(),
            WindowEvent::MouseWheel { delta, .. } => self.turn_wheel(delta),
            WindowEvent::DroppedFile(path) => self.host.send(Input::Dropped(path)),
            WindowEvent::Touch(touch) if touch.phase == TouchPhase::Started => {
                self.point_at(touch.location);
                self.click();
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Ok(has_new_view) = self.host.view.has_changed() else {
            // The host has ended.
            return event_loop.exit();
        };
        if self.host.view.borrow().is_finished {
            return event_loop.exit();
        }
        let is_frame_due = self.next_frame_at.is_some_and(|due| due <= Instant::now());
        if has_new_view || is_frame_due {
            self.compose();
        }
        self.update_cursor();
        if self.needs_painting {
            self.paint(event_loop, Display::present);
        }
        if !std::mem::replace(&mut self.has_drawn, true) {
            self.host.send(Input::FirstFrame);
        }
        event_loop.set_control_flow(match self.next_frame_at {
            Some(due) => ControlFlow::WaitUntil(due),
            None => ControlFlow::Wait,
        });
    }

    /// When macOS is told to quit the program, it ends the process as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.host.thread.stop();
    }
}
