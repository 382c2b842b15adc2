//! Glyphs drawn at their exact size in pixels and kept in one texture.
//!
//! ggez's own cache may overwrite glyphs in mid-frame when text and shapes alternate.
//! A game that redraws all the time hides that; one that sleeps would keep the broken frame.

use std::collections::HashMap;

use ab_glyph::{Font, GlyphId, point};
use ggez::graphics::{GraphicsContext, Image, ImageFormat, Rect};

use crate::window::font;

const SMALLEST: usize = 512;
const LARGEST: usize = 8192;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    pub glyph: GlyphId,
    pub bold: bool,
    pub quarter_pixels: u32,
    /// Quarters of a pixel to the right.
    pub shift: u8,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    /// From the pen's place on the baseline.
    pub pixels: Rect,
    pub texels: Rect,
}

pub struct Atlas {
    side: usize,
    coverage: Vec<u8>,
    sprites: HashMap<Key, Option<Sprite>>,
    /// The next free corner, and the bottom of the tallest glyph in its row.
    pen: (usize, usize, usize),
    full: bool,
    /// It has been emptied for the picture in hand.
    emptied: bool,
    image: Option<Image>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::empty(SMALLEST)
    }
}

impl Atlas {
    fn empty(side: usize) -> Self {
        Self {
            side,
            coverage: vec![0; side * side],
            sprites: HashMap::new(),
            pen: (0, 0, 0),
            full: false,
            emptied: true,
            image: None,
        }
    }

    pub fn sprite(&mut self, key: Key) -> Option<Sprite> {
        if let Some(&known) = self.sprites.get(&key) {
            return known;
        }
        let sprite = self.draw(key);
        self.sprites.insert(key, sprite);
        sprite
    }

    fn draw(&mut self, key: Key) -> Option<Sprite> {
        let face = font::face(key.bold);
        let scale =
            key.quarter_pixels as f32 / 4.0 * face.height_unscaled() / face.units_per_em()?;
        let outline = face.outline_glyph(
            key.glyph
                .with_scale_and_position(scale, point(f32::from(key.shift) / 4.0, 0.0)),
        )?;
        let bounds = outline.px_bounds();
        // A clear border keeps neighbours out of a glyph that is turned or scaled.
        let (width, height) = (bounds.width() as usize + 2, bounds.height() as usize + 2);
        let (x, y) = if self.pen.0 + width > self.side {
            (0, self.pen.2)
        } else {
            (self.pen.0, self.pen.1)
        };
        if x + width > self.side || y + height > self.side {
            self.full = true;
            return None;
        }
        self.pen = (x + width, y, self.pen.2.max(y + height));
        outline.draw(|right, down, coverage| {
            self.coverage[(y + 1 + down as usize) * self.side + x + 1 + right as usize] =
                (255.0 * coverage) as u8
        });
        self.image = None;
        let (width, height) = (width as f32, height as f32);
        Some(Sprite {
            pixels: Rect::new(bounds.min.x - 1.0, bounds.min.y - 1.0, width, height),
            texels: Rect::new(x as f32, y as f32, width, height),
        })
    }

    /// Tells whether a glyph did not fit, so that the picture must be done again.
    /// The atlas is first emptied, and grows only if one picture alone is too much.
    pub fn make_room(&mut self) -> bool {
        let too_small = std::mem::take(&mut self.emptied);
        let again = self.full && !(too_small && self.side == LARGEST);
        if again {
            *self = Self::empty(self.side << u8::from(too_small));
        }
        again
    }

    pub fn image(&mut self, gfx: &GraphicsContext) -> Image {
        let side = self.side as u32;
        self.image
            .get_or_insert_with(|| {
                Image::from_pixels(gfx, &self.coverage, ImageFormat::R8Unorm, side, side)
            })
            .clone()
    }
}
