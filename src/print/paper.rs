//! A4 pages with text and boxes on them, and the PDF that they become. krilla writes the file.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use cosmic_text::LayoutGlyph;
use cosmic_text::fontdb::ID;
use glam::{Vec2, vec2};
use krilla::Document;
use krilla::color::luma;
use krilla::geom::{Path, PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::rect::Rect;
use crate::font::{self, FontWeight, SetParagraph};
use crate::words::Words;

pub const PAGE_WIDTH: f32 = 595.0;
pub const PAGE_HEIGHT: f32 = 842.0;

/// Greys, from 0 for black.
pub const BLACK: u8 = 0;
pub const GREY: u8 = 90;
pub const PALE: u8 = 228;
pub const WHITE: u8 = 255;

#[derive(Clone, Copy)]
pub struct PrintStyle {
    pub size: f32,
    pub weight: FontWeight,
    pub grey: u8,
}

impl PrintStyle {
    pub const fn regular(size: f32) -> Self {
        Self {
            size,
            weight: FontWeight::Regular,
            grey: BLACK,
        }
    }

    pub const fn bold(size: f32) -> Self {
        Self {
            weight: FontWeight::Bold,
            ..Self::regular(size)
        }
    }

    pub const fn faint(size: f32) -> Self {
        Self {
            grey: GREY,
            ..Self::regular(size)
        }
    }

    pub fn line_height(self) -> f32 {
        1.36 * self.size
    }
}

/// One line of a paragraph.
pub struct PrintedLine {
    paragraph: Arc<SetParagraph>,
    index: usize,
    style: PrintStyle,
}

impl PrintedLine {
    /// The lines of a text, none of them wider than `room`.
    pub fn all_of(text: &str, style: PrintStyle, room: f32) -> Vec<Self> {
        let paragraph = Arc::new(font::set(text, style.weight, room / style.size));
        let line = |index| Self {
            paragraph: Arc::clone(&paragraph),
            index,
            style,
        };
        (0..paragraph.lines.len()).map(line).collect()
    }

    fn width(&self) -> f32 {
        self.style.size * self.paragraph.lines[self.index].w
    }
}

enum Ink {
    /// At the left end of its baseline.
    Text(PrintedLine, Point),
    Box {
        rect: Rect,
        radius: f32,
        grey: u8,
    },
}

/// What is drawn goes on the last page.
#[derive(Default)]
pub struct Paper {
    pages: Vec<Vec<Ink>>,
}

impl Paper {
    pub fn add_page(&mut self) {
        self.pages.push(Vec::new());
    }

    pub fn line(&mut self, line: PrintedLine, left: f32, baseline: f32) {
        self.add(Ink::Text(line, Point::from_xy(left, baseline)));
    }

    /// A few words on one line, with the middle of their capitals at a point.
    pub fn centred(&mut self, text: &str, style: PrintStyle, at: Vec2) {
        for line in PrintedLine::all_of(text, style, PAGE_WIDTH) {
            let left = at.x - line.width() / 2.0;
            self.line(line, left, at.y + font::CAP_HEIGHT / 2.0 * style.size);
        }
    }

    /// Filled with a grey, and outlined.
    pub fn rounded_box(&mut self, rect: Rect, radius: f32, grey: u8) {
        self.add(Ink::Box { rect, radius, grey });
    }

    fn add(&mut self, ink: Ink) {
        if let Some(page) = self.pages.last_mut() {
            page.push(ink);
        }
    }

    /// With a number at the foot of each page.
    pub fn into_pdf(mut self, title: &str, words: Words) -> Result<Vec<u8>> {
        let mut document = Document::new();
        let metadata = Metadata::new().title(title.into()).creator("togyz".into());
        document.set_metadata(metadata.language(words.0.code().into()));
        let mut fonts = Fonts::default();
        let pages = std::mem::take(&mut self.pages);
        let count = pages.len();
        for (index, inks) in pages.into_iter().enumerate() {
            self.pages = vec![inks];
            let number = format!("{} / {count}", index + 1);
            let foot = vec2(PAGE_WIDTH / 2.0, PAGE_HEIGHT - 26.0);
            self.centred(&number, PrintStyle::faint(8.0), foot);

            let size = PageSettings::from_wh(PAGE_WIDTH, PAGE_HEIGHT).expect("a page has a size");
            let mut page = document.start_page_with(size);
            let mut surface = page.surface();
            for ink in &self.pages[0] {
                match ink {
                    Ink::Text(line, at) => draw_line(&mut surface, line, *at, &mut fonts),
                    Ink::Box { rect, radius, grey } => {
                        draw_box(&mut surface, *rect, *radius, *grey)
                    }
                }
            }
        }
        document.finish().map_err(|error| {
            anyhow!("the PDF cannot be made ({error:?}): take unusual characters out of the names and comments")
        })
    }
}

/// Each is read once, and is None if it cannot go into a PDF.
#[derive(Default)]
struct Fonts(HashMap<ID, Option<Font>>);

impl Fonts {
    fn get(&mut self, face: ID) -> Option<Font> {
        let read = || font::file_of(face).and_then(|(bytes, index)| Font::new(bytes.into(), index));
        self.0.entry(face).or_insert_with(read).clone()
    }
}

fn draw_line(surface: &mut Surface, line: &PrintedLine, at: Point, fonts: &mut Fonts) {
    let PrintStyle { size, grey, .. } = line.style;
    surface.set_stroke(None);
    surface.set_fill(Some(fill(grey)));
    let mut glyphs = line.paragraph.lines[line.index].glyphs.clone();
    // Text that runs from the right comes in the order of reading.
    glyphs.sort_by(|one, other| one.x.total_cmp(&other.x));
    for run in glyphs.chunk_by(|one, next| one.font_id == next.font_id) {
        if let Some(font) = fonts.get(run[0].font_id) {
            let start = Point::from_xy(at.x + size * run[0].x, at.y);
            let run: Vec<KrillaGlyph> = run.iter().map(for_krilla).collect();
            surface.draw_glyphs(start, &run, font, &line.paragraph.text, size, false);
        }
    }
}

fn for_krilla(glyph: &LayoutGlyph) -> KrillaGlyph {
    let id = GlyphId::new(glyph.glyph_id.into());
    let text = glyph.start..glyph.end;
    KrillaGlyph::new(id, glyph.w, glyph.x_offset, glyph.y_offset, 0.0, text, None)
}

fn draw_box(surface: &mut Surface, rect: Rect, radius: f32, grey: u8) {
    surface.set_fill(Some(fill(grey)));
    surface.set_stroke(Some(Stroke {
        paint: luma::Color::new(BLACK).into(),
        width: 0.6,
        ..Stroke::default()
    }));
    if let Some(path) = rounded(rect, radius) {
        surface.draw_path(&path);
    }
}

fn fill(grey: u8) -> Fill {
    Fill {
        paint: luma::Color::new(grey).into(),
        ..Fill::default()
    }
}

fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let [left, top, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()];
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}
