//! A review's chart. An advantage leans towards its holder's side of the board, in their colour.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::timeline::Axis;
use crate::rules::Player;
use crate::viewer::{Chart, Target};
use crate::window::geometry::{around, centre};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Shape, Text};
use crate::window::theme;

const LABEL_SIZE: f32 = 16.0;
/// For the leads at the left, and the numbers of the moves at the foot.
const LEADS_WIDTH: f32 = 48.0;
const NUMBERS_HEIGHT: f32 = 24.0;

#[derive(Clone, Copy)]
struct Axes {
    along: Axis,
    near: Player,
}

impl Axes {
    fn point(self, stop: usize, advantage: f32) -> Vec2 {
        let downwards = match self.near {
            Player::South => advantage,
            Player::North => -advantage,
        };
        let rect = self.along.rect;
        vec2(
            self.along.x(stop as f32),
            rect.y + rect.h * (0.5 + 0.47 * downwards),
        )
    }
}

/// It fills a panel, with a marker at `stop`.
pub fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    panel: Rect,
    chart: &Chart,
    stop: usize,
    near: Player,
) {
    if let Some(progress) = &chart.progress {
        return picture.text(Text::new(progress, centre(panel), 22.0, theme::MUTED));
    }
    let rect = Rect::new(
        panel.x + LEADS_WIDTH,
        panel.y + 7.0,
        panel.w - LEADS_WIDTH - 14.0,
        panel.h - NUMBERS_HEIGHT - 7.0,
    );
    let last_stop = chart.advantages.len().saturating_sub(1);
    let along = Axis { rect, last_stop };
    let axes = Axes { along, near };
    picture.fill(rect, 8.0, theme::FELT_EDGE);
    let tops = draw_bars(picture, chart, axes);
    draw_scales(picture, chart, axes);
    for pair in tops.windows(2) {
        picture.line([pair[0], pair[1]], 2.0, theme::CREAM);
    }
    along.draw_marker(picture, motion, stop);
    for &stop in &chart.turning_points {
        diamond(picture, tops[stop], 9.0, theme::FELT_EDGE);
        diamond(picture, tops[stop], 6.5, theme::ALARM);
        picture.add_click_area(around(tops[stop], 20.0, 20.0), Target::Stop(stop));
    }
}

/// Gives the end of each.
fn draw_bars(picture: &mut Picture, chart: &Chart, axes: Axes) -> Vec<Vec2> {
    let width = 1.0 + axes.along.stop_width().min(14.0);
    let mut tops = Vec::new();
    for (stop, &advantage) in chart.advantages.iter().enumerate() {
        let color = theme::blend(theme::FELT_EDGE, color_of(advantage), 0.45);
        let top = axes.point(stop, advantage);
        picture.line([axes.point(stop, 0.0), top], width, color);
        tops.push(top);
    }
    tops
}

fn draw_scales(picture: &mut Picture, chart: &Chart, axes: Axes) {
    let rect = axes.along.rect;
    let across = |advantage| [0, axes.along.last_stop].map(|stop| axes.point(stop, advantage));
    picture.line(across(0.0), 1.5, theme::MUTED);
    for (advantage, lead) in &chart.levels {
        picture.line(
            across(*advantage),
            1.0,
            theme::with_alpha(theme::MUTED, 0.3),
        );
        let at = vec2(rect.x - 5.0, axes.point(0, *advantage).y);
        picture.text(Text::new(lead, at, LABEL_SIZE, color_of(*advantage)).right());
    }
    for (stop, number) in &chart.numbers {
        let x = axes.along.x(*stop as f32);
        picture.line(
            [vec2(x, rect.bottom() - 5.0), vec2(x, rect.bottom() + 2.0)],
            1.0,
            theme::MUTED,
        );
        picture.text(Text::new(
            number,
            vec2(x, rect.bottom() + 12.0),
            LABEL_SIZE,
            theme::MUTED,
        ));
    }
}

fn color_of(advantage: f32) -> Color {
    let leader = if advantage > 0.0 {
        Player::South
    } else {
        Player::North
    };
    theme::player_color(leader)
}

fn diamond(picture: &mut Picture, at: Vec2, size: f32, color: Color) {
    let corners = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|corner| at + size * corner);
    picture.add(Shape::Polygon {
        points: corners.into(),
        color,
    });
}
