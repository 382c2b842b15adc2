//! The New Game dialog: the board and its rules on the left, everything else on the right.

use ggez::glam::{Affine2, vec2};
use ggez::graphics::Rect;

use super::backdrop::PitNumbers;
use super::widgets::{self, COLUMN_GAP, Widgets};
use super::{Scene, backdrop, board, list, panel};
use crate::rules::{Player, Position};
use crate::screens::{EntryKind, EntryPart, Section};
use crate::window::flights::Flights;
use crate::window::geometry::{centre, grown, zoom};
use crate::window::layout::{BOARD, Layout, Orientation};
use crate::window::motion::MotionStyle;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend};
use crate::words::say;

const SHEET: Rect = Rect::new(50.0, 20.0, 1180.0, 645.0);
const TITLE_Y: f32 = 57.0;
const TABS: Rect = Rect::new(84.0, 92.0, 540.0, 52.0);
const FIRST_FIELD: Rect = Rect::new(644.0, 92.0, 552.0, 52.0);
const EXTRAS: Rect = Rect::new(TABS.x, 520.0, 1112.0, 52.0);
const ACTIONS: Rect = Rect::new(TABS.x, 586.0, EXTRAS.w, 56.0);
const ACTIONS_IN_A_FULL_ROW: usize = 5;
/// All that the list of games may take.
const LIST: Rect = Rect::new(TABS.x, TABS.y + TABS.h + COLUMN_GAP, TABS.w, 355.0);
/// More would leave no room for the picture of the board.
const MOST_GAMES_ABOVE_MINIATURE: usize = 2;

pub(super) fn draw(picture: &mut Picture, widgets: &mut Widgets, scene: Scene, start: &Position) {
    widgets::sheet(picture, SHEET, theme::LINE);
    let title = Text::new(
        &widgets.dialog.title,
        vec2(TABS.x, TITLE_Y),
        34.0,
        theme::CREAM,
    );
    picture.text(title.bold().left());
    miniature(picture, widgets, start);
    for (player, x) in [(Player::South, 570.0), (Player::North, 970.0)] {
        let side = say!(scene.view.words, player.name());
        picture.text(
            Text::new(side, vec2(x, TITLE_Y), 20.0, theme::player_color(player))
                .bold()
                .right(),
        );
        panel::seat(
            picture,
            &scene.view.players[player],
            vec2(x + 14.0, TITLE_Y),
        );
    }
    for index in widgets.in_section(Section::Tabs) {
        tabs(picture, widgets, index);
    }
    for index in widgets.in_section(Section::List) {
        list::draw(picture, widgets, index, LIST);
    }
    widgets.column(picture, FIRST_FIELD, &widgets.in_section(Section::Main));
    widgets.row(picture, EXTRAS, &widgets.in_section(Section::Extras));

    let actions = widgets.actions();
    let width = widgets::part_of_row(ACTIONS.w, actions.len(), ACTIONS_IN_A_FULL_ROW);
    let at_the_right = Rect {
        x: ACTIONS.right() - width,
        w: width,
        ..ACTIONS
    };
    widgets.row(picture, at_the_right, &actions);
}

/// The board as it would start, where the list of games leaves room.
fn miniature(picture: &mut Picture, widgets: &mut Widgets, start: &Position) {
    const SCALE: f32 = 0.335;
    let layout = Layout::of(start.rules().variation(), Orientation::Upright);
    let has_room = layout.board.variations().count() <= MOST_GAMES_ABOVE_MINIATURE;
    let alpha = widgets.motion.ease_on_off("miniature", has_room);
    if !has_room {
        return;
    }
    let middle = vec2(centre(TABS).x, 393.0);
    let place = Affine2::from_translation(middle - centre(BOARD)) * zoom(centre(BOARD), SCALE);
    picture.group(place, alpha, |picture| {
        backdrop::board(picture, layout, PitNumbers::Hidden);
        let at_rest = Flights::new(layout, start, &[], None).poses(0.0, MotionStyle::Full);
        board::pebbles(picture, layout, at_rest);
    });
}

fn tabs(picture: &mut Picture, widgets: &mut Widgets, index: usize) {
    let EntryKind::Field { values, current } = &widgets.dialog.entries[index].kind else {
        return;
    };
    widgets.field_frame(picture, TABS, index);
    let inner = grown(TABS, -6.0);
    let width = inner.w / values.len() as f32;
    let tab_at = |place: f32| Rect {
        x: inner.x + width * place,
        w: width,
        ..inner
    };
    let slider = widgets.motion.ease("board tab", *current as f32, 0.2);
    picture.fill(tab_at(slider), 10.0, theme::CREAM);
    for (number, value) in values.iter().enumerate() {
        let tab = tab_at(number as f32);
        let from_slider = (slider - number as f32).abs().min(1.0);
        let ink = blend(theme::INK, theme::CREAM, from_slider);
        picture.text(
            Text::new(&value.text, centre(tab), 22.0, ink)
                .bold()
                .shrink_to_fit(width - 20.0),
        );
        picture.add_click_area(tab, widgets.target(index, EntryPart::Value(number)));
    }
}
