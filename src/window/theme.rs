//! The colours: carved wood on dark felt.

use ggez::graphics::Color;

use crate::rules::Player;

pub const fn rgb(hex: u32) -> Color {
    Color::new(
        (hex >> 16) as f32 / 255.0,
        (hex >> 8 & 255) as f32 / 255.0,
        (hex & 255) as f32 / 255.0,
        1.0,
    )
}

pub const FELT: Color = rgb(0x173530);
pub const FELT_EDGE: Color = rgb(0x091614);
pub const WOOD_LIGHT: Color = rgb(0xa66a38);
pub const WOOD_DARK: Color = rgb(0x7a4521);
pub const WOOD_EDGE: Color = rgb(0x43230e);
pub const WOOD_SHINE: Color = rgb(0xe3ab6c);
pub const HOLLOW_TOP: Color = rgb(0x2e190b);
pub const HOLLOW_BOTTOM: Color = rgb(0x54301a);
pub const PANEL: Color = rgb(0x0c1c1b);
pub const PANEL_LIGHT: Color = rgb(0x142b29);
pub const CONTROL: Color = rgb(0x1f3d3a);
pub const LINE: Color = rgb(0x2f524e);
pub const CREAM: Color = rgb(0xfff3d9);
pub const MUTED: Color = rgb(0xa9bdb8);
pub const INK: Color = rgb(0x21150a);
pub const AMBER: Color = rgb(0xffb340);
pub const SKY: Color = rgb(0x72c8f7);
pub const GOOD: Color = rgb(0x6fdc8c);
pub const ALARM: Color = rgb(0xff7a66);

pub const IVORY: [Color; 4] = [rgb(0xf7efdc), rgb(0xefdfba), rgb(0xeeeae2), rgb(0xf3e6c8)];
pub const GLASS: [Color; 6] = [
    rgb(0x5fcfb4),
    rgb(0xf2766b),
    rgb(0xf7d774),
    rgb(0xf1ece0),
    rgb(0x7fa9f5),
    rgb(0xbf97ee),
];

pub fn of(player: Player) -> Color {
    if player == Player::South { AMBER } else { SKY }
}

pub fn alpha(color: Color, alpha: f32) -> Color {
    Color {
        a: color.a * alpha,
        ..color
    }
}

pub fn blend(from: Color, to: Color, share: f32) -> Color {
    let mix = |from: f32, to: f32| from + (to - from) * share;
    Color::new(
        mix(from.r, to.r),
        mix(from.g, to.g),
        mix(from.b, to.b),
        mix(from.a, to.a),
    )
}
