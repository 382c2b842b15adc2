//! What stands round the study board: scores on the pits, a sheet beside it, and a panel below.

mod analysis;
mod move_list;
mod other_games;
mod scores;
mod tools;

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::score::SeenScore;
use super::widgets::{self, LINE_SPACING};
use super::{Scene, chart};
use crate::font;
use crate::rules::Both;
use crate::viewer::{Below, Beside, EditorCommand, EditorView, StudyView, Target};
use crate::window::geometry::{grown, scaled_at};
use crate::window::layout::Stage;
use crate::window::motion::Motion;
use crate::window::picture::{FULLY_ROUND, Picture, Text};
use crate::window::theme;

/// From a sheet's edge to what is on it.
const INSET: f32 = 16.0;
const TITLE_HEIGHT: f32 = 34.0;

/// Where the parts stand round a board that has made room for them. A review has the same.
pub struct StudyPlan {
    /// From its units to the stage's.
    pub scale: f32,
    pub below: Rect,
    pub beside: Rect,
}

impl StudyPlan {
    pub const fn of(stage: Stage) -> Self {
        match stage {
            Stage::Landscape => Self {
                scale: 1.0,
                below: Rect::new(16.0, 516.0, 708.0, 152.0),
                beside: Rect::new(740.0, 12.0, 524.0, 656.0),
            },
            Stage::Portrait => Self {
                scale: 1.3,
                below: Rect::new(16.0, 578.0, 756.0, 152.0),
                beside: Rect::new(16.0, 740.0, 756.0, 560.0),
            },
        }
    }
}

pub(super) fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    scores: Both<SeenScore>,
) {
    let Some(study) = &scene.view.study else {
        return;
    };
    let plan = StudyPlan::of(scene.layout.stage);
    picture.placed(scaled_at(Vec2::ZERO, plan.scale), |picture| {
        draw_below(picture, motion, scene, &study.below, plan.below);
        draw_beside(picture, motion, scene, study, scores, plan.beside);
    });
}

fn draw_below(picture: &mut Picture, motion: &mut Motion, scene: Scene, below: &Below, rect: Rect) {
    widgets::panel(picture, rect);
    let room = grown(rect, -INSET);
    match below {
        Below::Comment(text) => prose(picture, text, room, 24.0, theme::CREAM),
        Below::Help(text) => prose(picture, text, room, 19.0, theme::MUTED),
        Below::Trouble(text) => prose(picture, text, room, 22.0, theme::ALARM),
        Below::Chart(drawn, stop) => {
            chart::draw(picture, motion, rect, drawn, *stop, scene.layout.near)
        }
    }
}

fn draw_beside(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    study: &StudyView,
    scores: Both<SeenScore>,
    rect: Rect,
) {
    widgets::panel(picture, rect);
    let mut room = grown(rect, -INSET);
    let title = take_top(&mut room, TITLE_HEIGHT);
    let text = Text::new(
        &study.title,
        vec2(title.x, title.y + 12.0),
        24.0,
        theme::AMBER,
    );
    picture.text(text.bold().left().cut_to_fit(title.w));
    match &study.beside {
        Beside::Analysis(analysis) => {
            tools::draw(picture, &study.tools, &mut room, 36.0);
            analysis::draw(picture, motion, scene, analysis, scores, room);
        }
        Beside::Editor(editor) => {
            tools::draw(picture, &study.tools, &mut room, 46.0);
            let line = take_bottom(&mut room, 44.0);
            let selection = Text::new(
                &editor.selection,
                vec2(line.x, line.y + 16.0),
                24.0,
                theme::CREAM,
            );
            picture.text(selection.bold().left().shrink_to_fit(line.w));
            prose(picture, &editor.help, room, 19.0, theme::MUTED);
        }
    }
}

/// In the board's own units, and under its captions.
pub(super) fn draw_on_board(picture: &mut Picture, scene: Scene) {
    match scene.view.study.as_ref().map(|study| &study.beside) {
        Some(Beside::Analysis(analysis)) => scores::draw(picture, scene.layout, &analysis.scores),
        Some(Beside::Editor(editor)) => draw_selection(picture, scene, editor),
        None => {}
    }
}

fn draw_selection(picture: &mut Picture, scene: Scene, editor: &EditorView) {
    for place in scene.view.board.position.places() {
        let oval = grown(scene.layout.place(place), 6.0);
        picture.add_click_area(oval, Target::Tool(EditorCommand::Select(place).into()));
        if place == editor.selected {
            picture.glow(
                oval,
                FULLY_ROUND,
                22.0,
                theme::with_alpha(Color::WHITE, 0.5),
            );
            picture.outline(oval, FULLY_ROUND, 7.0, Color::WHITE);
        }
    }
}

/// Running text, made smaller until it fits. What does not fit even then ends in an ellipsis.
fn prose(picture: &mut Picture, text: &str, room: Rect, largest: f32, color: Color) {
    const SMALLEST: f32 = 16.0;

    let lines_in_room = |size: f32| (room.h / (LINE_SPACING * size)) as usize;
    let fits = |&size: &f32| font::wrap(text, size, room.w).len() <= lines_in_room(size);
    let size = [largest, (largest + SMALLEST) / 2.0]
        .into_iter()
        .find(fits)
        .unwrap_or(SMALLEST);
    let mut lines = font::wrap(text, size, room.w);
    if lines.len() > lines_in_room(size) {
        lines.truncate(lines_in_room(size));
        if let Some(last) = lines.last_mut() {
            last.push_str(" …");
        }
    }
    let mut at = vec2(room.x, room.y + LINE_SPACING * size / 2.0);
    for line in lines {
        picture.text(
            Text::new(line, at, size, color)
                .left()
                .cut_to_fit(room.w + 1.0),
        );
        at.y += LINE_SPACING * size;
    }
}

/// Cuts a strip off the room that is left.
fn take_top(room: &mut Rect, height: f32) -> Rect {
    let strip = Rect { h: height, ..*room };
    room.y += height;
    room.h -= height;
    strip
}

fn take_bottom(room: &mut Rect, height: f32) -> Rect {
    room.h -= height;
    Rect::new(room.x, room.bottom(), room.w, height)
}
