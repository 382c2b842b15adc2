//! Arrows, counted steps and stars, which show a move on any board.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::paints::{AMBER, CREAM, INK};
use super::{Drawing, Paint};
use crate::rules::{Move, Place, Step};

const GOLD: Paint = Paint(0xffe14d);

/// Every measure goes by `radius`, which is that of a counted step. The origin is the board's middle.
impl Drawing {
    /// Arrows from each place that a pebble falls in to the next. `spot` gives a place's point.
    pub fn sowing_arrows(&mut self, played: &Move, spot: impl Fn(Place) -> Vec2, radius: f32) {
        let start = spot(Place::Hole(played.from));
        let stops = counted_stops(played, spot, radius).into_iter();
        self.way([start].into_iter().chain(stops.map(|(at, _)| at)), radius);
    }

    /// 1, 2, 3 on those places.
    pub fn counted_steps(&mut self, played: &Move, spot: impl Fn(Place) -> Vec2, radius: f32) {
        for (at, number) in counted_stops(played, spot, radius) {
            self.disc(at, 1.12 * radius, INK);
            self.disc(at, radius, AMBER);
            let height = if number < 10 { 1.45 } else { 1.25 } * radius;
            self.label(at, number.to_string(), height, INK);
        }
    }

    /// An arrow from each point to the next, with room for a counted step on each.
    pub fn way(&mut self, points: impl IntoIterator<Item = Vec2>, radius: f32) {
        let mut points = Vec::from_iter(points);
        points.dedup();
        for hop in points.windows(2) {
            let (from, to) = (hop[0], hop[1]);
            let length = from.distance(to);
            let is_along_a_row = (to - from).y.abs() < (to - from).x.abs() / 2.0;
            // Sowing is anticlockwise, so a hop bows towards the middle, and a turn away from it.
            let bow = if is_along_a_row { -0.13 } else { 0.3 } * length.min(9.0 * radius);
            self.arrow([from, to], bow, 1.2 * radius, 0.33 * radius, CREAM);
        }
    }

    /// It bows to its right, and stays `gap` away from both ends if there is room.
    pub fn arrow(&mut self, [from, to]: [Vec2; 2], bow: f32, gap: f32, width: f32, paint: Paint) {
        const PIECES: u8 = 10;

        let pull = from.midpoint(to) + 2.0 * bow * (to - from).normalize().perp();
        let point = |share: f32| from.lerp(pull, share).lerp(pull.lerp(to, share), share);
        let length = from.distance(to).hypot(2.3 * bow);
        let start = (gap / length).min(0.3);
        let neck = (1.0 - start - 2.4 * width / length).max(start);
        let shaft = (0..=PIECES).map(|piece| f32::from(piece) / f32::from(PIECES));
        let shaft = Vec::from_iter(shaft.map(|share| point(start + share * (neck - start))));
        let (base, tip) = (point(neck), point(1.0 - start));
        let along = (tip - base).normalize();
        // A dark edge sets it off from wood and pebbles alike.
        for (edge, paint) in [(0.3 * width, INK), (0.0, paint)] {
            let wing = (1.6 * width + 1.8 * edge) * along.perp();
            let base = base - (edge + 0.1 * width) * along;
            self.line(shaft.iter().copied(), width + 2.0 * edge, paint);
            self.polygon([tip + 2.0 * edge * along, base + wing, base - wing], paint);
        }
    }

    /// Large enough to show round a counted step.
    pub fn star(&mut self, at: Vec2, radius: f32) {
        for (reach, paint) in [(2.35 * radius, INK), (2.1 * radius, GOLD)] {
            for ray in 0..5_u8 {
                let corner = |turn: f32, share: f32| {
                    let way = Vec2::from_angle(TAU * f32::from(ray) / 5.0 + turn);
                    at + share * reach * way.rotate(Vec2::NEG_Y)
                };
                // It reaches past the middle, so that no seam shows.
                let kite = [(PI, 0.2), (-PI / 5.0, 0.52), (0.0, 1.0), (PI / 5.0, 0.52)];
                self.polygon(kite.map(|(turn, share)| corner(turn, share)), paint);
            }
        }
    }
}

/// The count begins again whenever a pit is lifted. A second lap is counted beside the first.
fn counted_stops(played: &Move, spot: impl Fn(Place) -> Vec2, radius: f32) -> Vec<(Vec2, u8)> {
    let mut stops: Vec<(Vec2, u8)> = Vec::new();
    let mut number = 0;
    for step in &played.steps {
        match *step {
            Step::Lift { .. } => number = 0,
            Step::Drop { to } => {
                let mut at = spot(to);
                if stops.iter().any(|&(earlier, _)| earlier == at) {
                    at -= vec2(0.0, 2.3 * radius * at.y.signum());
                }
                number += 1;
                stops.push((at, number));
            }
            Step::Hop { .. } | Step::Carry { .. } | Step::MakeTuzdyk(_) | Step::Remark(_) => {}
        }
    }
    stops
}
