//! One line of text in a picture. The scene builds it from [`Text::new`].

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Color;

use crate::window::font::{self, FontWeight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// The middle of a capital letter's height, at the side that `align` names.
    pub at: Vec2,
    /// Of an em.
    pub size: f32,
    pub weight: FontWeight,
    pub color: Color,
    pub align: Align,
    /// What its size was multiplied by to fit its place.
    pub fit_scale: f32,
}

impl Text {
    /// Centred, and of regular weight.
    pub fn new(text: impl Into<String>, at: Vec2, size: f32, color: Color) -> Self {
        Self {
            text: text.into(),
            at,
            size,
            weight: FontWeight::Regular,
            color,
            align: Align::Centre,
            fit_scale: 1.0,
        }
    }

    pub fn bold(self) -> Self {
        Self {
            weight: FontWeight::Bold,
            ..self
        }
    }

    pub fn left(self) -> Self {
        Self {
            align: Align::Left,
            ..self
        }
    }

    pub fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    /// Made smaller if it is wider than `room`.
    pub fn shrink_to_fit(self, room: f32) -> Self {
        let fit_scale = (room / self.width()).min(1.0);
        Self {
            size: self.size * fit_scale,
            fit_scale,
            ..self
        }
    }

    pub fn width(&self) -> f32 {
        font::width(&self.text, self.size, self.weight)
    }

    /// The left end of its baseline.
    pub fn origin(&self) -> Vec2 {
        let width_to_the_left = match self.align {
            Align::Left => 0.0,
            Align::Centre => self.width() / 2.0,
            Align::Right => self.width(),
        };
        self.at + vec2(-width_to_the_left, font::CAP_HEIGHT / 2.0 * self.size)
    }
}
