//! Sheets to print, as PDF whose text is text: [`game_sheets`] and a [`worksheet`].
//!
//! `paper` is pages of text and boxes, `columns` fills them from the top, and `diagram` draws a board.
//! All measures are in points.

mod columns;
mod diagram;
mod game;
mod paper;
mod rect;
mod worksheet;

pub use game::{MOST_GAMES_TO_PRINT, game_sheets};
pub use worksheet::worksheet;
