//! A replay's timeline, and what a review's chart shares with it: the marker, and a click on a stop.

use ggez::glam::vec2;
use ggez::graphics::{Color, Rect};

use crate::viewer::{ReplayView, Target};
use crate::window::geometry::centre;
use crate::window::motion::Motion;
use crate::window::picture::Picture;
use crate::window::theme;

const MARGIN: f32 = 8.0;
/// A longer game has several stops to a pixel anyway.
const MOST_CLICKABLE_STOPS: usize = 400;

/// Stops run from left to right.
#[derive(Clone, Copy)]
pub struct Axis {
    pub rect: Rect,
    pub last_stop: usize,
}

impl Axis {
    pub fn x(self, stop: f32) -> f32 {
        self.rect.x + MARGIN + self.stop_width() * stop
    }

    pub fn stop_width(self) -> f32 {
        (self.rect.w - 2.0 * MARGIN) / self.last_stop.max(1) as f32
    }

    /// Marks the present stop, and makes every stop clickable.
    pub fn draw_marker(self, picture: &mut Picture, motion: &mut Motion, stop: usize) {
        let Self { rect, last_stop } = self;
        let here = self.x(motion.ease("replay stop", stop.min(last_stop) as f32, 0.2));
        picture.fill(
            Rect::new(here - 1.5, rect.y - 3.0, 3.0, rect.h + 6.0),
            1.5,
            Color::WHITE,
        );
        let stride = 1 + last_stop / MOST_CLICKABLE_STOPS;
        for stop in (0..=last_stop).step_by(stride) {
            let left = self.x(stop as f32) - self.stop_width() / 2.0;
            let width = stride as f32 * self.stop_width();
            picture.add_click_area(
                Rect::new(left, rect.y - 8.0, width, rect.h + 16.0),
                Target::Stop(stop),
            );
        }
    }
}

pub fn draw(picture: &mut Picture, motion: &mut Motion, rect: Rect, replay: &ReplayView) {
    let last_stop = replay.last_stop;
    let axis = Axis { rect, last_stop };
    picture.fill(rect, 8.0, theme::FELT_EDGE);
    let ends = [0, last_stop].map(|stop| vec2(axis.x(stop as f32), centre(rect).y));
    picture.line(ends, 1.5, theme::LINE);
    axis.draw_marker(picture, motion, replay.stop);
}
