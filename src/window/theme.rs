//! The colours, carved wood on dark felt, and the helpers that mix them.

use ggez::graphics::Color;

use crate::art::paints;
use crate::rules::Player;

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::new(
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
        1.0,
    )
}

// The table and the board.
pub const FELT: Color = rgb(0x173530);
pub const FELT_EDGE: Color = rgb(0x091614);
pub const WOOD_LIGHT: Color = rgb(0xa66a38);
pub const WOOD_DARK: Color = rgb(0x7a4521);
pub const WOOD_EDGE: Color = rgb(0x43230e);
pub const WOOD_SHINE: Color = rgb(0xe3ab6c);
pub const HOLLOW_TOP: Color = rgb(paints::HOLLOW.0);
pub const HOLLOW_BOTTOM: Color = rgb(0x54301a);
pub const TROUGH_LIGHT: Color = rgb(0x7d4029);
pub const TROUGH_DARK: Color = rgb(0x552616);

// Panels, dialogs and their buttons.
pub const PANEL: Color = rgb(0x0c1c1b);
pub const PANEL_LIGHT: Color = rgb(0x142b29);
pub const CONTROL: Color = rgb(0x1f3d3a);
pub const LINE: Color = rgb(0x2f524e);

// Text and highlights.
pub const CREAM: Color = rgb(paints::CREAM.0);
pub const MUTED: Color = rgb(paints::MUTED.0);
pub const INK: Color = rgb(paints::INK.0);
pub const AMBER: Color = rgb(paints::AMBER.0);
pub const GOOD: Color = rgb(paints::GOOD.0);
pub const ALARM: Color = rgb(0xff7a66);

// Good and bad luck, as printed on the die and the cards.
pub const GREEN_INK: Color = rgb(0x17663c);
pub const RED_INK: Color = rgb(0xa8291f);

/// The pebbles of the Kazakh board.
pub const IVORY: [Color; 4] = [rgb(0xf7efdc), rgb(0xefdfba), rgb(0xeeeae2), rgb(0xf3e6c8)];
/// The stones of a board with cups.
pub const GLASS: [Color; 6] = [
    rgb(0x5fcfb4),
    rgb(0xf2766b),
    rgb(0xf7d774),
    rgb(0xf1ece0),
    rgb(0x7fa9f5),
    rgb(0xbf97ee),
];

/// The seeds of a trough.
pub const SEEDS: [Color; 4] = [rgb(0xb9c09a), rgb(0xd3cfa8), rgb(0xa9b596), rgb(0xc6c2a6)];

/// The colour that marks all that is this player's.
pub fn player_color(player: Player) -> Color {
    rgb(paints::of_player(player).0)
}

/// The colour with its opacity multiplied by `alpha`.
pub fn with_alpha(color: Color, alpha: f32) -> Color {
    Color {
        a: color.a * alpha,
        ..color
    }
}

/// `from` at a share of 0, and `to` at 1.
pub fn blend(from: Color, to: Color, share: f32) -> Color {
    let mix = |from: f32, to: f32| from + (to - from) * share;
    Color::new(
        mix(from.r, to.r),
        mix(from.g, to.g),
        mix(from.b, to.b),
        mix(from.a, to.a),
    )
}
