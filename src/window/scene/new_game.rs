//! The New Game dialog: the board and its rules on the left, everything else on the right.

use ggez::glam::{Affine2, vec2};
use ggez::graphics::Rect;

use super::controls::{self, Controls};
use super::{View, board, panel, table};
use crate::game::{Action, Field, Item, Target};
use crate::rules::Player;
use crate::window::flights::Flights;
use crate::window::layout::{BOARD, Layout};
use crate::window::picture::{Picture, Text, around, centre, grown, zoom};
use crate::window::theme::{self, blend};
use crate::words::{Entry, say};

const SHEET: Rect = Rect::new(50.0, 20.0, 1180.0, 645.0);
const LEFT: Rect = Rect::new(84.0, 92.0, 540.0, 52.0);
const RIGHT: Rect = Rect::new(644.0, 92.0, 552.0, 52.0);
const RULE_HEIGHT: f32 = 56.0;

pub(super) fn draw(picture: &mut Picture, controls: &mut Controls, view: View) {
    let dialog = controls.dialog;
    controls::sheet(picture, SHEET, theme::LINE);
    picture.text(
        Text::new(&dialog.title, vec2(LEFT.x, 57.0), 34.0, theme::CREAM)
            .bold()
            .left(),
    );
    miniature(picture, controls, view);
    for (player, x) in Player::BOTH.into_iter().zip([570.0, 970.0]) {
        let name = Text::new(
            say!(view.words, player.name()),
            vec2(x, 57.0),
            20.0,
            theme::of(player),
        );
        picture.text(name.bold().right());
        panel::seat(picture, view, player, vec2(x + 14.0, 57.0));
    }
    let (mut fields, mut extras, mut actions) = (Vec::new(), Vec::new(), Vec::new());
    for entry in &dialog.entries {
        match entry.item {
            Item::Set(Field::Board) => boards(picture, controls, entry),
            Item::Set(Field::Rules) => rules(picture, controls, entry),
            Item::Set(Field::Language) | Item::Do(Action::Learn | Action::Open(_)) => {
                extras.push(entry)
            }
            Item::Set(_) => fields.push(entry),
            Item::Do(_) => actions.push(entry),
        }
    }
    controls.column(picture, RIGHT, fields.into_iter());
    let whole = RIGHT.right() - LEFT.x;
    controls.row(
        picture,
        Rect::new(LEFT.x, 520.0, whole, 52.0),
        extras.into_iter(),
    );
    // OK is first in the walk, which wraps, so it stands last: right goes on from it to the top.
    actions.rotate_left(1);
    let width = (whole + 12.0) / 5.0 * actions.len() as f32 - 12.0;
    controls.row(
        picture,
        Rect::new(RIGHT.right() - width, 586.0, width, 56.0),
        actions.into_iter(),
    );
}

/// The board as it would start, where the list of rules leaves room.
fn miniature(picture: &mut Picture, controls: &mut Controls, view: View) {
    let setup = &view.engine.options().setup;
    let (layout, scale) = (Layout::of(setup.rules().variation(), false), 0.335);
    let fits = layout.board.variations().count() <= 2;
    let place = Affine2::from_translation(vec2(centre(LEFT).x, 393.0) - centre(BOARD))
        * zoom(centre(BOARD), scale);
    let alpha = controls.motion.switch("miniature", fits);
    picture.group(place, if fits { alpha } else { 0.0 }, |picture| {
        table::board(picture, layout, false);
        board::pebbles(
            picture,
            layout,
            Flights::new(layout, &setup.start, &[], None).poses(0.0, false),
        );
    });
}

fn frame(picture: &mut Picture, controls: &mut Controls, rect: Rect, entry: &Entry) {
    let chosen = controls.chosen(entry);
    picture.fill(
        rect,
        14.0,
        blend(theme::PANEL_LIGHT, theme::CONTROL, 0.5 + 0.5 * chosen),
    );
    picture.faded(chosen, |picture| {
        picture.outline(rect, 14.0, 3.0, controls.color)
    });
}

fn boards(picture: &mut Picture, controls: &mut Controls, entry: &Entry) {
    frame(picture, controls, LEFT, entry);
    let inner = grown(LEFT, -6.0);
    let width = inner.w / entry.values.len() as f32;
    let tab = |index: f32| Rect {
        x: inner.x + width * index,
        w: width,
        ..inner
    };
    let set = controls.motion.ease("board tab", entry.index as f32, 0.2);
    picture.fill(tab(set), 10.0, theme::CREAM);
    for (index, (name, _)) in entry.values.iter().enumerate() {
        let ink = blend(
            theme::INK,
            theme::CREAM,
            (set - index as f32).abs().min(1.0),
        );
        picture.text(
            Text::new(name, centre(tab(index as f32)), 22.0, ink)
                .bold()
                .within(width - 20.0),
        );
        picture.target(tab(index as f32), Target::Value(Field::Board, index));
    }
}

fn rules(picture: &mut Picture, controls: &mut Controls, entry: &Entry) {
    let height = controls.motion.ease(
        "rules height",
        RULE_HEIGHT * entry.values.len() as f32 + 12.0,
        0.2,
    );
    let rect = Rect {
        y: LEFT.bottom() + 7.0,
        h: height,
        ..LEFT
    };
    frame(picture, controls, rect, entry);
    let row = |index: f32| {
        Rect::new(
            rect.x + 6.0,
            rect.y + 6.0 + RULE_HEIGHT * index,
            rect.w - 12.0,
            RULE_HEIGHT,
        )
    };
    let (set, editing) = (
        controls.motion.ease("rules row", entry.index as f32, 0.15),
        controls.editing(entry),
    );
    picture.fill(row(set), 10.0, blend(theme::PANEL, controls.color, editing));
    for (index, (name, line)) in entry.values.iter().enumerate() {
        let (row, here) = (row(index as f32), 1.0 - (set - index as f32).abs().min(1.0));
        let ink = |color| blend(color, theme::INK, here * editing);
        picture.faded(1.0 - (row.bottom() - rect.bottom()) / 20.0, |picture| {
            let dot = vec2(row.x + 24.0, centre(row).y);
            picture.outline(around(dot, 20.0, 20.0), 10.0, 2.0, ink(theme::MUTED));
            picture.faded(here, |picture| picture.disc(dot, 6.0, ink(theme::AMBER)));
            picture.text(
                Text::new(
                    name,
                    vec2(row.x + 48.0, row.y + 17.0),
                    22.0,
                    ink(theme::CREAM),
                )
                .bold()
                .left()
                .within(row.w - 58.0),
            );
            let line = line.as_deref().unwrap_or_default();
            picture.text(
                Text::new(
                    line,
                    vec2(row.x + 48.0, row.y + 41.0),
                    19.0,
                    ink(theme::MUTED),
                )
                .left()
                .within(row.w - 58.0),
            );
        });
        picture.target(row, Target::Value(Field::Rules, index));
    }
}
