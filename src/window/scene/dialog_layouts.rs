//! Which module draws each kind of dialog.

use super::sheet::{Entries, Style};
use super::widgets::Widgets;
use super::{gallery, keyboard, new_game, player_page, sheet, typing};
use crate::viewer::DialogLayout;
use crate::window::layout::Stage;
use crate::window::picture::Picture;

/// About its own centre.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, stage: Stage) {
    let style = match &widgets.dialog.layout {
        DialogLayout::NewGame(next) => return new_game::draw(picture, widgets, next, stage),
        DialogLayout::Welcome => return new_game::draw_welcome(picture, widgets, stage),
        DialogLayout::Explained => return new_game::house_rules::draw(picture, widgets, stage),
        DialogLayout::Keyboard => return keyboard::draw(picture, widgets, stage),
        DialogLayout::Writing(typed) => {
            return typing::draw_writing(picture, widgets, typed, stage);
        }
        DialogLayout::List(typed) => return typing::draw_list(picture, widgets, typed, stage),
        DialogLayout::Player(page) => return player_page::draw(picture, widgets, page, stage),
        DialogLayout::Gallery => return gallery::draw(picture, widgets, stage),
        DialogLayout::Grid => Style::new(1200.0, Entries::Grid(4)),
        DialogLayout::Question | DialogLayout::Teaching(_) => Style::new(800.0, Entries::Row),
        DialogLayout::WideQuestion => Style::new(930.0, Entries::Row),
        DialogLayout::Prose => Style::new(930.0, Entries::Row).with_running_text(),
        // `beside_board` draws these, in the place of the panels.
        DialogLayout::Result(_) | DialogLayout::BesideBoard => return,
        DialogLayout::Sides(_) => Style::new(1000.0, Entries::Row),
        DialogLayout::Codes(_) => Style::new(1160.0, Entries::Grid(widgets.dialog.entries.len())),
        DialogLayout::Menu => Style::new(560.0, Entries::Column),
        DialogLayout::Form => Style::new(680.0, Entries::Column),
        DialogLayout::Rows => Style::new(930.0, Entries::Column),
    };
    sheet::draw(picture, widgets, style, stage);
}
