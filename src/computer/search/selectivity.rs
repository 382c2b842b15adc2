//! Where the search spends less effort. A verdict that rests on a foregone value or a skipped move is not a proved one.
//!
//! The numbers were tuned together, in some ten thousand quick games.

use crate::computer::judges::Outlook;
use crate::computer::verdict::SearchWindow;
use crate::rules::{Pit, Pits};

/// Nothing is foregone where the search goes deeper.
const DEEPEST_FOREGONE: i32 = 8;

/// How far outside the window an estimate must be, in hundredths of its doubt.
struct Margin {
    least: i32,
    a_depth: i32,
}

const ABOVE: Margin = Margin {
    least: 25,
    a_depth: 50,
};
const BELOW: Margin = Margin {
    least: 70,
    a_depth: 80,
};
/// In hundredths of a pebble, however small the doubt is.
const ADDED_MARGIN: i32 = 20;

/// A move is left out if its promise is so far below the best, and further for each depth.
const SHORTFALL_TO_SKIP: i32 = 310;
const SHORTFALL_A_DEPTH: i32 = 100;

// A reduction is the sum of these, in hundredths of a move.
const FOR_LATER_MOVE: i32 = 70;
/// For each hundred of promise below the best.
const FOR_SHORTFALL: i32 = 65;
/// For each doubt that the estimate is below the window, up to two either way.
const FOR_BEING_BEHIND: i32 = 50;

/// The estimate, if it is so far outside the window that a search to this depth would hardly bring it in.
#[inline]
pub fn foregone_value(outlook: &Outlook, depth: i32, window: SearchWindow) -> Option<i32> {
    if !window.is_null() || depth > DEEPEST_FOREGONE {
        return None;
    }
    let margin = |margin: Margin| {
        outlook.doubt * (margin.least + margin.a_depth * depth) / 100 + ADDED_MARGIN
    };
    let beyond = outlook.estimate - window.alpha;
    // Only a search would bear all of it out, so a third is taken off.
    (beyond > margin(ABOVE) || -beyond >= margin(BELOW)).then_some(outlook.estimate - beyond / 3)
}

/// How far a move's promise is below the best.
#[inline]
pub fn shortfall(outlook: &Outlook, moves: Pits, pit: Pit) -> i32 {
    let promise = |pit: Pit| outlook.promise[pit.index()];
    moves.map(promise).max().unwrap_or(0) - promise(pit)
}

#[inline]
pub fn is_hopeless(shortfall: i32, depth: i32, window: SearchWindow) -> bool {
    window.is_null() && shortfall > SHORTFALL_TO_SKIP + SHORTFALL_A_DEPTH * depth
}

/// How much less deeply a move is searched at first, when it is not the first to be tried.
#[inline]
pub fn reduction(outlook: &Outlook, shortfall: i32, depth: i32, window: SearchWindow) -> i32 {
    let behind = (100 * (window.alpha - outlook.estimate) / outlook.doubt).clamp(-200, 200);
    let hundredths = FOR_LATER_MOVE + (FOR_SHORTFALL * shortfall + FOR_BEING_BEHIND * behind) / 100;
    (hundredths / 100).clamp(0, depth - 1)
}
