//! The numbers on the board, which on a flat screen are read from both sides.

use ggez::glam::vec2;

use crate::window::geometry::around;
use crate::window::layout::{Layout, Orientation};
use crate::window::picture::{Picture, Text};

/// Draws a centred number. Where a 6 could be taken for a 9, a line marks its foot.
pub fn draw(picture: &mut Picture, layout: Layout, number: Text) {
    if layout.orientation != Orientation::Upright && number.text.contains(['6', '9']) {
        let foot = number.at + vec2(0.0, 0.52 * number.size);
        let line = around(foot, number.width(), 0.1 * number.size);
        picture.fill(line, 1.0, number.color);
    }
    picture.text(number);
}
