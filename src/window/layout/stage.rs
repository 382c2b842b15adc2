//! The stage that everything is laid out on, in its two shapes, and its place in a window.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use crate::window::geometry::scaled_at;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// The panels stand beside the board.
    #[default]
    Landscape,
    /// The pits are longer, and the panels stand above and below.
    Portrait,
}

impl Stage {
    pub const fn rect(self) -> Rect {
        match self {
            Self::Landscape => Rect::new(0.0, 0.0, 1280.0, 720.0),
            Self::Portrait => Rect::new(0.0, 0.0, 1024.0, 1820.0),
        }
    }

    /// The part that a board may take up.
    pub const fn board_area(self) -> Rect {
        match self {
            Self::Landscape => Rect::new(24.0, 20.0, 984.0, 640.0),
            Self::Portrait => Rect::new(20.0, 345.0, 984.0, 960.0),
        }
    }

    /// How much larger dialogs and running text are drawn.
    pub const fn text_scale(self) -> f32 {
        match self {
            Self::Landscape => 1.0,
            Self::Portrait => 1.54,
        }
    }
}

/// The stage in a window of some size, with felt around it where the shapes differ.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub stage: Stage,
    /// Pixels to a stage unit.
    pub scale: f32,
    pub to_pixels: Affine2,
}

impl Viewport {
    pub fn new((width, height): (f32, f32)) -> Self {
        /// Even a window with no size needs a transform that can be inverted.
        const SMALLEST_SCALE: f32 = 0.01;
        /// Up to this, the landscape stage has the larger pits.
        const NEARLY_SQUARE: f32 = 1.25;

        let stage = if height > NEARLY_SQUARE * width {
            Stage::Portrait
        } else {
            Stage::Landscape
        };
        let window = vec2(width, height);
        let size = Vec2::from(stage.rect().size());
        let scale = (window / size).min_element().max(SMALLEST_SCALE);
        let margin = ((window - scale * size) / 2.0).round();
        Self {
            stage,
            scale,
            to_pixels: scaled_at(margin, scale),
        }
    }

    pub fn to_stage(self, pixel: Vec2) -> Vec2 {
        self.to_pixels.inverse().transform_point2(pixel)
    }
}
