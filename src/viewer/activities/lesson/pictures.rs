//! Miniatures that show a rule. What they mark comes from playing the example's move.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::example::{Example, empty_board, way_round};
use crate::art::paints::{AMBER, GOOD, INK};
use crate::art::{self, BoardSketch, Drawing, Paint};
use crate::rules::{Move, Place, Player, Position, Remark, Rules, Step};
use crate::words::signed;

/// Of a counted step.
const RADIUS: f32 = 13.5;
const CROSS: Paint = Paint(0xff7a66);

/// The example's move with its steps counted, and with what each store gains.
pub fn counted(example: &Example, rules: Rules) -> Drawing {
    let before = example.position(rules);
    let sketch = BoardSketch::of(&before);
    let mut drawing = small(example, rules);
    let played = example.played(rules);
    if let Some(played) = &played {
        drawing.counted_steps(played, |place| spot(sketch, place), RADIUS);
    }
    let (end, _) = with_ending(before, played.as_ref());
    for player in Player::BOTH {
        let gain = end.store(player) - before.store(player);
        if gain > 0 {
            draw_gain(&mut drawing, sketch, player, gain);
        }
    }
    drawing
}

/// The same with no figures, for a card.
pub fn small(example: &Example, rules: Rules) -> Drawing {
    let before = example.position(rules);
    let sketch = BoardSketch::of(&before);
    let mut drawing = art::board(&before);
    let played = example.played(rules);
    let (_, steps) = with_ending(before, played.as_ref());
    for &step in &steps {
        match step {
            Step::Carry { from, to, .. } => carry(&mut drawing, sketch, from, to),
            Step::Hop { from, to } => carry(&mut drawing, sketch, Place::Hole(from), to),
            Step::Lift { .. } | Step::Drop { .. } | Step::MakeTuzdyk(_) | Step::Remark(_) => {}
        }
    }
    if let Some(played) = played {
        sowing(&mut drawing, sketch, &played);
        let refusals = [Remark::TuzdykBanned, Remark::WouldTakeAll].map(Step::Remark);
        if refusals.iter().any(|refusal| steps.contains(refusal)) {
            cross(&mut drawing, sketch.middle(played.last));
        }
    }
    drawing
}

/// The board after the move, and all its steps. If the game ends there, the rows are swept too.
fn with_ending(before: Position, played: Option<&Move>) -> (Position, Vec<Step>) {
    let (after, mut steps) = match played {
        Some(played) => (played.after, played.steps.clone()),
        None => (before, Vec::new()),
    };
    let Some(ending) = after.ending(false) else {
        return (after, steps);
    };
    let (end, sweep) = after.sweep(ending);
    steps.extend(sweep);
    (end, steps)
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
    let at = vec2(0.0, drawing.size[1] / 2.0 - 6.0 * RADIUS);
    drawing.star(at, 2.0 * RADIUS);
    drawing.label(at, count.to_string(), 2.3 * RADIUS, INK);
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
    const WIDTH: f32 = 6.0;

    outline(drawing, sketch, from, GOOD);
    let (start, end) = (sketch.middle(from), sketch.middle(to));
    let (ends, bow) = match to {
        Place::Hole(_) => ([start, end], 0.0),
        // It passes beside the counted step.
        Place::Store(_) if has_troughs(sketch) => {
            let beside = start.x - 2.4 * RADIUS;
            ([start, vec2(beside, end.y)], -14.0 * start.y.signum())
        }
        // All the arrows to a home share the lane between the rows.
        Place::Store(_) => {
            let rim = start.y - start.y.signum() * sketch.size(from).y / 2.0;
            drawing.line([vec2(start.x, rim), vec2(start.x, 0.0)], WIDTH, GOOD);
            let door = end.x - end.x.signum() * RADIUS;
            ([vec2(start.x, 0.0), vec2(door, 0.0)], 0.0)
        }
    };
    drawing.arrow(ends, bow, 0.0, WIDTH, GOOD);
}

/// At the left end of a trough, or the near end of a home.
fn draw_gain(drawing: &mut Drawing, sketch: BoardSketch, player: Player, gain: u8) {
    let store = Place::Store(player);
    let (middle, to_end) = (sketch.middle(store), sketch.size(store) / 2.0);
    let at = if has_troughs(sketch) {
        middle + vec2(24.0 - to_end.x, 0.0)
    } else {
        middle + vec2(12.0 * middle.x.signum(), to_end.y - 4.0)
    };
    drawing.patch(at, vec2(46.0, 30.0), 15.0, GOOD);
    drawing.label(at, signed(gain.into()), 22.0, INK);
}

fn cross(drawing: &mut Drawing, at: Vec2) {
    for arm in [vec2(17.0, 17.0), vec2(17.0, -17.0)] {
        drawing.line([at - arm, at + arm], 6.0, CROSS);
    }
}

/// Whether the stores lie between the rows.
fn has_troughs(sketch: BoardSketch) -> bool {
    let size = sketch.size(Place::Store(Player::South));
    size.x > size.y
}

fn outline(drawing: &mut Drawing, sketch: BoardSketch, place: Place, paint: Paint) {
    let points = edge(sketch, place);
    drawing.line(points.clone().chain(points.take(2)), 4.5, paint);
}

/// Points at equal distances, just outside a place.
fn edge(sketch: BoardSketch, place: Place) -> impl Iterator<Item = Vec2> + Clone {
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

/// For a counted step: at a long pit's inner end, and at a cup's outer one, since cups lie close.
fn spot(sketch: BoardSketch, place: Place) -> Vec2 {
    let middle = sketch.middle(place);
    let outward = vec2(0.0, middle.y.signum());
    let reach = sketch.size(place).y / 2.0;
    match place {
        Place::Hole(_) if has_troughs(sketch) => middle - (reach - 0.6 * RADIUS) * outward,
        Place::Hole(_) => middle + reach * outward,
        Place::Store(_) => middle,
    }
}
