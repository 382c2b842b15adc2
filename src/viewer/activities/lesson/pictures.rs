//! Miniatures that show a rule. What they mark comes from playing the example's move.

use glam::{Vec2, vec2};

use super::example::{Example, empty_board, way_round};
use crate::art::paints::{AMBER, CREAM, GOOD, HOLLOW, INK, MUTED};
use crate::art::{self, BoardSketch, Drawing, Paint};
use crate::game::DIE_FACES;
use crate::rules::{Ending, Move, Place, Player, Position, Rules, Step};
use crate::words::signed;

/// Of a counted step.
const RADIUS: f32 = 13.5;
const GREEN_INK: Paint = Paint(0x17663c);
const RED_INK: Paint = Paint(0xa8291f);

/// The example's move, counted, with what it wins. If it ends the game, with what is left to take too.
pub fn counted(example: &Example, rules: Rules) -> Drawing {
    let mut drawing = small(example, rules);
    if let Some(played) = example.played(rules) {
        let sketch = BoardSketch::of(&played.before);
        drawing.counted_steps(&played, |place| spot(sketch, place), RADIUS);
    }
    drawing
}

/// The same with no figures, for a card.
pub fn small(example: &Example, rules: Rules) -> Drawing {
    let before = example.position(rules);
    let sketch = BoardSketch::of(&before);
    let mut drawing = art::board(&before);
    let played = example.played(rules);
    let after = played.as_ref().map_or(before, |played| played.after);
    let mut steps = played
        .iter()
        .flat_map(|it| it.steps.clone())
        .collect::<Vec<_>>();
    if after.legal().is_empty() {
        steps.extend(after.sweep(Ending::NoMove).1);
    }
    for step in steps {
        match step {
            Step::Carry { from, to, .. } => carry(&mut drawing, sketch, from, to),
            Step::Hop { from, to } => carry(&mut drawing, sketch, Place::Hole(from), to),
            Step::Lift { .. } | Step::Drop { .. } | Step::MakeTuzdyk(_) | Step::Remark(_) => {}
        }
    }
    if let Some(played) = played {
        sowing(&mut drawing, sketch, &played);
    }
    drawing
}

/// A board with arrows all round it.
pub fn way(position: Position) -> Drawing {
    let sketch = BoardSketch::of(&position);
    let mut drawing = art::board(&position);
    let places = way_round(position.rules()).into_iter();
    drawing.way(places.map(|place| spot(sketch, place)), RADIUS);
    drawing
}

/// A store that holds so many.
pub fn goal(rules: Rules, count: u8) -> Drawing {
    let store = Place::Store(Player::South);
    let mut board = empty_board(rules);
    board.set_count(store, count);
    let sketch = BoardSketch::of(board.board());
    let mut drawing = art::board(board.board());
    outline(&mut drawing, sketch, store, GOOD);
    let at = vec2(0.0, 0.12 * drawing.size[1]);
    drawing.star(at, 2.3 * RADIUS);
    drawing.label(at, count.to_string(), 2.6 * RADIUS, INK);
    drawing
}

pub fn die() -> Drawing {
    let faces = DIE_FACES.map(|face| (signed(face.into()), face.signum()));
    tiles(&faces, Vec2::splat(84.0))
}

/// What each does to the time.
pub fn cards() -> Drawing {
    let faces = [("½", -1), ("=", 0), ("+1:00", 1)].map(|(text, luck)| (text.into(), luck));
    tiles(&faces, vec2(130.0, 180.0))
}

pub fn puzzle() -> Drawing {
    let mut drawing = Drawing::new(Vec2::splat(130.0));
    drawing.star(vec2(0.0, 6.0), 28.0);
    drawing.label(vec2(0.0, 6.0), "?".into(), 56.0, INK);
    drawing
}

/// Each with its text, and whether that is good or bad luck.
fn tiles(faces: &[(String, i8)], size: Vec2) -> Drawing {
    let pitch = size.x + 16.0;
    let count = faces.len() as f32;
    let mut drawing = Drawing::new(vec2(pitch * count, 240.0));
    for (index, (text, luck)) in faces.iter().enumerate() {
        let at = vec2(pitch * (index as f32 + 0.5 - count / 2.0), 0.0);
        let ink = match luck {
            1.. => GREEN_INK,
            0 => HOLLOW,
            ..0 => RED_INK,
        };
        drawing.patch(at + vec2(0.0, 5.0), size, 16.0, MUTED);
        drawing.patch(at, size, 16.0, CREAM);
        drawing.label(at, text.clone(), 42.0, ink);
    }
    drawing
}

fn sowing(drawing: &mut Drawing, sketch: BoardSketch, played: &Move) {
    const DOTS_APART: usize = 2;

    outline(drawing, sketch, Place::Hole(played.from), AMBER);
    for dot in edge(sketch, played.last).step_by(DOTS_APART) {
        drawing.disc(dot, 5.0, INK);
        drawing.disc(dot, 3.4, AMBER);
    }
    drawing.sowing_arrows(played, |place| spot(sketch, place), RADIUS);
}

/// Pebbles that are won, and where they go.
fn carry(drawing: &mut Drawing, sketch: BoardSketch, from: Place, to: Place) {
    outline(drawing, sketch, from, GOOD);
    let start = sketch.middle(from);
    let (middle, half) = (sketch.middle(to), sketch.size(to) / 2.0);
    let straight = (half - half.min_element()).max(Vec2::ZERO);
    let (end, bow) = match to {
        // A trough along the rows: the arrow passes beside the counted step.
        Place::Store(_) if half.x > half.y => {
            let beside = start - vec2(2.6 * RADIUS, 0.0);
            let end = beside.clamp(middle - straight, middle + straight);
            (end, 14.0 * -start.y.signum())
        }
        Place::Store(_) => {
            let end = start.clamp(middle - straight, middle + straight);
            (end, 22.0 * start.y.signum() * (end - start).x.signum())
        }
        Place::Hole(_) => (middle, 20.0),
    };
    drawing.arrow([start, end], bow, 0.6 * RADIUS, 5.5, GOOD);
}

fn outline(drawing: &mut Drawing, sketch: BoardSketch, place: Place, paint: Paint) {
    let points = edge(sketch, place);
    drawing.line(points.clone().chain(points.take(2)), 4.5, paint);
}

/// Points at equal distances, just outside a place.
fn edge(sketch: BoardSketch, place: Place) -> impl Iterator<Item = Vec2> + Clone {
    use std::f32::consts::{PI, TAU};

    let half = sketch.size(place) / 2.0 + 3.0;
    let radius = half.min_element();
    let straight = half.max_element() - radius;
    let along = if half.x > half.y { Vec2::X } else { Vec2::Y };
    let round = TAU * radius + 4.0 * straight;
    let a_side = 2 * (round / 22.0) as u16;
    // One straight side and one round end, and then the same turned about.
    let point = move |step: u16| {
        let way = round / 2.0 * f32::from(step % a_side) / f32::from(a_side);
        let angle = ((way - 2.0 * straight) / radius).clamp(0.0, PI);
        let on_axis = vec2(way.min(2.0 * straight) - straight, 0.0);
        let offset = along.rotate(on_axis + radius * Vec2::from_angle(angle - PI / 2.0));
        sketch.middle(place) + if step < a_side { offset } else { -offset }
    };
    (0..2 * a_side).map(point)
}

/// At the end of a pit that is towards the middle of the board, and in the middle of a home.
fn spot(sketch: BoardSketch, place: Place) -> Vec2 {
    let middle = sketch.middle(place);
    match place {
        Place::Hole(_) => {
            let reach = sketch.size(place).y / 2.0 - 0.35 * RADIUS;
            middle - vec2(0.0, reach * middle.y.signum())
        }
        Place::Store(_) => middle,
    }
}
