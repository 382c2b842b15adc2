//! Puts the embedded firmware on a board, through avrdude. `togyz flash` takes the steps in turn:
//! [`Avrdude::find`], [`reach_bootloader`], [`Avrdude::write`] and [`await_answer`].

mod answer;
mod avrdude;
mod avrdude_output;
mod board;
mod bootloader;
mod locate;

pub use answer::await_answer;
pub use avrdude::Avrdude;
pub use board::Board;
pub use bootloader::reach_bootloader;
