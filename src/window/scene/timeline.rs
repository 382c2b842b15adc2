//! A replay's timeline, which a review turns into a chart of who is ahead.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use crate::rules::Player;
use crate::screens::{Chart, ReplayView, Target};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Shape};
use crate::window::theme;

/// Until a review makes a chart of it.
const TIMELINE_HEIGHT: f32 = 16.0;
const TIMELINE_MARGIN: f32 = 8.0;
/// A longer game has several stops to a pixel anyway.
const MOST_CLICKABLE_STOPS: usize = 400;

/// Stops run from left to right. An advantage leans towards its holder's side of the board.
#[derive(Clone, Copy)]
struct Axes {
    rect: Rect,
    stop_width: f32,
    near: Player,
}

impl Axes {
    fn x(self, stop: f32) -> f32 {
        self.rect.x + TIMELINE_MARGIN + self.stop_width * stop
    }

    fn point(self, stop: usize, advantage: f32) -> Vec2 {
        let downwards = match self.near {
            Player::South => advantage,
            Player::North => -advantage,
        };
        let y = self.rect.y + self.rect.h * (0.5 + 0.44 * downwards);
        vec2(self.x(stop as f32), y)
    }
}

pub fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    area: Rect,
    replay: &ReplayView,
    near: Player,
) {
    let height = if replay.chart.is_some() {
        area.h
    } else {
        TIMELINE_HEIGHT
    };
    let rect = Rect {
        h: motion.ease("chart", height, 0.3),
        ..area
    };
    let axes = Axes {
        rect,
        near,
        stop_width: (rect.w - 2.0 * TIMELINE_MARGIN) / replay.last_stop.max(1) as f32,
    };
    picture.fill(rect, 8.0, theme::FELT_EDGE);
    picture.line(
        [axes.point(0, 0.0), axes.point(replay.last_stop, 0.0)],
        1.5,
        theme::LINE,
    );
    if let Some(chart) = &replay.chart {
        draw_chart(picture, chart, axes);
    }

    let here = axes.x(motion.ease("replay stop", replay.stop as f32, 0.2));
    let marker = Rect::new(here - 1.5, rect.y - 3.0, 3.0, rect.h + 6.0);
    picture.fill(marker, 1.5, Color::WHITE);
    let stride = 1 + replay.last_stop / MOST_CLICKABLE_STOPS;
    for stop in (0..=replay.last_stop).step_by(stride) {
        let left = axes.x(stop as f32) - axes.stop_width / 2.0;
        let area = Rect::new(left, rect.y - 8.0, axes.stop_width.max(1.0), rect.h + 16.0);
        picture.add_click_area(area, Target::Stop(stop));
    }
}

fn draw_chart(picture: &mut Picture, chart: &Chart, axes: Axes) {
    let bar_width = 1.5 + axes.stop_width.min(8.0);
    let mut tops = Vec::new();
    for (stop, &advantage) in chart.advantages.iter().enumerate() {
        let leader = if advantage > 0.0 {
            Player::South
        } else {
            Player::North
        };
        let color = theme::blend(theme::FELT_EDGE, theme::player_color(leader), 0.45);
        let top = axes.point(stop, advantage);
        picture.line([axes.point(stop, 0.0), top], bar_width, color);
        tops.push(top);
    }
    for pair in tops.windows(2) {
        picture.line([pair[0], pair[1]], 2.0, theme::CREAM);
    }
    for &stop in &chart.turning_points {
        diamond(picture, tops[stop], 10.0, theme::FELT_EDGE);
        diamond(picture, tops[stop], 7.5, theme::ALARM);
    }
}

fn diamond(picture: &mut Picture, at: Vec2, size: f32, color: Color) {
    let corners = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|corner| at + size * corner);
    picture.add(Shape::Polygon {
        points: corners.into(),
        color,
    });
}
