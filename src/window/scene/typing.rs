//! The dialogs that are typed in: a text of some lines, and a long list with a line to search it by.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use super::sheet::PORTRAIT_WIDTH;
use super::widgets::{self, LINE_SPACING, PADDING, ROW_GAP, Widgets};
use crate::font;
use crate::viewer::{EntryKind, EntryPart, ROWS_A_PAGE, Section, TypedText};
use crate::window::geometry::{around, centre, grown};
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend};

const TEXT_SIZE: f32 = 22.0;
const BUTTON_HEIGHT: f32 = 48.0;
const LINES_OF_WRITING: usize = 6;
/// Stands for the caret while a text is broken into lines. No typed text has it, since it cannot be printed.
const CARET: char = '\u{2066}';

/// About the origin.
pub fn draw_writing(picture: &mut Picture, widgets: &mut Widgets, typed: &TypedText, stage: Stage) {
    let well_height = height_of_well(LINES_OF_WRITING);
    let rect = around(Vec2::ZERO, width_on(stage), well_height + 176.0);
    let room = draw_sheet(picture, widgets, rect);
    draw_typed(
        picture,
        typed,
        Rect {
            h: well_height,
            ..room
        },
        LINES_OF_WRITING,
    );
    let row = around(
        vec2(0.0, room.bottom() - BUTTON_HEIGHT / 2.0),
        290.0,
        BUTTON_HEIGHT,
    );
    widgets.row(picture, row, &widgets.in_section(Section::Main));
}

/// About the origin.
pub fn draw_list(picture: &mut Picture, widgets: &mut Widgets, typed: &TypedText, stage: Stage) {
    let (height, row_height, actions_in_a_row) = match stage {
        Stage::Landscape => (644.0, 43.0, 6),
        Stage::Portrait => (960.0, 70.0, 3),
    };
    let room = draw_sheet(
        picture,
        widgets,
        around(Vec2::ZERO, width_on(stage), height),
    );

    let mut well = Rect {
        h: height_of_well(1),
        ..room
    };
    let extras = widgets.in_section(Section::Extras);
    if !extras.is_empty() {
        const WIDTH: f32 = 170.0;
        widgets.row(
            picture,
            Rect::new(well.right() - WIDTH, well.y, WIDTH, well.h),
            &extras,
        );
        well.w -= WIDTH + ROW_GAP;
    }
    draw_typed(picture, typed, well, 1);
    for paragraph in &widgets.dialog.paragraphs {
        let text = Text::new(
            paragraph,
            vec2(room.x, well.bottom() + 17.0),
            18.0,
            theme::MUTED,
        );
        picture.text(text.left().cut_start_to_fit(room.w));
    }

    let top = well.bottom() + 34.0;
    let rows = widgets
        .in_section(Section::Main)
        .into_iter()
        .take(ROWS_A_PAGE);
    for (place, index) in rows.enumerate() {
        let row = Rect::new(
            room.x,
            top + row_height * place as f32,
            room.w,
            row_height - 4.0,
        );
        draw_row(picture, widgets, index, row, stage);
    }
    let first = Rect::new(
        room.x,
        top + row_height * ROWS_A_PAGE as f32 + 8.0,
        room.w,
        BUTTON_HEIGHT,
    );
    widgets.rows(
        picture,
        first,
        &widgets.in_section(Section::Actions),
        actions_in_a_row,
    );
}

fn width_on(stage: Stage) -> f32 {
    match stage {
        Stage::Landscape => 1040.0,
        Stage::Portrait => PORTRAIT_WIDTH,
    }
}

fn height_of_well(lines: usize) -> f32 {
    LINE_SPACING * TEXT_SIZE * lines as f32 + 18.0
}

/// With its title. Gives the room under that.
fn draw_sheet(picture: &mut Picture, widgets: &Widgets, rect: Rect) -> Rect {
    widgets::sheet(picture, rect, theme::LINE);
    let room = Rect::new(
        rect.x + PADDING,
        rect.y + 76.0,
        rect.w - 2.0 * PADDING,
        rect.h - 104.0,
    );
    let title = Text::new(
        &widgets.dialog.title,
        vec2(0.0, rect.y + 40.0),
        32.0,
        theme::CREAM,
    );
    picture.text(title.bold().cut_to_fit(room.w));
    room
}

/// It shows so many lines, up to the one with the caret.
fn draw_typed(picture: &mut Picture, typed: &TypedText, well: Rect, lines_in_view: usize) {
    picture.fill(well, 10.0, theme::FELT_EDGE);
    picture.outline(well, 10.0, 1.5, theme::LINE);
    let room = well.w - 28.0;
    let mut at = vec2(well.x + 14.0, well.y + 9.0 + LINE_SPACING * TEXT_SIZE / 2.0);
    if typed.before_caret.is_empty() && typed.after_caret.is_empty() {
        let placeholder = Text::new(&typed.placeholder, at + vec2(6.0, 0.0), 20.0, theme::MUTED);
        picture.text(placeholder.left().shrink_to_fit(room - 6.0));
    }
    let whole = format!("{}{CARET}{}", typed.before_caret, typed.after_caret);
    let lines = font::wrap(&whole, TEXT_SIZE, room);
    let with_caret = lines
        .iter()
        .position(|line| line.contains(CARET))
        .unwrap_or(0);
    let first = (with_caret + 1).saturating_sub(lines_in_view);
    for line in lines.iter().skip(first).take(lines_in_view) {
        let text_of =
            |text: &str| Text::new(text.replace(CARET, ""), at, TEXT_SIZE, theme::CREAM).left();
        picture.text(text_of(line));
        if let Some((before, _)) = line.split_once(CARET) {
            // A space at the end of a text has no width.
            let width = text_of(&format!("{before}|")).width() - text_of("|").width();
            picture.fill(
                around(at + vec2(width + 1.0, 0.0), 2.0, 26.0),
                1.0,
                theme::AMBER,
            );
        }
        at.y += LINE_SPACING * TEXT_SIZE;
    }
}

/// Its note stands at its right, or under its label where the stage is narrow.
fn draw_row(picture: &mut Picture, widgets: &mut Widgets, index: usize, row: Rect, stage: Stage) {
    let entry = &widgets.dialog.entries[index];
    let chosen = widgets.chosen(index);
    picture.fill(row, 10.0, blend(theme::CONTROL, widgets.color, chosen));
    picture.add_click_area(row, widgets.target(index, EntryPart::Whole));
    let inner = grown(row, -14.0);
    let mut label = Text::new(
        &entry.label,
        vec2(inner.x, centre(row).y),
        21.0,
        blend(theme::CREAM, theme::INK, chosen),
    );
    let mut room = inner.w;
    if let EntryKind::Button {
        note: Some(note), ..
    } = &entry.kind
    {
        let mut note = Text::new(
            note,
            label.at,
            18.0,
            blend(theme::MUTED, theme::INK, chosen),
        );
        match stage {
            Stage::Landscape => {
                note.at.x = inner.right();
                note = note.right().cut_start_to_fit(inner.w / 2.0);
                room -= note.width() + ROW_GAP;
            }
            Stage::Portrait => {
                label.at.y -= 12.0;
                note.at.y += 14.0;
                note = note.left().cut_start_to_fit(inner.w);
            }
        }
        picture.text(note);
    }
    picture.text(label.bold().left().cut_to_fit(room));
}
