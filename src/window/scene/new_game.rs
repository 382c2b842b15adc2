//! The New Game dialog: the presets, the players, and under them the details.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use super::backdrop::PitNumbers;
use super::sheet::PORTRAIT_WIDTH;
use super::widgets::{self, Widgets};
use super::{backdrop, list, panel, pebbles};
use crate::rules::{Both, Player, Position};
use crate::viewer::{EntryKind, EntryPart, NextGame, Section};
use crate::window::flights::Flights;
use crate::window::geometry::{centre, grown, scaled_at};
use crate::window::layout::{Layout, Stage};
use crate::window::motion::MotionStyle;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

/// More would leave no room for the picture of the board.
const MOST_GAMES_ABOVE_MINIATURE: usize = 2;

/// Where some entries stand side by side.
struct Rows {
    first: Rect,
    most_in_a_row: usize,
}

/// From the sheet's top left corner.
struct NewGamePlan {
    size: Vec2,
    title: Vec2,
    seats: Both<Rect>,
    presets: Rows,
    players: Rows,
    tabs: Rect,
    /// All that the list of games may take.
    list: Rect,
    miniature: Option<Vec2>,
    first_detail: Rect,
    extras: Rows,
    actions: Rows,
}

const TWO_COLUMNS: NewGamePlan = NewGamePlan {
    size: vec2(1180.0, 650.0),
    title: vec2(34.0, 35.0),
    seats: Both([
        Rect::new(330.0, 15.0, 400.0, 40.0),
        Rect::new(746.0, 15.0, 400.0, 40.0),
    ]),
    presets: Rows {
        first: Rect::new(34.0, 66.0, 1112.0, 62.0),
        most_in_a_row: 5,
    },
    players: Rows {
        first: Rect::new(34.0, 138.0, 1112.0, 44.0),
        most_in_a_row: 2,
    },
    tabs: Rect::new(34.0, 192.0, 550.0, 44.0),
    list: Rect::new(34.0, 243.0, 550.0, 271.0),
    miniature: Some(vec2(309.0, 444.0)),
    first_detail: Rect::new(596.0, 192.0, 550.0, 40.0),
    extras: Rows {
        first: Rect::new(34.0, 524.0, 1112.0, 46.0),
        most_in_a_row: 6,
    },
    actions: Rows {
        first: Rect::new(34.0, 580.0, 1112.0, 54.0),
        most_in_a_row: 5,
    },
};

const ONE_COLUMN: NewGamePlan = NewGamePlan {
    size: vec2(PORTRAIT_WIDTH, 1084.0),
    title: vec2(20.0, 35.0),
    seats: Both([
        Rect::new(20.0, 58.0, 294.0, 40.0),
        Rect::new(326.0, 58.0, 294.0, 40.0),
    ]),
    presets: Rows {
        first: Rect::new(20.0, 104.0, 600.0, 58.0),
        most_in_a_row: 3,
    },
    players: Rows {
        first: Rect::new(20.0, 236.0, 600.0, 42.0),
        most_in_a_row: 1,
    },
    tabs: Rect::new(20.0, 336.0, 600.0, 44.0),
    list: Rect::new(20.0, 387.0, 600.0, 182.0),
    miniature: None,
    first_detail: Rect::new(20.0, 576.0, 600.0, 40.0),
    extras: Rows {
        first: Rect::new(20.0, 908.0, 600.0, 44.0),
        most_in_a_row: 3,
    },
    actions: Rows {
        first: Rect::new(20.0, 1012.0, 600.0, 54.0),
        most_in_a_row: 3,
    },
};

/// About the origin.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, next: &NextGame, stage: Stage) {
    let plan = match stage {
        Stage::Landscape => &TWO_COLUMNS,
        Stage::Portrait => &ONE_COLUMN,
    };
    picture.transformed(Affine2::from_translation(-plan.size / 2.0), |picture| {
        widgets::sheet(
            picture,
            Rect::new(0.0, 0.0, plan.size.x, plan.size.y),
            theme::LINE,
        );
        let title = Text::new(&widgets.dialog.title, plan.title, 34.0, theme::CREAM);
        picture.text(title.bold().left());
        for player in Player::BOTH {
            seat(picture, widgets, next, player, plan.seats[player]);
        }
        if let Some(middle) = plan.miniature {
            miniature(picture, widgets, &next.start, middle);
        }
        entries(picture, widgets, plan);
    });
}

fn entries(picture: &mut Picture, widgets: &mut Widgets, plan: &NewGamePlan) {
    for (section, rows) in [
        (Section::Presets, &plan.presets),
        (Section::Players, &plan.players),
        (Section::Extras, &plan.extras),
    ] {
        let entries = widgets.in_section(section);
        widgets.rows(picture, rows.first, &entries, rows.most_in_a_row);
    }
    for index in widgets.in_section(Section::Tabs) {
        tabs(picture, widgets, index, plan.tabs);
    }
    for index in widgets.in_section(Section::List) {
        list::draw(picture, widgets, index, plan.list);
    }
    widgets.column(
        picture,
        plan.first_detail,
        &widgets.in_section(Section::Main),
    );

    let row = plan.actions.first;
    let actions = widgets.actions();
    let width = widgets::part_of_row(row.w, actions.len(), plan.actions.most_in_a_row).min(row.w);
    let at_the_right = Rect {
        x: row.right() - width,
        w: width,
        ..row
    };
    widgets.row(picture, at_the_right, &actions);
}

/// A player's name and what plays for them. It lights up at a press of their box.
fn seat(picture: &mut Picture, widgets: &mut Widgets, next: &NextGame, player: Player, rect: Rect) {
    let color = theme::player_color(player);
    let stir = panel::stir(widgets.motion, player, &next.seats[player]);
    picture.faded(stir, |picture| {
        picture.fill(rect, 14.0, with_alpha(color, 0.3))
    });
    let name_room = 0.32 * rect.w;
    let between = vec2(rect.x + name_room, centre(rect).y);
    let name = Text::new(&next.names[player], between, 20.0, color);
    widgets::whole_text(picture, name.bold().right(), name_room);
    panel::seat(
        picture,
        &next.seats[player],
        between + vec2(12.0, 0.0),
        rect.w - name_room - 12.0,
    );
}

/// The board as it would start, where the list of games leaves room.
fn miniature(picture: &mut Picture, widgets: &mut Widgets, start: &Position, middle: Vec2) {
    const SCALE: f32 = 0.21;
    let layout = Layout::of(start.rules().variation());
    let has_room = layout.board.variations().count() <= MOST_GAMES_ABOVE_MINIATURE;
    let alpha = widgets.motion.ease_on_off("miniature", has_room);
    if !has_room {
        return;
    }
    let place = scaled_at(middle, SCALE) * Affine2::from_translation(-layout.middle());
    picture.group(place, alpha, |picture| {
        backdrop::board(picture, layout, PitNumbers::Hidden);
        let at_rest = Flights::new(layout, start, &[], None).poses(0.0, MotionStyle::Full);
        pebbles::draw(picture, layout.board, at_rest, None);
    });
}

fn tabs(picture: &mut Picture, widgets: &mut Widgets, index: usize, rect: Rect) {
    let EntryKind::Field { values, current } = &widgets.dialog.entries[index].kind else {
        return;
    };
    widgets.field_frame(picture, rect, index);
    let inner = grown(rect, -5.0);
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
