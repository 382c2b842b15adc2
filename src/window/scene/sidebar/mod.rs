//! What stands beside the board in place of the players' panels: a lesson's words, a problem's,
//! or a replay's.

mod lesson;
mod marks;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use super::score::SeenScore;
use super::{Scene, chart, second_half_of_fade, study, timeline, widgets};
use crate::font;
use crate::rules::{Both, Player};
use crate::viewer::{BoardMarks, ReplayView, Sidebar};
use crate::window::geometry::{centre, scaled_at};
use crate::window::layout::{Framing, Layout, Stage};
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, Text};
use crate::window::theme;

/// For a score such as "−12 / 100".
const SCORE_ROOM: f32 = 84.0;

/// Each rectangle of text is as high as one line.
struct SidebarPlan {
    /// From its units to the stage's.
    scale: f32,
    sheets: &'static [Rect],
    title: Rect,
    /// South's. North's is one line lower.
    score: Rect,
    /// Or a review's chart.
    timeline: Rect,
    /// Where a replay's commentary begins.
    prose_top: f32,
}

const BESIDE: SidebarPlan = SidebarPlan {
    scale: Stage::Landscape.text_scale(),
    sheets: &[Rect::new(1028.0, 20.0, 232.0, 647.0)],
    title: Rect::new(1044.0, 52.0, 200.0, 32.0),
    score: Rect::new(1044.0, 120.0, 200.0, 30.0),
    timeline: Rect::new(1044.0, 178.0, 200.0, 16.0),
    prose_top: 230.0,
};

const ABOVE_AND_BELOW: SidebarPlan = SidebarPlan {
    scale: Stage::Portrait.text_scale(),
    sheets: &[
        Rect::new(13.0, 10.0, 639.0, 205.0),
        Rect::new(13.0, 870.0, 639.0, 214.0),
    ],
    title: Rect::new(31.0, 36.0, 603.0, 28.0),
    score: Rect::new(31.0, 958.0, 230.0, 38.0),
    timeline: Rect::new(290.0, 969.0, 344.0, 16.0),
    prose_top: 98.0,
};

const REVIEW_BESIDE: SidebarPlan =
    SidebarPlan::round_small_board(&study::StudyPlan::of(Stage::Landscape));
const REVIEW_BELOW: SidebarPlan =
    SidebarPlan::round_small_board(&study::StudyPlan::of(Stage::Portrait));

impl SidebarPlan {
    fn of(layout: Layout) -> &'static Self {
        match (layout.framing, layout.stage) {
            (Framing::Study, Stage::Landscape) => &REVIEW_BESIDE,
            (Framing::Study, Stage::Portrait) => &REVIEW_BELOW,
            (Framing::Whole | Framing::Showcase, Stage::Landscape) => &BESIDE,
            (Framing::Whole | Framing::Showcase, Stage::Portrait) => &ABOVE_AND_BELOW,
        }
    }

    const fn round_small_board(study: &'static study::StudyPlan) -> Self {
        let Rect { x, y, w, .. } = study.beside;
        Self {
            scale: study.scale,
            sheets: std::slice::from_ref(&study.beside),
            title: Rect::new(x + 24.0, y + 36.0, w - 48.0, 32.0),
            score: Rect::new(x + 24.0, y + 112.0, w - 48.0, 32.0),
            timeline: study.below,
            prose_top: y + 200.0,
        }
    }

    fn score_left(&self, player: Player) -> Vec2 {
        let lines_down = f32::from(player == Player::North);
        vec2(
            self.score.right() - SCORE_ROOM,
            self.score.y + lines_down * self.score.h,
        )
    }
}

/// From the plan's units to the stage's.
fn placement(scene: Scene) -> Affine2 {
    let layout = scene.layout;
    let plan = SidebarPlan::of(layout);
    let sheets = plan.sheets.iter().copied();
    let middle = centre(sheets.reduce(Rect::combine_with).unwrap_or_default());
    // A review's chart stands under the board, so its sheets have no middle of their own to turn about.
    let only_human = scene
        .view
        .board
        .only_human
        .filter(|_| layout.framing != Framing::Study);
    let reader = only_human.unwrap_or(layout.near);
    scaled_at(Vec2::ZERO, plan.scale) * layout.rotation_for(reader, middle)
}

pub(super) fn score_point(scene: Scene, player: Player) -> Vec2 {
    let left = SidebarPlan::of(scene.layout).score_left(player);
    placement(scene).transform_point2(left + vec2(14.0, 0.0))
}

#[derive(Default)]
pub struct SidebarArtist {
    commentary: Fader<Vec<String>>,
    lesson: lesson::LessonArtist,
    marks: Fader<BoardMarks>,
}

impl SidebarArtist {
    pub(super) fn draw(
        &mut self,
        picture: &mut Picture,
        motion: &mut Motion,
        scene: Scene,
        scores: Both<SeenScore>,
    ) {
        let plan = SidebarPlan::of(scene.layout);
        let (lesson, replay) = match &scene.view.sidebar {
            Some(Sidebar::Lesson(lesson)) => (Some(lesson), None),
            Some(Sidebar::Replay(replay)) => (None, Some(replay)),
            None => (None, None),
        };
        let wanted = lesson.map(|lesson| lesson.marks.clone());
        for fading in self.marks.show(motion, wanted, 0.2, PartialEq::eq) {
            picture.faded(fading.alpha, |picture| {
                marks::draw(picture, scene, &fading.content)
            });
        }
        picture.placed(placement(scene), |picture| {
            for &sheet in plan.sheets {
                widgets::panel(picture, sheet);
            }
            if let Some(lesson) = lesson {
                heading(picture, plan, &lesson.title, &lesson.place);
            }
            self.lesson
                .draw(picture, motion, scene, plan.sheets, lesson);
            if let Some(replay) = replay {
                draw_scores(picture, plan, scene, scores);
                draw_replay(picture, motion, plan, scene, replay);
            }
            let wanted = replay.map(|replay| replay.commentary.clone());
            for fading in self.commentary.show(motion, wanted, 0.3, PartialEq::eq) {
                picture.faded(second_half_of_fade(fading.alpha), |picture| {
                    draw_commentary(picture, plan, &fading.content)
                });
            }
        });
    }
}

fn draw_replay(
    picture: &mut Picture,
    motion: &mut Motion,
    plan: &SidebarPlan,
    scene: Scene,
    replay: &ReplayView,
) {
    heading(picture, plan, &replay.title, &replay.place);
    match &replay.chart {
        Some(drawn) => {
            widgets::panel(picture, plan.timeline);
            let near = scene.layout.near;
            chart::draw(picture, motion, plan.timeline, drawn, replay.stop, near);
        }
        None => timeline::draw(picture, motion, plan.timeline, replay),
    }
}

fn draw_commentary(picture: &mut Picture, plan: &SidebarPlan, paragraphs: &[String]) {
    const SIZE: f32 = 22.0;

    let room = plan.title.w;
    let mut at = vec2(plan.title.x, plan.prose_top);
    for paragraph in paragraphs {
        for line in font::wrap(paragraph, SIZE, room) {
            let text = Text::new(line, at, SIZE, theme::CREAM);
            picture.text(text.left().shrink_to_fit(room));
            at.y += widgets::LINE_SPACING * SIZE;
        }
        at.y += 7.0;
    }
}

fn heading(picture: &mut Picture, plan: &SidebarPlan, title: &str, place: &str) {
    let Rect { x, y, w: room, h } = plan.title;
    let title = Text::new(title, vec2(x, y), 26.0, theme::AMBER);
    picture.text(title.bold().left().shrink_to_fit(room));
    let place = Text::new(place, vec2(x, y + h), 19.0, theme::MUTED);
    picture.text(place.left().shrink_to_fit(room));
}

fn draw_scores(picture: &mut Picture, plan: &SidebarPlan, scene: Scene, scores: Both<SeenScore>) {
    for player in Player::BOTH {
        let left = plan.score_left(player);
        let name = scene.name_of(player, vec2(plan.score.x, left.y), 20.0);
        widgets::whole_text(picture, name.left(), plan.score.w - SCORE_ROOM - 6.0);
        scores[player].draw(picture, left, 24.0, theme::CREAM);
    }
}
