//! What stands beside the board in place of the players' panels: a lesson's words, or a replay's.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::View;
use crate::game::{LESSONS, Mode, Phase, Replay, Target};
use crate::rules::Player;
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, Shape, Text, around};
use crate::window::{font, theme};
use crate::words::say;

const SHEET: Rect = Rect::new(1028.0, 20.0, 232.0, 647.0);
const LEFT: f32 = SHEET.x + 16.0;
const ROOM: f32 = SHEET.w - 32.0;
const CHART: Rect = Rect::new(LEFT, 176.0, ROOM, 170.0);

#[derive(Default)]
pub struct Sidebar(Fader<(Vec<String>, f32)>);

impl Sidebar {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, view: View) {
        picture.gradient(SHEET, 22.0, theme::PANEL_LIGHT, theme::PANEL);
        picture.outline(SHEET, 22.0, 1.5, theme::LINE);
        let prose = match view.engine.mode() {
            &Mode::Lesson(index) => Some(lesson(picture, view, index)),
            Mode::Replay(replay) => Some(replay_words(picture, motion, view, replay)),
            Mode::Play | Mode::Demonstration => None,
        };
        for fading in self.0.show(motion, prose, 0.3, PartialEq::eq) {
            let (paragraphs, mut y) = fading.content;
            let size = if y > CHART.bottom() { 19.0 } else { 22.0 };
            for paragraph in paragraphs {
                for line in font::wrap(&paragraph, size, ROOM) {
                    let text = Text::new(line, vec2(LEFT, y), size, theme::CREAM)
                        .left()
                        .within(ROOM);
                    picture.faded(2.0 * fading.alpha - 1.0, |picture| picture.text(text));
                    y += 1.32 * size;
                }
                y += 9.0;
            }
        }
    }
}

fn heading(picture: &mut Picture, title: String, place: String) {
    picture.text(
        Text::new(title, vec2(LEFT, 52.0), 26.0, theme::AMBER)
            .bold()
            .left()
            .within(ROOM),
    );
    picture.text(
        Text::new(place, vec2(LEFT, 84.0), 19.0, theme::MUTED)
            .left()
            .within(ROOM),
    );
}

/// Gives the paragraphs, and where they begin.
fn lesson(picture: &mut Picture, view: View, index: usize) -> (Vec<String>, f32) {
    let (title, text) = view.words.lesson(index);
    heading(
        picture,
        title,
        say!(
            view.words,
            "lesson-place",
            number = index + 1,
            count = LESSONS.len()
        ),
    );
    let passed =
        matches!(view.game.phase(), Phase::Still) && LESSONS[index].is_passed(view.game.ledger());
    for other in 0..LESSONS.len() {
        let at = vec2(
            LEFT + 9.0 + (ROOM - 18.0) * other as f32 / (LESSONS.len() - 1) as f32,
            SHEET.bottom() - 30.0,
        );
        picture.outline(around(at, 16.0, 16.0), 8.0, 2.0, theme::MUTED);
        if other < index + usize::from(passed) {
            picture.disc(at, 9.0, theme::AMBER);
        }
    }
    (vec![text], 136.0)
}

fn replay_words(
    picture: &mut Picture,
    motion: &mut Motion,
    view: View,
    replay: &Replay,
) -> (Vec<String>, f32) {
    let (ledger, words) = (view.game.ledger(), view.words);
    let (stop, last) = (replay.stop_of(ledger), replay.stops.len() - 1);
    heading(
        picture,
        say!(
            words,
            if replay.review.is_some() {
                "review"
            } else {
                "replay"
            }
        ),
        say!(words, "replay-place", done = stop, moves = last),
    );
    for (player, y) in [(Player::South, 120.0), (Player::North, 148.0)] {
        picture.text(
            Text::new(words.player(player), vec2(LEFT, y), 20.0, theme::of(player))
                .left()
                .within(ROOM - 44.0),
        );
        picture.text(
            Text::new(
                ledger.score(player).to_string(),
                vec2(LEFT + ROOM, y),
                22.0,
                theme::CREAM,
            )
            .bold()
            .right(),
        );
    }
    let height = motion.ease(
        "chart",
        if replay.review.is_some() {
            CHART.h
        } else {
            16.0
        },
        0.3,
    );
    let chart = Rect { h: height, ..CHART };
    let x = |stop: f32| chart.x + 8.0 + (chart.w - 16.0) * stop / last.max(1) as f32;
    picture.fill(chart, 8.0, theme::FELT_EDGE);
    lead_line(picture, replay, |stop, standing| {
        vec2(x(stop as f32), chart.y + chart.h * (0.5 + 0.44 * standing))
    });
    let here = x(motion.ease("replay stop", stop as f32, 0.2));
    picture.fill(
        Rect::new(here - 1.5, chart.y - 3.0, 3.0, chart.h + 6.0),
        1.5,
        Color::WHITE,
    );
    let width = (chart.w - 16.0) / last.max(1) as f32;
    for stop in (0..=last).step_by(1 + last / 400) {
        picture.target(
            Rect::new(
                x(stop as f32) - width / 2.0,
                chart.y - 8.0,
                width.max(1.0),
                chart.h + 16.0,
            ),
            Target::Stop(stop),
        );
    }
    let resting = matches!(view.game.phase(), Phase::Still);
    (
        if resting {
            words.commentary(replay, stop)
        } else {
            Vec::new()
        },
        if replay.review.is_some() {
            CHART.bottom() + 28.0
        } else {
            CHART.y + 54.0
        },
    )
}

/// The lead leans towards its holder's side of the board: down for South, up for North.
fn lead_line(picture: &mut Picture, replay: &Replay, place: impl Fn(usize, f32) -> Vec2) {
    picture.line(
        [place(0, 0.0), place(replay.stops.len() - 1, 0.0)],
        1.5,
        theme::LINE,
    );
    let standings: Vec<_> = replay
        .leads()
        .into_iter()
        .map(|lead| replay.standing(lead))
        .collect();
    for (stop, &standing) in standings.iter().enumerate() {
        let color = theme::blend(
            theme::FELT_EDGE,
            theme::of(if standing > 0.0 {
                Player::South
            } else {
                Player::North
            }),
            0.45,
        );
        picture.line(
            [place(stop, 0.0), place(stop, standing)],
            1.5 + (place(1, 0.0).x - place(0, 0.0).x).min(8.0),
            color,
        );
    }
    for (stop, pair) in standings.windows(2).enumerate() {
        picture.line(
            [place(stop, pair[0]), place(stop + 1, pair[1])],
            2.0,
            theme::CREAM,
        );
    }
    for stop in replay.turning_points() {
        let diamond = |size: f32| {
            [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
                .map(|corner| place(stop, standings[stop]) + size * corner)
                .into()
        };
        picture.add(Shape::Polygon {
            points: diamond(10.0),
            color: theme::FELT_EDGE,
        });
        picture.add(Shape::Polygon {
            points: diamond(7.5),
            color: theme::ALARM,
        });
    }
}
