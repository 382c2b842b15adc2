//! How pebbles lie in a hollow with round ends, so that each is seen whole.
//!
//! Pairs fill its middle from one end, and an odd pebble lies alone beyond them. Further pairs lie
//! along the walls, one pebble at each. As the hollow fills they all get smaller, but so slowly that
//! more pebbles always cover more. The page's `packing.js` is the twin of this.

use std::f32::consts::PI;

use ggez::glam::{Vec2, vec2};

/// Of the room that a pebble has, so that no two touch.
const SIZE_IN_SPOT: f32 = 0.97;
/// From one column to the next, where each pebble lies between two of its neighbours. In radii.
const BETWEEN_COLUMNS: f32 = 1.733;
/// The more, the slower pebbles shrink.
const SLOWNESS: f32 = 12.0;
/// The share of a hollow that very many pebbles cover, and the count that covers half of that.
const FULLEST: f32 = 0.65;
const HALF_FULL: f32 = 4.0;

pub struct Hollow {
    pub width: f32,
    pub length: f32,
    pub largest_radius: f32,
    /// It parts the tens, where they are to be counted.
    pub gap_after_ten: f32,
    pub anchor: Anchor,
}

/// Where a few pebbles lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    End,
    Middle,
}

/// From the hollow's centre: x is across it, and y towards the end that is filled first.
pub struct Packing {
    pub radius: f32,
    pub spots: Vec<Vec2>,
}

impl Hollow {
    pub fn pack(&self, count: usize) -> Packing {
        let mut room = self.wanted_room(count);
        loop {
            if let Some(spots) = self.spots(count, room) {
                let radius = SIZE_IN_SPOT * room;
                return Packing { radius, spots };
            }
            room *= 0.995;
        }
    }

    fn wanted_room(&self, count: usize) -> f32 {
        let count = count as f32;
        // Four must fit abreast by the time that the middle is full.
        let four_abreast = self.width / 2.0 / (2.0 + BETWEEN_COLUMNS) - 0.01;
        let in_middle = 2.0 * self.middle_rows(four_abreast, 1).len() as f32;
        let by_width = four_abreast * ((in_middle + SLOWNESS) / (count + SLOWNESS)).sqrt();
        let area = self.width * (self.length - self.width * (1.0 - PI / 4.0));
        let by_area = (FULLEST * area / PI / (count + HALF_FULL)).sqrt();
        by_width
            .min(by_area)
            .min(self.largest_radius / SIZE_IN_SPOT)
    }

    /// None if they do not fit with so much `room` round each.
    fn spots(&self, count: usize, room: f32) -> Option<Vec<Vec2>> {
        let mut rows = self.middle_rows(room, count);
        rows.truncate(count / 2);
        let at_walls = count / 2 - rows.len();
        let mut pairs: Vec<Vec2> = rows.iter().map(|&y| vec2(room, y)).collect();
        if at_walls > 0 {
            pairs.extend(self.wall_pairs(room).get(..at_walls)?);
        }
        let both = |&right: &Vec2| [right * vec2(-1.0, 1.0), right];
        let mut spots: Vec<Vec2> = pairs.iter().flat_map(both).collect();
        let first = self.row(0, room);
        let odd_one = rows.last().map_or(first, |last| last - 2.0 * room);
        if count % 2 == 1 {
            spots.push(vec2(0.0, odd_one));
        }
        if self.anchor == Anchor::Middle
            && at_walls == 0
            && let Some(last) = spots.last()
        {
            let middle = (first + last.y) / 2.0;
            spots.iter_mut().for_each(|spot| spot.y -= middle);
        }
        Some(spots)
    }

    /// With an odd count, they leave room for the odd pebble.
    fn middle_rows(&self, room: f32, count: usize) -> Vec<f32> {
        let last = match count % 2 {
            0 => -self.row(0, room),
            _ => 3.0 * room - self.length / 2.0,
        };
        let rows = (0..).map(|number| self.row(number, room));
        rows.take_while(|&y| y >= last).collect()
    }

    /// The right one of each, column by column.
    fn wall_pairs(&self, room: f32) -> Vec<Vec2> {
        let mut pairs = Vec::new();
        for column in 1..(self.width / 2.0 / room) as u16 {
            let x = room * (1.0 + BETWEEN_COLUMNS * f32::from(column));
            let stagger = room * f32::from(column % 2);
            let rows = (0..).map(|number| self.row(number, room) - stagger);
            let mut spots: Vec<Vec2> = rows
                .take_while(|&y| y > -self.length / 2.0)
                .map(|y| vec2(x, y))
                .filter(|&spot| self.holds(spot, room))
                .collect();
            if self.anchor == Anchor::Middle {
                spots.sort_by(|one, other| one.y.abs().total_cmp(&other.y.abs()));
            }
            pairs.extend(spots);
        }
        pairs
    }

    /// The first lies against the round end.
    fn row(&self, number: u16, room: f32) -> f32 {
        let reach = self.width / 2.0 - room;
        let first = self.half_of_straight_part() + (reach * reach - room * room).sqrt();
        first - 2.0 * room * f32::from(number) - self.gap_after_ten * f32::from(number / 5)
    }

    fn holds(&self, spot: Vec2, room: f32) -> bool {
        let into_end = (spot.y.abs() - self.half_of_straight_part()).max(0.0);
        vec2(spot.x, into_end).length() + room <= self.width / 2.0
    }

    fn half_of_straight_part(&self) -> f32 {
        (self.length - self.width) / 2.0
    }
}
