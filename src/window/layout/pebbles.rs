//! Where each pebble lies in a pit, a store or the hand: [`Layout::heap`] and [`Layout::in_hand`].

use ggez::glam::{Mat2, Vec2, vec2};

use super::Layout;
use super::packing::{Anchor, Hollow};
use crate::rules::{BoardKind, Hole, Place};
use crate::window::geometry::centre;

/// In radians. Points that are turned by it one after another never line up.
const GOLDEN_ANGLE: f32 = 2.4;
/// From a hollow's edge to its pebbles.
const RIM: f32 = 1.0;
/// At the end of a kazan.
const ROOM_FOR_COUNT: f32 = 72.0;
const RADIUS_IN_KAZAN: f32 = 7.5;

/// How a pebble is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub radius: f32,
    /// 0 on the wood, and about 1 in the air. The higher is drawn later.
    pub height: f32,
}

impl Layout {
    /// A handful lies in a spiral, the first in the middle. It is nearer to the eye than the pits are.
    pub fn in_hand(self, hand: Vec2, slot: usize) -> Pose {
        const SPACING_IN_RADII: f32 = 1.12;

        let radius = 1.08 * self.largest_radius();
        let from_middle = SPACING_IN_RADII * radius * (slot as f32 + 0.5).sqrt();
        Pose {
            at: hand + from_middle * Vec2::from_angle(GOLDEN_ANGLE * slot as f32),
            radius,
            height: 1.7,
        }
    }

    /// So many pebbles in a place, in the order that they came.
    pub fn heap(self, place: Place, count: usize) -> Vec<Pose> {
        let rect = self.place(place);
        let mut middle = centre(rect);
        let mut hollow = Hollow {
            width: rect.w.min(rect.h) - 2.0 * RIM,
            length: rect.w.max(rect.h) - 2.0 * RIM,
            largest_radius: self.largest_radius(),
            gap_after_ten: 0.0,
            anchor: Anchor::End,
        };
        let to_first_end = match (self.board, place) {
            (BoardKind::Kazakh, Place::Hole(hole)) => vec2(0.0, self.outward(hole.row)),
            (BoardKind::Kazakh, Place::Store(player)) => {
                hollow.length -= ROOM_FOR_COUNT;
                hollow.largest_radius = RADIUS_IN_KAZAN;
                hollow.gap_after_ten = 5.0;
                middle.x += self.outward(player) * ROOM_FOR_COUNT / 2.0;
                vec2(-self.outward(player), 0.0)
            }
            (BoardKind::Cups, Place::Hole(Hole { row: owner, .. }) | Place::Store(owner)) => {
                hollow.anchor = Anchor::Middle;
                vec2(0.0, self.outward(owner))
            }
        };
        let to_board = Mat2::from_cols(to_first_end.perp(), to_first_end);
        let packing = hollow.pack(count);
        let pose = |&spot: &Vec2| Pose {
            at: middle + to_board * spot,
            radius: packing.radius,
            height: 0.0,
        };
        packing.spots.iter().map(pose).collect()
    }

    fn largest_radius(self) -> f32 {
        if self.is_crowded() { 13.0 } else { 15.0 }
    }
}
