//! The computer's levels: choosing one, and which to try after a game.

use crate::rules::Player;
use crate::viewer::screen::Item;
use crate::viewer::screen::prelude::*;

/// Asks which level plays this side in the next game.
pub fn choose_level(_side: Player) -> Effect {
    Effect::Nothing
}

/// For the result of the game on the table: a game against the next opponent, or a gentler one.
pub fn offer(_context: &Context) -> Option<Item> {
    None
}
