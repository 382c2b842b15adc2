//! What stands beside the board in place of the players' panels: a lesson's words, or a replay's.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::{Scene, second_half_of_fade, widgets};
use crate::rules::Player;
use crate::screens::{Chart, LessonView, ReplayView, Sidebar, Target};
use crate::window::geometry::around;
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, Shape, Text};
use crate::window::{font, theme};

const SHEET: Rect = Rect::new(1028.0, 20.0, 232.0, 647.0);
const LEFT: f32 = SHEET.x + 16.0;
const ROOM: f32 = SHEET.w - 32.0;
const CHART: Rect = Rect::new(LEFT, 176.0, ROOM, 170.0);
/// Until a review makes a chart of it.
const TIMELINE_HEIGHT: f32 = 16.0;
const TIMELINE_MARGIN: f32 = 8.0;
/// A longer game has several stops to a pixel anyway.
const MOST_CLICKABLE_STOPS: usize = 400;

#[derive(Default)]
pub struct SidebarArtist {
    prose: Fader<Prose>,
}

/// The running text, which fades when it changes.
#[derive(Clone, PartialEq)]
struct Prose {
    paragraphs: Vec<String>,
    top: f32,
    size: f32,
}

impl SidebarArtist {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, scene: Scene) {
        picture.gradient(SHEET, 22.0, theme::PANEL_LIGHT, theme::PANEL);
        picture.outline(SHEET, 22.0, 1.5, theme::LINE);
        match &scene.view.sidebar {
            Some(Sidebar::Lesson(lesson)) => {
                heading(picture, &lesson.title, &lesson.place);
                progress_dots(picture, lesson);
            }
            Some(Sidebar::Replay(replay)) => {
                heading(picture, &replay.title, &replay.place);
                scores(picture, scene);
                timeline(picture, motion, replay);
            }
            None => {}
        }
        let prose = scene.view.sidebar.as_ref().map(Prose::of);
        for fading in self.prose.show(motion, prose, 0.3, PartialEq::eq) {
            picture.faded(second_half_of_fade(fading.alpha), |picture| {
                fading.content.draw(picture)
            });
        }
    }
}

impl Prose {
    fn of(sidebar: &Sidebar) -> Self {
        match sidebar {
            Sidebar::Lesson(lesson) => Self {
                paragraphs: vec![lesson.text.clone()],
                top: 136.0,
                size: 22.0,
            },
            Sidebar::Replay(replay) if replay.chart.is_some() => Self {
                paragraphs: replay.commentary.clone(),
                top: CHART.bottom() + 28.0,
                size: 19.0,
            },
            Sidebar::Replay(replay) => Self {
                paragraphs: replay.commentary.clone(),
                top: CHART.y + 54.0,
                size: 22.0,
            },
        }
    }

    fn draw(&self, picture: &mut Picture) {
        let mut y = self.top;
        for paragraph in &self.paragraphs {
            for line in font::wrap(paragraph, self.size, ROOM) {
                let text = Text::new(line, vec2(LEFT, y), self.size, theme::CREAM);
                picture.text(text.left().shrink_to_fit(ROOM));
                y += widgets::LINE_SPACING * self.size;
            }
            y += 9.0;
        }
    }
}

fn heading(picture: &mut Picture, title: &str, place: &str) {
    let title = Text::new(title, vec2(LEFT, 52.0), 26.0, theme::AMBER);
    picture.text(title.bold().left().shrink_to_fit(ROOM));
    let place = Text::new(place, vec2(LEFT, 84.0), 19.0, theme::MUTED);
    picture.text(place.left().shrink_to_fit(ROOM));
}

fn progress_dots(picture: &mut Picture, lesson: &LessonView) {
    const RADIUS: f32 = 9.0;
    let spacing = (ROOM - 2.0 * RADIUS) / (lesson.count - 1) as f32;
    for index in 0..lesson.count {
        let at = vec2(
            LEFT + RADIUS + spacing * index as f32,
            SHEET.bottom() - 30.0,
        );
        picture.outline(around(at, 16.0, 16.0), 8.0, 2.0, theme::MUTED);
        if index < lesson.passed {
            picture.disc(at, RADIUS, theme::AMBER);
        }
    }
}

fn scores(picture: &mut Picture, scene: Scene) {
    for (player, y) in [(Player::South, 120.0), (Player::North, 148.0)] {
        let about = &scene.view.players[player];
        let name = Text::new(
            &about.name,
            vec2(LEFT, y),
            20.0,
            theme::player_color(player),
        );
        picture.text(name.left().shrink_to_fit(ROOM - 44.0));
        let score = Text::new(
            about.score.to_string(),
            vec2(LEFT + ROOM, y),
            22.0,
            theme::CREAM,
        );
        picture.text(score.bold().right());
    }
}

/// Stops run from left to right. An advantage leans towards its holder's side of the board.
#[derive(Clone, Copy)]
struct Axes {
    rect: Rect,
    stop_width: f32,
}

impl Axes {
    fn x(self, stop: f32) -> f32 {
        self.rect.x + TIMELINE_MARGIN + self.stop_width * stop
    }

    fn point(self, stop: usize, advantage: f32) -> Vec2 {
        let y = self.rect.y + self.rect.h * (0.5 + 0.44 * advantage);
        vec2(self.x(stop as f32), y)
    }
}

fn timeline(picture: &mut Picture, motion: &mut Motion, replay: &ReplayView) {
    let height = if replay.chart.is_some() {
        CHART.h
    } else {
        TIMELINE_HEIGHT
    };
    let rect = Rect {
        h: motion.ease("chart", height, 0.3),
        ..CHART
    };
    let axes = Axes {
        rect,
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
