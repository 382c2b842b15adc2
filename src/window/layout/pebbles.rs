//! Where each pebble lies in a pit, a store or the hand: [`Layout::pose`] and [`Layout::in_hand`].
//!
//! A pile is built in layers. Each layer has the same slots, and every other one is shifted a little.
//! No layer is darker than another, so more pebbles always look like more.

use ggez::glam::{FloatExt, Vec2, vec2};
use ggez::graphics::Rect;

use super::{Layout, Stage};
use crate::rules::{BoardKind, Place};
use crate::window::geometry::centre;

/// In radians. Points that are turned by it one after another never line up.
const GOLDEN_ANGLE: f32 = 2.4;

/// How a pebble is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub radius: f32,
    /// Orders the drawing: the higher is drawn later.
    pub layer: f32,
    /// 0 on the wood, and about 1 in the air.
    pub height: f32,
    /// From 0 to 1: it sets an odd pebble off from the heap under it.
    pub dark_rim: f32,
}

impl Pose {
    /// The hand itself is drawn here: over every pile, and under what it holds.
    pub const HAND_LAYER: f32 = 50.0;
}

/// The hand's pebbles are smaller, and lie apart so that each can be seen.
const RADIUS_IN_HAND: f32 = 11.0;
const SPACING_IN_HAND: f32 = 14.5;
const SLOTS_IN_HAND: usize = 37;

/// How pebbles are piled in one kind of place.
struct Packing {
    slots_in_layer: usize,
    radius: f32,
}

const BETWEEN_PAIRS_IN_PIT: f32 = 28.0;

impl Packing {
    fn of(layout: Layout, place: Place) -> Self {
        let (slots_in_layer, radius) = match (layout.board, place, layout.stage) {
            (BoardKind::Kazakh, Place::Hole(_), Stage::Landscape) => (10, 14.0),
            (BoardKind::Kazakh, Place::Hole(_), Stage::Portrait) => (20, 14.0),
            (BoardKind::Kazakh, Place::Store(_), _) => (80, 9.2),
            (BoardKind::Cups, Place::Hole(_), _) => (CUP_SLOTS.len(), 13.5),
            (BoardKind::Cups, Place::Store(_), _) => (31, 13.5),
        };
        Self {
            slots_in_layer,
            radius,
        }
    }
}

/// One pebble's position in its pile.
#[derive(Clone, Copy)]
struct Slot {
    layer: usize,
    /// Within the layer.
    number: usize,
    is_last: bool,
    /// From 0 to 1, as the two pebbles of the next layer come to lie on its pair and press it apart.
    pressed: f32,
}

impl Slot {
    fn is_shifted(self) -> bool {
        self.layer % 2 == 1
    }

    fn pair(self) -> f32 {
        (self.number / 2) as f32
    }

    fn is_odd_one_out(self) -> bool {
        self.is_last && self.number.is_multiple_of(2)
    }

    /// On the Kazakh board pebbles lie in pairs, at -1 and 1. An odd one lies alone in the middle.
    fn side(self) -> f32 {
        if self.is_odd_one_out() {
            0.0
        } else if self.number % 2 == 1 {
            1.0
        } else {
            -1.0
        }
    }
}

impl Layout {
    /// The hand's pebbles lie in a spiral, the first in the middle.
    pub fn in_hand(self, hand: Vec2, slot: usize) -> Pose {
        let from_middle = SPACING_IN_HAND * ((slot % SLOTS_IN_HAND) as f32 + 0.5).sqrt();
        Pose {
            at: hand + from_middle * Vec2::from_angle(GOLDEN_ANGLE * slot as f32),
            radius: RADIUS_IN_HAND,
            layer: 4.0 * Pose::HAND_LAYER + 0.1 * slot as f32,
            height: 0.5,
            dark_rim: 0.0,
        }
    }

    /// The pebble `index` from the bottom of a pile of `count`.
    pub fn pose(self, place: Place, index: usize, count: usize) -> Pose {
        let packing = Packing::of(self, place);
        let first_on_its_pair = index - index % 2 + packing.slots_in_layer;
        let on_its_pair = count.saturating_sub(first_on_its_pair);
        let slot = Slot {
            layer: index / packing.slots_in_layer,
            number: index % packing.slots_in_layer,
            is_last: index + 1 == count,
            pressed: on_its_pair.min(2) as f32 / 2.0,
        };
        let rect = self.place(place);
        let offset = match (self.board, place) {
            (BoardKind::Kazakh, Place::Hole(hole)) => {
                in_kazakh_pit(slot, &packing, rect) * vec2(1.0, self.outward(hole.row))
            }
            (BoardKind::Kazakh, Place::Store(player)) => {
                in_kazakh_store(slot) * vec2(self.outward(player), 1.0)
            }
            (BoardKind::Cups, Place::Hole(_)) => in_cup(slot) + jitter(index),
            (BoardKind::Cups, Place::Store(_)) => in_home(slot) + jitter(index),
        };
        let is_on_heap = slot.layer > 0;
        let is_odd_one_out = self.board == BoardKind::Kazakh && slot.is_odd_one_out();
        Pose {
            at: centre(rect) + offset,
            radius: packing.radius,
            layer: slot.layer as f32 + 0.001 * slot.number as f32,
            // A longer shadow parts a heap's pebbles from those under them.
            height: if is_on_heap { 0.15 } else { 0.0 },
            dark_rim: (is_on_heap && is_odd_one_out).into(),
        }
    }
}

/// Of a hand that holds so many. A pebble that is on its way in or out counts in part.
pub fn hand_radius(held: f32) -> f32 {
    let spiral = SPACING_IN_HAND * held.min(SLOTS_IN_HAND as f32).sqrt();
    spiral + (RADIUS_IN_HAND + 4.0) * held.min(1.0)
}

/// Pairs fill the near player's pit from its outer end. Under a heap they spread to the walls.
fn in_kazakh_pit(slot: Slot, packing: &Packing, pit: Rect) -> Vec2 {
    const SIDE_BY_SIDE: f32 = 15.5;
    const SPREAD: f32 = 25.0;
    const ON_TOP: f32 = 13.0;

    let last_pair = (packing.slots_in_layer / 2 - 1) as f32;
    let pairs_from_middle = last_pair / 2.0 - slot.pair();
    // Each layer of a heap is a little shorter than the one that it lies on.
    let shortening = 1.0 - 0.5 * slot.layer.min(3) as f32 / (last_pair + 1.0);
    let along = BETWEEN_PAIRS_IN_PIT * pairs_from_middle * shortening;
    let wanted = match slot.layer {
        0 => SIDE_BY_SIDE.lerp(SPREAD, slot.pressed),
        _ if slot.is_shifted() => ON_TOP,
        _ => SPREAD,
    };
    // The pit's round ends leave less room.
    let reach = pit.w / 2.0 - packing.radius - 0.5;
    let into_end = (along.abs() - (pit.h - pit.w) / 2.0).max(0.0);
    let room = (reach * reach - into_end * into_end).sqrt();
    vec2(slot.side() * wanted.min(room), along)
}

/// Pairs fill the near player's store from its left end, in tens that are easy to count.
/// Under a heap they spread to the walls.
fn in_kazakh_store(slot: Slot) -> Vec2 {
    const FIRST_PAIR: f32 = -356.0;
    const BETWEEN_PAIRS: f32 = 19.0;
    const GAP_AFTER_TEN: f32 = 5.0;
    const SIDE_BY_SIDE: f32 = 10.0;
    const SPREAD: f32 = 18.5;
    const ON_TOP: f32 = 8.0;

    let tens = (slot.number / 10) as f32;
    let along = FIRST_PAIR + BETWEEN_PAIRS * slot.pair() + GAP_AFTER_TEN * tens;
    let (shift, to_side) = match slot.layer {
        0 => (0.0, SIDE_BY_SIDE.lerp(SPREAD, slot.pressed)),
        1 => (BETWEEN_PAIRS / 2.0, ON_TOP),
        _ => (0.0, ON_TOP),
    };
    vec2(along + shift, slot.side() * to_side)
}

/// One layer of a cup, from its middle outwards.
const CUP_SLOTS: [Vec2; 14] = [
    vec2(-14.5, 0.0),
    vec2(14.5, 0.0),
    vec2(0.0, -25.0),
    vec2(0.0, 25.0),
    vec2(-28.0, -25.0),
    vec2(28.0, 25.0),
    vec2(28.0, -25.0),
    vec2(-28.0, 25.0),
    vec2(-14.0, -49.0),
    vec2(14.0, 49.0),
    vec2(14.0, -49.0),
    vec2(-14.0, 49.0),
    vec2(-32.0, 0.0),
    vec2(32.0, 0.0),
];

fn in_cup(slot: Slot) -> Vec2 {
    const MIRRORED_AND_SMALLER: Vec2 = vec2(-0.8, 0.8);

    let offset = CUP_SLOTS[slot.number];
    if slot.is_shifted() {
        offset * MIRRORED_AND_SMALLER
    } else {
        offset
    }
}

/// Rows of three and of two by turns, from the middle of a home outwards.
fn in_home(slot: Slot) -> Vec2 {
    const ROWS: [i8; 13] = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6];
    const BETWEEN_ROWS: f32 = 25.5;
    const SHIFT: Vec2 = vec2(0.0, 12.0);

    let slots_of = |row: i8| {
        let y = BETWEEN_ROWS * f32::from(row);
        home_columns(row).iter().map(move |&x| vec2(x, y))
    };
    let mut slots = ROWS.into_iter().flat_map(slots_of);
    let offset = slots.nth(slot.number).unwrap_or_default();
    if slot.is_shifted() {
        offset + SHIFT
    } else {
        offset
    }
}

fn home_columns(row: i8) -> &'static [f32] {
    /// The home's round ends leave this row no room for three.
    const END_ROW: i8 = 6;

    if row % 2 == 0 && row.abs() < END_ROW {
        &[0.0, -29.0, 29.0]
    } else {
        &[-14.5, 14.5]
    }
}

/// Keeps stones from lying in perfect rows.
fn jitter(index: usize) -> Vec2 {
    1.5 * Vec2::from_angle(GOLDEN_ANGLE * index as f32)
}
