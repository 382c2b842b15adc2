//! What a screen shows, and what presses do there.

mod coach;
mod dialogs;
pub mod facing;
mod ladder;
mod lessons;
mod on_the_board;
mod presets;
mod replays;
mod true_words;
mod unmeant;
