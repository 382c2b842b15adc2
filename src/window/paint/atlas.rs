//! Glyphs drawn at their exact size in pixels and kept in one texture.
//!
//! The painter asks for a picture's sprites within [`Atlas::with_room`], and then takes the [`Atlas::image`].
//!
//! ggez's own cache may overwrite glyphs in mid-frame when text and shapes alternate.
//! A game that redraws all the time hides that; one that sleeps would keep the broken frame.

use std::collections::HashMap;

use ggez::glam::{USizeVec2, usizevec2};
use ggez::graphics::{GraphicsContext, Image, ImageFormat, Rect};

use crate::font::{self, GlyphBitmap, GlyphKey};

const SMALLEST_SIDE: usize = 512;
/// A Raspberry Pi's chip takes no more, whatever its driver claims.
const LARGEST_SIDE: usize = 4096;
/// Clear texels around a glyph keep its neighbours out when it is turned or scaled.
const BORDER: usize = 1;
/// A blank glyph takes up this much too, so that blanks cannot pile up without end.
const BLANK_SIDE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// From the glyph's origin on the baseline.
    pub pixels: Rect,
    pub texels: Rect,
}

/// It fills row by row, from the top left.
pub struct Atlas {
    side: usize,
    coverage: Vec<u8>,
    /// A glyph that leaves no ink has no sprite.
    sprites: HashMap<GlyphKey, Option<Sprite>>,
    next_free: USizeVec2,
    /// Below the tallest glyph so far.
    next_row: usize,
    /// A glyph did not fit.
    overflowed: bool,
    /// The graphics card's copy, while it is up to date.
    image: Option<Image>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::empty(SMALLEST_SIDE)
    }
}

impl Atlas {
    fn empty(side: usize) -> Self {
        Self {
            side,
            coverage: vec![0; side * side],
            sprites: HashMap::new(),
            next_free: USizeVec2::ZERO,
            next_row: 0,
            overflowed: false,
            image: None,
        }
    }

    /// Runs `draw` until all the glyphs that it asks for are in the atlas together.
    /// A full atlas is first emptied, and grows only if one picture alone is too much for it.
    pub fn with_room<T>(&mut self, mut draw: impl FnMut(&mut Self) -> T) -> T {
        let mut drawn = draw(self);
        let mut side = self.side;
        while self.overflowed && side <= LARGEST_SIDE {
            *self = Self::empty(side);
            drawn = draw(self);
            side *= 2;
        }
        drawn
    }

    pub fn sprite(&mut self, key: GlyphKey) -> Option<Sprite> {
        if let Some(&known) = self.sprites.get(&key) {
            return known;
        }
        let sprite = match font::rasterise(key) {
            Some(bitmap) => Some(self.insert(&bitmap)?),
            None => {
                self.allocate(BLANK_SIDE, BLANK_SIDE)?;
                None
            }
        };
        self.sprites.insert(key, sprite);
        sprite
    }

    fn insert(&mut self, bitmap: &GlyphBitmap) -> Option<Sprite> {
        let width = bitmap.width + 2 * BORDER;
        let height = bitmap.height + 2 * BORDER;
        let corner = self.allocate(width, height)?;
        for (index, row) in bitmap.coverage.chunks(bitmap.width).enumerate() {
            let start = (corner.y + BORDER + index) * self.side + corner.x + BORDER;
            self.coverage[start..start + row.len()].copy_from_slice(row);
        }
        self.image = None;

        let texels = Rect::new(
            corner.x as f32,
            corner.y as f32,
            width as f32,
            height as f32,
        );
        let pixels = Rect {
            x: bitmap.left as f32 - BORDER as f32,
            y: bitmap.top as f32 - BORDER as f32,
            ..texels
        };
        Some(Sprite { pixels, texels })
    }

    fn allocate(&mut self, width: usize, height: usize) -> Option<USizeVec2> {
        let mut corner = self.next_free;
        if corner.x + width > self.side {
            corner = usizevec2(0, self.next_row);
        }
        if corner.x + width > self.side || corner.y + height > self.side {
            self.overflowed = true;
            return None;
        }
        self.next_free = usizevec2(corner.x + width, corner.y);
        self.next_row = self.next_row.max(corner.y + height);
        Some(corner)
    }

    pub fn image(&mut self, gfx: &GraphicsContext) -> Image {
        let side = self.side as u32;
        let upload = || Image::from_pixels(gfx, &self.coverage, ImageFormat::R8Unorm, side, side);
        self.image.get_or_insert_with(upload).clone()
    }
}

#[cfg(feature = "internals")]
impl Atlas {
    pub fn side(&self) -> usize {
        self.side
    }

    /// What a sprite shows inside its border, row by row.
    pub fn coverage_of(&self, sprite: Sprite) -> Vec<u8> {
        let columns =
            sprite.texels.left() as usize + BORDER..sprite.texels.right() as usize - BORDER;
        let rows = sprite.texels.top() as usize + BORDER..sprite.texels.bottom() as usize - BORDER;
        rows.flat_map(|row| &self.coverage[row * self.side..][columns.clone()])
            .copied()
            .collect()
    }
}
