//! A keyboard is walked a row at a time, and only then a key at a time.

use std::ops::Range;

use super::Item;
use crate::controls::Direction;
use crate::viewer::Section;

pub fn is_key(item: &Item) -> bool {
    matches!(item.section, Section::Keys(_))
}

/// All of this item's row of keys, or else the item alone.
pub fn stop_with(index: usize, items: &[Item]) -> Range<usize> {
    let own = &items[index];
    let is_in_row = |other: &&Item| is_key(own) && other.section == own.section;
    let before = items[..index].iter().rev().take_while(is_in_row).count();
    let after = items[index + 1..].iter().take_while(is_in_row).count();
    index - before..index + 1 + after
}

/// The item that stands for a stop. From there no key of a row is far.
pub fn middle_of(stop: &Range<usize>) -> usize {
    stop.start + stop.len() / 2
}

/// The middle of the next stop. The walk wraps.
pub fn stop_beside(index: usize, direction: Direction, items: &[Item]) -> usize {
    let own = stop_with(index, items);
    let edge = match direction {
        Direction::Left => own.start,
        Direction::Right => own.end - 1,
    };
    middle_of(&stop_with(direction.beside(edge, items.len()), items))
}
