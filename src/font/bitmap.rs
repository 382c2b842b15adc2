//! Draws one glyph at one size, as the share of each pixel that it covers.

use cosmic_text::{
    CacheKey, CacheKeyFlags, Command, FontSystem, SubpixelBin, SwashCache, SwashContent, fontdb,
};

use super::faces::FontWeight;

/// Sizes and positions are rounded to quarters of a pixel, so that bitmaps can be used again.
const STEPS_IN_A_PIXEL: f32 = 4.0;
/// From this size on, in pixels, nobody sees that a glyph was moved to a whole pixel.
const WHOLE_PIXELS_FROM: f32 = 32.0;
/// In ems. Only a damaged font reaches further, and its bitmap might not fit in memory.
const FURTHEST_REACH: f32 = 16.0;

/// One glyph of one font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphId {
    pub font: fontdb::ID,
    pub index: u16,
    pub weight: FontWeight,
}

/// All that a bitmap depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphKey(CacheKey);

impl GlyphKey {
    /// Both measures are in pixels. The bitmap is made to be put at `x.floor()`.
    pub fn new(glyph: GlyphId, size: f32, x: f32) -> Self {
        let rounded_size = (size * STEPS_IN_A_PIXEL).round().max(1.0) / STEPS_IN_A_PIXEL;
        let x_bin = if size < WHOLE_PIXELS_FROM {
            quarter_of(x - x.floor())
        } else {
            SubpixelBin::Zero
        };
        Self(CacheKey {
            font_id: glyph.font,
            glyph_id: glyph.index,
            font_size_bits: rounded_size.to_bits(),
            x_bin,
            y_bin: SubpixelBin::Zero,
            font_weight: glyph.weight.into(),
            // Hinted letters would change their shape as the window is resized.
            flags: CacheKeyFlags::DISABLE_HINTING,
        })
    }
}

fn quarter_of(fraction: f32) -> SubpixelBin {
    match fraction {
        ..0.25 => SubpixelBin::Zero,
        ..0.5 => SubpixelBin::One,
        ..0.75 => SubpixelBin::Two,
        _ => SubpixelBin::Three,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GlyphBitmap {
    /// From the glyph's origin on the baseline to the bitmap's first pixel, rightwards.
    pub left: i32,
    /// Likewise, downwards.
    pub top: i32,
    pub width: usize,
    pub height: usize,
    /// Row by row, 255 where a pixel is covered.
    pub coverage: Vec<u8>,
}

pub fn draw(
    system: &mut FontSystem,
    swash: &mut SwashCache,
    GlyphKey(key): GlyphKey,
) -> Option<GlyphBitmap> {
    let reach = FURTHEST_REACH * f32::from_bits(key.font_size_bits);
    if let Some(outline) = swash.get_outline_commands_uncached(system, key)
        && !outline.iter().all(|command| stays_within(command, reach))
    {
        return None;
    }

    let image = swash.get_image_uncached(system, key)?;
    let coverage = match image.content {
        SwashContent::Mask => image.data,
        SwashContent::Color | SwashContent::SubpixelMask => {
            let (pixels, _) = image.data.as_chunks();
            pixels.iter().copied().map(in_one_color).collect()
        }
    };
    let width = image.placement.width as usize;
    let height = image.placement.height as usize;
    if coverage.is_empty() || coverage.len() != width * height {
        return None;
    }
    Some(GlyphBitmap {
        left: image.placement.left,
        top: -image.placement.top,
        width,
        height,
        coverage,
    })
}

fn stays_within(command: &Command, reach: f32) -> bool {
    let points: &[_] = match *command {
        Command::MoveTo(end) | Command::LineTo(end) => &[end],
        Command::QuadTo(control, end) => &[control, end],
        Command::CurveTo(first, second, end) => &[first, second, end],
        Command::Close => &[],
    };
    points.iter().all(|point| point.length() <= reach)
}

/// An emoji is drawn in shades of its text's colour, which tells the players apart.
fn in_one_color([red, green, blue, alpha]: [u8; 4]) -> u8 {
    /// Even black leaves some ink, or a dark emoji would vanish.
    const LEAST_INK: f32 = 0.3;

    let brightness = f32::from(red.max(green).max(blue)) / 255.0;
    let ink = LEAST_INK + (1.0 - LEAST_INK) * brightness;
    (f32::from(alpha) * ink) as u8
}
