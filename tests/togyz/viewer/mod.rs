//! What a screen shows, and what presses do there.

mod coach;
mod dialogs;
pub mod facing;
mod front_door;
mod ladder;
mod lessons;
mod on_the_board;

mod replays;
mod true_words;
mod unmeant;
