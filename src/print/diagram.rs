//! A board in figures, as books print it: South at the bottom, and an X for a tuzdyk.

use super::paper::{PALE, Paper, PrintStyle, WHITE};
use super::rect::Rect;
use crate::rules::{BoardKind, Hole, Place, Player, Position};
use crate::words::{Words, say};

pub const HEIGHT: f32 = 104.0;
const NUMBERS_HEIGHT: f32 = 10.0;
const PIT_HEIGHT: f32 = 24.0;
const GAP: f32 = 3.0;

/// `place` is [`HEIGHT`] high.
pub fn draw(paper: &mut Paper, position: &Position, place: Rect, words: Words) {
    let board = position.rules().variation().board;
    let home_width = match board {
        BoardKind::Kazakh => 0.0,
        BoardKind::Cups => place.w / 8.0,
    };
    let rows = Rect::new(
        place.x + home_width,
        place.y + NUMBERS_HEIGHT,
        place.w - 2.0 * home_width,
        place.h - 2.0 * NUMBERS_HEIGHT,
    );
    for player in Player::BOTH {
        for hole in position.holes(player) {
            draw_pit(paper, position, hole, rows);
        }
        let count = position.store(player);
        let (store, text) = match board {
            BoardKind::Kazakh => (
                kazan(player, rows),
                format!("{}: {count}", say!(words, player.name())),
            ),
            BoardKind::Cups => (home(player, rows, home_width - GAP), count.to_string()),
        };
        paper.rounded_box(store, 6.0, PALE);
        paper.centred(&text, PrintStyle::bold(9.0), store.center());
    }
}

fn draw_pit(paper: &mut Paper, position: &Position, hole: Hole, rows: Rect) {
    let pitch = (rows.w + GAP) / position.width() as f32;
    let (column, top, number_y) = match hole.row {
        Player::South => (
            hole.pit.index(),
            rows.bottom() - PIT_HEIGHT,
            rows.bottom() + NUMBERS_HEIGHT / 2.0,
        ),
        Player::North => (
            position.across(hole).pit.index(),
            rows.y,
            rows.y - NUMBERS_HEIGHT / 2.0,
        ),
    };
    let pit = Rect::new(rows.x + pitch * column as f32, top, pitch - GAP, PIT_HEIGHT);
    let middle = pit.center();
    let (grey, text) = match position.count(Place::Hole(hole)) {
        _ if position.is_tuzdyk(hole) => (PALE, "X".into()),
        0 => (WHITE, String::new()),
        count => (WHITE, count.to_string()),
    };
    paper.rounded_box(pit, 8.0, grey);
    paper.centred(&text, PrintStyle::bold(12.0), middle);
    let number_at = middle.with_y(number_y);
    paper.centred(&hole.pit.to_string(), PrintStyle::faint(6.5), number_at);
}

/// Each player's lies along the opponent's row.
fn kazan(owner: Player, rows: Rect) -> Rect {
    let height = (rows.h - 2.0 * PIT_HEIGHT - 3.0 * GAP) / 2.0;
    let top = match owner {
        Player::South => rows.y + PIT_HEIGHT + GAP,
        Player::North => rows.bottom() - PIT_HEIGHT - GAP - height,
    };
    Rect::new(rows.x, top, rows.w, height)
}

fn home(owner: Player, rows: Rect, width: f32) -> Rect {
    let left = match owner {
        Player::South => rows.right() + GAP,
        Player::North => rows.x - GAP - width,
    };
    Rect::new(left, rows.y, width, rows.h)
}
