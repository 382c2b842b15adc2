//! Which parts of the window differ from one picture to the next.
//!
//! The painter keeps a [`Shown`] beside its image, and repaints what [`Shown::update`] gives.

use crate::basics::area::Area;
use crate::window::picture::Mark;

/// Starting on one more area costs about as much as painting so many pixels, in software.
const PIXELS_AN_AREA_IS_WORTH: i32 = 80 * 80;

/// The marks that an image holds, from back to front.
#[derive(Default)]
pub struct Shown {
    marks: Vec<PlacedMark>,
}

struct PlacedMark {
    mark: Mark,
    /// There is none if the mark leaves no ink in the window.
    area: Option<Area>,
}

impl Shown {
    /// Takes the next picture's marks, and gives the areas outside which nothing has changed.
    ///
    /// A mark counts as unchanged only if it also keeps its order among the unchanged ones.
    /// `measure` gives the area of each of the others.
    pub fn update(
        &mut self,
        marks: &[Mark],
        mut measure: impl FnMut(&Mark) -> Option<Area>,
    ) -> Vec<Area> {
        let before = std::mem::take(&mut self.marks);
        let mut unmatched = before.as_slice();
        let mut damage = Vec::new();
        for mark in marks {
            let area = match unmatched.iter().position(|old| old.mark == *mark) {
                Some(index) => {
                    let (gone, rest) = unmatched.split_at(index);
                    damage.extend(gone.iter().filter_map(|old| old.area));
                    unmatched = &rest[1..];
                    rest[0].area
                }
                None => {
                    let area = measure(mark);
                    damage.extend(area);
                    area
                }
            };
            let mark = mark.clone();
            self.marks.push(PlacedMark { mark, area });
        }
        damage.extend(unmatched.iter().filter_map(|old| old.area));
        merged(damage)
    }

    /// From back to front.
    pub fn marks_in(&self, wanted: Area) -> Vec<&Mark> {
        let mut marks = Vec::new();
        for placed in &self.marks {
            if let Some(area) = placed.area
                && area.intersection(wanted).is_some()
            {
                marks.push(&placed.mark);
            }
        }
        marks
    }
}

/// Joins areas wherever one is cheaper to paint than two.
fn merged(areas: Vec<Area>) -> Vec<Area> {
    let mut kept: Vec<Area> = Vec::new();
    for mut area in areas {
        while let Some(index) = kept.iter().position(|&other| is_worth_joining(area, other)) {
            area = area.union(kept.swap_remove(index));
        }
        kept.push(area);
    }
    kept
}

fn is_worth_joining(one: Area, other: Area) -> bool {
    let apart = one.pixel_count() + other.pixel_count() + PIXELS_AN_AREA_IS_WORTH;
    one.union(other).pixel_count() <= apart
}
