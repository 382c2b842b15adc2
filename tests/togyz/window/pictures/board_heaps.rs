//! How pebbles lie, in every place of every board.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;
use togyz::internals::*;

use super::STAGES;
use crate::support::simulation::named;

const MOST_PEBBLES: usize = 216;

/// One pit and one store of each shape.
fn places() -> Vec<(Layout, Place)> {
    let pit = Place::Hole(Hole {
        row: Player::North,
        pit: Pit::FIRST,
    });
    let mut places = Vec::new();
    for name in ["togyzkumalak", "bestemshe", "kalah", "oware"] {
        for stage in STAGES {
            let layout = Layout {
                stage,
                ..Layout::of(named(name).rules().variation())
            };
            places.extend([(layout, pit), (layout, Place::Store(Player::South))]);
        }
    }
    places
}

/// `rect` has round ends.
fn lies_within(rect: Rect, centre: Vec2, radius: f32) -> bool {
    let end_radius = rect.w.min(rect.h) / 2.0;
    let half_of_straight_part = vec2(rect.w, rect.h) / 2.0 - end_radius;
    let offset = (centre - Vec2::from(rect.center())).abs();
    let from_middle_line = (offset - half_of_straight_part).max(Vec2::ZERO).length();
    from_middle_line + radius <= end_radius
}

#[test]
fn every_pebble_lies_whole_inside_its_place_and_touches_no_other() {
    for (layout, place) in places() {
        for count in (1..=60).chain([81, 100, 162, MOST_PEBBLES]) {
            let heap = layout.heap(place, count);
            assert_eq!(heap.len(), count);
            for (index, one) in heap.iter().enumerate() {
                let is_apart = |other: Vec2| one.at.distance(other) >= 2.0 * one.radius;
                assert!(
                    lies_within(layout.place(place), one.at, one.radius)
                        && heap[..index].iter().all(|other| is_apart(other.at)),
                    "{layout:?} {place:?} {count}"
                );
            }
        }
    }
}

#[test]
fn pebbles_lie_in_pairs_and_only_an_odd_one_in_the_middle() {
    for (layout, place) in places() {
        let rect = layout.place(place);
        let across = if rect.w < rect.h { Vec2::X } else { Vec2::Y };
        for count in 1..=MOST_PEBBLES {
            let heap = layout.heap(place, count);
            let from_middle = |at: Vec2| (at - Vec2::from(rect.center())).dot(across);
            for pair in heap.chunks(2) {
                let sum: f32 = pair.iter().map(|pose| from_middle(pose.at)).sum();
                let is_in_middle = from_middle(pair[0].at).abs() < 0.01;
                assert!(sum.abs() < 0.01 && is_in_middle == (pair.len() == 1));
            }
        }
    }
}

#[test]
fn each_further_pebble_covers_more_of_its_place() {
    let mut faults = Vec::new();
    for (layout, place) in places() {
        let most = match (place, layout.board) {
            (Place::Store(_), BoardKind::Kazakh) => 162,
            _ => 48,
        };
        let area = |count: usize| count as f32 * layout.heap(place, count)[0].radius.powi(2);
        let shrinking = Vec::from_iter((2..=most).filter(|&count| area(count) <= area(count - 1)));
        if !shrinking.is_empty() {
            faults.push(format!("{layout:?} {place:?} {shrinking:?}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_handful_is_lifted_and_none_of_it_is_hidden() {
    let layout = super::usual_layout();
    let poses = Vec::from_iter((0..60).map(|slot| layout.in_hand(Vec2::ZERO, slot)));
    for (index, one) in poses.iter().enumerate() {
        assert!(one.height >= 1.0);
        for other in &poses[..index] {
            assert!(one.at.distance(other.at) >= 1.7 * one.radius);
        }
    }
}
