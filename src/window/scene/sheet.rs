//! The usual dialog: a title, some text, and a row or a column of entries. It is as high as they need.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use super::widgets::{self, COLUMN_GAP, LINE_SPACING, PADDING, Widgets};
use super::{codes, drawing, sides, teaching};
use crate::font;
use crate::rules::Player;
use crate::viewer::{Dialog, DialogEntry, DialogLayout, EntryKind, Section};
use crate::window::geometry::around;
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const TITLE_HEIGHT: f32 = 88.0;
const PICTURE_HEIGHT: f32 = 290.0;
const PARAGRAPH_GAP: f32 = 10.0;
const ABOVE_ROW: f32 = 12.0;
const BOTTOM_MARGIN: f32 = 28.0;
const WIDEST_BUTTON: f32 = 290.0;
/// Many entries in a column are lower, to fit.
const BUTTON_HEIGHT: f32 = 52.0;
const NOTED_BUTTON_HEIGHT: f32 = 64.0;
/// What a portrait stage has room for, in a dialog's own units.
pub const PORTRAIT_WIDTH: f32 = 640.0;
const MOST_IN_A_PORTRAIT_ROW: usize = 2;

#[derive(Clone, Copy)]
pub enum Entries {
    Row,
    Column,
    /// So many in a row.
    Grid(usize),
}

/// Of what stands between the title and the text.
fn figure_height(dialog: &Dialog, stage: Stage) -> f32 {
    match dialog.layout {
        _ if dialog.picture.is_some() => PICTURE_HEIGHT + PARAGRAPH_GAP,
        DialogLayout::Teaching(_) => teaching::HEIGHT,
        DialogLayout::Sides(_) => sides::HEIGHT,
        DialogLayout::Codes(_) => codes::height(stage),
        _ => 0.0,
    }
}

pub struct Style {
    width: f32,
    entries: Entries,
    /// It is smaller, and not centred.
    has_running_text: bool,
}

impl Style {
    pub fn new(width: f32, entries: Entries) -> Self {
        Self {
            width,
            entries,
            has_running_text: false,
        }
    }

    pub fn with_running_text(mut self) -> Self {
        self.has_running_text = true;
        self
    }

    fn fitted_to(mut self, stage: Stage, entries: usize) -> Self {
        if stage == Stage::Portrait {
            self.width = self.width.min(PORTRAIT_WIDTH);
            self.entries = match self.entries {
                Entries::Row if entries > MOST_IN_A_PORTRAIT_ROW => Entries::Column,
                Entries::Grid(_) => Entries::Grid(MOST_IN_A_PORTRAIT_ROW),
                Entries::Row | Entries::Column => self.entries,
            };
        }
        self
    }

    fn room(&self) -> f32 {
        self.width - 2.0 * PADDING
    }

    fn text_size(&self) -> f32 {
        if self.has_running_text { 22.0 } else { 23.0 }
    }

    fn line_height(&self) -> f32 {
        LINE_SPACING * self.text_size()
    }
}

/// About the origin.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, style: Style, stage: Stage) {
    let dialog = widgets.dialog;
    let style = &style.fitted_to(stage, dialog.entries.len());
    let room = style.room();
    let paragraphs: Vec<Vec<String>> = dialog
        .paragraphs
        .iter()
        .map(|text| font::wrap(text, style.text_size(), room))
        .collect();
    let text_height: f32 = paragraphs
        .iter()
        .map(|lines| style.line_height() * lines.len() as f32 + PARAGRAPH_GAP)
        .sum();
    let figure_height = figure_height(dialog, stage);
    let count = match style.entries {
        Entries::Row | Entries::Column => dialog.entries.len() as f32,
        Entries::Grid(in_a_row) => dialog.entries.len().div_ceil(in_a_row) as f32,
    };
    let has_note =
        |entry: &DialogEntry| matches!(entry.kind, EntryKind::Button { note: Some(_), .. });
    let button_height = if dialog.entries.iter().any(has_note) {
        NOTED_BUTTON_HEIGHT
    } else {
        BUTTON_HEIGHT
    };
    let column_room = room_under_title(stage) - figure_height - text_height;
    let pitch = (column_room / count).min(button_height + COLUMN_GAP);
    let entries_height = match style.entries {
        Entries::Row => ABOVE_ROW + button_height,
        Entries::Column | Entries::Grid(_) => pitch * count - COLUMN_GAP,
    };
    let height = TITLE_HEIGHT + figure_height + text_height + entries_height + BOTTOM_MARGIN;
    let rect = around(Vec2::ZERO, style.width, height);
    widgets::sheet(picture, rect, theme::LINE);

    // South's amber is also the colour of any dialog's buttons, so it would not stand out.
    let color = if dialog.about == Some(Player::North) {
        widgets.color
    } else {
        theme::CREAM
    };
    let title = Text::new(&dialog.title, vec2(0.0, rect.y + 47.0), 36.0, color);
    widgets::whole_text(picture, title.bold(), room);
    let figure_top = vec2(0.0, rect.y + TITLE_HEIGHT);
    match &dialog.layout {
        DialogLayout::Teaching(asked) => {
            teaching::draw(picture, widgets.motion, *asked, figure_top)
        }
        DialogLayout::Sides(both) => sides::draw(picture, widgets.motion, both, figure_top, room),
        DialogLayout::Codes(cards) => codes::draw(picture, cards, figure_top, stage),
        _ => {}
    }

    if let Some(own) = &dialog.picture {
        drawing::draw(
            picture,
            own,
            Rect::new(-room / 2.0, figure_top.y, room, PICTURE_HEIGHT),
        );
    }
    let text_top = rect.y + TITLE_HEIGHT + figure_height;
    draw_paragraphs(picture, paragraphs, style, vec2(0.0, text_top));
    let entries_top = text_top + text_height;
    let entries = widgets.in_section(Section::Main);
    match style.entries {
        Entries::Row => {
            let width = room.min(WIDEST_BUTTON * count);
            let row = Rect::new(-width / 2.0, entries_top + ABOVE_ROW, width, button_height);
            widgets.row(picture, row, &entries);
        }
        Entries::Column => {
            let first = Rect::new(rect.x + PADDING, entries_top, room, pitch - COLUMN_GAP);
            widgets.column(picture, first, &entries);
        }
        Entries::Grid(in_a_row) => {
            for (place, row) in entries.chunks(in_a_row).enumerate() {
                let top = entries_top + pitch * place as f32;
                let width = widgets::part_of_row(room, row.len(), in_a_row);
                widgets.row(
                    picture,
                    Rect::new(rect.x + PADDING, top, width, pitch - COLUMN_GAP),
                    row,
                );
            }
        }
    }
}

fn room_under_title(stage: Stage) -> f32 {
    match stage {
        Stage::Landscape => 530.0,
        Stage::Portrait => 920.0,
    }
}

fn draw_paragraphs(
    picture: &mut Picture,
    paragraphs: Vec<Vec<String>>,
    style: &Style,
    top_middle: Vec2,
) {
    let mut at = top_middle + vec2(0.0, style.line_height() / 2.0);
    for lines in paragraphs {
        for line in lines {
            let mut text =
                Text::new(line, at, style.text_size(), theme::CREAM).shrink_to_fit(style.room());
            if style.has_running_text {
                text = text.left();
                text.at.x -= style.room() / 2.0;
            }
            picture.text(text);
            at.y += style.line_height();
        }
        at.y += PARAGRAPH_GAP;
    }
}
