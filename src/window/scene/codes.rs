//! The live page's QR codes, each with its link to type.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::widgets::{self, LINE_SPACING};
use crate::controls::WebLink;
use crate::font;
use crate::viewer::{CodeCard, CodeFace};
use crate::window::geometry::centre;
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const CORNER: f32 = 10.0;
const LINK_SIZE: f32 = 20.0;
const TEXT_SIZE: f32 = 23.0;

/// From the middle of the figure's top.
struct CodesPlan {
    height: f32,
    first_code: Rect,
    to_next_card: Vec2,
    /// These two are from a code's centre.
    title: Vec2,
    link: Vec2,
    text_room: f32,
}

const SIDE_BY_SIDE: CodesPlan = CodesPlan {
    height: 392.0,
    first_code: Rect::new(-506.0, 40.0, 272.0, 272.0),
    to_next_card: vec2(370.0, 0.0),
    title: vec2(0.0, -162.0),
    link: vec2(0.0, 158.0),
    text_room: 350.0,
};

const ONE_UNDER_ANOTHER: CodesPlan = CodesPlan {
    height: 666.0,
    first_code: Rect::new(-290.0, 0.0, 206.0, 206.0),
    to_next_card: vec2(0.0, 222.0),
    title: vec2(296.0, -36.0),
    link: vec2(296.0, 10.0),
    text_room: 356.0,
};

impl CodesPlan {
    fn of(stage: Stage) -> &'static Self {
        match stage {
            Stage::Landscape => &SIDE_BY_SIDE,
            Stage::Portrait => &ONE_UNDER_ANOTHER,
        }
    }
}

pub fn height(stage: Stage) -> f32 {
    CodesPlan::of(stage).height
}

pub fn draw(picture: &mut Picture, cards: &[CodeCard; 3], top_middle: Vec2, stage: Stage) {
    let plan = CodesPlan::of(stage);
    let mut square = plan.first_code;
    square.translate(top_middle);
    for card in cards {
        let color = card.seat.map_or(theme::CREAM, theme::player_color);
        let title = Text::new(&card.title, centre(square) + plan.title, 28.0, color);
        widgets::whole_text(picture, title.bold(), plan.text_room);
        match &card.face {
            CodeFace::Code(link) => {
                code(picture, link, square);
                link_text(picture, link, centre(square) + plan.link, plan.text_room);
            }
            CodeFace::Taken(reason) => taken(picture, reason, square, color),
        }
        square.translate(plan.to_next_card);
    }
}

pub fn code(picture: &mut Picture, link: &WebLink, square: Rect) {
    /// So that no light seam shows between two rows.
    const OVERLAP: f32 = 0.4;

    picture.fill(square, CORNER, Color::WHITE);
    let code = link.code();
    let module = square.w / code.side as f32;
    for bar in &code.bars {
        let rect = Rect::new(
            square.x + module * bar.columns.start as f32,
            square.y + module * bar.row as f32 - OVERLAP,
            module * bar.columns.len() as f32,
            module + 2.0 * OVERLAP,
        );
        picture.fill(rect, 0.0, Color::BLACK);
    }
}

/// A seat's secret has a line of its own.
fn link_text(picture: &mut Picture, link: &WebLink, mut at: Vec2, room: f32) {
    for line in link.text().split_inclusive('#') {
        picture.text(Text::new(line, at, LINK_SIZE, theme::CREAM).shrink_to_fit(room));
        at.y += LINE_SPACING * LINK_SIZE;
    }
}

fn taken(picture: &mut Picture, reason: &str, square: Rect, color: Color) {
    picture.fill(square, CORNER, theme::PANEL);
    picture.outline(square, CORNER, 2.0, color);
    let room = square.w - 24.0;
    let lines = font::wrap(reason, TEXT_SIZE, room);
    let line_height = LINE_SPACING * TEXT_SIZE;
    let mut at = centre(square) - vec2(0.0, line_height * (lines.len() as f32 - 1.0) / 2.0);
    for line in lines {
        picture.text(Text::new(line, at, TEXT_SIZE, theme::CREAM).shrink_to_fit(room));
        at.y += line_height;
    }
}
