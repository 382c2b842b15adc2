//! The pebbles, lying or lifted.

use ggez::graphics::Color;

use crate::viewer::BoardStyle;
use crate::window::layout::Pose;
use crate::window::picture::{Picture, Shape};
use crate::window::theme;

/// `poses` are by the pebbles' numbers. Each pebble keeps its tint, which goes by its number.
pub fn draw(picture: &mut Picture, style: BoardStyle, poses: Vec<Pose>) {
    let tints: &[Color] = match style {
        BoardStyle::Kazakh => &theme::IVORY,
        BoardStyle::Cups => &theme::GLASS,
        BoardStyle::Trough => &theme::SEEDS,
    };
    let mut numbered: Vec<(usize, Pose)> = poses.into_iter().enumerate().collect();
    // Shadows fall down and to the right, and in this order none falls on a neighbour.
    let depth = |pose: &Pose| pose.at.y + 0.4 * pose.at.x;
    numbered.sort_by(|(_, one), (_, other)| {
        let by_height = one.height.total_cmp(&other.height);
        by_height.then(depth(one).total_cmp(&depth(other)))
    });
    for (number, pose) in numbered {
        picture.add(Shape::Ball {
            centre: pose.at,
            radius: pose.radius,
            height: pose.height,
            // The extra step keeps the pits from all having the same pattern.
            color: tints[(number + number / 7) % tints.len()],
        });
    }
}
