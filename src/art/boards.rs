//! A position in miniature, with South at the bottom.

use glam::{Vec2, vec2};

use super::paints::{self, CREAM, HOLLOW};
use super::{Drawing, Paint};
use crate::rules::{BoardKind, Place, Player, Position};

const GLASS: [Paint; 4] = [
    Paint(0x5fcfb4),
    Paint(0xf2766b),
    Paint(0xf7d774),
    Paint(0x7fa9f5),
];
const SEEDS: [Paint; 2] = [Paint(0xb9c09a), Paint(0xd3cfa8)];
const LARGEST_PEBBLE: f32 = 9.0;
/// From one pit to the next.
const PITCH: f32 = 60.0;

/// Where the places of a game's miniature are, for whoever draws more on it.
#[derive(Clone, Copy, Debug)]
pub struct BoardSketch {
    kind: BoardKind,
    width: usize,
}

impl BoardSketch {
    pub fn of(position: &Position) -> Self {
        Self {
            kind: position.rules().variation().board,
            width: position.width(),
        }
    }

    pub fn middle(self, place: Place) -> Vec2 {
        let for_south = match (place, self.kind) {
            (Place::Hole(hole), kind) => vec2(
                PITCH * (hole.pit.index() as f32 + 0.5) - self.row_length() / 2.0,
                if kind == BoardKind::Kazakh {
                    92.0
                } else {
                    42.0
                },
            ),
            (Place::Store(_), BoardKind::Kazakh) => vec2(0.0, -20.0),
            (Place::Store(_), BoardKind::Cups) => vec2(self.row_length() / 2.0 + 34.0, 0.0),
        };
        match owner(place) {
            Player::South => for_south,
            Player::North => -for_south,
        }
    }

    pub fn size(self, place: Place) -> Vec2 {
        match (place, self.kind) {
            (Place::Hole(_), BoardKind::Kazakh) => vec2(48.0, 92.0),
            (Place::Hole(_), BoardKind::Cups) => vec2(52.0, 62.0),
            (Place::Store(_), BoardKind::Kazakh) => vec2(self.row_length() - 16.0, 30.0),
            (Place::Store(_), BoardKind::Cups) => vec2(50.0, 146.0),
        }
    }

    fn row_length(self) -> f32 {
        PITCH * self.width as f32
    }

    fn whole_size(self) -> Vec2 {
        match self.kind {
            BoardKind::Kazakh => vec2(self.row_length() + 24.0, 300.0),
            BoardKind::Cups => vec2(self.row_length() + 150.0, 180.0),
        }
    }
}

fn owner(place: Place) -> Player {
    match place {
        Place::Hole(hole) => hole.row,
        Place::Store(player) => player,
    }
}

pub fn board(position: &Position) -> Drawing {
    let sketch = BoardSketch::of(position);
    let tints: &[Paint] = match sketch.kind {
        BoardKind::Kazakh => &[CREAM],
        BoardKind::Cups if position.rules().variation().has_seeds => &SEEDS,
        BoardKind::Cups => &GLASS,
    };
    let mut drawing = Drawing::new(sketch.whole_size());
    drawing.wood(Vec2::ZERO, sketch.whole_size(), 26.0);
    for place in position.places() {
        let (at, size) = (sketch.middle(place), sketch.size(place));
        if let Place::Store(player) = place {
            drawing.patch(at, size + 5.0, PITCH, paints::of_player(player));
        }
        drawing.patch(at, size, PITCH, HOLLOW);
        heap(&mut drawing, at, size, position.count(place), tints);
    }
    for player in Player::BOTH {
        if let Some(hole) = position.tuzdyk(player) {
            drawing.disc(
                sketch.middle(Place::Hole(hole)),
                15.0,
                paints::of_player(player),
            );
        }
    }
    drawing
}

/// In pairs along a hollow, with an odd one alone. Many pebbles are smaller.
pub(super) fn heap(drawing: &mut Drawing, middle: Vec2, hollow: Vec2, count: u8, tints: &[Paint]) {
    let along = if hollow.x > hollow.y {
        Vec2::X
    } else {
        Vec2::NEG_Y
    };
    let pairs = f32::from(count.div_ceil(2));
    let length = hollow.max_element() - hollow.min_element() / 4.0;
    let radius = LARGEST_PEBBLE
        .min(0.21 * hollow.min_element())
        .min(0.47 * length / pairs);
    for index in 0..count {
        let across = match index % 2 {
            0 if index + 1 == count => 0.0,
            0 => -1.0,
            _ => 1.0,
        };
        let from_middle = 2.0 * f32::from(index / 2) + 1.0 - pairs;
        let at = middle + 1.06 * radius * (from_middle * along + across * along.perp());
        drawing.pebble(at, radius, tints[usize::from(index) % tints.len()]);
    }
}
