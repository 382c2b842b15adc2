//! The mouse: where it is, whether somebody means what it does, and what its wheel does.

use std::time::{Duration, Instant};

use ggez::glam::Vec2;
use ggez::winit::event::MouseScrollDelta;

use crate::controls::Direction;
use crate::viewer::Target;

/// A touchpad scrolls by pixels.
const PIXELS_A_NOTCH: f32 = 50.0;
/// In pixels. A bump of the desk moves a mouse less.
const SHORTEST_MOVE: f32 = 4.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
/// In pixels, and wide enough for a finger's double tap.
const DOUBLE_CLICK_REACH: f32 = 12.0;

/// Whether a new position means that somebody is moving the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseMove {
    /// The window has come under the mouse, or the desk was bumped.
    Still,
    Begins,
    GoesOn,
}

#[derive(Clone, Copy, Default)]
enum PointerState {
    /// The next position only tells where the mouse lies.
    #[default]
    Unplaced,
    RestingAt(Vec2),
    Moving,
}

#[derive(Clone, Copy)]
struct Click {
    at: Vec2,
    target: Target,
    time: Instant,
}

#[derive(Default)]
pub struct Pointer {
    /// In the window's pixels, while it is over the window.
    at: Option<Vec2>,
    /// Where the window was on the desktop when `at` was worked out.
    window_corner: Vec2,
    state: PointerState,
    last_click: Option<Click>,
    /// Turned, but not yet a whole notch. Down is positive.
    wheel: f32,
}

impl Pointer {
    pub fn at(&self) -> Option<Vec2> {
        self.at
    }

    /// It has come into the window or left it, or the window has come up under it.
    pub fn cross_edge(&mut self) {
        self.at = None;
        self.state = PointerState::Unplaced;
    }

    /// The window has moved or changed its size, and the mouse lies where it lay on the desktop.
    pub fn follow_window(&mut self, window_corner: Vec2) {
        if let Some(at) = &mut self.at {
            *at += self.window_corner - window_corner;
        }
        self.window_corner = window_corner;
        self.state = PointerState::Unplaced;
    }

    pub fn move_to(&mut self, at: Vec2, window_corner: Vec2) -> MouseMove {
        self.at = Some(at);
        self.window_corner = window_corner;
        match self.state {
            PointerState::Unplaced => {
                self.state = PointerState::RestingAt(at);
                MouseMove::Still
            }
            PointerState::RestingAt(rest) if rest.distance(at) < SHORTEST_MOVE => MouseMove::Still,
            PointerState::RestingAt(_) => {
                self.state = PointerState::Moving;
                MouseMove::Begins
            }
            PointerState::Moving => MouseMove::GoesOn,
        }
    }

    /// Tells whether the click counts. The second half of a double click must not choose
    /// something on the screen that the first half has opened.
    pub fn click(&mut self, target: Target, time: Instant) -> bool {
        let Some(at) = self.at else {
            return false;
        };
        self.state = PointerState::RestingAt(at);
        let is_stray = self.last_click.is_some_and(|first| {
            let is_soon = time < first.time + DOUBLE_CLICK_TIME;
            let is_near = at.distance(first.at) < DOUBLE_CLICK_REACH;
            is_soon && is_near && target != first.target
        });
        if !is_stray {
            self.last_click = Some(Click { at, target, time });
        }
        !is_stray
    }

    /// A direction for each notch, where right is down.
    pub fn scroll(&mut self, delta: MouseScrollDelta) -> impl Iterator<Item = Direction> + use<> {
        let notches = self.whole_notches(delta);
        let direction = if notches < 0 {
            Direction::Left
        } else {
            Direction::Right
        };
        std::iter::repeat_n(direction, notches.unsigned_abs())
    }

    fn whole_notches(&mut self, delta: MouseScrollDelta) -> isize {
        self.wheel -= match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
        };
        let notches = self.wheel.trunc();
        self.wheel -= notches;
        notches as isize
    }
}
