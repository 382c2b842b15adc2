//! A kiosk's welcome: three large pictures over a few small buttons.

use ggez::glam::{FloatExt, Vec2, vec2};
use ggez::graphics::Rect;

use super::emblems;
use super::widgets::Widgets;
use crate::viewer::{Emblem, EntryKind, EntryPart, Section};
use crate::window::geometry::{centre, scaled_at, zoom};
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

const CORNER: f32 = 26.0;

/// About the origin.
struct WelcomePlan {
    title_y: f32,
    first_card: Rect,
    to_next_card: Vec2,
    /// These two are from a card's centre.
    emblem: Vec2,
    label: Vec2,
    emblem_scale: f32,
    label_room: f32,
    first_extras: Rect,
    rows_of_extras: usize,
}

const SIDE_BY_SIDE: WelcomePlan = WelcomePlan {
    title_y: -282.0,
    first_card: Rect::new(-590.0, -186.0, 374.0, 400.0),
    to_next_card: vec2(403.0, 0.0),
    emblem: vec2(0.0, -50.0),
    label: vec2(0.0, 118.0),
    emblem_scale: 1.1,
    label_room: 346.0,
    first_extras: Rect::new(-590.0, 246.0, 1180.0, 60.0),
    rows_of_extras: 1,
};

const ONE_UNDER_ANOTHER: WelcomePlan = WelcomePlan {
    title_y: -490.0,
    first_card: Rect::new(-310.0, -390.0, 620.0, 236.0),
    to_next_card: vec2(0.0, 256.0),
    emblem: vec2(-168.0, 2.0),
    label: vec2(134.0, -16.0),
    emblem_scale: 0.82,
    label_room: 326.0,
    first_extras: Rect::new(-310.0, 390.0, 620.0, 62.0),
    rows_of_extras: 2,
};

pub fn draw(picture: &mut Picture, widgets: &mut Widgets, stage: Stage) {
    let plan = match stage {
        Stage::Landscape => &SIDE_BY_SIDE,
        Stage::Portrait => &ONE_UNDER_ANOTHER,
    };
    let dialog = widgets.dialog;
    let room = plan.first_extras.w;
    let title = Text::new(&dialog.title, vec2(0.0, plan.title_y), 56.0, theme::CREAM);
    picture.text(title.bold().shrink_to_fit(room));
    for paragraph in &dialog.paragraphs {
        let at = vec2(0.0, plan.title_y + 56.0);
        picture.text(Text::new(paragraph, at, 26.0, theme::MUTED).shrink_to_fit(room));
    }

    let mut rect = plan.first_card;
    for (index, entry) in dialog.entries.iter().enumerate() {
        if let Section::Picture(emblem) = entry.section {
            card(picture, widgets, plan, rect, index, emblem);
            rect.translate(plan.to_next_card);
        }
    }
    let extras = widgets.in_section(Section::Extras);
    let in_a_row = extras.len().div_ceil(plan.rows_of_extras);
    widgets.rows(picture, plan.first_extras, &extras, in_a_row);
}

fn card(
    picture: &mut Picture,
    widgets: &mut Widgets,
    plan: &WelcomePlan,
    rect: Rect,
    index: usize,
    emblem: Emblem,
) {
    let entry = &widgets.dialog.entries[index];
    let chosen = widgets.chosen(index);
    let middle = centre(rect);
    picture.add_click_area(rect, widgets.target(index, EntryPart::Whole));
    picture.transformed(zoom(middle, 1.0 + 12.0 * chosen / rect.w), |picture| {
        picture.faded(chosen, |picture| {
            picture.glow(rect, CORNER, 20.0, with_alpha(widgets.color, 0.4))
        });
        let top = blend(theme::PANEL_LIGHT, theme::LINE, chosen);
        picture.gradient(rect, CORNER, top, theme::PANEL);
        let edge = blend(theme::LINE, widgets.color, chosen);
        picture.outline(rect, CORNER, 2.0.lerp(6.0, chosen), edge);
    });
    picture.transformed(
        scaled_at(middle + plan.emblem, plan.emblem_scale),
        |picture| emblems::draw(picture, emblem),
    );

    let at = middle + plan.label;
    let label = Text::new(
        &entry.label,
        at,
        42.0,
        blend(theme::CREAM, widgets.color, chosen),
    );
    picture.text(label.bold().shrink_to_fit(plan.label_room));
    if let EntryKind::Button {
        note: Some(note), ..
    } = &entry.kind
    {
        let note = Text::new(note, at + vec2(0.0, 46.0), 23.0, theme::MUTED);
        picture.text(note.shrink_to_fit(plan.label_room));
    }
}
