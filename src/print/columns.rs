//! Fills pages from the top down, in columns under a heading.

use super::paper::{PAGE_HEIGHT, PAGE_WIDTH, Paper, PrintStyle, PrintedLine};
use super::rect::Rect;

const MARGIN: f32 = 42.0;
const BOTTOM: f32 = PAGE_HEIGHT - 46.0;
const GUTTER: f32 = 21.0;
const FULL_WIDTH: f32 = PAGE_WIDTH - 2.0 * MARGIN;
/// A heading that has more, as with a very long name, is cut short.
const MOST_HEADING_LINES: usize = 3;

/// Call [`begin_section`](Self::begin_section) first.
#[derive(Default)]
pub struct Columns {
    pub paper: Paper,
    count: u8,
    /// From 0.
    column: u8,
    /// Of the columns on this page.
    top: f32,
    /// Where the next thing goes.
    y: f32,
}

impl Columns {
    /// A new page, with a heading across it and so many columns below.
    pub fn begin_section(&mut self, heading: &[(String, PrintStyle)], count: u8) {
        self.count = count;
        self.begin_page();
        for (text, style) in heading.iter().filter(|(text, _)| !text.is_empty()) {
            for line in PrintedLine::all_of(text, *style, FULL_WIDTH)
                .into_iter()
                .take(MOST_HEADING_LINES)
            {
                self.paper.line(line, MARGIN, self.y + style.size);
                self.y += style.line_height();
            }
        }
        self.y += 12.0;
        self.top = self.y;
    }

    fn width(&self) -> f32 {
        (FULL_WIDTH + GUTTER) / f32::from(self.count) - GUTTER
    }

    /// The next place that is so high, in this column or else in the next.
    pub fn take(&mut self, height: f32) -> Rect {
        self.keep_together(height);
        let left = MARGIN + f32::from(self.column) * (self.width() + GUTTER);
        let place = Rect::new(left, self.y, self.width(), height);
        self.y += height;
        place
    }

    /// Goes on to the next column, unless this one has so much room left.
    pub fn keep_together(&mut self, height: f32) {
        if self.y + height <= BOTTOM {
            return;
        }
        self.column += 1;
        self.y = self.top;
        if self.column == self.count {
            self.begin_page();
        }
    }

    /// With a small gap after it.
    pub fn paragraph(&mut self, text: &str, style: PrintStyle, indent: f32) {
        if text.is_empty() {
            return;
        }
        for line in PrintedLine::all_of(text, style, self.width() - indent) {
            let place = self.take(style.line_height());
            self.paper
                .line(line, place.x + indent, place.y + style.size);
        }
        self.y += 0.35 * style.size;
    }

    fn begin_page(&mut self) {
        self.paper.add_page();
        self.column = 0;
        self.top = MARGIN;
        self.y = MARGIN;
    }
}
