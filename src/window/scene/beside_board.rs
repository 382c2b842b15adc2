//! A dialog that lies on the players' panels, and so leaves the board in view: the result, a question
//! for the opponent, and the menus of a pause with no clock.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::tile::{self, PictureSide, TileStyle};
use super::widgets::{self, Widgets};
use super::{Scene, panel, score};
use crate::controls::Edge;
use crate::font;
use crate::rules::{Both, Player};
use crate::viewer::{Dialog, DialogEntry, DialogLayout, EntryKind, FinalScore};
use crate::window::geometry::{around, centre, grown, scaled_at, zoom};
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

const CORNER: f32 = 22.0;
const MARGIN: f32 = 11.0;
const GAP: f32 = 6.0;
/// A title has the first of these at which it takes few enough lines.
const TITLE_SIZES: [(f32, usize); 2] = [(32.0, 1), (25.0, 2)];
const LONG_TITLE_SIZE: f32 = 20.0;
const TEXT_SIZE: f32 = 18.0;
const LINE_SPACING: f32 = 1.25;
const SCORE_SIZE: f32 = 40.0;
const SCORE_HEIGHT: f32 = 50.0;
const MEDAL_RADIUS: f32 = 19.0;
const BUTTON_HEIGHT: f32 = 44.0;
const NOTED_BUTTON_HEIGHT: f32 = 56.0;
const TILE: Vec2 = vec2(210.0, 150.0);
/// Under a wide sheet's words, and in a column of its grid.
const MOST_IN_A_LINE: usize = 3;

pub fn is_for(dialog: &Dialog) -> bool {
    matches!(
        dialog.layout,
        DialogLayout::Result(_) | DialogLayout::BesideBoard
    )
}

pub(super) fn draw(picture: &mut Picture, widgets: &mut Widgets, scene: Scene) {
    let (dialog, layout) = (widgets.dialog, scene.layout);
    let is_result = matches!(dialog.layout, DialogLayout::Result(_));
    let edge = match dialog.about {
        _ if scene.view.presentation.facing => dialog.faces,
        Some(player) if !is_result => layout.edge_of(player),
        Some(_) | None => Edge::Near,
    };
    let across = match edge {
        Edge::Near => Edge::Far,
        Edge::Far => Edge::Near,
    };
    let [own, other] = [edge, across].map(|edge| panel::area(layout.stage, edge));
    let sheets = SideSheets {
        dialog,
        scene,
        scale: layout.stage.text_scale(),
        is_won: is_result && scene.view.board.celebrated_winner().is_some(),
    };
    match layout.stage {
        Stage::Landscape => sheets.draw_tall(picture, widgets, own, other),
        Stage::Portrait => sheets.draw_wide(picture, widgets, own, other),
    }
}

struct SideSheets<'a> {
    dialog: &'a Dialog,
    scene: Scene<'a>,
    /// From its own units to the stage's.
    scale: f32,
    is_won: bool,
}

impl SideSheets<'_> {
    /// On the reader's `own` panel, and on the `other` too if it needs the room.
    fn draw_tall(&self, picture: &mut Picture, widgets: &mut Widgets, own: Rect, other: Rect) {
        let width = own.w - 2.0 * MARGIN;
        let words = self.words(width);
        let entries = &self.dialog.entries;
        let entries_height: f32 = entries.iter().map(|entry| height_of(entry) + GAP).sum();
        let height = words.height + entries_height;
        let area = if height <= own.h - 2.0 * MARGIN {
            own
        } else {
            own.combine_with(other)
        };
        self.on_sheet(picture, area, height, |picture| {
            let mut y = -height / 2.0 + words.height + GAP;
            words.draw(picture, -height / 2.0);
            for (index, entry) in entries.iter().enumerate() {
                let rect = Rect::new(-width / 2.0, y, width, height_of(entry));
                draw_entry(picture, widgets, rect, index);
                y += rect.h + GAP;
            }
        });
    }

    /// All on the reader's `own` panel if it fits, and otherwise its words on the `other`.
    fn draw_wide(&self, picture: &mut Picture, widgets: &mut Widgets, own: Rect, other: Rect) {
        let room = Vec2::from(own.size()) / self.scale - 2.0 * MARGIN;
        let words = self.words(room.x);
        let entries = &self.dialog.entries;
        let height = words.height + GAP + NOTED_BUTTON_HEIGHT;
        let are_plain = entries.iter().all(|entry| entry.picture.is_none());
        if height <= room.y && entries.len() <= MOST_IN_A_LINE && are_plain {
            return self.on_sheet(picture, own, height, |picture| {
                let top = height / 2.0 - NOTED_BUTTON_HEIGHT;
                let row = Rect::new(-room.x / 2.0, top, room.x, NOTED_BUTTON_HEIGHT);
                widgets.row(picture, row, &Vec::from_iter(0..entries.len()));
                words.draw(picture, -height / 2.0);
            });
        }
        self.on_sheet(picture, other, words.height, |picture| {
            words.draw(picture, -words.height / 2.0)
        });
        self.on_sheet(picture, own, room.y, |picture| {
            draw_grid(picture, widgets, around(Vec2::ZERO, room.x, room.y))
        });
    }

    /// `draw` draws about the origin, and is made smaller if its `height` does not fit.
    fn on_sheet(
        &self,
        picture: &mut Picture,
        area: Rect,
        height: f32,
        draw: impl FnOnce(&mut Picture),
    ) {
        let turned = self.scene.layout.rotation_to(self.dialog.faces, Vec2::ZERO);
        let rect = around(Vec2::ZERO, area.w / self.scale, area.h / self.scale);
        let rect = grown(rect, 2.0);
        picture.placed(scaled_at(centre(area), self.scale) * turned, |picture| {
            let color = self.color();
            let tint = if self.is_won { 0.22 } else { 0.0 };
            if self.is_won {
                picture.glow(rect, CORNER, 14.0, with_alpha(color, 0.6));
            }
            picture.gradient(
                rect,
                CORNER,
                blend(theme::PANEL_LIGHT, color, tint),
                theme::PANEL,
            );
            let edge = self.dialog.about.map_or(theme::LINE, theme::player_color);
            picture.outline(rect, CORNER, 3.0, edge);
            let fit = ((rect.h - 2.0 * MARGIN) / height).min(1.0);
            picture.placed(zoom(Vec2::ZERO, fit), draw);
        });
    }

    fn color(&self) -> Color {
        self.dialog.about.map_or(theme::CREAM, theme::player_color)
    }

    /// The title, the scores and the paragraphs.
    fn words(&self, width: f32) -> SetWords {
        let mut words = SetWords {
            width,
            ..SetWords::default()
        };
        let is_wide = self.scene.layout.stage == Stage::Portrait;
        if self.is_won && !is_wide {
            words.medals.push(vec2(0.0, MEDAL_RADIUS));
            words.height += 2.0 * MEDAL_RADIUS + GAP;
        }
        words.add_title(&self.dialog.title, self.color());
        if self.is_won && is_wide {
            let x = width / 2.0 - MEDAL_RADIUS;
            words
                .medals
                .extend([-x, x].map(|x| vec2(x, MEDAL_RADIUS - 3.0)));
        }
        if let DialogLayout::Result(scores) = &self.dialog.layout {
            words.add_scores(scores, self.scene.layout.near, is_wide);
        }
        for paragraph in &self.dialog.paragraphs {
            words.add_paragraph(paragraph);
        }
        words
    }
}

/// Texts that have their places, from the middle of their top downwards.
#[derive(Default)]
struct SetWords {
    width: f32,
    height: f32,
    /// Each with its room.
    texts: Vec<(Text, f32)>,
    medals: Vec<Vec2>,
}

impl SetWords {
    fn add_title(&mut self, title: &str, color: Color) {
        /// Lines are broken as for regular letters, and bold ones are wider.
        const SHARE_OF_WIDTH: f32 = 0.86;

        let lines_at = |size| font::wrap(title, size, SHARE_OF_WIDTH * self.width);
        let fitting = TITLE_SIZES
            .into_iter()
            .find(|&(size, most)| lines_at(size).len() <= most);
        let size = fitting.map_or(LONG_TITLE_SIZE, |(size, _)| size);
        for line in lines_at(size) {
            self.add_line(Text::new(line, Vec2::ZERO, size, color).bold());
        }
        self.height += GAP;
    }

    fn add_paragraph(&mut self, paragraph: &str) {
        for line in font::wrap(paragraph, TEXT_SIZE, self.width) {
            self.add_line(Text::new(line, Vec2::ZERO, TEXT_SIZE, theme::CREAM));
        }
        self.height += GAP;
    }

    fn add_line(&mut self, mut line: Text) {
        let height = LINE_SPACING * line.size;
        line.at.y = self.height + height / 2.0;
        self.height += height;
        self.texts.push((line, self.width));
    }

    /// Side by side, or else with the far player's above, as on the board.
    fn add_scores(&mut self, scores: &Both<FinalScore>, near: Player, is_wide: bool) {
        /// From the middle.
        const INNER_EDGE: f32 = 18.0;

        let has_parts = scores.0.iter().any(|score| score.parts.is_some());
        let height = SCORE_HEIGHT + if has_parts { TEXT_SIZE } else { 0.0 };
        let edge = self.width / 2.0;
        if is_wide {
            let colon = vec2(0.0, self.height + SCORE_HEIGHT / 2.0);
            self.texts
                .push((Text::new(":", colon, SCORE_SIZE, theme::MUTED), edge));
            for (player, side) in [(near, -1.0), (near.opponent(), 1.0)] {
                self.add_score(&scores[player], player, side * edge, side * INNER_EDGE);
            }
            self.height += height;
        } else {
            for player in [near.opponent(), near] {
                self.add_score(&scores[player], player, -edge, edge);
                self.height += height;
            }
        }
        self.height += GAP;
    }

    /// Between two edges, with the name at one and the figure at the other.
    fn add_score(&mut self, score: &FinalScore, player: Player, name_x: f32, figure_x: f32) {
        const SMALLEST: f32 = 16.0;

        let width = (figure_x - name_x).abs();
        let y = self.height + SCORE_HEIGHT / 2.0;
        let at_edge = |text: &str, x: f32, y, size, color| {
            let text = Text::new(text, vec2(x, y), size, color);
            if x == name_x.min(figure_x) {
                text.left()
            } else {
                text.right()
            }
        };
        let total = at_edge(
            &score::text(score.score),
            figure_x,
            y,
            SCORE_SIZE,
            theme::CREAM,
        )
        .bold();
        let room = width - total.width() - GAP;
        self.texts.push((total, width));
        if let Some(parts) = &score.parts {
            let below = y + SCORE_HEIGHT / 2.0 + 7.0;
            self.texts.push((
                at_edge(parts, figure_x, below, SMALLEST, theme::MUTED),
                width,
            ));
        }
        let color = theme::player_color(player);
        let name = at_edge(&score.name, name_x, y, 23.0, color).bold();
        if name.width() <= 1.3 * room {
            return self.texts.push((name, room));
        }
        let lines = font::wrap(&score.name, SMALLEST, room);
        let top = y - SMALLEST * (lines.len() - 1) as f32 / 2.0;
        for (above, line) in lines.iter().enumerate() {
            let y = top + SMALLEST * above as f32;
            self.texts
                .push((at_edge(line, name_x, y, SMALLEST, color), room));
        }
    }

    fn draw(&self, picture: &mut Picture, top: f32) {
        picture.transformed(scaled_at(vec2(0.0, top), 1.0), |picture| {
            for &at in &self.medals {
                widgets::tick(picture, at, MEDAL_RADIUS);
            }
            for (text, room) in &self.texts {
                widgets::whole_text(picture, text.clone(), *room);
            }
        });
    }
}

fn height_of(entry: &DialogEntry) -> f32 {
    match entry.kind {
        _ if entry.picture.is_some() => TILE.y,
        EntryKind::Button { note: Some(_), .. } => NOTED_BUTTON_HEIGHT,
        EntryKind::Button { note: None, .. } | EntryKind::Field { .. } => BUTTON_HEIGHT,
    }
}

/// Those with a picture stand at the left, and the others in rows beside them.
fn draw_grid(picture: &mut Picture, widgets: &mut Widgets, mut room: Rect) {
    let entries = &widgets.dialog.entries;
    let (tiles, plain): (Vec<usize>, Vec<usize>) =
        (0..entries.len()).partition(|&index| entries[index].picture.is_some());
    for index in tiles {
        draw_entry(picture, widgets, Rect { w: TILE.x, ..room }, index);
        room.x += TILE.x + GAP;
        room.w -= TILE.x + GAP;
    }
    let rows = plain.chunks(plain.len().div_ceil(MOST_IN_A_LINE).max(1));
    let pitch = (room.h + GAP) / rows.len() as f32;
    for (above, row) in rows.enumerate() {
        let (y, h) = (room.y + pitch * above as f32, pitch - GAP);
        widgets.row(picture, Rect { y, h, ..room }, row);
    }
}

fn draw_entry(picture: &mut Picture, widgets: &mut Widgets, rect: Rect, index: usize) {
    const STYLE: TileStyle = TileStyle {
        label_size: 22.0,
        note_size: 17.0,
        note_lines: 1,
        picture: PictureSide::Above,
    };

    if widgets.dialog.entries[index].picture.is_some() {
        tile::draw(picture, widgets, rect, index, STYLE);
    } else {
        widgets.row(picture, rect, &[index]);
    }
}
