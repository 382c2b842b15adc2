//! Puts the firmware on a board. `togyz flash` takes the steps in turn:
//!
//! 1. It picks a [`FlashTarget`], and [`identify`] says what that is.
//! 2. The [`Board`]'s [`Method`] is an embedded [`Image`], which [`Avrdude`] writes after
//!    [`reach_bootloader`]; or a [`Recipe`], by which [`ArduinoCli`] builds and uploads the sketch.
//!    Failing that, [`write_sketch`] and [`SketchTool::steps`] leave the job to the user.
//! 3. [`await_answer`] listens for the new firmware, wherever the [`Tracker`] finds the board.

mod answer;
mod arduino_cli;
mod avrdude;
mod board;
mod bootloader;
mod device;
mod esp32;
mod identify;
mod image;
mod locate;
mod recipe;
mod shell;
mod sketch;
mod sketch_tool;
mod tool;
mod tracker;
mod transcript;

pub use answer::await_answer;
pub use arduino_cli::{ArduinoCli, Upload};
pub use avrdude::{Avrdude, Cause, WriteOutcome};
pub use board::{Board, Method};
pub use bootloader::reach_bootloader;
pub use device::FlashTarget;
pub use esp32::{Chip, listen_for_esp32};
pub use identify::{CLONES, Identification, identify};
pub use image::Image;
pub use recipe::Recipe;
pub use sketch::{sketchbook, write_sketch};
pub use sketch_tool::SketchTool;
pub use tracker::Tracker;
