//! The pebbles, and the hand that sows them.

use ggez::graphics::Color;

use crate::rules::{BoardKind, Player};
use crate::window::flights::Palm;
use crate::window::layout::Pose;
use crate::window::picture::{Picture, Shape};
use crate::window::theme::{self, with_alpha};

/// `poses` are by the pebbles' numbers. `hand` comes with whose it is.
pub fn draw(
    picture: &mut Picture,
    board: BoardKind,
    poses: Vec<Pose>,
    hand: Option<(Palm, Player)>,
) {
    let mut numbered: Vec<(usize, Pose)> = poses.into_iter().enumerate().collect();
    numbered.sort_by(|(_, one), (_, other)| one.layer.total_cmp(&other.layer));
    let under_hand = numbered.partition_point(|(_, pose)| pose.layer < Pose::HAND_LAYER);
    let (lying, lifted) = numbered.split_at(under_hand);
    balls(picture, board, lying);
    if let Some((hand, player)) = hand {
        palm(picture, hand, theme::player_color(player));
    }
    balls(picture, board, lifted);
}

/// Each pebble keeps its tint, which goes by its number.
fn balls(picture: &mut Picture, board: BoardKind, numbered: &[(usize, Pose)]) {
    let tints: &[Color] = match board {
        BoardKind::Kazakh => &theme::IVORY,
        BoardKind::Cups => &theme::GLASS,
    };
    for &(number, pose) in numbered {
        if pose.dark_rim > 0.0 {
            let dark = with_alpha(theme::HOLLOW_TOP, pose.dark_rim);
            picture.disc(pose.at, 1.25 * pose.radius, dark);
        }
        picture.add(Shape::Ball {
            centre: pose.at,
            radius: pose.radius,
            height: pose.height,
            // The extra step keeps the pits from all having the same pattern.
            color: tints[(number + number / 7) % tints.len()],
        });
    }
}

/// It is dark, so that its pebbles stand out from those that lie under it.
fn palm(picture: &mut Picture, hand: Palm, color: Color) {
    picture.disc(hand.at, hand.radius, with_alpha(theme::PANEL, 0.97));
    picture.circle(hand.at, hand.radius, 3.0, color);
}
