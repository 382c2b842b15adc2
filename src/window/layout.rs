//! Pure geometry: where the pits are, and where each pebble lies in them.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use super::picture::{around, centre, zoom};
use crate::rules::{BoardKind, Hole, Place, Player, Variation};

/// Everything is laid out on this stage, which is then scaled to the window.
pub const STAGE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
pub const BOARD: Rect = Rect::new(24.0, 20.0, 984.0, 640.0);

/// The stage in a window of some size, with felt around it where the shapes differ.
#[derive(Clone, Copy, PartialEq)]
pub struct Stage {
    pub scale: f32,
    pub to_pixels: Affine2,
}

impl Stage {
    pub fn new((width, height): (f32, f32)) -> Self {
        let scale = (width / STAGE.w).min(height / STAGE.h).max(0.01);
        let margin = ((vec2(width, height) - scale * vec2(STAGE.w, STAGE.h)) / 2.0).round();
        Self {
            scale,
            to_pixels: Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, margin),
        }
    }

    pub fn to_stage(self, pixel: Vec2) -> Vec2 {
        self.to_pixels.inverse().transform_point2(pixel)
    }
}

/// How a pebble is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub radius: f32,
    /// 1 on top of a pile, less under other pebbles.
    pub light: f32,
    /// Orders the drawing.
    pub layer: f32,
    /// 0 at rest, 1 in the hand.
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub board: BoardKind,
    pub pits: u8,
    /// North's text is turned round.
    pub facing: bool,
}

/// Towards the player's own edge of the board.
fn outward(player: Player) -> f32 {
    if player == Player::South { 1.0 } else { -1.0 }
}

impl Layout {
    pub fn of(variation: &Variation, facing: bool) -> Self {
        Self {
            board: variation.board,
            pits: variation.pits,
            facing,
        }
    }

    /// Turns what is drawn about a point so that a player can read it.
    pub fn towards(self, player: Player, pivot: Vec2) -> Affine2 {
        if self.facing && player == Player::North {
            zoom(pivot, -1.0)
        } else {
            Affine2::IDENTITY
        }
    }

    pub fn wood(self) -> Rect {
        if self.board == BoardKind::Kazakh {
            BOARD
        } else {
            around(centre(BOARD), BOARD.w, 580.0)
        }
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> {
        let row = move |row| {
            (0..self.pits.into()).map(move |index| Hole {
                row,
                pit: crate::rules::Pit::at(index),
            })
        };
        Player::BOTH.into_iter().flat_map(row)
    }

    pub fn hole(self, hole: Hole) -> Rect {
        let (span, from_middle, width, height) = match self.board {
            BoardKind::Kazakh => (
                918.0,
                176.0,
                if self.pits > 7 { 80.0 } else { 100.0 },
                160.0,
            ),
            BoardKind::Cups => (708.0, 118.0, 100.0, 148.0),
        };
        let pits = f32::from(self.pits);
        let along = (f32::from(hole.pit.number()) - (pits + 1.0) / 2.0) * span / pits;
        around(
            centre(BOARD) + outward(hole.row) * vec2(along, from_middle),
            width,
            height,
        )
    }

    pub fn store(self, player: Player) -> Rect {
        match self.board {
            BoardKind::Kazakh => around(
                centre(BOARD) + outward(player) * vec2(0.0, 34.0),
                896.0,
                58.0,
            ),
            BoardKind::Cups => around(
                centre(BOARD) + outward(player) * vec2(414.0, 0.0),
                104.0,
                384.0,
            ),
        }
    }

    pub fn place(self, place: Place) -> Rect {
        match place {
            Place::Hole(hole) => self.hole(hole),
            Place::Store(player) => self.store(player),
        }
    }

    /// Where a place's count is written.
    pub fn count(self, place: Place) -> Vec2 {
        let rect = self.place(place);
        centre(rect)
            + match (place, self.board) {
                (Place::Store(player), BoardKind::Kazakh) => {
                    outward(player) * vec2(44.0 - rect.w / 2.0, 0.0)
                }
                (Place::Store(player) | Place::Hole(Hole { row: player, .. }), _) => {
                    outward(player) * vec2(0.0, rect.h / 2.0 + 30.0)
                }
            }
    }

    /// Where a pit's own number is written.
    pub fn number(self, hole: Hole) -> Vec2 {
        let rect = self.hole(hole);
        centre(rect)
            - outward(hole.row)
                * vec2(
                    0.0,
                    rect.h / 2.0
                        + if self.board == BoardKind::Kazakh {
                            19.0
                        } else {
                            21.0
                        },
                )
    }

    /// Where the hand hovers to lift from a place or drop into it.
    pub fn hover(self, place: Place) -> Vec2 {
        centre(self.place(place)).lerp(centre(BOARD), 0.06) - vec2(0.0, 22.0)
    }

    pub fn in_hand(self, hand: Vec2, slot: usize) -> Pose {
        let spread = 52.0 * (0.27 * (slot as f32).sqrt()).tanh();
        Pose {
            at: hand + spread * Vec2::from_angle(2.4 * slot as f32),
            radius: 15.5,
            light: 1.0,
            layer: 200.0 - 0.1 * slot as f32,
            height: 1.0,
        }
    }

    /// The pebble `index` from the bottom of a pile of `count`.
    pub fn pose(self, place: Place, index: usize, count: usize) -> Pose {
        let (in_layer, radius, covered) = match (self.board, place) {
            (BoardKind::Kazakh, Place::Hole(_)) => (10, 14.0, 0.5),
            (BoardKind::Kazakh, Place::Store(_)) => (80, 9.2, 0.5),
            (BoardKind::Cups, Place::Hole(_)) => (CUP.len(), 13.5, 0.62),
            (BoardKind::Cups, Place::Store(_)) => (HOME_STONES, 13.5, 0.62),
        };
        let (layer, slot) = (index / in_layer, index % in_layer);
        let depth = (count - 1) / in_layer - layer;
        // Pebbles lie in pairs, and an odd one lies alone in the middle.
        let side = if index + 1 == count && slot % 2 == 0 {
            0.0
        } else {
            (slot % 2) as f32 * 2.0 - 1.0
        };
        let (pair, shift) = ((slot / 2) as f32, (layer % 2) as f32);
        let offset = match (self.board, place) {
            (BoardKind::Kazakh, Place::Hole(hole)) => {
                let (across, first, pitch) = if layer == 0 {
                    (15.5, 56.0, 28.0)
                } else {
                    (13.5, 50.0 - 4.0 * shift, 25.0)
                };
                vec2(side * across, outward(hole.row) * (first - pitch * pair))
            }
            (BoardKind::Kazakh, Place::Store(player)) => vec2(
                outward(player) * (19.0 * pair + 5.0 * (slot / 10) as f32 + 5.0 * shift - 356.0),
                side * 10.0,
            ),
            (BoardKind::Cups, Place::Hole(_)) => {
                Vec2::from(CUP[slot]) * (1.0 - 0.2 * shift) * vec2(1.0 - 2.0 * shift, 1.0)
                    + jitter(index)
            }
            (BoardKind::Cups, Place::Store(_)) => {
                home_slot(slot) + vec2(0.0, 12.0 * shift) + jitter(index)
            }
        };
        let light = [1.0, covered, covered * 0.7][depth.min(2)];
        Pose {
            at: centre(self.place(place)) + offset,
            radius,
            light,
            layer: layer as f32 + 0.001 * slot as f32,
            height: 0.0,
        }
    }
}

/// One layer of a cup, from its middle outwards.
const CUP: [(f32, f32); 14] = [
    (-14.5, 0.0),
    (14.5, 0.0),
    (0.0, -25.0),
    (0.0, 25.0),
    (-28.0, -25.0),
    (28.0, 25.0),
    (28.0, -25.0),
    (-28.0, 25.0), //
    (-14.0, -49.0),
    (14.0, 49.0),
    (14.0, -49.0),
    (-14.0, 49.0),
    (-32.0, 0.0),
    (32.0, 0.0),
];
const HOME_STONES: usize = 31;

/// Rows of three and of two by turns, from the middle of a home outwards.
fn home_slot(slot: usize) -> Vec2 {
    let rows = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6_i8];
    let across = |row: i8| {
        if row % 2 == 0 && row.abs() < 6 {
            &[0.0, -29.0, 29.0][..]
        } else {
            &[-14.5, 14.5]
        }
    };
    let mut slots = rows.into_iter().flat_map(|row| {
        across(row)
            .iter()
            .map(move |&x| vec2(x, 25.5 * f32::from(row)))
    });
    slots.nth(slot).unwrap_or_default()
}

fn jitter(index: usize) -> Vec2 {
    1.5 * Vec2::from_angle(2.4 * index as f32)
}
