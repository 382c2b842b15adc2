//! The two sides that players take before a game. Each lights up at its player's press.

use ggez::glam::{FloatExt, Vec2, vec2};
use ggez::graphics::Rect;

use super::drawing;
use super::widgets::{self, LINE_SPACING};
use crate::art::{self, Paint};
use crate::font;
use crate::rules::{Both, Player};
use crate::viewer::SideCard;
use crate::window::geometry::{around, centre, zoom};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

pub const HEIGHT: f32 = 340.0;
const GAP: f32 = 24.0;
const CORNER: f32 = 22.0;
const TEXT_SIZE: f32 = 23.0;

pub fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    sides: &Both<SideCard>,
    top_middle: Vec2,
    room: f32,
) {
    let width = (room - GAP) / 2.0;
    for (player, x) in [(Player::South, -room / 2.0), (Player::North, GAP / 2.0)] {
        let rect = Rect::new(top_middle.x + x, top_middle.y, width, HEIGHT - 16.0);
        let taken = motion.ease_on_off(("side", player), sides[player].is_taken);
        let swell = 1.0 + 0.2 * motion.amplitude() * taken * (1.0 - taken);
        picture.transformed(zoom(centre(rect), swell), |picture| {
            draw_side(picture, rect, player, &sides[player], taken)
        });
    }
}

/// `taken` goes from 0 to 1.
fn draw_side(picture: &mut Picture, rect: Rect, player: Player, side: &SideCard, taken: f32) {
    let color = theme::player_color(player);
    let middle = centre(rect).x;
    let room = rect.w - 24.0;
    picture.faded(taken, |picture| {
        picture.glow(rect, CORNER, 16.0, with_alpha(color, 0.35))
    });
    picture.fill(rect, CORNER, blend(theme::PANEL, color, 0.28 * taken));
    picture.outline(rect, CORNER, 2.0.lerp(5.0, taken), color);
    let person = art::person(Paint(blend(theme::CONTROL, color, taken).to_rgb_u32()));
    drawing::draw(
        picture,
        &person,
        around(vec2(middle, rect.y + 80.0), room, 124.0),
    );
    picture.faded(taken, |picture| {
        widgets::tick(picture, vec2(middle + 50.0, rect.y + 130.0), 20.0)
    });

    let name = Text::new(&side.name, vec2(middle, rect.y + 186.0), 34.0, color);
    widgets::whole_text(picture, name.bold(), room);
    let mut at = vec2(middle, rect.y + 232.0);
    for line in font::wrap(&side.text, TEXT_SIZE, room) {
        picture.text(Text::new(line, at, TEXT_SIZE, theme::CREAM));
        at.y += LINE_SPACING * TEXT_SIZE;
    }
}
