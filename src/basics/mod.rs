//! Plain values that any folder may use. They know nothing of the game, and do no I/O.

pub mod area;
pub mod complaint;
pub mod settings;
pub mod time;
