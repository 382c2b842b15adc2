//! The embedded Noto Sans, and measuring text in it.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

static FACES: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("the embedded fonts are sound"))
});

/// Of a capital letter, in ems.
pub const CAP_HEIGHT: f32 = 0.714;

pub fn face(bold: bool) -> &'static FontRef<'static> {
    &FACES[usize::from(bold)]
}

#[cfg(feature = "internals")]
pub fn has_glyph(character: char) -> bool {
    FACES
        .iter()
        .all(|face| face.glyph_id(character) != GlyphId(0))
}

/// Each glyph with its advance in ems.
pub fn glyphs(text: &str, bold: bool) -> impl Iterator<Item = (GlyphId, f32)> {
    let face = face(bold);
    let em = face.units_per_em().unwrap_or(1000.0);
    text.chars()
        .map(|character| face.glyph_id(character))
        .map(move |id| (id, face.h_advance_unscaled(id) / em))
}

pub fn width(text: &str, size: f32, bold: bool) -> f32 {
    size * glyphs(text, bold).map(|(_, advance)| advance).sum::<f32>()
}

/// Breaks regular text into lines at its spaces.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), size, false) <= room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
