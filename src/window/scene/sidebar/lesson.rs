//! A lesson's or a problem's part of the sidebar: the sentence, how the move went, the ticks and the way on.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};
use simple_easing::back_out;

use crate::controls::Direction;
use crate::font;
use crate::viewer::{Feedback, LessonView, Target};
use crate::window::geometry::{centre, zoom};
use crate::window::layout::Stage;
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, Text};
use crate::window::scene::widgets::{self, LINE_SPACING};
use crate::window::scene::{Scene, second_half_of_fade};
use crate::window::theme::{self, with_alpha};
use crate::words::{Words, say};

const SIGN_RADIUS: f32 = 34.0;
/// The first that fits is taken.
const TEXT_SIZES: [f32; 4] = [27.0, 24.0, 21.0, 18.0];

/// In the sidebar's units.
struct LessonPlaces {
    ticks: Rect,
    text: Rect,
    /// The middle of the tick or the cross, and of the word that goes with it.
    sign: Vec2,
    verdict: Vec2,
    button: Rect,
}

const BESIDE: LessonPlaces = LessonPlaces {
    ticks: Rect::new(1044.0, 120.0, 200.0, 0.0),
    text: Rect::new(1044.0, 156.0, 200.0, 292.0),
    sign: vec2(1144.0, 494.0),
    verdict: vec2(1144.0, 556.0),
    button: Rect::new(1044.0, 590.0, 200.0, 60.0),
};

const ABOVE_AND_BELOW: LessonPlaces = LessonPlaces {
    ticks: Rect::new(31.0, 902.0, 603.0, 0.0),
    text: Rect::new(31.0, 84.0, 603.0, 122.0),
    sign: vec2(150.0, 972.0),
    verdict: vec2(150.0, 1040.0),
    button: Rect::new(300.0, 956.0, 334.0, 84.0),
};

#[derive(Default)]
pub struct LessonArtist {
    sentences: Fader<String>,
    feedback: Fader<Feedback>,
    buttons: Fader<(String, Option<Feedback>)>,
}

impl LessonArtist {
    pub fn draw(
        &mut self,
        picture: &mut Picture,
        motion: &mut Motion,
        scene: Scene,
        sheets: &[Rect],
        lesson: Option<&LessonView>,
    ) {
        let places = match scene.layout.stage {
            Stage::Landscape => &BESIDE,
            Stage::Portrait => &ABOVE_AND_BELOW,
        };
        let feedback = lesson.and_then(|lesson| lesson.feedback);
        for fading in self.feedback.show(motion, feedback, 0.45, PartialEq::eq) {
            let swell = 1.0 + motion.amplitude() * (back_out(fading.alpha) - 1.0);
            picture.faded(fading.alpha, |picture| {
                for &sheet in sheets {
                    let color = color_of(fading.content);
                    picture.fill(sheet, 22.0, with_alpha(color, 0.13));
                    picture.outline(sheet, 22.0, 4.0, color);
                }
                picture.transformed(zoom(places.sign, swell), |picture| {
                    draw_sign(picture, places.sign, fading.content)
                });
                draw_verdict(picture, places, fading.content, scene.view.words);
            });
        }
        let sentence = lesson.map(|lesson| lesson.text.clone());
        for fading in self.sentences.show(motion, sentence, 0.3, PartialEq::eq) {
            picture.faded(second_half_of_fade(fading.alpha), |picture| {
                draw_sentence(picture, places.text, &fading.content)
            });
        }
        let button = lesson.and_then(|lesson| lesson.way_on.clone());
        let button = button.map(|label| (label, feedback));
        for fading in self.buttons.show(motion, button, 0.3, PartialEq::eq) {
            let (label, feedback) = fading.content;
            let color = feedback.map_or(theme::AMBER, color_of);
            picture.faded(second_half_of_fade(fading.alpha), |picture| {
                draw_way_on(picture, places.button, label, color)
            });
            if !fading.leaving {
                picture.add_click_area(places.button, Target::Step(Direction::Right));
            }
        }
        if let Some(lesson) = lesson {
            draw_ticks(picture, motion, places.ticks, lesson);
        }
    }
}

fn color_of(feedback: Feedback) -> Color {
    match feedback {
        Feedback::Right => theme::GOOD,
        Feedback::Wrong => theme::ALARM,
    }
}

fn draw_way_on(picture: &mut Picture, rect: Rect, label: String, color: Color) {
    const CORNER: f32 = 14.0;
    const ARROW_ROOM: f32 = 26.0;

    picture.glow(rect, CORNER, 12.0, with_alpha(color, 0.3));
    picture.fill(rect, CORNER, color);
    let at = centre(rect) - vec2(ARROW_ROOM / 2.0, 0.0);
    let text = Text::new(label, at, 24.0, theme::INK).bold();
    let text = text.shrink_to_fit(rect.w - ARROW_ROOM - 16.0);
    let arrow_at = at + vec2(text.width() / 2.0 + 0.7 * ARROW_ROOM, 0.0);
    picture.arrow(arrow_at, Direction::Right, 9.0, theme::INK);
    picture.text(text);
}

fn draw_sign(picture: &mut Picture, at: Vec2, feedback: Feedback) {
    match feedback {
        Feedback::Right => widgets::tick(picture, at, SIGN_RADIUS),
        Feedback::Wrong => {
            picture.circle(at, SIGN_RADIUS - 3.0, 5.0, theme::ALARM);
            for arm in [vec2(13.0, 13.0), vec2(13.0, -13.0)] {
                picture.line([at - arm, at + arm], 6.0, theme::ALARM);
            }
        }
    }
}

fn draw_verdict(picture: &mut Picture, places: &LessonPlaces, feedback: Feedback, words: Words) {
    let id = match feedback {
        Feedback::Right => "lesson-right",
        Feedback::Wrong => "lesson-wrong",
    };
    let text = Text::new(say!(words, id), places.verdict, 28.0, color_of(feedback));
    picture.text(text.bold().shrink_to_fit(BESIDE.text.w));
}

fn draw_sentence(picture: &mut Picture, room: Rect, sentence: &str) {
    let fits = |&size: &f32| {
        let lines = font::wrap(sentence, size, room.w);
        let words = |text: &str| text.split_whitespace().count();
        let breaks_a_word = lines.iter().map(|line| words(line)).sum::<usize>() > words(sentence);
        LINE_SPACING * size * lines.len() as f32 <= room.h && !breaks_a_word
    };
    let [.., smallest] = TEXT_SIZES;
    let size = TEXT_SIZES.into_iter().find(fits).unwrap_or(smallest);
    for (above, line) in font::wrap(sentence, size, room.w).into_iter().enumerate() {
        let at = vec2(room.x, room.y + LINE_SPACING * size * (above as f32 + 0.5));
        picture.text(
            Text::new(line, at, size, theme::CREAM)
                .left()
                .shrink_to_fit(room.w),
        );
    }
}

fn draw_ticks(picture: &mut Picture, motion: &mut Motion, line: Rect, lesson: &LessonView) {
    const WIDEST_SPACING: f32 = 40.0;

    let count = lesson.ticks.len() as f32;
    let spacing = WIDEST_SPACING.min(line.w / count);
    let radius = 0.42 * spacing;
    for (index, &is_ticked) in lesson.ticks.iter().enumerate() {
        let at = centre(line) + vec2(spacing * (index as f32 + 0.5 - count / 2.0), 0.0);
        if index == lesson.present {
            picture.circle(at, radius, 3.5, theme::AMBER);
        } else {
            picture.circle(at, radius - 2.0, 2.0, theme::MUTED);
        }
        let ticked = motion.ease_on_off(("lesson tick", index), is_ticked);
        picture.faded(ticked, |picture| widgets::tick(picture, at, radius - 1.0));
    }
}
