//! The coming and going of dialogs, and the cloth that hides a paused game with a clock.

use std::f32::consts::FRAC_PI_2;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Color;

use super::widgets::{self, Widgets};
use super::{Scene, backdrop, beside_board, dialog_layouts};
use crate::viewer::Dialog;
use crate::window::geometry::{centre, grown, scaled_at};
use crate::window::layout::Layout;
use crate::window::motion::{Fader, Motion};
use crate::window::picture::Picture;
use crate::window::theme;

const CLOTH_TOP: Color = theme::rgb(0x5c1f22);
const CLOTH_BOTTOM: Color = theme::rgb(0x421518);
const THREAD: Color = theme::rgb(0x9a5a38);
/// Past the stage, to the edges of a window of any shape.
const EVERYWHERE: f32 = 4000.0;

#[derive(Default)]
pub struct DialogArtist {
    dialogs: Fader<PlacedDialog>,
}

/// It keeps its place while it fades out.
#[derive(Clone)]
struct PlacedDialog {
    dialog: Dialog,
    placement: Affine2,
}

impl DialogArtist {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, scene: Scene) {
        let view = scene.view;
        let stage = scene.layout.stage;
        if view.dialog.is_some() {
            picture.click_areas.clear();
        }
        picture.faded(
            motion.ease_on_off("cloth", view.board.is_under_cloth),
            |picture| {
                picture.placed(scene.layout.placement(), |picture| {
                    cloth(picture, scene.layout)
                });
            },
        );
        let cover = motion.ease_on_off("cover", view.is_covered);
        picture.faded(cover, |picture| {
            picture.fill(grown(stage.rect(), EVERYWHERE), 0.0, theme::FELT_EDGE)
        });

        let placed = view.dialog.clone().map(|dialog| PlacedDialog {
            placement: scaled_at(scene.middle(), stage.text_scale())
                * scene.layout.rotation_to(dialog.faces, Vec2::ZERO),
            dialog,
        });
        let is_same = |old: &PlacedDialog, new: &PlacedDialog| old.dialog.id == new.dialog.id;
        for fading in self.dialogs.show(motion, placed, 0.28, is_same) {
            let earlier_areas = picture.click_areas.len();
            let PlacedDialog { dialog, placement } = &fading.content;
            let slide = widgets::slide(motion, fading.alpha);
            let widgets = &mut Widgets::new(motion, dialog);
            if beside_board::is_for(dialog) {
                picture.faded(fading.alpha, |picture| {
                    beside_board::draw(picture, widgets, scene)
                });
            } else {
                picture.placed(*placement, |picture| {
                    picture.group(slide, fading.alpha, |picture| {
                        dialog_layouts::draw(picture, widgets, stage)
                    });
                });
            }
            if fading.leaving {
                picture.click_areas.truncate(earlier_areas);
            }
        }
    }
}

/// Over the board, so that a pause gives no free thinking time.
fn cloth(picture: &mut Picture, layout: Layout) {
    let cloth = grown(layout.board_rect(), -6.0);
    let corner = layout.board_corner() - 6.0;
    picture.gradient(cloth, corner, CLOTH_TOP, CLOTH_BOTTOM);
    picture.outline(grown(cloth, -14.0), corner - 12.0, 2.0, THREAD);
    for y in [-0.25, 0.0, 0.25].map(|share| share * cloth.h) {
        for (x, angle) in [(-410.0, FRAC_PI_2), (410.0, -FRAC_PI_2)] {
            let place = Affine2::from_angle_translation(angle, centre(cloth) + vec2(x, y));
            picture.transformed(place, |picture| {
                backdrop::ornament(picture, layout.style, Vec2::ZERO, 44.0, THREAD)
            });
        }
    }
}
