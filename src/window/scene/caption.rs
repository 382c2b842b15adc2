//! The line above the board: what a move is doing, a hint, a question of chance, or a notice.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Color;

use super::{Scene, chance, second_half_of_fade, widgets};
use crate::animation::Subject;
use crate::rules::{Player, Step};
use crate::window::geometry::{around, scaled_at};
use crate::window::layout::Stage;
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const SIZE: f32 = 25.0;
/// Of each of two lines.
const SMALLER: f32 = 0.75;
/// Where a notice stands while a dialog has the middle of the stage.
const ABOVE_A_DIALOG: f32 = 21.0;

#[derive(Default)]
pub struct CaptionArtist {
    captions: Fader<Caption>,
}

/// It keeps its place and its reader while it fades out.
#[derive(Clone, PartialEq)]
struct Caption {
    text: String,
    color: Color,
    placement: Affine2,
    room: f32,
}

impl Caption {
    fn of(scene: Scene) -> Option<Self> {
        let (view, layout) = (scene.view, scene.layout);
        let turned = layout.rotation_to(scene.reading_edge(), Vec2::ZERO);
        if scene.has_dialog_on_board() {
            return Some(Self {
                text: view.notice.clone()?,
                color: theme::CREAM,
                placement: scaled_at(vec2(scene.middle().x, ABOVE_A_DIALOG), 0.85) * turned,
                room: 1100.0,
            });
        }
        let standing = || view.board.caption.clone().or(view.notice.clone());
        let (text, about) = remark(scene)
            .or_else(|| chance::caption(scene))
            .or_else(|| Some((standing()?, None)))?;
        let scale = match layout.stage {
            Stage::Landscape => 1.0,
            Stage::Portrait => 1.4,
        };
        Some(Self {
            text,
            color: about.map_or(theme::CREAM, theme::player_color),
            placement: layout.placement() * scaled_at(layout.caption_at(), scale) * turned,
            room: layout.board_rect().w / scale - 2.0 * SIZE,
        })
    }

    /// One that is too long for a line takes two smaller ones.
    fn draw(&self, picture: &mut Picture) {
        let line = |text: &str, y, size| {
            let text = Text::new(text.trim(), vec2(0.0, y), size, theme::INK);
            text.bold().shrink_to_fit(self.room)
        };
        let whole = line(&self.text, 0.0, SIZE);
        if whole.fit_scale >= SMALLER {
            return picture.pill(whole, self.color);
        }
        let size = SMALLER * SIZE;
        let [upper, lower] = widgets::halves(&self.text);
        let lines = [
            line(upper, -0.6 * size, size),
            line(lower, 0.6 * size, size),
        ];
        let width = lines[0].width().max(lines[1].width()) + 2.0 * size;
        picture.fill(around(Vec2::ZERO, width, 2.7 * size), size, self.color);
        for line in lines {
            picture.text(line);
        }
    }
}

/// The running move's latest, with whose move it is.
fn remark(scene: Scene) -> Option<(String, Option<Player>)> {
    let animation = scene.animation?;
    let Subject::Pebbles { before, beats } = animation.subject else {
        return None;
    };
    let begun = beats.iter().filter(|beat| beat.start <= animation.second);
    let latest = begun.rev().find_map(|beat| match beat.step {
        Step::Remark(remark) => Some(scene.view.remark(remark, animation.player, before)),
        Step::Lift { .. }
        | Step::Drop { .. }
        | Step::Hop { .. }
        | Step::Carry { .. }
        | Step::MakeTuzdyk(_) => None,
    });
    let text = latest.or(scene.view.board.announcement.clone())?;
    Some((text, animation.player))
}

impl CaptionArtist {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, scene: Scene) {
        let wanted = Caption::of(scene);
        for fading in self.captions.show(motion, wanted, 0.3, PartialEq::eq) {
            let caption = fading.content;
            picture.faded(second_half_of_fade(fading.alpha), |picture| {
                picture.placed(caption.placement, |picture| caption.draw(picture))
            });
        }
    }
}
