//! Where each pebble lies in a pit, a store or the hand: [`Layout::pose`] and [`Layout::in_hand`].
//!
//! A pile is built in layers. Each layer has the same slots, and every other one is shifted a little.

use ggez::glam::{Vec2, vec2};

use super::{Layout, outward};
use crate::rules::{BoardKind, Place};
use crate::window::geometry::centre;

/// In radians. Points that are turned by it one after another never line up.
const GOLDEN_ANGLE: f32 = 2.4;

/// How a pebble is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub radius: f32,
    /// 1 on top of a pile, less under other pebbles.
    pub light: f32,
    /// Orders the drawing: the higher is drawn later.
    pub layer: f32,
    /// 0 at rest, 1 in the hand.
    pub height: f32,
}

/// How pebbles are piled in one kind of place.
struct Packing {
    slots_in_layer: usize,
    radius: f32,
    /// The light that reaches a pebble under one layer.
    covered_light: f32,
}

const KAZAKH_PIT: Packing = Packing {
    slots_in_layer: 10,
    radius: 14.0,
    covered_light: 0.5,
};
const KAZAKH_STORE: Packing = Packing {
    slots_in_layer: 80,
    radius: 9.2,
    covered_light: 0.5,
};
const CUP: Packing = Packing {
    slots_in_layer: CUP_SLOTS.len(),
    radius: 13.5,
    covered_light: 0.62,
};
const HOME: Packing = Packing {
    slots_in_layer: 31,
    ..CUP
};

impl Packing {
    fn of(board: BoardKind, place: Place) -> Self {
        match (board, place) {
            (BoardKind::Kazakh, Place::Hole(_)) => KAZAKH_PIT,
            (BoardKind::Kazakh, Place::Store(_)) => KAZAKH_STORE,
            (BoardKind::Cups, Place::Hole(_)) => CUP,
            (BoardKind::Cups, Place::Store(_)) => HOME,
        }
    }

    fn light(&self, layers_above: usize) -> f32 {
        match layers_above {
            0 => 1.0,
            1 => self.covered_light,
            _ => self.covered_light * 0.7,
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
}

impl Slot {
    fn is_shifted(self) -> bool {
        self.layer % 2 == 1
    }

    fn pair(self) -> f32 {
        (self.number / 2) as f32
    }

    /// On the Kazakh board pebbles lie in pairs, at -1 and 1. An odd one lies alone in the middle.
    fn side(self) -> f32 {
        if self.number % 2 == 1 {
            1.0
        } else if self.is_last {
            0.0
        } else {
            -1.0
        }
    }
}

impl Layout {
    /// The hand's pebbles lie in a spiral, the first in the middle and on top.
    pub fn in_hand(self, hand: Vec2, slot: usize) -> Pose {
        const WIDEST_SPREAD: f32 = 52.0;
        const ABOVE_ALL_PILES: f32 = 200.0;

        let slot = slot as f32;
        let spread = WIDEST_SPREAD * (0.27 * slot.sqrt()).tanh();
        Pose {
            at: hand + spread * Vec2::from_angle(GOLDEN_ANGLE * slot),
            radius: 15.5,
            light: 1.0,
            layer: ABOVE_ALL_PILES - 0.1 * slot,
            height: 1.0,
        }
    }

    /// The pebble `index` from the bottom of a pile of `count`.
    pub fn pose(self, place: Place, index: usize, count: usize) -> Pose {
        let packing = Packing::of(self.board, place);
        let slot = Slot {
            layer: index / packing.slots_in_layer,
            number: index % packing.slots_in_layer,
            is_last: index + 1 == count,
        };
        let offset = match (self.board, place) {
            (BoardKind::Kazakh, Place::Hole(hole)) => {
                in_kazakh_pit(slot) * vec2(1.0, outward(hole.row))
            }
            (BoardKind::Kazakh, Place::Store(player)) => {
                in_kazakh_store(slot) * vec2(outward(player), 1.0)
            }
            (BoardKind::Cups, Place::Hole(_)) => in_cup(slot) + jitter(index),
            (BoardKind::Cups, Place::Store(_)) => in_home(slot) + jitter(index),
        };
        let top_layer = (count - 1) / packing.slots_in_layer;
        Pose {
            at: centre(self.place(place)) + offset,
            radius: packing.radius,
            light: packing.light(top_layer - slot.layer),
            layer: slot.layer as f32 + 0.001 * slot.number as f32,
            height: 0.0,
        }
    }
}

/// Pairs fill South's pit from its outer end. The upper layers lie closer together.
fn in_kazakh_pit(slot: Slot) -> Vec2 {
    struct Spacing {
        to_side: f32,
        first_pair: f32,
        between_pairs: f32,
    }
    const BOTTOM: Spacing = Spacing {
        to_side: 15.5,
        first_pair: 56.0,
        between_pairs: 28.0,
    };
    const UPPER: Spacing = Spacing {
        to_side: 13.5,
        first_pair: 50.0,
        between_pairs: 25.0,
    };
    const SHIFTED: Spacing = Spacing {
        first_pair: 46.0,
        ..UPPER
    };

    let spacing = if slot.layer == 0 {
        BOTTOM
    } else if slot.is_shifted() {
        SHIFTED
    } else {
        UPPER
    };
    vec2(
        slot.side() * spacing.to_side,
        spacing.first_pair - spacing.between_pairs * slot.pair(),
    )
}

/// Pairs fill South's store from its left end, in tens that are easy to count.
fn in_kazakh_store(slot: Slot) -> Vec2 {
    const FIRST_PAIR: f32 = -356.0;
    const BETWEEN_PAIRS: f32 = 19.0;
    const GAP_AFTER_TEN: f32 = 5.0;
    const SHIFT: f32 = 5.0;
    const TO_SIDE: f32 = 10.0;

    let tens = (slot.number / 10) as f32;
    let mut along = FIRST_PAIR + BETWEEN_PAIRS * slot.pair() + GAP_AFTER_TEN * tens;
    if slot.is_shifted() {
        along += SHIFT;
    }
    vec2(along, slot.side() * TO_SIDE)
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
