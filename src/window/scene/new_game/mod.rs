//! The first screen, a kiosk's welcome, and More: a row of large pictures over a few buttons.

pub mod house_rules;

use ggez::glam::vec2;
use ggez::graphics::Rect;

use super::panel;
use super::tile::{self, PictureSide, TileStyle};
use super::widgets::{self, COLUMN_GAP, LINE_SPACING, Widgets};
use crate::font;
use crate::rules::Player;
use crate::viewer::{NextGame, Section};
use crate::window::geometry::centre;
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, with_alpha};

const GAP: f32 = 22.0;
const BUTTON_HEIGHT: f32 = 62.0;
const NOTE_SIZE: f32 = 22.0;
const SEAT_HEIGHT: f32 = 40.0;
const TITLE_HEIGHT: f32 = 74.0;
const GAME_HEIGHT: f32 = 104.0;
const GAME_STYLE: TileStyle = TileStyle {
    label_size: 38.0,
    note_size: 21.0,
    note_lines: 1,
    picture: PictureSide::Left(0.3),
};

/// What is still free of the screen, as its parts are taken from the top and the bottom.
struct FreeRoom(Rect);

impl FreeRoom {
    fn of(stage: Stage) -> Self {
        Self(match stage {
            Stage::Landscape => Rect::new(-590.0, -296.0, 1180.0, 610.0),
            Stage::Portrait => Rect::new(-310.0, -516.0, 620.0, 1050.0),
        })
    }

    fn take_top(&mut self, height: f32, gap: f32) -> Rect {
        let taken = Rect {
            h: height,
            ..self.0
        };
        self.0.y += height + gap;
        self.0.h -= height + gap;
        taken
    }

    fn take_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let taken = Rect {
            y: self.0.bottom() - height,
            h: height,
            ..self.0
        };
        self.0.h -= height + gap;
        taken
    }
}

/// About the origin.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, next: &NextGame, stage: Stage) {
    let mut room = FreeRoom::of(stage);
    let (heading, game) = match stage {
        Stage::Landscape => {
            let mut top = room.take_top(GAME_HEIGHT, GAP);
            let heading = Rect {
                w: (top.w - 2.0 * GAP) / 3.0,
                ..top
            };
            top.x += heading.w + GAP;
            top.w -= heading.w + GAP;
            (heading, top)
        }
        Stage::Portrait => (room.take_top(88.0, 0.0), room.take_top(GAME_HEIGHT, GAP)),
    };
    draw_heading(picture, widgets, heading, 38.0, 20.0);
    for index in widgets.in_section(Section::Heading) {
        tile::draw(picture, widgets, game, index, GAME_STYLE);
    }
    actions(picture, widgets, &mut room, stage);
    extras(picture, widgets, &mut room, stage);
    let (mut rect, to_next) = match stage {
        Stage::Landscape => {
            let row = room.take_bottom(SEAT_HEIGHT, 10.0);
            (
                Rect {
                    w: row.w / 2.0,
                    ..row
                },
                vec2(row.w / 2.0, 0.0),
            )
        }
        Stage::Portrait => {
            let rows = room.take_bottom(2.0 * SEAT_HEIGHT, 10.0);
            (
                Rect {
                    h: SEAT_HEIGHT,
                    ..rows
                },
                vec2(0.0, SEAT_HEIGHT),
            )
        }
    };
    for player in Player::BOTH {
        seat(picture, widgets, next, player, rect);
        rect.translate(to_next);
    }
    pictures(picture, widgets, room.0, stage);
}

/// About the origin. It has no game to choose and no seats.
pub fn draw_welcome(picture: &mut Picture, widgets: &mut Widgets, stage: Stage) {
    let mut room = FreeRoom::of(stage);
    let lines = widgets.dialog.paragraphs.len() as f32;
    let heading = room.take_top(TITLE_HEIGHT + 38.0 * lines, 0.0);
    draw_heading(picture, widgets, heading, 52.0, 26.0);
    extras(picture, widgets, &mut room, stage);
    room.take_bottom(0.0, GAP - COLUMN_GAP);
    pictures(picture, widgets, room.0, stage);
}

fn draw_heading(
    picture: &mut Picture,
    widgets: &Widgets,
    rect: Rect,
    title_size: f32,
    text_size: f32,
) {
    let mut at = vec2(centre(rect).x, rect.y + title_size / 2.0);
    let title = Text::new(&widgets.dialog.title, at, title_size, theme::CREAM);
    picture.text(title.bold().shrink_to_fit(rect.w));
    at.y += 1.08 * title_size;
    for paragraph in &widgets.dialog.paragraphs {
        for line in font::wrap(paragraph, text_size, rect.w) {
            picture.text(Text::new(line, at, text_size, theme::MUTED));
            at.y += LINE_SPACING * text_size;
        }
    }
}

fn pictures(picture: &mut Picture, widgets: &mut Widgets, room: Rect, stage: Stage) {
    let entries = widgets.in_section(Section::Pictures);
    let count = entries.len() as f32;
    let (pitch, side) = match stage {
        Stage::Landscape => (vec2((room.w + GAP) / count, 0.0), PictureSide::Above),
        Stage::Portrait => (vec2(0.0, (room.h + GAP) / count), PictureSide::Left(0.42)),
    };
    let mut rect = Rect {
        w: room.w - pitch.x * (count - 1.0),
        h: room.h - pitch.y * (count - 1.0),
        ..room
    };
    let lines_of = |&index: &usize| {
        let note = widgets.dialog.entries[index].note().unwrap_or_default();
        font::wrap(note, NOTE_SIZE, rect.w - 2.0 * tile::MARGIN).len() as u8
    };
    let style = TileStyle {
        label_size: if entries.len() > 3 { 32.0 } else { 38.0 },
        note_size: NOTE_SIZE,
        note_lines: entries.iter().map(lines_of).max().unwrap_or(0),
        picture: side,
    };
    for index in entries {
        tile::draw(picture, widgets, rect, index, style);
        rect.translate(pitch);
    }
}

/// Play and what follows it in the walk stand last: right goes on from them to the top.
fn actions(picture: &mut Picture, widgets: &mut Widgets, room: &mut FreeRoom, stage: Stage) {
    let all = widgets.in_section(Section::Actions);
    let leading = all
        .iter()
        .zip(0..)
        .take_while(|&(&index, place)| index == place)
        .count();
    let (main, others) = all.split_at(leading);
    let rows = match stage {
        Stage::Landscape => vec![[others, main].concat()],
        Stage::Portrait => {
            let (upper, lower) = others.split_at(if others.len() > 3 {
                others.len() - 2
            } else {
                0
            });
            vec![main.into(), lower.into(), upper.into()]
        }
    };
    for row in rows.iter().filter(|row| !row.is_empty()) {
        let rect = room.take_bottom(BUTTON_HEIGHT, COLUMN_GAP + 3.0);
        widgets.fitted_row(picture, rect, row);
    }
}

fn extras(picture: &mut Picture, widgets: &mut Widgets, room: &mut FreeRoom, stage: Stage) {
    let most_in_a_row = match stage {
        Stage::Landscape => 5,
        Stage::Portrait => 2,
    };
    let entries = widgets.in_section(Section::Extras);
    for row in entries.chunks(most_in_a_row).rev() {
        widgets.row(
            picture,
            room.take_bottom(BUTTON_HEIGHT, COLUMN_GAP + 3.0),
            row,
        );
    }
}

/// A player's name and what plays for them. It lights up at a press of their box.
fn seat(picture: &mut Picture, widgets: &mut Widgets, next: &NextGame, player: Player, rect: Rect) {
    let color = theme::player_color(player);
    let stir = panel::stir(widgets.motion, player, &next.seats[player]);
    picture.faded(stir, |picture| {
        picture.fill(rect, 14.0, with_alpha(color, 0.3))
    });
    let name_room = 0.4 * rect.w;
    let between = vec2(rect.x + name_room, centre(rect).y);
    let name = Text::new(&next.names[player], between, 22.0, color);
    widgets::whole_text(picture, name.bold().right(), name_room);
    panel::seat(
        picture,
        &next.seats[player],
        between + vec2(12.0, 0.0),
        rect.w - name_room - 12.0,
    );
}
