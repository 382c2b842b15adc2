//! The font faces: the embedded Noto Sans, and the system's fonts for what it lacks.
//!
//! Finding the system's fonts reads every font file, so it waits until a text needs one.

use std::sync::Arc;

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{Attrs, AttrsList, Family, FontSystem, ShapeLine, Shaping, Weight};

pub const EMBEDDED: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
const EMBEDDED_FAMILY: &str = "Noto Sans";

/// The box that every font has for the characters it lacks.
pub const MISSING_GLYPH: u16 = 0;

/// cosmic-text asks for this, though no tab reaches it.
const SPACES_IN_A_TAB: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FontWeight {
    Regular,
    Bold,
}

impl From<FontWeight> for Weight {
    fn from(weight: FontWeight) -> Self {
        match weight {
            FontWeight::Regular => Self::NORMAL,
            FontWeight::Bold => Self::BOLD,
        }
    }
}

/// Adds the fallback fonts to a database.
pub type FallbackLoader = Box<dyn FnOnce(&mut Database) + Send>;

pub struct Faces {
    system: FontSystem,
    /// Until it has been called.
    load_fallbacks: Option<FallbackLoader>,
}

impl Faces {
    pub fn new(load_fallbacks: FallbackLoader) -> Self {
        Self {
            system: embedded_only(),
            load_fallbacks: Some(load_fallbacks),
        }
    }

    /// `text` must be one paragraph. A character that no font has becomes a box.
    pub fn shape(&mut self, text: &str, weight: FontWeight) -> ShapeLine {
        let mut line = self.guarded(|system| shape_in(system, text, weight));
        if line.as_ref().is_some_and(has_missing_glyph)
            && let Some(load_fallbacks) = self.load_fallbacks.take()
        {
            line = self.guarded(|system| {
                load_fallbacks(system.db_mut());
                tracing::info!(faces = system.db().len(), "loaded the fallback fonts");
                shape_in(system, text, weight)
            });
        }
        match line {
            Some(line) if has_finite_measures(&line) => line,
            _ => shape_in(&mut embedded_only(), text, weight),
        }
    }

    /// The font libraries can panic on a damaged file. Only the embedded font is used after that.
    pub fn guarded<T>(&mut self, work: impl FnOnce(&mut FontSystem) -> T) -> Option<T> {
        let result = crate::process::crash::tolerate(|| work(&mut self.system));
        if result.is_none() {
            tracing::info!("a font is damaged, so the fallback fonts are no longer used");
            self.system = embedded_only();
        }
        result
    }
}

/// The embedded faces come first, so they win over an installed Noto Sans,
/// and have the same ids in every system that this makes.
fn embedded_only() -> FontSystem {
    let mut database = Database::new();
    for bytes in EMBEDDED {
        database.load_font_source(Source::Binary(Arc::new(bytes)));
    }
    // The locale chooses between the Chinese, Japanese and Korean forms of a character.
    let locale = sys_locale::get_locale().unwrap_or_default();
    FontSystem::new_with_locale_and_db(locale, database)
}

fn shape_in(system: &mut FontSystem, text: &str, weight: FontWeight) -> ShapeLine {
    let style = Attrs::new()
        .family(Family::Name(EMBEDDED_FAMILY))
        .weight(weight.into());
    let styles = AttrsList::new(&style);
    ShapeLine::new(system, text, &styles, Shaping::Advanced, SPACES_IN_A_TAB)
}

fn glyphs(line: &ShapeLine) -> impl Iterator<Item = &cosmic_text::ShapeGlyph> {
    let words = line.spans.iter().flat_map(|span| &span.words);
    words.flat_map(|word| &word.glyphs)
}

fn has_missing_glyph(line: &ShapeLine) -> bool {
    glyphs(line).any(|glyph| glyph.glyph_id == MISSING_GLYPH)
}

/// A damaged font may say that its em has no size, and all its measures are divided by that.
fn has_finite_measures(line: &ShapeLine) -> bool {
    glyphs(line).all(|glyph| glyph.x_advance.is_finite())
}
