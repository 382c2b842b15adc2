//! The dialogs about the people who play: their names, and their pages.

mod alphabets;
mod initials;
mod names;
mod spelling;

pub use initials::Initials;

use crate::viewer::screen::prelude::*;
use names::Names;

/// Asks who plays the next game.
pub fn choose_names(_context: &Context) -> Effect {
    Effect::open(Names)
}

/// The list of all players, which leads to each one's page.
pub fn list(_context: &Context) -> Effect {
    Effect::open(Names)
}
