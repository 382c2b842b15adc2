//! A player's page: their rating and newest games, beside what they have learnt and beaten.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use super::drawing;
use super::sheet::PORTRAIT_WIDTH;
use super::widgets::{self, COLUMN_GAP, LINE_SPACING, PADDING, ROW_GAP, Widgets};
use crate::art::{self, paints};
use crate::font;
use crate::viewer::{ClimbedLadder, PlayerPage, ProgressMeter, RatingChart, Section};
use crate::window::geometry::{around, centre};
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const HEAD_HEIGHT: f32 = 104.0;
const HEADING_HEIGHT: f32 = 34.0;
const METERS_HEIGHT: f32 = 56.0;
const GAME_HEIGHT: f32 = 62.0;
const BUTTON_HEIGHT: f32 = 50.0;
const BOTTOM_MARGIN: f32 = 24.0;
const GAP: f32 = 14.0;
const CORNER: f32 = 12.0;
const FACE_IN_THE_CHART: f32 = 38.0;

/// About the origin.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, page: &PlayerPage, stage: Stage) {
    let (sheet, actions_in_a_row) = match stage {
        Stage::Landscape => (around(Vec2::ZERO, 1200.0, 644.0), 5),
        Stage::Portrait => (around(Vec2::ZERO, PORTRAIT_WIDTH, 1060.0), 3),
    };
    widgets::sheet(picture, sheet, theme::LINE);
    let mut rest = Rect::new(
        sheet.x + PADDING,
        sheet.y,
        sheet.w - 2.0 * PADDING,
        sheet.h - BOTTOM_MARGIN,
    );
    draw_head(picture, widgets, take_top(&mut rest, HEAD_HEIGHT));
    let actions = widgets.in_section(Section::Actions);
    let action_rows = actions.len().div_ceil(actions_in_a_row);
    let first_row = take_rows(&mut rest, action_rows, BUTTON_HEIGHT);
    widgets.rows(picture, first_row, &actions, actions_in_a_row);

    let (mut results, mut learning) = match stage {
        Stage::Landscape => sides_of(rest, PADDING).into(),
        Stage::Portrait => {
            let learning = take_bottom(&mut rest, 380.0);
            (rest, learning)
        }
    };
    let games = widgets.in_section(Section::Main);
    if !games.is_empty() {
        let newest = take_rows(&mut results, games.len(), GAME_HEIGHT);
        widgets.column(picture, newest, &games);
    }
    draw_chart(picture, &page.chart, results);

    let meters = sides_of(take_top(&mut learning, METERS_HEIGHT), ROW_GAP);
    for (meter, rect) in page.meters.iter().zip(meters) {
        draw_meter(picture, meter, rect);
    }
    draw_heading(picture, &page.ladders_title, &mut learning);
    let pitch = (learning.h + COLUMN_GAP) / page.ladders.len().div_ceil(2) as f32;
    for pair in page.ladders.chunks(2) {
        let mut row = take_top(&mut learning, pitch);
        row.h -= COLUMN_GAP;
        for (ladder, rect) in pair.iter().zip(sides_of(row, ROW_GAP)) {
            draw_ladder(picture, ladder, rect);
        }
    }
}

fn take_top(rest: &mut Rect, height: f32) -> Rect {
    let top = Rect { h: height, ..*rest };
    rest.y += height;
    rest.h -= height;
    top
}

/// With a gap above it.
fn take_bottom(rest: &mut Rect, height: f32) -> Rect {
    let bottom = Rect::new(rest.x, rest.bottom() - height, rest.w, height);
    rest.h -= height + GAP;
    bottom
}

/// From the bottom. Gives the first of them.
fn take_rows(rest: &mut Rect, count: usize, height: f32) -> Rect {
    let all = take_bottom(rest, (height + COLUMN_GAP) * count as f32 - COLUMN_GAP);
    Rect { h: height, ..all }
}

fn sides_of(whole: Rect, gap: f32) -> [Rect; 2] {
    let w = (whole.w - gap) / 2.0;
    [whole.x, whole.right() - w].map(|x| Rect { x, w, ..whole })
}

fn draw_head(picture: &mut Picture, widgets: &Widgets, head: Rect) {
    let portrait = Rect::new(head.x, head.y + 22.0, 56.0, 66.0);
    drawing::draw(picture, &art::person(paints::AMBER), portrait);
    let left = portrait.right() + 18.0;
    let room = head.right() - left;
    let name = vec2(left, head.y + 40.0);
    let name = Text::new(&widgets.dialog.title, name, 32.0, theme::CREAM);
    widgets::whole_text(picture, name.bold().left(), room);
    for results in &widgets.dialog.paragraphs {
        let results = Text::new(results, vec2(left, head.y + 79.0), 20.0, theme::MUTED);
        picture.text(results.left().shrink_to_fit(room));
    }
}

fn draw_heading(picture: &mut Picture, text: &str, rest: &mut Rect) {
    let line = take_top(rest, HEADING_HEIGHT);
    let heading = Text::new(text, vec2(line.x, line.y + 13.0), 22.0, theme::AMBER);
    picture.text(heading.bold().left().shrink_to_fit(line.w));
}

fn draw_chart(picture: &mut Picture, chart: &RatingChart, mut rect: Rect) {
    draw_heading(picture, &chart.title, &mut rect);
    picture.fill(rect, CORNER, theme::FELT_EDGE);
    if let Some(invitation) = &chart.invitation {
        return draw_invitation(picture, invitation, rect);
    }
    let face = FACE_IN_THE_CHART.min(rect.h / 4.5);
    let y_of = |height: f32| rect.bottom() - 0.6 * face - height * (rect.h - 1.2 * face);
    let (left, right) = (rect.x + 16.0, rect.right() - face - 22.0);
    for (height, drawn) in &chart.levels {
        let y = y_of(*height);
        picture.line([vec2(left, y), vec2(right + 8.0, y)], 1.5, theme::LINE);
        let at = vec2(rect.right() - face / 2.0 - 8.0, y);
        drawing::draw(picture, drawn, around(at, face, face));
    }
    let step = (right - left) / (chart.heights.len() - 1) as f32;
    let point = |(game, &height): (usize, &f32)| vec2(left + step * game as f32, y_of(height));
    let points = Vec::from_iter(chart.heights.iter().enumerate().map(point));
    picture.line(points.iter().copied(), 3.5, theme::AMBER);
    if let Some(&now) = points.last() {
        picture.disc(now, 7.0, theme::CREAM);
    }
}

fn draw_invitation(picture: &mut Picture, text: &str, rect: Rect) {
    const SIZE: f32 = 21.0;

    let lines = font::wrap(text, SIZE, rect.w - 2.0 * PADDING);
    let first = (1.0 - lines.len() as f32) / 2.0;
    for (place, line) in lines.into_iter().enumerate() {
        let down = vec2(0.0, LINE_SPACING * SIZE * (first + place as f32));
        picture.text(Text::new(line, centre(rect) + down, SIZE, theme::MUTED));
    }
}

fn draw_meter(picture: &mut Picture, meter: &ProgressMeter, rect: Rect) {
    let text = Text::new(&meter.text, vec2(rect.x, rect.y + 13.0), 20.0, theme::CREAM);
    picture.text(text.left().shrink_to_fit(rect.w));
    let track = Rect::new(rect.x, rect.y + 31.0, rect.w, 12.0);
    picture.fill(track, 6.0, theme::FELT_EDGE);
    if meter.share > 0.0 {
        let w = (meter.share * track.w).max(track.h);
        picture.fill(Rect { w, ..track }, 6.0, theme::GOOD);
    }
}

/// The face of the highest level beaten, and a dot for each level.
fn draw_ladder(picture: &mut Picture, ladder: &ClimbedLadder, rect: Rect) {
    picture.fill(rect, CORNER, theme::FELT_EDGE);
    let middle = centre(rect).y;
    let size = (rect.h - 6.0).min(54.0);
    let face = around(vec2(rect.x + 6.0 + size / 2.0, middle), size, size);
    let (left, right) = (face.right() + 8.0, rect.right() - 12.0);
    let name_height = middle - 9.0;
    let mut ink = theme::MUTED;
    let mut room = right - left;
    if let Some((number, drawn)) = &ladder.highest {
        drawing::draw(picture, drawn, face);
        let at = vec2(right, name_height);
        let number = Text::new(number.to_string(), at, 20.0, theme::GOOD).bold();
        room -= number.width() + 6.0;
        picture.text(number.right());
        ink = theme::CREAM;
    } else {
        picture.circle(centre(face), 0.34 * size, 2.0, theme::LINE);
    }
    let name = Text::new(&ladder.game, vec2(left, name_height), 19.0, ink);
    picture.text(name.left().shrink_to_fit(room));

    let pitch = (right - left) / ladder.beaten.len() as f32;
    for (place, &is_beaten) in ladder.beaten.iter().enumerate() {
        let at = vec2(left + pitch * (place as f32 + 0.5), middle + 14.0);
        let color = if is_beaten { theme::GOOD } else { theme::LINE };
        picture.disc(at, 0.38 * pitch, color);
    }
}
