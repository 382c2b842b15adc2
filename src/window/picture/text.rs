//! One line of text in a picture. The scene builds it from [`Text::new`].

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Color;

use crate::font::{self, FontWeight};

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

    /// With an ellipsis in place of its end, if it is wider than `room`.
    pub fn cut_to_fit(self, room: f32) -> Self {
        self.longest_that_fits(room, |text, kept| {
            text.chars().take(kept).chain(['…']).collect()
        })
    }

    /// The same in place of its start, for a text whose end matters most.
    pub fn cut_start_to_fit(self, room: f32) -> Self {
        self.longest_that_fits(room, |text, kept| {
            let end = text.chars().skip(text.chars().count() - kept);
            ['…'].into_iter().chain(end).collect()
        })
    }

    /// `cut` gives the text with so many of its characters kept.
    fn longest_that_fits(self, room: f32, cut: impl Fn(&str, usize) -> String) -> Self {
        if self.width() <= room {
            return self;
        }
        let lengths: Vec<usize> = (0..self.text.chars().count()).collect();
        let fits =
            |&kept: &usize| font::width(&cut(&self.text, kept), self.size, self.weight) <= room;
        let kept = lengths.partition_point(fits).saturating_sub(1);
        Self {
            text: cut(&self.text, kept),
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
