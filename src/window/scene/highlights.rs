//! What is marked on the board: the legal pits, the highlight, where a move ends, and the last move.

use ggez::glam::{Affine2, Vec2};
use ggez::graphics::{Color, Rect};

use super::backdrop::PIT_NUMBER_SIZE;
use super::{Scene, figures};
use crate::rules::{BoardKind, Hole, Pit, Place, Player};
use crate::viewer::{LastMove, Target};
use crate::window::geometry::{centre, contour, grown};
use crate::window::layout::Layout;
use crate::window::motion::Motion;
use crate::window::picture::{FULLY_ROUND, Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

/// From a place's edge to its mark.
const MARGIN: f32 = 6.0;
const GLIDE_SECONDS: f32 = 0.16;
const DOT_SPACING: f32 = 13.0;

/// White ovals round the legal pits, and a glow that glides to the highlighted one.
pub(super) fn draw(picture: &mut Picture, motion: &mut Motion, scene: Scene) {
    for hole in scene.layout.holes() {
        let playable = scene
            .view
            .board
            .playable
            .filter(|playable| playable.player == hole.row);
        let is_legal = playable.is_some_and(|playable| playable.pits.contains(hole.pit));
        let oval = grown(scene.layout.hole(hole), MARGIN);
        picture.faded(motion.ease_on_off(("legal", hole), is_legal), |picture| {
            picture.outline(oval, FULLY_ROUND, 2.0, Color::WHITE);
        });
        if is_legal && playable.is_some_and(|playable| playable.is_clickable) {
            picture.add_click_area(oval, Target::Hole(hole));
        }
    }
    for row in Player::BOTH {
        glow(picture, motion, scene, row);
    }
}

fn glow(picture: &mut Picture, motion: &mut Motion, scene: Scene, row: Player) {
    let highlight = scene.view.board.highlight.filter(|hole| hole.row == row);
    let strength = motion.ease_on_off(("glow", row), highlight.is_some());
    let goal = highlight.map(|hole| scene.layout.hole(hole).x);
    let goal = motion.remember(("glow goal", row), goal);
    // While it cannot be seen it jumps, so that it comes on in the right place.
    let seconds = if strength > 0.0 {
        GLIDE_SECONDS
    } else {
        f32::MIN_POSITIVE
    };
    let mut rect = scene.layout.hole(Hole {
        row,
        pit: Pit::at(0),
    });
    rect.x = motion.ease(("glow x", row), goal, seconds);

    let oval = grown(rect, MARGIN);
    let color = theme::player_color(row);
    // It is only what the clock would play, while Enter is for Hint or Undo.
    let is_for_aid = scene.view.aids.iter().any(|button| button.is_highlighted);
    let dimmed = motion.ease_on_off(("glow dimmed", row), is_for_aid);
    picture.faded(strength * (1.0 - 0.85 * dimmed), |picture| {
        picture.glow(oval, FULLY_ROUND, 30.0, with_alpha(color, 0.75));
        picture.glow(oval, FULLY_ROUND, -26.0, with_alpha(color, 0.3));
        picture.outline(oval, FULLY_ROUND, 6.0, blend(color, Color::WHITE, 0.25));
    });
}

/// It is dotted so that it differs from the highlight in more than strength.
#[derive(Clone, PartialEq)]
pub struct DottedRing {
    color: Color,
    rect: Rect,
    label: Option<String>,
    label_at: Vec2,
    label_size: f32,
    to_reader: Affine2,
}

impl DottedRing {
    pub(super) fn of(scene: Scene) -> Option<Self> {
        let ring = scene.view.board.ring.as_ref()?;
        Some(Self {
            color: theme::player_color(ring.player),
            rect: grown(scene.layout.place(ring.place), MARGIN),
            label: ring.label.clone(),
            label_at: label_point(scene.layout, ring.label_place),
            label_size: 21.0 * scene.layout.stage.text_scale(),
            to_reader: scene.layout.rotation_for(scene.reader(), Vec2::ZERO),
        })
    }

    pub fn draw(&self, picture: &mut Picture) {
        picture.outline(self.rect, FULLY_ROUND, 9.0, with_alpha(theme::INK, 0.85));
        for dot in evenly_round(self.rect) {
            picture.disc(dot, 3.4, self.color);
        }
        if let Some(label) = &self.label {
            let text = Text::new(label, Vec2::ZERO, self.label_size, theme::INK).bold();
            let place = Affine2::from_translation(self.label_at) * self.to_reader;
            picture.transformed(place, |picture| picture.pill(text, self.color));
        }
    }
}

/// Past a pit's inner end, so that an odd pebble there is seen, and at the end of a kazan that
/// pebbles fill last. A home fills from its middle, and has it by its count.
fn label_point(layout: Layout, place: Place) -> Vec2 {
    let rect = layout.place(place);
    let from_count = (centre(rect) - layout.count_label_at(place)).normalize();
    let reach = match (place, layout.board) {
        (Place::Hole(_), BoardKind::Kazakh) => rect.h / 2.0 + 13.0,
        (Place::Hole(_), BoardKind::Cups) => rect.h / 2.0 - 10.0,
        (Place::Store(_), BoardKind::Kazakh) => rect.w / 2.0 - 40.0,
        (Place::Store(_), BoardKind::Cups) => 30.0 - rect.h / 2.0,
    };
    centre(rect) + reach * from_count
}

/// The number of the pit that was played is on a disc, and that of the pit where it ended in a ring.
pub fn last_move(picture: &mut Picture, layout: Layout, last: LastMove) {
    const RADIUS: f32 = 15.0;

    let color = theme::player_color(last.from.row);
    if let Place::Hole(end) = last.to {
        picture.circle(layout.pit_label_at(end), RADIUS, 2.5, color);
    }
    let at = layout.pit_label_at(last.from);
    picture.disc(at, RADIUS, color);
    let number = Text::new(last.from.pit.to_string(), at, PIT_NUMBER_SIZE, theme::INK);
    picture.transformed(layout.rotation_for(last.from.row, at), |picture| {
        figures::draw(picture, layout, number.bold())
    });
}

/// Points at equal distances along the edge of an oval.
fn evenly_round(rect: Rect) -> Vec<Vec2> {
    let edge = contour(rect, FULLY_ROUND, 16);
    let mut corners: Vec<Vec2> = edge.iter().map(|point| point.at).collect();
    corners.push(corners[0]);
    let length: f32 = corners
        .windows(2)
        .map(|side| side[0].distance(side[1]))
        .sum();
    let spacing = length / (length / DOT_SPACING).round();

    let mut points = Vec::new();
    let mut along_side = 1.0;
    for side in corners.windows(2) {
        let side_length = side[0].distance(side[1]);
        while along_side < side_length {
            points.push(side[0].move_towards(side[1], along_side));
            along_side += spacing;
        }
        along_side -= side_length;
    }
    points
}
