//! Pure geometry: the stage, and where a board's pits, stores and numbers are on it.
//!
//! The scene makes a [`Layout`] of the game's variation and asks it for rectangles and points.
//! `pebbles` adds where each pebble lies. All measures are in stage units.

mod packing;
mod pebbles;
mod stage;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use super::geometry::{around, centre, scaled_at, zoom};
use crate::controls::Edge;
use crate::rules::{BoardKind, Hole, Pit, Place, Player, Variation};
use crate::viewer::BoardStyle;
pub use pebbles::Pose;
pub use stage::{Stage, Viewport};

/// The measures of one kind of board. Offsets are the near player's, from the board's centre;
/// the far half is the same, turned round.
#[derive(Clone, Copy)]
struct Measures {
    board_height: f32,
    board_corner: f32,
    /// Shared evenly between the pits of a row.
    row_length: f32,
    row_offset: f32,
    hole_size: Vec2,
    /// From a pit's inner end to its number.
    number_gap: f32,
    store_offset: Vec2,
    store_size: Vec2,
}

impl Measures {
    /// With every pit so much longer, and the board so much higher.
    fn stretched(self, pit: f32, board: f32) -> Self {
        Self {
            board_height: self.board_height + board,
            row_offset: self.row_offset + pit / 2.0,
            hole_size: self.hole_size + vec2(0.0, pit),
            ..self
        }
    }
}

/// The stores lie between the rows, each along the opponent's.
const KAZAKH: Measures = Measures {
    board_height: 604.0,
    board_corner: 38.0,
    row_length: 918.0,
    row_offset: 174.0,
    hole_size: vec2(108.0, 152.0),
    number_gap: 18.0,
    store_offset: vec2(0.0, -34.0),
    store_size: vec2(896.0, 60.0),
};

const CROWDED_KAZAKH: Measures = Measures {
    hole_size: vec2(86.0, 152.0),
    ..KAZAKH
};

/// The stores stand at the ends of the board.
const CUPS: Measures = Measures {
    board_height: 560.0,
    board_corner: 38.0,
    row_length: 708.0,
    row_offset: 124.0,
    hole_size: vec2(102.0, 160.0),
    number_gap: 21.0,
    store_offset: vec2(414.0, 0.0),
    store_size: vec2(104.0, 384.0),
};

/// A hollowed log, with rounder bowls.
const TROUGH: Measures = Measures {
    board_height: 500.0,
    board_corner: 170.0,
    row_length: 696.0,
    row_offset: 106.0,
    hole_size: vec2(104.0, 128.0),
    number_gap: 20.0,
    store_offset: vec2(410.0, 0.0),
    store_size: vec2(104.0, 250.0),
};

/// Which way up text is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Upright,
    /// The far player's is turned round, for a screen that lies flat between the players.
    Facing,
    /// On such a screen, all of it is turned to the only person, who sits here.
    Towards(Edge),
}

/// How much of the stage the board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Whole,
    /// It makes room for a demonstration's title and invitation.
    Showcase,
    /// It makes room for a study's moves beside it, and a chart below.
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub board: BoardKind,
    pub style: BoardStyle,
    /// In each row.
    pub pits: u8,
    pub orientation: Orientation,
    /// Whose row is at the bottom.
    pub near: Player,
    pub stage: Stage,
    pub framing: Framing,
}

impl Layout {
    /// Upright on a landscape stage, with South at the bottom.
    pub fn of(variation: &Variation) -> Self {
        Self {
            board: variation.board,
            style: BoardStyle::of(variation),
            pits: variation.pits,
            orientation: Orientation::Upright,
            near: Player::South,
            stage: Stage::Landscape,
            framing: Framing::Whole,
        }
    }

    /// Of the board, which leaves room above it for a caption.
    pub fn middle(self) -> Vec2 {
        centre(self.stage.board_area()) + vec2(0.0, 20.0)
    }

    /// Moves the board, with all that is on it, from where the other methods say to where it is seen.
    pub fn placement(self) -> Affine2 {
        let (at, scale) = match (self.framing, self.stage) {
            (Framing::Whole, _) => return Affine2::IDENTITY,
            (Framing::Showcase, Stage::Landscape) => (vec2(404.0, 345.0), 0.75),
            (Framing::Showcase, Stage::Portrait) => (vec2(512.0, 690.0), 1.0),
            (Framing::Study, Stage::Landscape) => (vec2(370.0, 258.0), 0.72),
            (Framing::Study, Stage::Portrait) => (vec2(512.0, 376.0), 0.72),
        };
        scaled_at(at, scale) * Affine2::from_translation(-centre(self.stage.board_area()))
    }

    pub fn edge_of(self, player: Player) -> Edge {
        Edge::of(player, self.near)
    }

    /// Turns an offset of the near player's into the same offset of this player's.
    fn outward(self, player: Player) -> f32 {
        match self.edge_of(player) {
            Edge::Near => 1.0,
            Edge::Far => -1.0,
        }
    }

    /// A row has too many pits for them to have their full width.
    pub fn is_crowded(self) -> bool {
        const MOST_WIDE_PITS: u8 = 7;

        self.pits > MOST_WIDE_PITS
    }

    fn measures(self) -> Measures {
        let usual = match self.style {
            BoardStyle::Kazakh if self.is_crowded() => CROWDED_KAZAKH,
            BoardStyle::Kazakh => KAZAKH,
            BoardStyle::Cups => CUPS,
            BoardStyle::Trough => TROUGH,
        };
        let with_longer_homes = |measures: Measures| Measures {
            store_size: usual.store_size + vec2(0.0, 260.0),
            ..measures
        };
        match (self.stage, self.style) {
            (Stage::Landscape, _) => usual,
            (Stage::Portrait, BoardStyle::Kazakh) => usual.stretched(124.0, 276.0),
            (Stage::Portrait, BoardStyle::Cups) => with_longer_homes(usual.stretched(130.0, 320.0)),
            (Stage::Portrait, BoardStyle::Trough) => {
                with_longer_homes(usual.stretched(110.0, 260.0))
            }
        }
    }

    /// Turns what is drawn about a point so that a player can read it.
    pub fn rotation_for(self, player: Player, pivot: Vec2) -> Affine2 {
        match self.orientation {
            Orientation::Towards(edge) => self.rotation_to(edge, pivot),
            Orientation::Upright | Orientation::Facing => {
                self.rotation_to(self.edge_of(player), pivot)
            }
        }
    }

    pub fn rotation_to(self, edge: Edge, pivot: Vec2) -> Affine2 {
        if self.orientation != Orientation::Upright && edge == Edge::Far {
            zoom(pivot, -1.0)
        } else {
            Affine2::IDENTITY
        }
    }

    /// The wooden board itself.
    pub fn board_rect(self) -> Rect {
        around(
            self.middle(),
            self.stage.board_area().w,
            self.measures().board_height,
        )
    }

    pub fn board_corner(self) -> f32 {
        self.measures().board_corner
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> {
        let holes_of = move |row| {
            let pits = (0..self.pits.into()).map(Pit::at);
            pits.map(move |pit| Hole { row, pit })
        };
        Player::BOTH.into_iter().flat_map(holes_of)
    }

    /// How far to the right of the board's centre a point is that lies so many pits along the near row.
    pub fn along_row(self, pits_from_start: f32) -> f32 {
        let pits = f32::from(self.pits);
        (pits_from_start - pits / 2.0) * self.measures().row_length / pits
    }

    pub fn hole(self, hole: Hole) -> Rect {
        let measures = self.measures();
        let along = self.along_row(f32::from(hole.pit.number()) - 0.5);
        let offset = self.outward(hole.row) * vec2(along, measures.row_offset);
        self.on_board(offset, measures.hole_size)
    }

    pub fn store(self, player: Player) -> Rect {
        let measures = self.measures();
        self.on_board(
            self.outward(player) * measures.store_offset,
            measures.store_size,
        )
    }

    pub fn place(self, place: Place) -> Rect {
        match place {
            Place::Hole(hole) => self.hole(hole),
            Place::Store(player) => self.store(player),
        }
    }

    /// Where a place's count is written.
    pub fn count_label_at(self, place: Place) -> Vec2 {
        const INSET: f32 = 44.0;

        let rect = self.place(place);
        let gap = match self.stage {
            Stage::Landscape => 26.0,
            Stage::Portrait => 31.0,
        };
        let beyond_outer_end = vec2(0.0, rect.h / 2.0 + gap);
        let inside_left_end = vec2(INSET - rect.w / 2.0, 0.0);
        let offset = match (place, self.board) {
            (Place::Hole(hole), _) => self.outward(hole.row) * beyond_outer_end,
            (Place::Store(player), BoardKind::Cups) => self.outward(player) * beyond_outer_end,
            (Place::Store(player), BoardKind::Kazakh) => self.outward(player) * inside_left_end,
        };
        centre(rect) + offset
    }

    /// Where a pit's own number is written.
    pub fn pit_label_at(self, hole: Hole) -> Vec2 {
        let rect = self.hole(hole);
        let inwards = rect.h / 2.0 + self.measures().number_gap;
        centre(rect) - self.outward(hole.row) * vec2(0.0, inwards)
    }

    /// On the felt above the board.
    pub fn caption_at(self) -> Vec2 {
        let into_area = match self.stage {
            Stage::Landscape => 9.0,
            Stage::Portrait => 19.0,
        };
        vec2(self.middle().x, self.stage.board_area().y + into_area)
    }

    /// Where the hand hovers to lift from a place or drop into it: by a pit's inner end, which
    /// pebbles fill last.
    pub fn hand_position_over(self, place: Place) -> Vec2 {
        let share_of_the_way = match (place, self.board) {
            (Place::Hole(_), BoardKind::Kazakh) => vec2(1.0, 0.58),
            (Place::Hole(_), BoardKind::Cups) => vec2(1.0, 0.25),
            (Place::Store(_), _) => vec2(0.85, 0.0),
        };
        self.middle() + share_of_the_way * (centre(self.place(place)) - self.middle())
    }

    fn on_board(self, from_middle: Vec2, size: Vec2) -> Rect {
        around(self.middle() + from_middle, size.x, size.y)
    }
}
