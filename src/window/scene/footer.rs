//! The line at the foot that says what the controls do, the Menu button, and the mark that nothing is saved.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use super::button_icons::Icons;
use super::{Scene, buttons, second_half_of_fade};
use crate::controls::{Controller, Edge, Instrument};
use crate::rules::Player;
use crate::viewer::{ButtonLegend, Saving, Target};
use crate::window::geometry::{around, centre, scaled_at};
use crate::window::layout::Stage;
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, Text};
use crate::window::theme;
use crate::words::say;

const AFTER_ICONS: f32 = 6.0;
const BETWEEN_PARTS: f32 = 40.0;
const BETWEEN_LINES: f32 = 38.0;

/// Where the legend's middle is.
fn legend_y(stage: Stage) -> f32 {
    match stage {
        Stage::Landscape => 694.0,
        Stage::Portrait => 1752.0,
    }
}

/// It makes way for the Menu button on a portrait stage, and for the Not saved mark on a landscape one.
fn legend_x(scene: Scene) -> f32 {
    match scene.layout.stage {
        Stage::Portrait if scene.view.offers_menu => menu_rect(Stage::Portrait).x / 2.0,
        Stage::Landscape if scene.view.saving == Saving::Fails => centre(Stage::Landscape.rect()).x,
        Stage::Portrait | Stage::Landscape => scene.middle().x,
    }
}

fn menu_rect(stage: Stage) -> Rect {
    match stage {
        Stage::Landscape => Rect::new(1150.0, 673.0, 110.0, 44.0),
        Stage::Portrait => Rect::new(864.0, 1746.0, 140.0, 66.0),
    }
}

#[derive(Default)]
pub struct FooterArtist {
    legends: Fader<TurnedLegend>,
}

#[derive(Clone)]
struct TurnedLegend {
    legend: ButtonLegend,
    faces: Edge,
}

impl TurnedLegend {
    fn of(scene: Scene) -> Self {
        Self {
            legend: scene.view.legend.clone(),
            faces: scene.reading_edge(),
        }
    }

    /// While only the pit changes, the words change in place: a fade would flicker.
    fn is_like(&self, other: &Self) -> bool {
        let (old, new) = (&self.legend, &other.legend);
        old.sides == new.sides
            && old.pause == new.pause
            && old.instrument == new.instrument
            && self.faces == other.faces
    }
}

impl FooterArtist {
    pub(super) fn draw(&mut self, picture: &mut Picture, motion: &mut Motion, scene: Scene) {
        let stage = scene.layout.stage;
        let middle = motion.ease("footer", legend_x(scene), 0.25);
        let legend = Some(TurnedLegend::of(scene));
        for fading in self
            .legends
            .show(motion, legend, 0.25, TurnedLegend::is_like)
        {
            let earlier_areas = picture.click_areas.len();
            let TurnedLegend { legend, faces } = fading.content;
            let place = scaled_at(vec2(middle, legend_y(stage)), stage.text_scale())
                * scene.layout.rotation_to(faces, Vec2::ZERO);
            picture.faded(second_half_of_fade(fading.alpha), |picture| {
                picture.placed(place, |picture| draw_legend(picture, legend, stage));
            });
            if fading.leaving {
                picture.click_areas.truncate(earlier_areas);
            }
        }

        let menu_alpha = motion.ease_on_off("menu button", scene.view.offers_menu);
        picture.faded(menu_alpha, |picture| menu_button(picture, scene));

        let unsaved_alpha = motion.ease_on_off("not saved", scene.view.saving == Saving::Fails);
        picture.faded(unsaved_alpha, |picture| not_saved_mark(picture, scene));
    }
}

fn menu_button(picture: &mut Picture, scene: Scene) {
    let rect = menu_rect(scene.layout.stage);
    let scale = rect.h / buttons::HEIGHT;
    let label = say!(scene.view.words, "action-menu");
    picture.placed(scaled_at(centre(rect), scale), |picture| {
        let own = around(Vec2::ZERO, rect.w / scale, buttons::HEIGHT);
        buttons::labelled(picture, own, &label, theme::CREAM, 0.0);
    });
    picture.add_click_area(rect, Target::Menu);
}

/// In the corner that is across from the Menu button.
fn not_saved_mark(picture: &mut Picture, scene: Scene) {
    let rect = match scene.layout.stage {
        Stage::Landscape => Rect::new(12.0, 677.0, 160.0, 34.0),
        Stage::Portrait => Rect::new(20.0, 4.0, 240.0, 44.0),
    };
    let label = Text::new(
        say!(scene.view.words, "not-saved"),
        centre(rect),
        0.56 * rect.h,
        theme::INK,
    );
    picture.fill(rect, rect.h, theme::ALARM);
    picture.text(label.bold().shrink_to_fit(rect.w - 20.0));
}

/// Some of the buttons, and what they do.
struct Part {
    icons: Icons,
    label: Text,
}

impl Part {
    fn new(icons: Icons, label: Option<String>) -> Option<Self> {
        let label = Text::new(label?, Vec2::ZERO, 20.0, theme::CREAM).left();
        Some(Self {
            icons,
            label: label.shrink_to_fit(460.0),
        })
    }

    /// With the gap after it.
    fn width(&self) -> f32 {
        self.icons.width() + AFTER_ICONS + self.label.width() + BETWEEN_PARTS
    }
}

/// For left and right, for Enter, and for the pause.
fn icons_of(instrument: Instrument) -> [Icons; 3] {
    const ESCAPE: Icons = Icons::Keys(&["Esc"]);

    match instrument {
        Instrument::Controller(pad @ Controller::Pad { .. }) => [
            Icons::DPad,
            Icons::FaceButtons,
            Icons::Pause(pad.pause_method()),
        ],
        Instrument::Controller(other) => [
            Icons::Sides,
            Icons::Enter,
            Icons::Pause(other.pause_method()),
        ],
        Instrument::Keys(Player::South) => [Icons::Keys(&["A", "D"]), Icons::Keys(&["S"]), ESCAPE],
        Instrument::Keys(Player::North) => [Icons::Keys(&["J", "L"]), Icons::Keys(&["K"]), ESCAPE],
        Instrument::Arrows => [Icons::ArrowKeys, Icons::Keys(&["Enter"]), ESCAPE],
        Instrument::Mouse => [Icons::Steps, Icons::MouseButton, ESCAPE],
    }
}

/// About the origin. A portrait stage has no room for it on one line.
fn draw_legend(picture: &mut Picture, legend: ButtonLegend, stage: Stage) {
    let [sides, enter, pause] = icons_of(legend.instrument);
    let sides = Part::new(sides, legend.sides);
    let enter = Part::new(enter, legend.enter);
    let pause = Part::new(pause, legend.pause);
    match stage {
        Stage::Landscape => draw_line(picture, [sides, enter, pause], 0.0),
        Stage::Portrait => {
            draw_line(picture, [enter], -BETWEEN_LINES / 2.0);
            draw_line(picture, [sides, pause], BETWEEN_LINES / 2.0);
        }
    }
}

fn draw_line(picture: &mut Picture, parts: impl IntoIterator<Item = Option<Part>>, y: f32) {
    let parts: Vec<Part> = parts.into_iter().flatten().collect();
    let width = parts.iter().map(Part::width).sum::<f32>() - BETWEEN_PARTS;
    let mut left = -width / 2.0;
    for mut part in parts {
        part.icons.draw(picture, vec2(left, y));
        part.label.at = vec2(left + part.icons.width() + AFTER_ICONS, y);
        left += part.width();
        picture.text(part.label);
    }
}
