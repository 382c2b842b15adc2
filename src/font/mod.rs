//! Text: measuring it, wrapping it, and turning it into glyphs. cosmic-text does the work.
//!
//! The scene calls [`width`] and [`wrap`]; the painter calls [`shape`] and [`rasterise`]; a sheet
//! to print calls [`set`] and [`file_of`].
//! They share one [`Typesetter`], so a text is shaped once however many frames show it.

mod bitmap;
mod cache;
mod direction;
mod faces;
mod typesetter;

use std::sync::{Arc, LazyLock, Mutex, MutexGuard};

pub use bitmap::{GlyphBitmap, GlyphKey};
pub use faces::FontWeight;
pub use typesetter::{SetParagraph, ShapedLine, Typesetter};

/// The height of a capital letter, in ems.
pub const CAP_HEIGHT: f32 = 0.714;

fn typesetter() -> MutexGuard<'static, Typesetter> {
    static SHARED: LazyLock<Mutex<Typesetter>> = LazyLock::new(Mutex::default);
    crate::process::threads::lock(&SHARED)
}

pub fn shape(text: &str, weight: FontWeight) -> Arc<ShapedLine> {
    typesetter().shape(text, weight)
}

pub fn width(text: &str, size: f32, weight: FontWeight) -> f32 {
    size * shape(text, weight).width
}

/// Breaks text of regular weight into lines that are no wider than `room`.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    typesetter().wrap(text, size, room)
}

/// Glyphs on lines that are no wider than `room_in_ems`, with the text that each stands for.
pub fn set(text: &str, weight: FontWeight, room_in_ems: f32) -> SetParagraph {
    typesetter().set(text, weight, room_in_ems)
}

/// The bytes of a face's file, and its index in that file.
pub fn file_of(face: cosmic_text::fontdb::ID) -> Option<(Vec<u8>, u32)> {
    typesetter().file_of(face)
}

/// Gives nothing for a glyph that leaves no ink, such as a space.
pub fn rasterise(key: GlyphKey) -> Option<GlyphBitmap> {
    typesetter().rasterise(key)
}

/// Whether the embedded font has this character, so that it looks the same on every machine.
#[cfg(feature = "internals")]
pub fn has_glyph(character: char) -> bool {
    use cosmic_text::skrifa::{FontRef, MetadataProvider};

    faces::EMBEDDED
        .iter()
        .all(|bytes| FontRef::new(bytes).is_ok_and(|face| face.charmap().map(character).is_some()))
}
