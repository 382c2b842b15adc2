//! Lays text out in lines of glyphs, and remembers the results.

use std::sync::Arc;

use cosmic_text::fontdb::Database;
use cosmic_text::{Align, Hinting, LayoutGlyph, LayoutLine, ShapeLine, SwashCache, Wrap};
use glam::{Vec2, vec2};

use super::bitmap::{self, GlyphBitmap, GlyphId, GlyphKey};
use super::cache::Cache;
use super::direction::{with_names_kept_apart, without_marks};
use super::faces::{Faces, FontWeight};

/// A hyphen with a word joiner after it, which forbids a break there.
const UNBREAKABLE_HYPHEN: &str = "-\u{2060}";

/// One line of text, measured in ems so that it serves every size.
#[derive(Debug, Default, PartialEq)]
pub struct ShapedLine {
    pub glyphs: Vec<PlacedGlyph>,
    pub width: f32,
}

#[derive(Debug, PartialEq)]
pub struct PlacedGlyph {
    pub id: GlyphId,
    /// From the left end of the baseline, rightwards and downwards.
    pub offset: Vec2,
}

/// All measures are in ems.
pub struct SetParagraph {
    /// The glyphs' ranges point into it.
    pub text: String,
    pub lines: Vec<LayoutLine>,
}

#[derive(PartialEq, Eq, Hash)]
struct LineKey {
    text: String,
    weight: FontWeight,
}

#[derive(PartialEq, Eq, Hash)]
struct WrapKey {
    text: String,
    /// The bits of the room in ems.
    room: u32,
}

pub struct Typesetter {
    faces: Faces,
    swash: SwashCache,
    lines: Cache<LineKey, Arc<ShapedLine>>,
    wrapped: Cache<WrapKey, Vec<String>>,
}

impl Default for Typesetter {
    fn default() -> Self {
        Self::with_fallbacks(Database::load_system_fonts)
    }
}

impl Typesetter {
    /// `load` is called once, when a text first has a character that the embedded font lacks.
    pub fn with_fallbacks(load: impl FnOnce(&mut Database) + Send + 'static) -> Self {
        Self {
            faces: Faces::new(Box::new(load)),
            swash: SwashCache::new(),
            lines: Cache::new(),
            wrapped: Cache::new(),
        }
    }

    pub fn shape(&mut self, text: &str, weight: FontWeight) -> Arc<ShapedLine> {
        let key = LineKey {
            text: text.to_owned(),
            weight,
        };
        self.lines.get_or_insert_with(key, || {
            let paragraph = Paragraph::new(&mut self.faces, text, weight);
            Arc::new(paragraph.on_one_line())
        })
    }

    /// Breaks between words, and within a word only if that is wider than the room by itself.
    pub fn wrap(&mut self, text: &str, size: f32, room: f32) -> Vec<String> {
        let room_in_ems = room / size;
        let key = WrapKey {
            text: text.to_owned(),
            room: room_in_ems.to_bits(),
        };
        self.wrapped.get_or_insert_with(key, || {
            // Unicode allows a break after a hyphen, but ordinals such as "3-го" must stay whole.
            let joined = text.replace('-', UNBREAKABLE_HYPHEN);
            let paragraph = Paragraph::new(&mut self.faces, &joined, FontWeight::Regular);
            let lines = paragraph.wrapped(room_in_ems);
            lines
                .iter()
                .map(|line| line.replace(UNBREAKABLE_HYPHEN, "-"))
                .collect()
        })
    }

    pub fn set(&mut self, text: &str, weight: FontWeight, room_in_ems: f32) -> SetParagraph {
        let paragraph = Paragraph::new(&mut self.faces, text, weight);
        SetParagraph {
            lines: paragraph.lay_out(Some(room_in_ems), Wrap::WordOrGlyph),
            text: paragraph.text,
        }
    }

    pub fn file_of(&mut self, face: cosmic_text::fontdb::ID) -> Option<(Vec<u8>, u32)> {
        let copy = |bytes: &[u8], index| (bytes.to_vec(), index);
        self.faces
            .guarded(|system| system.db().with_face_data(face, copy))
            .flatten()
    }

    pub fn rasterise(&mut self, key: GlyphKey) -> Option<GlyphBitmap> {
        self.faces
            .guarded(|system| bitmap::draw(system, &mut self.swash, key))
            .flatten()
    }
}

#[cfg(feature = "internals")]
impl Typesetter {
    pub const MOST_CACHED_TEXTS: usize = 2 * super::cache::CAPACITY;

    pub fn cached_texts(&self) -> usize {
        self.lines.len() + self.wrapped.len()
    }
}

/// Shaped text that is not yet laid out.
struct Paragraph {
    /// What was shaped. The glyphs' ranges point into it.
    text: String,
    weight: FontWeight,
    shaped: ShapeLine,
}

impl Paragraph {
    fn new(faces: &mut Faces, text: &str, weight: FontWeight) -> Self {
        // cosmic-text panics if it is given several paragraphs that differ in direction.
        let text = with_names_kept_apart(&text.replace(is_break_or_control, " "));
        let shaped = faces.shape(&text, weight);
        Self {
            text,
            weight,
            shaped,
        }
    }

    fn lay_out(&self, room: Option<f32>, wrap: Wrap) -> Vec<LayoutLine> {
        let one_em = 1.0;
        let align = Some(Align::Left);
        self.shaped
            .layout(one_em, room, wrap, align, None, Hinting::Disabled)
    }

    fn on_one_line(&self) -> ShapedLine {
        let Some(line) = self.lay_out(None, Wrap::None).pop() else {
            return ShapedLine::default();
        };
        ShapedLine {
            glyphs: line.glyphs.iter().map(|glyph| self.place(glyph)).collect(),
            width: line.w,
        }
    }

    fn place(&self, glyph: &LayoutGlyph) -> PlacedGlyph {
        PlacedGlyph {
            id: GlyphId {
                font: glyph.font_id,
                index: glyph.glyph_id,
                weight: self.weight,
            },
            offset: vec2(glyph.x + glyph.x_offset, glyph.y - glyph.y_offset),
        }
    }

    /// Each line runs up to the start of the next, so no character is lost or shown twice.
    fn wrapped(&self, room: f32) -> Vec<String> {
        let laid_out = self.lay_out(Some(room), Wrap::WordOrGlyph);
        let later_starts = laid_out.iter().skip(1).filter_map(start_of);
        let mut lines = Vec::new();
        let mut start = 0;
        for end in later_starts.chain([self.text.len()]) {
            if end <= start {
                continue;
            }
            let line = without_marks(&self.text[start..end]);
            let line = line.trim_matches(' ');
            if !line.is_empty() {
                lines.push(line.to_owned());
            }
            start = end;
        }
        // An empty paragraph still takes up a line.
        if lines.is_empty() {
            lines.push(String::new());
        }
        lines
    }
}

/// Where a line begins in its paragraph's text, in bytes.
fn start_of(line: &LayoutLine) -> Option<usize> {
    line.glyphs.iter().map(|glyph| glyph.start).min()
}

fn is_break_or_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}
