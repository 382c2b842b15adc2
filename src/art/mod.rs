//! The small pictures in dialogs and panels. Each is a [`Drawing`], which the window paints and the
//! page turns into an SVG, so that it is written once and is sharp at any size.

mod boards;
mod drawing;
mod emblems;
mod faces;
mod kinds;
mod marks;
pub mod paints;

pub use boards::{BoardSketch, board};
pub use drawing::{Drawing, Paint, Piece};
pub use emblems::{learner, one_player, person, two_players};
pub use faces::face;
pub use kinds::{die_and_cards, flag, game_clock};
