//! Pure geometry: the stage, and where a board's pits, stores and numbers are on it.
//!
//! The scene makes a [`Layout`] of the game's variation and asks it for rectangles and points.
//! `pebbles` adds where each pebble lies. All measures are in stage units.

mod pebbles;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use super::geometry::{around, centre, zoom};
use crate::rules::{BoardKind, Hole, Pit, Place, Player, Variation};
pub use pebbles::Pose;

/// Everything is laid out on this stage, which is then scaled to the window.
pub const STAGE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// The part of the stage that a board may take up.
pub const BOARD: Rect = Rect::new(24.0, 20.0, 984.0, 640.0);

/// The stage in a window of some size, with felt around it where the shapes differ.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    /// Pixels to a stage unit.
    pub scale: f32,
    pub to_pixels: Affine2,
}

impl Viewport {
    pub fn new((width, height): (f32, f32)) -> Self {
        /// Even a window with no size needs a transform that can be inverted.
        const SMALLEST_SCALE: f32 = 0.01;

        let window = vec2(width, height);
        let stage = vec2(STAGE.w, STAGE.h);
        let scale = (window / stage).min_element().max(SMALLEST_SCALE);
        let margin = ((window - scale * stage) / 2.0).round();
        Self {
            scale,
            to_pixels: Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, margin),
        }
    }

    pub fn to_stage(self, pixel: Vec2) -> Vec2 {
        self.to_pixels.inverse().transform_point2(pixel)
    }
}

/// The measures of one kind of board. Offsets are South's, from the board's centre;
/// North's half is the same, turned round.
struct Measures {
    board_height: f32,
    /// Shared evenly between the pits of a row.
    row_length: f32,
    row_offset: f32,
    hole_size: Vec2,
    /// From a pit's inner end to its number.
    number_gap: f32,
    store_offset: Vec2,
    store_size: Vec2,
}

/// The stores lie along the board, between the rows.
const KAZAKH: Measures = Measures {
    board_height: BOARD.h,
    row_length: 918.0,
    row_offset: 176.0,
    hole_size: vec2(100.0, 160.0),
    number_gap: 19.0,
    store_offset: vec2(0.0, 34.0),
    store_size: vec2(896.0, 58.0),
};

const CROWDED_KAZAKH: Measures = Measures {
    hole_size: vec2(80.0, 160.0),
    ..KAZAKH
};

/// The stores stand at the ends of the board.
const CUPS: Measures = Measures {
    board_height: 580.0,
    row_length: 708.0,
    row_offset: 118.0,
    hole_size: vec2(100.0, 148.0),
    number_gap: 21.0,
    store_offset: vec2(414.0, 0.0),
    store_size: vec2(104.0, 384.0),
};

/// Which way up text is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Upright,
    /// North's is turned round, for a screen that lies flat between the players.
    Facing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub board: BoardKind,
    /// In each row.
    pub pits: u8,
    pub orientation: Orientation,
}

/// Turns an offset of South's into the same offset of this player's.
fn outward(player: Player) -> f32 {
    match player {
        Player::South => 1.0,
        Player::North => -1.0,
    }
}

impl Layout {
    pub fn of(variation: &Variation, orientation: Orientation) -> Self {
        Self {
            board: variation.board,
            pits: variation.pits,
            orientation,
        }
    }

    /// A row has too many pits for them to have their full width.
    pub fn is_crowded(self) -> bool {
        const MOST_WIDE_PITS: u8 = 7;

        self.pits > MOST_WIDE_PITS
    }

    fn measures(self) -> Measures {
        match self.board {
            BoardKind::Kazakh if self.is_crowded() => CROWDED_KAZAKH,
            BoardKind::Kazakh => KAZAKH,
            BoardKind::Cups => CUPS,
        }
    }

    /// Turns what is drawn about a point so that a player can read it.
    pub fn rotation_for(self, player: Player, pivot: Vec2) -> Affine2 {
        if self.orientation == Orientation::Facing && player == Player::North {
            zoom(pivot, -1.0)
        } else {
            Affine2::IDENTITY
        }
    }

    /// The wooden board itself.
    pub fn board_rect(self) -> Rect {
        around(centre(BOARD), BOARD.w, self.measures().board_height)
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> {
        let holes_of = move |row| {
            let pits = (0..self.pits.into()).map(Pit::at);
            pits.map(move |pit| Hole { row, pit })
        };
        Player::BOTH.into_iter().flat_map(holes_of)
    }

    /// How far to the right of the board's centre a point is that lies so many pits along South's row.
    pub fn along_row(self, pits_from_start: f32) -> f32 {
        let pits = f32::from(self.pits);
        (pits_from_start - pits / 2.0) * self.measures().row_length / pits
    }

    pub fn hole(self, hole: Hole) -> Rect {
        let measures = self.measures();
        let along = self.along_row(f32::from(hole.pit.number()) - 0.5);
        let offset = outward(hole.row) * vec2(along, measures.row_offset);
        on_board(offset, measures.hole_size)
    }

    pub fn store(self, player: Player) -> Rect {
        let measures = self.measures();
        on_board(outward(player) * measures.store_offset, measures.store_size)
    }

    pub fn place(self, place: Place) -> Rect {
        match place {
            Place::Hole(hole) => self.hole(hole),
            Place::Store(player) => self.store(player),
        }
    }

    /// Where a place's count is written.
    pub fn count_label_at(self, place: Place) -> Vec2 {
        const GAP: f32 = 30.0;
        const INSET: f32 = 44.0;

        let rect = self.place(place);
        let beyond_outer_end = vec2(0.0, rect.h / 2.0 + GAP);
        let inside_left_end = vec2(INSET - rect.w / 2.0, 0.0);
        let offset = match (place, self.board) {
            (Place::Hole(hole), _) => outward(hole.row) * beyond_outer_end,
            (Place::Store(player), BoardKind::Cups) => outward(player) * beyond_outer_end,
            (Place::Store(player), BoardKind::Kazakh) => outward(player) * inside_left_end,
        };
        centre(rect) + offset
    }

    /// Where a pit's own number is written.
    pub fn pit_label_at(self, hole: Hole) -> Vec2 {
        let rect = self.hole(hole);
        let inwards = rect.h / 2.0 + self.measures().number_gap;
        centre(rect) - outward(hole.row) * vec2(0.0, inwards)
    }

    /// Where the hand hovers to lift from a place or drop into it.
    pub fn hand_position_over(self, place: Place) -> Vec2 {
        const PULL_TO_CENTRE: f32 = 0.06;
        const LIFT: Vec2 = vec2(0.0, -22.0);

        centre(self.place(place)).lerp(centre(BOARD), PULL_TO_CENTRE) + LIFT
    }
}

fn on_board(from_centre: Vec2, size: Vec2) -> Rect {
    around(centre(BOARD) + from_centre, size.x, size.y)
}
